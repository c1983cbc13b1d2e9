"""Which cards are in the game, and the calls that they make at night."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random

from moderator_app.games.hidden_roles.rules.power import Power, Wakes
from moderator_app.games.hidden_roles.rules.powers import CONVERT, MODEL
from moderator_app.games.hidden_roles.rules.renaming import reworded
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Ability, Role, Trait
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.rules.words import Wording, Words, fill
from moderator_app.refusal import Refusal
from moderator_app.text import _, ngettext

MIN_PLAYERS = 5
MAX_PLAYERS = 30
# The key of the pack's second pick.
SECOND = "second"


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

    @property
    def is_second(self) -> bool:
        return self.ability.shared and self.key == SECOND


@dataclass(frozen=True)
class Deck:
    role_set: RoleSet
    # The set's roles, then the rest in the leader's order, then the filler.
    counts: tuple[tuple[Role, int], ...]
    # Roles of the set that have no card, as this table has worded them.
    reworded: tuple[Role, ...] = ()

    @classmethod
    def of(
        cls, role_set: RoleSet, counts: Iterable[tuple[Role, int]], reworded: Iterable[Role] = ()
    ) -> "Deck":
        dealt = {role: count for role, count in counts if count > 0}
        ids = {role.id for role in dealt}
        spare = tuple(role for role in reworded if role.id not in ids)
        return cls(role_set, tuple((role, dealt[role]) for role in _in_order(role_set, dealt)), spare)

    @classmethod
    def filled(cls, role_set: RoleSet, players: int, **counts: int) -> "Deck":
        """Of the set's own roles, with the filler in the seats that are left."""
        counts[role_set.filler.id] = players - sum(counts.values())
        return cls.of(role_set, ((role, counts.get(role.id, 0)) for role in role_set.roles))

    def with_card(self, role: Role) -> "Deck":
        counts, known = dict(self.counts), self.roles.get(role.id, role)
        return Deck.of(self.role_set, (counts | {known: counts.get(known, 0) + 1}).items(), self.reworded)

    @cached_property
    def roles(self) -> dict[str, Role]:
        return {role.id: role for role, _count in self.counts}

    @cached_property
    def cards(self) -> tuple[Role, ...]:
        return tuple(role for role, count in self.counts for _copy in range(count))

    @property
    def players(self) -> int:
        return len(self.cards)

    @property
    def pack_size(self) -> int:
        return sum(count for role, count in self.counts if role.side is Side.PACK)

    @cached_property
    def words(self) -> Words:
        """The set's, less any that name a role which this table has renamed."""
        return reworded(self.role_set, (*self.roles.values(), *self.reworded))

    def worded(self, role: Role) -> Role:
        """A role of the set, as this table has worded it."""
        return self.roles.get(role.id) or next((each for each in self.reworded if each.id == role.id), role)

    @cached_property
    def pack_role(self) -> Role:
        return self.worded(self.role_set.pack_role)

    def heir_to(self, role: Role) -> Role | None:
        """What the role becomes when its time comes, if it changes by itself."""
        if role.follows:
            return self.worded(self.role_set.town_role(role.follows))
        turns = role.cursed or role.has(MODEL) or role.has(Trait.TURNS_WHEN_PACK_IS_GONE)
        return self.pack_role if turns else None

    @cached_property
    def can_change(self) -> bool:
        return self.has(CONVERT) or any(map(self.heir_to, self.roles.values()))

    @cached_property
    def cast(self) -> dict[str, Role]:
        """Every role that can be woken, in order. The pack wakes as its plain role, dealt or not."""
        heirs = filter(None, (self.pack_role, *map(self.heir_to, self.roles.values())))
        roles = self.roles | {role.id: role for role in heirs}
        return {role.id: role for role in _in_order(self.role_set, roles.values())}

    @cached_property
    def woken(self) -> tuple[Role, ...]:
        """The cast, with each role at the place of its first call."""

        def place(role: Role) -> Wakes:
            return min((ability.power.wakes for ability in role.abilities), default=Wakes.IN_ORDER)

        return tuple(sorted(self.cast.values(), key=place))

    @cached_property
    def pack(self) -> frozenset[str]:
        return frozenset(role.id for role in self.cast.values() if role.side is Side.PACK)

    @cached_property
    def calls(self) -> tuple[Call, ...]:
        """In night order."""
        calls = []
        for role in self.cast.values():
            for ability in (ability for ability in role.abilities if ability.power.nightly):
                held_by = self.pack if ability.shared else frozenset({role.id})
                calls.append(Call(ability.key or role.id, role, ability, held_by))
                if ability.shared and self.has(Trait.AVENGED):
                    wake = _("{role}, you may have a second victim tonight. Who is it?", role=calls[-1].title)
                    again = replace(ability, words=replace(ability.words, wake=wake))
                    calls.append(Call(SECOND, role, again, held_by))
        return tuple(sorted(calls, key=lambda call: call.power.wakes))

    @cached_property
    def _held(self) -> frozenset[Power | Trait]:
        roles = self.roles.values()
        powers = (ability.power for role in roles for ability in role.abilities)
        return frozenset({*powers, *(trait for role in roles for trait in role.traits)})

    def has(self, what: Power | Trait) -> bool:
        return what in self._held

    def check(self) -> None:
        check_players(self.role_set, self.players)
        words, most = self.words.pack, (self.players - 1) // 2
        if not self.pack_size:
            raise Refusal(words.too_few)
        if self.pack_size > most:
            raise Refusal(fill(words.too_many, limit=most))
        if self.pack_size + sum(role.side is Side.ALLY for role in self.cards) > most:
            raise Refusal(
                _("The guilty and their allies must be fewer than half: at most {limit} here.", limit=most)
            )
        town = [role for role in self.roles.values() if role.side is Side.TOWN]
        for role, count in self.counts:
            if role.is_single and count > 1:
                raise Refusal(_("A deck has at most one card of this role: {role}.", role=role.title))
            if role.follows and not any(each.has(role.follows) for each in town):
                needed = self.worded(self.role_set.town_role(role.follows)).title
                raise Refusal(
                    _("{role} needs somebody to follow. Add: {other}.", role=role.title, other=needed)
                )
        if SECOND in self.roles and self.has(Trait.AVENGED):
            raise Refusal(_("This id already names a side or a pick. Choose another."))

    def deal(self, rng: Random) -> tuple[Role, ...]:
        return tuple(rng.sample(self.cards, self.players))


def _in_order(role_set: RoleSet, roles: Iterable[Role]) -> list[Role]:
    places = {role.id: place for place, role in enumerate(role_set.roles)}
    places[role_set.filler.id] = len(places) + 1
    return sorted(roles, key=lambda role: places.get(role.id, len(places)))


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
