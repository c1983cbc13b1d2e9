"""The decks that can be recommended, and the standard by which one is."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations

from moderator_app.games.hidden_roles.balance.tally import Tally
from moderator_app.games.hidden_roles.rules.deck import MAX_PLAYERS, MIN_PLAYERS, Deck
from moderator_app.games.hidden_roles.rules.powers import INSPECT
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.sides import Side

TABLE_SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)


@dataclass(frozen=True, slots=True)
class Choice:
    """A deck of a set's own roles: some plain cards of the pack, and some special cards."""

    role_set: RoleSet
    players: int
    pack_cards: int
    specials: tuple[str, ...]

    @classmethod
    def of(cls, deck: Deck) -> "Choice | None":
        role_set, counts = deck.role_set, {role.id: count for role, count in deck.counts}
        specials = tuple(
            role.id for role in special_roles(role_set) for _copy in range(counts.get(role.id, 0))
        )
        pack_cards = counts.get(role_set.pack_role.id, 0)
        whole = pack_cards + len(specials) + counts.get(role_set.filler.id, 0) == deck.players
        return cls(role_set, deck.players, pack_cards, specials) if whole else None

    @property
    def deck(self) -> Deck:
        counts = {self.role_set.pack_role.id: self.pack_cards} | Counter(self.specials)
        return Deck.filled(self.role_set, self.players, **counts)

    @property
    def merit(self) -> tuple[bool, bool, int]:
        """The best fair deck has the investigator, then no special role twice, then the most of them."""
        dealt = (role for role in self.role_set.roles if role.id in self.specials)
        investigated = any(role.side is Side.TOWN and role.has(INSPECT) for role in dealt)
        different = len(set(self.specials))
        return investigated, different == len(self.specials), different


def special_roles(role_set: RoleSet) -> tuple[Role, ...]:
    """Without a Jester, whose wins narrow the gap between the two sides without making the game fairer."""
    plain = role_set.pack_role.id, role_set.filler.id
    return tuple(role for role in role_set.roles if role.id not in plain and role.side is not Side.JESTER)


def legal_choices(role_set: RoleSet, players: int) -> Iterator[Choice]:
    """Those with at most one card of each special role."""
    specials = special_roles(role_set)
    for pack_cards in range(players):
        for count in range(min(len(specials), players - pack_cards) + 1):
            for dealt in combinations(specials, count):
                if 0 < 2 * (pack_cards + sum(role.side is Side.PACK for role in dealt)) < players:
                    yield Choice(role_set, players, pack_cards, tuple(role.id for role in dealt))


def candidates(role_set: RoleSet, players: int) -> Iterator[Choice]:
    """Also those with a second card of one town role, which can close a gap that no single card does."""
    doubled = [role.id for role in special_roles(role_set) if role.side is Side.TOWN and not role.is_single]
    for choice in legal_choices(role_set, players):
        yield choice
        dealt = choice.specials
        for place, role in enumerate(dealt):
            if role in doubled and choice.pack_cards + len(dealt) < players:
                yield replace(choice, specials=(*dealt[:place], role, *dealt[place:]))


def best_of(rated: Mapping[Choice, Tally]) -> Choice:
    """The fair deck of the most merit, then of the smallest gap. If none is fair, the closest."""
    fair = [choice for choice, tally in rated.items() if tally.is_fair]
    if fair:
        return max(fair, key=lambda choice: (choice.merit, -abs(rated[choice].lead)))
    return min(rated, key=lambda choice: abs(rated[choice].lead))
