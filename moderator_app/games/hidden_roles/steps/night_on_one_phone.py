"""A night on one phone. How many rounds and pages it has depends on the deck alone, never on who lives."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.rules.deck import Call, Deck
from moderator_app.games.hidden_roles.rules.pointing import Points, standing
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.power import Question, Wakes
from moderator_app.games.hidden_roles.rules.resolution import NightPicks, Picks
from moderator_app.games.hidden_roles.steps import dark, sending
from moderator_app.games.hidden_roles.steps.night_on_phones import morning_after
from moderator_app.games.hidden_roles.steps.passing import ANY_NAME, NOTHING_NEW, Passing
from moderator_app.games.hidden_roles.story.wording import findings, label
from moderator_app.text import Text, _, ngettext

DISAGREEMENT = _("If you disagree, the name with the most picks counts, and in a tie the one picked last.")


class Round(NamedTuple):
    calls: Sequence[Call]
    # Whether each turn ends with a page for answers.
    answers: bool


def rounds(deck: Deck) -> list[Round]:
    pointing = sorted(
        (call for call in deck.calls if call.power.points), key=lambda call: not call.ability.shared
    )
    shown_victim = {call.role.id for call in pointing if call.power.follows_pack}
    later = [call for call in pointing if call.role.id in shown_victim and not call.ability.shared]
    found = [
        Round(calls, answers=False)
        for calls in ([call for call in pointing if call not in later], later)
        if calls
    ]
    questions = [call for call in deck.calls if isinstance(call.power, Question)]
    if not questions:
        return found
    if any(call.power.wakes is Wakes.LAST for call in questions):
        return [*found, Round((), answers=True)]
    shared = any(dict(deck.counts).get(call.role, 0) > 1 for call in questions)
    at = int(shared or any(call.power.wakes < Wakes.IN_ORDER for call in pointing))
    return [*found[:at], Round(found[at].calls if at < len(found) else (), answers=True), *found[at + 1 :]]


def agreed(position: Position, points: Mapping[str, Points]) -> Picks:
    """Each call's pick, in night order. A pick that the rules do not allow has no say."""
    picks: dict[str, int] = {}
    for call in position.calls:
        theirs = [aim for seat, aim in points.get(call.key, {}).items() if seat in position.alive]
        legal = [aim for aim in theirs if not (aim and position.objection(call, aim[0], picks))]
        for aim, _count in Counter(reversed(legal)).most_common(1):
            picks |= {call.key: aim[0]} if aim else {}
    return standing(position, picks)


@dataclass(frozen=True, kw_only=True)
class NightOnOnePhone(Passing):
    name = "night"

    round: int = 0
    # By the call's key, in the order in which they were made.
    points: Mapping[str, Points] = field(default_factory=dict)

    def title(self) -> Text:
        return dark.NIGHT

    def opening(self, state: State) -> Sequence[Text]:
        if self.round:
            return (_("The night goes on, and the phone goes round once more."),)
        return (_("Night falls. The phone goes round: keep its screen to yourself."),)

    def part(self, state: State) -> str:
        return f"{self.round}-{super().part(state)}"

    def held(self, state: State, role_id: str) -> list[Call]:
        return [call for call in rounds(state.position.deck)[self.round].calls if role_id in call.held_by]

    def picks_later(self, state: State, role_id: str) -> bool:
        later = rounds(state.position.deck)[self.round + 1 :]
        return any(role_id in call.held_by for each in later for call in each.calls)

    def pick_pages(self, state: State) -> int:
        return max(len(self.held(state, role_id)) for role_id in state.position.deck.cast)

    def has_last_page(self, state: State) -> bool:
        return rounds(state.position.deck)[self.round].answers

    def taking(self, state: State, seat: int) -> Self:
        points = dict(self.points)
        for page, call in enumerate(self.held(state, state.position.roles[seat].id)):
            if page in self.aims:
                aim = self.aims[page]
                points[call.key] = {**points.get(call.key, {}), seat: () if aim is None else (aim,)}
        return replace(self, points=points)

    def after_round(self, state: State) -> State:
        if self.round + 1 < len(rounds(state.position.deck)):
            return state.at(NightOnOnePhone(round=self.round + 1, points=self.points))
        return morning_after(
            state, agreed(state.position, self.points), _("It is morning. Put the phone in the middle.")
        )

    def notes(self, state: State, seat: int, page: int) -> Iterator[Text]:
        position, points = state.position, self.taking(state, seat).points
        calls, tonight = self.held(state, position.roles[seat].id), agreed(position, points)
        if page >= self.pick_pages(state):
            events = position.resolve(NightPicks(tonight))
            mine = [e for e in events if e.call and isinstance(e.call.power, Question) and seat in e.by]
            yield from findings(position.deck, position.names, mine) if mine else (NOTHING_NEW,)
        elif page < len(calls):
            yield from _asking(position, seat, calls[page], points.get(calls[page].key, {}), tonight)
        elif self.picks_later(state, position.roles[seat].id):
            yield _("Your pick comes when the phone goes round again. For now, tap any name.")
        else:
            yield ANY_NAME


def _asking(position: Position, seat: int, call: Call, points: Points, tonight: Picks) -> Iterator[Text]:
    left, aimed = position.uses_left(call), points.get(seat)
    if left == 0:
        yield from sending.briefing(position, seat, call, tonight)
        yield ANY_NAME
        return
    if aimed and (objection := position.objection(call, aimed[0], tonight)):
        yield _("This pick will not count. {reason}", reason=objection)
    yield from list(sending.briefing(position, seat, call, tonight)) or [
        _("Make your pick: {role}.", role=label(call))
    ]
    if left:
        yield ngettext(
            "{n} use left. To keep it, pick Nobody.", "{n} uses left. To keep them, pick Nobody.", left
        )
    if len(position.holders(call.held_by)) > 1:
        yield from (sending.pointer(position, other, points) for other in points if other != seat)
        yield DISAGREEMENT
