"""The `blind` model, exactly: nobody knows anything, and every choice is uniformly random."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache

from moderator_app.games.hidden_roles.balance.choices import Choice
from moderator_app.games.hidden_roles.balance.seating import Actor, Seating
from moderator_app.games.hidden_roles.balance.simulation import winners
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Power
from moderator_app.games.hidden_roles.rules.winning import winner

# Sorted role ids. Holders of one role are interchangeable, so the living cards are the whole state.
Cards = tuple[str, ...]

_WITHOUT_MEMORY = (Power.ATTACK, Power.PROTECT, Power.SHELTER, Power.INSPECT)


def has_exact_odds(deck: Deck) -> bool:
    abilities = (ability for role in deck.roles.values() for ability in role.abilities)
    simple = all(each.power in _WITHOUT_MEMORY and not (each.uses or each.seeks) for each in abilities)
    return simple and Choice.of(deck) is not None


def exact_odds(deck: Deck, rules: HouseRules) -> dict[str, Fraction]:
    role_set = deck.role_set
    # An investigator whose answers nobody uses plays like the filler, which halves the states.
    cards = tuple(sorted((role_set.filler if role.has(Power.INSPECT) else role).id for role in deck.cards))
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
                    reached[after] = reached.get(after, 0) + each * count
            running = {}
            for living, chance in reached.items():
                if won := _winner(deck, cards, living):
                    odds[won] += chance
                else:
                    running[living] = chance
    return odds


def _winner(deck: Deck, cards: Cards, living: Cards) -> str | None:
    """The rule looks at the departed too, so they take the seats after the living."""
    roles = {role.id: role for role in deck.role_set.roles}
    departed = Counter(cards) - Counter(living)
    return winner(
        deck.role_set, [roles[card] for card in (*living, *departed.elements())], range(len(living))
    )


def _days(_role_set: RoleSet, living: Cards) -> Counter[Cards]:
    return Counter(living[:seat] + living[seat + 1 :] for seat in range(len(living)))


@cache
def _nights(role_set: RoleSet, living: Cards) -> Counter[Cards]:
    """Who is left in the morning, and by how many of the equally likely sets of picks."""
    deck = Deck.of(role_set, ((role, living.count(role.id)) for role in role_set.roles))
    seating = Seating(deck, [deck.roles[card] for card in living])
    leavers: Counter[frozenset[int]] = Counter()
    for picks, ways in _picks(living, [actor for actor in seating.actors if actor.seats]):
        leavers[frozenset(seating.hit(picks, range(len(living))))] += ways
    mornings: Counter[Cards] = Counter()
    for left, ways in leavers.items():
        mornings[tuple(card for seat, card in enumerate(living) if seat not in left)] += ways
    return mornings


def _picks(living: Cards, actors: Sequence[Actor]) -> Iterator[tuple[dict[str, int], int]]:
    """Each pattern of picks once, with the number of real sets of picks that it stands for."""
    if not actors:
        yield {}, 1
        return
    actor = actors[-1]
    allowed: dict[str, list[int]] = {}
    for seat, card in enumerate(living):
        if seat not in actor.seats or actor.power is Power.PROTECT:
            allowed.setdefault(card, []).append(seat)
    for picks, ways in _picks(living, actors[:-1]):
        taken = set(picks.values())
        for seats in allowed.values():
            for seat in taken.intersection(seats):
                yield {**picks, actor.key: seat}, ways
            # Holders at whom nobody has pointed are alike, so the first stands for them all.
            if fresh := [seat for seat in seats if seat not in taken]:
                yield {**picks, actor.key: fresh[0]}, ways * len(fresh)
