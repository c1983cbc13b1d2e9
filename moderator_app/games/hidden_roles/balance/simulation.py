"""Many seeded games with one deck."""

from collections.abc import Iterator
from random import Random

from moderator_app.games.hidden_roles.balance.informed import InformedGame
from moderator_app.games.hidden_roles.balance.seating import Seating, model_rules
from moderator_app.games.hidden_roles.balance.tally import Tally
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.powers import LINK
from moderator_app.games.hidden_roles.rules.role_set import DRAW, LOVERS

SEED = 1
BATCH = 1000
TARGET_ERROR = 0.005


def winners(deck: Deck) -> tuple[str, ...]:
    """Those of the set, dealt or not, and those that borrowed and own roles add."""
    role_set = deck.role_set
    roles = (*role_set.roles, *deck.roles.values())
    lovers = [LOVERS] if any(role.has(LINK) for role in roles) else []
    return tuple(dict.fromkeys((role_set.town, role_set.pack, *map(role_set.side_of, roles), *lovers, DRAW)))


def running_tallies(
    deck: Deck,
    rules: HouseRules,
    batch: int = BATCH,
    model: type[InformedGame] = InformedGame,
    seed: int = SEED,
) -> Iterator[Tally]:
    """The tally so far after each batch, without end."""
    seating, rules = Seating(deck), model_rules(deck, rules)
    # A stream for each deck, so that one can be checked without playing the rest.
    rng = Random(f"{seed} {' '.join(role.id for role in deck.cards)}")
    wins = dict.fromkeys(winners(deck), 0)
    while True:
        for _game in range(batch):
            wins[model(seating, rng, rules).play()] += 1
        yield Tally(dict(wins), deck.role_set.town, deck.role_set.pack)


def is_settled(tally: Tally) -> bool:
    """Every share is known well enough: after one batch for a hopeless deck, ten for an even one."""
    return tally.games % BATCH == 0 and tally.error <= TARGET_ERROR


def simulate(deck: Deck, rules: HouseRules, model: type[InformedGame] = InformedGame) -> Tally:
    return next(filter(is_settled, running_tallies(deck, rules, model=model)))
