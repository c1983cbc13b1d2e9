"""Which cards are in the game, and the calls that they make at night."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Ability, Power, Role, Side
from moderator_app.games.hidden_roles.rules.words import Wording, fill
from moderator_app.refusal import Refusal
from moderator_app.text import _, ngettext

MIN_PLAYERS = 5
MAX_PLAYERS = 30


@dataclass(frozen=True, slots=True)
class Call:
    """One pick a night, shared by everyone who holds one of the roles in `held_by`."""

    key: str
    role: Role = field(repr=False)
    ability: Ability = field(repr=False)
    held_by: frozenset[str] = field(repr=False)

    @property
    def power(self) -> Power:
        return self.ability.power

    @property
    def title(self) -> Wording:
        return self.role.plural or self.role.title


@dataclass(frozen=True)
class Deck:
    role_set: RoleSet
    # The set's roles, then the rest in the leader's order, then the filler.
    counts: tuple[tuple[Role, int], ...]

    @classmethod
    def of(cls, role_set: RoleSet, counts: Iterable[tuple[Role, int]]) -> "Deck":
        places = {role.id: place for place, role in enumerate(role_set.roles)}
        places[role_set.filler.id] = len(places) + 1
        dealt = [(role, count) for role, count in counts if count > 0]
        return cls(role_set, tuple(sorted(dealt, key=lambda pair: places.get(pair[0].id, len(places)))))

    @classmethod
    def filled(cls, role_set: RoleSet, players: int, **counts: int) -> "Deck":
        """Of the set's own roles, with the filler in the seats that are left."""
        counts[role_set.filler.id] = players - sum(counts.values())
        return cls.of(role_set, ((role, counts.get(role.id, 0)) for role in role_set.roles))

    @cached_property
    def roles(self) -> dict[str, Role]:
        return {role.id: role for role, _count in self.counts}

    @cached_property
    def cards(self) -> tuple[Role, ...]:
        return tuple(role for role, count in self.counts for _copy in range(count))

    @property
    def players(self) -> int:
        return sum(count for _role, count in self.counts)

    @property
    def pack_size(self) -> int:
        return sum(count for role, count in self.counts if role.side is Side.PACK)

    @cached_property
    def pack(self) -> frozenset[str]:
        return frozenset(role.id for role in self.roles.values() if role.side is Side.PACK)

    @cached_property
    def pack_role(self) -> Role:
        """The set's, as this table has worded it."""
        plain = self.role_set.pack_role
        return self.roles.get(plain.id, plain)

    @property
    def woken(self) -> tuple[Role, ...]:
        """The roles in order. The pack wakes as its plain role, even if none of its cards is that one."""
        roles = self.roles | {self.pack_role.id: self.pack_role}
        return tuple(Deck.of(self.role_set, ((role, 1) for role in roles.values())).roles.values())

    @cached_property
    def calls(self) -> tuple[Call, ...]:
        """In night order: blockers first."""
        calls = [
            Call(ability.key or role.id, role, ability, self.pack if ability.shared else frozenset({role.id}))
            for role in self.woken
            for ability in role.abilities
            if ability.power.is_nightly
        ]
        return tuple(sorted(calls, key=lambda call: call.power is not Power.BLOCK))

    def has(self, power: Power) -> bool:
        return any(role.has(power) for role in self.roles.values())

    def check(self) -> None:
        check_players(self.role_set, self.players)
        words, most = self.role_set.words.pack, (self.players - 1) // 2
        if not self.pack_size:
            raise Refusal(words.too_few)
        if self.pack_size > most:
            raise Refusal(fill(words.too_many, limit=most))
        for role, count in self.counts:
            if role.is_single and count > 1:
                raise Refusal(_("A deck has at most one card of this role: {role}.", role=role.title))

    def deal(self, rng: Random) -> tuple[Role, ...]:
        return tuple(rng.sample(self.cards, self.players))


def check_players(role_set: RoleSet, count: int) -> None:
    game = role_set.words.title
    if count < MIN_PLAYERS:
        raise Refusal(
            ngettext(
                "{game} needs at least {least} players: add {n} more player.",
                "{game} needs at least {least} players: add {n} more players.",
                MIN_PLAYERS - count,
                game=game,
                least=MIN_PLAYERS,
            )
        )
    if count > MAX_PLAYERS:
        raise Refusal(
            _(
                "{game} seats at most {most} players, not {count}. Split into two tables.",
                game=game,
                most=MAX_PLAYERS,
                count=count,
            )
        )
