"""The talk before a vote, and again after a tie."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import Anytime, Poll, State, Step
from moderator_app.games.hidden_roles.flow.views import Scene, Screen
from moderator_app.games.hidden_roles.records.ballots import write_ballot
from moderator_app.games.hidden_roles.records.marks import check_marks
from moderator_app.games.hidden_roles.records.reading import MAX_PHASES
from moderator_app.games.hidden_roles.rules.day import Day
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _

THE_RESULT = _("the vote’s result")


@dataclass(frozen=True)
class Nominated(Anytime):
    fact = "nominated"
    day: int
    seat: int

    def apply(self, state: State) -> State:
        position = state.position
        return replace(
            state, position=replace(position, nominations=(*position.nominations, (self.day, self.seat)))
        )

    def undone(self, names: Sequence[str]) -> Text:
        return _("{name}’s nomination", name=names[self.seat])


@dataclass(frozen=True)
class Withdrawn(Nominated):
    fact = "withdrawn"

    def apply(self, state: State) -> State:
        others = tuple(mark for mark in state.position.nominations if mark != (self.day, self.seat))
        return replace(state, position=replace(state.position, nominations=others))


@dataclass(frozen=True)
class RevoteWaived(Entry):
    fact = "revote_waived"

    def undone(self, names: Sequence[str]) -> Text:
        return THE_RESULT


@dataclass(frozen=True, kw_only=True)
class TalkScreen(Screen):
    template = "discuss"

    may_nominate: bool = False
    waive: Text | None = None


def nominees(position: Position) -> tuple[int, ...]:
    """Today's, in the order in which they were named."""
    return tuple(seat for day, seat in position.nominations if day == position.day and seat in position.alive)


def nomination(position: Position, seat: int) -> Entry:
    position.check_alive(seat)
    if seat in nominees(position):
        return Withdrawn(position.day, seat)
    check_marks(len(position.nominations) + 1)
    return Nominated(position.day, seat)


def in_turn(position: Position, seats: frozenset[int]) -> Sequence[str]:
    """A different player opens each day."""
    names = position.names_of(seats.difference(position.silenced))
    first = (position.day - 1) % max(len(names), 1)
    return names[first:] + names[:first]


def so_far(position: Position, poll: Poll) -> dict[str, Any] | None:
    return (
        {"day": [write_ballot(position.names, ballot) for ballot in poll.ballots]} if poll.ballots else None
    )


@dataclass(frozen=True)
class Discussion(Step[Entry]):
    name = "discuss"
    ending = _("opening the vote")
    beginning = _("the day’s start")

    # Nobody's eyes were closed, so nobody is woken.
    awake: bool = False

    def next(self, state: State) -> Entry | None:
        if 2 * len(state.position.nights) + 2 > MAX_PHASES:
            raise Refusal(_("This game has had as many days as a record can hold. End it as a draw."))
        return super().next(state)

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        return nomination(state.position, tap.number()) if tap.verb == "nominate" else None

    def finish(self, state: State) -> State:
        return state.lead.begin_vote(state, Poll())

    def tells_removals(self) -> bool:
        return True

    def speakers(self, state: State) -> Sequence[str]:
        return in_turn(state.position, state.position.alive)

    def scene(self, state: State) -> Scene:
        position = state.position
        words, line = position.deck.words.day, _("The floor is open. Who is not what they claim to be?")
        if not position.nights and not position.elected:
            line = (
                _("It is morning. Some of you are not what they seem. Discuss.")
                if self.awake
                else words.first
            )
        growl = state.announcer.growl(position.growls.get(position.day))
        lines: tuple[Wording, ...] = (*growl, line) if position.nights else (line, *growl)
        named, living = nominees(position), tuple(sorted(position.alive))
        return Scene(
            title=words.title,
            lines=lines,
            recalls=True,
            lit=named,
            nominees=named,
            candidates=tuple(sorted(named)) or living,
        )

    def screen(self, state: State, scene: Scene) -> Screen:
        return TalkScreen(say=scene.lines, next=_("Next: vote"), may_nominate=True, matters=scene.nominees)


@dataclass(frozen=True)
class Tie(Step[RevoteWaived]):
    name = "tie"
    takes = RevoteWaived
    ending = Discussion.ending

    poll: Poll = field(default_factory=Poll)

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        return RevoteWaived() if tap.verb == "waive" else None

    def apply(self, state: State, entry: RevoteWaived) -> State:
        return state.lead.after_vote(state, self.poll, Day(self.poll.ballots), staged=False)

    def finish(self, state: State) -> State:
        return state.lead.begin_vote(state, self.poll)

    def after_removal(self, state: State, seat: int) -> State:
        return state.lead.begin_vote(state, Poll(round=self.poll.round + 1))

    def part(self, state: State) -> str:
        return str(self.poll.round)

    def speakers(self, state: State) -> Sequence[str]:
        return in_turn(state.position, state.position.candidates(self.poll.ballots))

    def unfinished(self, state: State) -> dict[str, Any] | None:
        return so_far(state.position, self.poll)

    def scene(self, state: State) -> Scene:
        tied = self.poll.ballots[-1].top
        line = _("A tie: {names}. Last words, then we vote again.", names=state.position.names_of(tied))
        return Scene(title=_("A tie"), lines=(line,), lit=tied, candidates=tied, ballots=self.poll.ballots)

    def screen(self, state: State, scene: Scene) -> Screen:
        waive = _("Skip the revote: nobody leaves")
        if state.lead.must_decide(state):
            waive = (
                _("Vote again among all nominees")
                if nominees(state.position)
                else _("Vote again among everyone")
            )
        return TalkScreen(say=scene.lines, next=_("Next: revote"), waive=waive, matters=scene.lit)
