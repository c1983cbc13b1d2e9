"""What the lobby asks. Only `estimate` ever simulates."""

from functools import cache

from moderator_app.games.hidden_roles.balance.choices import Choice, best_of
from moderator_app.games.hidden_roles.balance.named import named_decks
from moderator_app.games.hidden_roles.balance.seating import model_rules
from moderator_app.games.hidden_roles.balance.simulation import is_settled, running_tallies
from moderator_app.games.hidden_roles.balance.stored import stored_tallies
from moderator_app.games.hidden_roles.balance.tally import Tally
from moderator_app.games.hidden_roles.rules.deck import Deck, check_players
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _

# An estimate's cost is bounded by its work, not by a clock, so that a deck always gets the same figures.
# A game costs about its players times its calls, the day's vote included.
WORK = 100_000
REMEMBERED_DECKS = 256

_estimates: dict[tuple[Deck, HouseRules], Tally] = {}


@cache
def recommended(role_set: RoleSet, players: int) -> Deck:
    check_players(role_set, players)
    return best_of(stored_tallies(role_set, players)).deck


def cannot_rate(deck: Deck) -> Text | None:
    for role in deck.roles.values():
        if any(ability.power.needs_leader for ability in role.abilities):
            return _(
                "The odds cannot be rated, because you decide what this role does: {role}.", role=role.title
            )
    return None


def stored(deck: Deck, rules: HouseRules) -> Tally | None:
    """The figures that come with the app, if they are for this deck and these rules, and precise."""
    choice = Choice.of(deck)
    if choice is None or model_rules(deck, rules) != deck.role_set.usual_rules:
        return None
    tally = stored_tallies(deck.role_set, deck.players).get(choice)
    return tally if tally and is_settled(tally) else None


def known(deck: Deck, rules: HouseRules) -> Tally | None:
    usual = model_rules(deck, rules) == deck.role_set.usual_rules
    named = (
        tally for each, tally in named_decks(deck.role_set, deck.players).values() if usual and each == deck
    )
    return stored(deck, rules) or next(named, None) or _estimates.get((deck, model_rules(deck, rules)))


def estimate(deck: Deck, rules: HouseRules) -> Tally:
    """Refuses a deck that is illegal, or that the model cannot rate."""
    deck.check()
    if reason := cannot_rate(deck):
        raise Refusal(reason)
    if tally := known(deck, rules):
        return tally
    tally = next(running_tallies(deck, rules, WORK // (deck.players * (len(deck.calls) + 2))))
    if len(_estimates) >= REMEMBERED_DECKS:
        _estimates.clear()
    _estimates[deck, model_rules(deck, rules)] = tally
    return tally
