"""Finds the deck to recommend without rating every deck in full."""

from itertools import groupby

from moderator_app.games.hidden_roles.balance.choices import Choice, best_of, candidates
from moderator_app.games.hidden_roles.balance.simulation import (
    is_settled,
    running_tallies,
    simulate,
)
from moderator_app.games.hidden_roles.balance.tally import FAIR_GAP, Tally
from moderator_app.games.hidden_roles.rules.role_set import RoleSet

SCREENING_BATCH = 200
# A deck is dropped once its gap is over the line by this many standard errors.
CLEAR_MARGIN = 4


def search(role_set: RoleSet, players: int) -> dict[Choice, Tally]:
    """Rates the decks in order of merit, and stops at the first merit that has a fair one."""
    rated: dict[Choice, Tally] = {}
    choices = sorted(candidates(role_set, players), key=lambda choice: choice.merit, reverse=True)
    for _merit, equals in groupby(choices, key=lambda choice: choice.merit):
        rated |= {choice: _screened(choice) for choice in equals}
        if any(tally.is_fair for tally in rated.values()):
            break
    # Where none is fair, the closest may have been dropped early.
    while not is_settled(rated[best := best_of(rated)]):
        rated[best] = simulate(best.deck, role_set.usual_rules)
    return rated


def is_clearly_unfair(tally: Tally) -> bool:
    return abs(tally.lead) - CLEAR_MARGIN * tally.lead_error > FAIR_GAP


def _screened(choice: Choice) -> Tally:
    tallies = running_tallies(choice.deck, choice.role_set.usual_rules, SCREENING_BATCH)
    return next(tally for tally in tallies if is_settled(tally) or is_clearly_unfair(tally))
