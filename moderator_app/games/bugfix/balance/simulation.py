from collections.abc import Iterator

from moderator_app.games.bugfix.balance.decks import choice_of
from moderator_app.games.bugfix.balance.odds import Tally
from moderator_app.games.bugfix.deck import Deck
from moderator_app.games.hidden_roles.balance import simulation
from moderator_app.games.hidden_roles.balance.simulation import BATCH, SEED, TARGET_ERROR
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules

__all__ = ["BATCH", "SEED", "TARGET_ERROR", "running_tallies", "simulate"]


def running_tallies(deck: Deck, seed: int) -> Iterator[Tally]:
    return map(Tally.of, simulation.running_tallies(choice_of(deck).deck, HouseRules(), seed=seed))


def simulate(deck: Deck, seed: int = SEED) -> Tally:
    return next(tally for tally in running_tallies(deck, seed) if tally.error <= TARGET_ERROR)
