"""The `blind` model, exactly: nobody knows anything, and every choice is uniformly random."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache

from moderator_app.games.hidden_roles.balance.choices import Choice
from moderator_app.games.hidden_roles.balance.seating import Seating
from moderator_app.games.hidden_roles.balance.simulation import winners
from moderator_app.games.hidden_roles.rules.deck import Call, Deck
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.power import Actor
from moderator_app.games.hidden_roles.rules.powers import ATTACK, INSPECT, PROTECT, SHELTER
from moderator_app.games.hidden_roles.rules.resolution import work_out
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.winning import winner

# Sorted role ids. Holders of one role are interchangeable, so the living cards are the whole state.
Cards = tuple[str, ...]

_WITHOUT_MEMORY = (ATTACK, PROTECT, SHELTER, INSPECT)


def has_exact_odds(deck: Deck) -> bool:
    abilities = (ability for role in deck.roles.values() for ability in role.abilities)
    simple = all(each.power in _WITHOUT_MEMORY and not (each.uses or each.seeks) for each in abilities)
    # A protector who may not repeat a pick has a memory.
    free = deck.role_set.usual_rules.repeat_review or not deck.has(PROTECT)
    return simple and free and Choice.of(deck) is not None


def exact_odds(deck: Deck, rules: HouseRules) -> dict[str, Fraction]:
    role_set = deck.role_set
    # An investigator whose answers nobody uses plays like the filler, which halves the states.
    cards = tuple(sorted((role_set.filler if role.has(INSPECT) else role).id for role in deck.cards))
    odds = dict.fromkeys(winners(deck), Fraction())
    # Someone leaves every day, so the games still running soon run out.
    running = {cards: Fraction(1)}
    while running:
        for phase in (_nights, _days) if rules.first_night == "full" else (_days, _nights):
            reached: dict[Cards, Fraction] = {}
            for living, chance in running.items():
                ways = phase(role_set, living)
                each = chance / ways.total()
                for after, count in ways.items():
                    if won := _winner(
                        role_set, rules, after, () if after else cards if role_set.published else living
                    ):
                        odds[won] += each * count
                    else:
                        reached[after] = reached.get(after, 0) + each * count
            running = reached
    return odds


@dataclass(frozen=True)
class _Standing:
    role_set: RoleSet
    rules: HouseRules
    roles: Sequence[Role]
    alive: range
    last_standing: Sequence[Role]
    lovers: tuple[int, ...] = ()
    used: Mapping[str, int] = field(default_factory=dict)

    def votes_of(self, seat: int) -> int:
        return 1


@cache
def _winner(role_set: RoleSet, rules: HouseRules, living: Cards, last: Cards) -> str | None:
    roles = {role.id: role for role in role_set.roles}
    return winner(
        _Standing(
            role_set,
            rules,
            [roles[card] for card in living],
            range(len(living)),
            [roles[card] for card in last],
        )
    )


def _days(_role_set: RoleSet, living: Cards) -> Counter[Cards]:
    return Counter(living[:seat] + living[seat + 1 :] for seat in range(len(living)))


@cache
def _nights(role_set: RoleSet, living: Cards) -> Counter[Cards]:
    """Who is left in the morning, and by how many of the equally likely sets of picks."""
    deck = Deck.of(role_set, ((role, living.count(role.id)) for role in role_set.roles))
    seating = Seating(deck, [deck.roles[card] for card in living])
    leavers: Counter[frozenset[int]] = Counter()
    held = [(call, actor) for call, actor in seating.calls if actor.seats]
    calls = [(call, sorted(actor.seats)) for call, actor in held]
    for picks, ways in _picks(living, held):
        leavers[frozenset(work_out(seating.roles, range(len(living)), calls, picks)[0].hit)] += ways
    mornings: Counter[Cards] = Counter()
    for left, ways in leavers.items():
        mornings[tuple(card for seat, card in enumerate(living) if seat not in left)] += ways
    return mornings


def _picks(living: Cards, actors: Sequence[tuple[Call, Actor]]) -> Iterator[tuple[dict[str, int], int]]:
    """Each pattern of picks once, with the number of real sets of picks that it stands for."""
    if not actors:
        yield {}, 1
        return
    call, actor = actors[-1]
    allowed: dict[str, list[int]] = {}
    for seat, card in enumerate(living):
        if seat not in actor.seats or call.power is PROTECT:
            allowed.setdefault(card, []).append(seat)
    for picks, ways in _picks(living, actors[:-1]):
        taken = set(picks.values())
        for seats in allowed.values():
            for seat in taken.intersection(seats):
                yield {**picks, actor.key: seat}, ways
            # Holders at whom nobody has pointed are alike, so the first stands for them all.
            if fresh := [seat for seat in seats if seat not in taken]:
                yield {**picks, actor.key: fresh[0]}, ways * len(fresh)
