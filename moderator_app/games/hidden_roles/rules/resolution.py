"""What a night's picks come to. Real games and simulated ones both come through here."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from moderator_app.games.hidden_roles.rules import outcomes
from moderator_app.games.hidden_roles.rules.deck import Call
from moderator_app.games.hidden_roles.rules.events import Event
from moderator_app.games.hidden_roles.rules.night import Night, Pick, Stage
from moderator_app.games.hidden_roles.rules.power import Question
from moderator_app.games.hidden_roles.rules.roles import Role

# The seat that each call pointed at, by the call's key. One that pointed at nobody is absent.
Picks = Mapping[str, int]
Made = list[tuple[Call, Pick]]


@dataclass(frozen=True, slots=True)
class NightPicks:
    picks: Picks = field(default_factory=dict)
    # The leader's word, which comes after every power.
    also: frozenset[int] = frozenset()
    spared: frozenset[int] = frozenset()


def work_out(
    roles: Sequence[Role],
    alive: Collection[int],
    calls: Iterable[tuple[Call, Sequence[int]]],
    picks: Picks,
    has_life: Collection[int] = (),
    voted_out: Sequence[int] = (),
) -> tuple[Night, Made]:
    """`calls` are those that can act, in night order and each with its living holders."""
    all_picks: list[Pick] = []
    night, made = Night(roles, alive, all_picks, voted_out), Made()
    for call, holders in calls:
        ability = call.ability
        power = ability.power
        seat = (
            power.subject(night) if not power.points and isinstance(power, Question) else picks.get(call.key)
        )
        if seat is not None:
            blocks = power.stage is Stage.BLOCK
            pick = Pick(call.key, seat, holders, ability.shared, ability.seeks, power.points, blocks)
            all_picks.append(pick)
            made.append((call, pick))
    blocked = night.blocked
    for call, pick in sorted(made, key=lambda pair: pair[0].ability.power.stage):
        if blocked and not pick.always_works and blocked.issuperset(pick.holders):
            pick.void = True
        else:
            call.ability.power.act(night, pick)
    night.settle(has_life)
    return night, made


def events_of(night: Night, made: Made, word: NightPicks) -> Iterator[Event]:
    """An event for each pick, in the order of the calls, and then for what no pick did."""
    night.leaving = night.hit - word.spared
    for call, pick in made:
        power = call.power
        answer = power.answer(night, pick) if isinstance(power, Question) and not pick.void else None
        outcome = outcomes.BLOCKED if pick.void else power.outcome(night, pick)
        yield Event(outcome, pick.seat, call, tuple(pick.holders), answer)
    for outcome, seats in (
        (outcomes.TOOK_THE_BLOW, night.stood_in & night.leaving - night.spent_lives),
        (outcomes.SPENT_A_LIFE, night.spent_lives),
        (outcomes.ADDED, word.also - night.hit - word.spared),
        (outcomes.SPARED, word.spared & night.hit),
    ):
        yield from (Event(outcome, seat) for seat in sorted(seats))
