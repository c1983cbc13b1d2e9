"""A club's day: speeches in turn, a count with its remainder, and the vote on whether the tied all leave."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import Poll, State, Step
from moderator_app.games.hidden_roles.flow.views import Button, Choosing, Scene, Screen
from moderator_app.games.hidden_roles.rules import club
from moderator_app.games.hidden_roles.rules.day import Day
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.steps.discussion import (
    THE_RESULT,
    Nominated,
    nomination,
    nominees,
    so_far,
)
from moderator_app.games.hidden_roles.steps.nominee_vote import Entries, HandsCounted, NomineeVote, WalkScreen
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _

SPEECH = 60
TIE_SPEECH = 30


@dataclass(frozen=True)
class Muted(Entry):
    """Never logged. In the state's inbox, it marks a speech that has been lost for fouls."""

    seat: int


@dataclass(frozen=True)
class AllLeaveCounted(Entry):
    fact = "all_leave_counted"
    hands: int

    def undone(self, names: Sequence[str]) -> Text:
        return THE_RESULT


def numbered(position: Position, seat: int) -> Text:
    return _("number {number} ({name})", number=seat + 1, name=position.names[seat])


def owes_a_speech(state: State, seat: int) -> bool:
    return club.fouls(state.position, seat) >= club.FOULS_TO_LOSE_A_SPEECH and Muted(seat) not in state.inbox


@dataclass(frozen=True)
class Turns(Step[Entry]):
    """Players have the floor one after another. Next passes it on."""

    ending = _("passing the floor")

    order: tuple[int, ...]
    place: int = 0

    @property
    def speaker(self) -> int:
        return self.order[self.place]

    def may_speak(self, state: State, seat: int) -> bool:
        return seat in state.position.alive

    def after_all(self, state: State) -> State:
        raise NotImplementedError

    def at_turn(self, state: State, place: int) -> State:
        return state.at(replace(self, place=place))

    def begun(self, state: State, first: int = 0) -> State:
        waiting = (
            place for place in range(first, len(self.order)) if self.may_speak(state, self.order[place])
        )
        place = next(waiting, None)
        return self.after_all(state) if place is None else self.at_turn(state, place)

    def finish(self, state: State) -> State:
        return self.begun(state, self.place + 1)

    def part(self, state: State) -> str:
        return str(self.place)

    def tells_removals(self) -> bool:
        return True

    def next_label(self, state: State, at_the_end: Text) -> Text:
        later = [seat for seat in self.order[self.place + 1 :] if self.may_speak(state, seat)]
        return _("Next: {names}", names=numbered(state.position, later[0])) if later else at_the_end


@dataclass(frozen=True)
class Speeches(Turns):
    name = "discuss"
    beginning = _("the day’s start")

    # The speaker has lost this speech, and may only nominate.
    muted: bool = False
    # How many nominations had been made when the speaker got the floor.
    made: int = 0

    def at_turn(self, state: State, place: int) -> State:
        seat = self.order[place]
        step = replace(
            self, place=place, muted=owes_a_speech(state, seat), made=len(state.position.nominations)
        )
        return state.at(step, inbox=(*state.inbox, Muted(seat)) if step.muted else state.inbox)

    def after_all(self, state: State) -> State:
        return state.lead.begin_vote(state, Poll())

    def after_removal(self, state: State, seat: int) -> State:
        return self.finish(state) if seat == self.speaker else state

    def clock(self, state: State) -> int | None:
        return None if self.muted else SPEECH

    def own_nominee(self, position: Position) -> int | None:
        return next((seat for _day, seat in position.nominations[self.made :]), None)

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        if tap.verb != "nominate":
            return None
        entry, own = nomination(state.position, tap.number()), self.own_nominee(state.position)
        if own is None and type(entry) is not Nominated:
            raise Refusal(_("That player is nominated already."))
        if own not in (None, tap.number()):
            raise Refusal(_("A speaker may nominate one player. Tap the first again to withdraw it."))
        return entry

    def scene(self, state: State) -> Scene:
        position, named = state.position, nominees(state.position)
        line = (
            _("No speech for {name}, on three fouls. Any nomination?")
            if self.muted
            else _("The floor goes to {name}.")
        )
        lines = (replace(line, values={"name": numbered(position, self.speaker)}),)
        return Scene(
            title=_("Speeches"),
            lines=lines,
            up=self.speaker,
            lit=named,
            nominees=named,
            recalls=not self.place,
        )

    def screen(self, state: State, scene: Scene) -> Screen:
        position, own = state.position, self.own_nominee(state.position)
        cancelled = club.vote_is_cancelled(position)
        return FloorScreen(
            say=scene.lines,
            hint=_("Today’s vote is cancelled.") if cancelled else _("Tap a seat to nominate it."),
            next=self.next_label(state, _("Next: vote")),
            verb="nominate",
            choices=position.alive.difference(scene.nominees) if own is None else frozenset({own}),
            lit=scene.nominees,
            matters=(self.speaker,),
            emblem="citizen",
        )


class FloorScreen(Choosing):
    template = "floor"


@dataclass(frozen=True)
class TieSpeeches(Turns):
    name = "tie"

    poll: Poll = field(default_factory=Poll)

    def after_all(self, state: State) -> State:
        return state.lead.begin_vote(state, self.poll)

    def after_removal(self, state: State, seat: int) -> State:
        return state.lead.begin_vote(state, Poll(round=self.poll.round + 1))

    def clock(self, state: State) -> int | None:
        return TIE_SPEECH

    def part(self, state: State) -> str:
        return f"{self.poll.round}-{self.place}"

    def unfinished(self, state: State) -> dict[str, Any] | None:
        return so_far(state.position, self.poll)

    def scene(self, state: State) -> Scene:
        line = _("A tie. Thirty seconds for {name}.", name=numbered(state.position, self.speaker))
        return Scene(
            title=_("A tie"), lines=(line,), up=self.speaker, lit=self.order, ballots=self.poll.ballots[-1:]
        )

    def screen(self, state: State, scene: Scene) -> Screen:
        return FloorScreen(
            say=scene.lines, next=self.next_label(state, _("Next: revote")), lit=self.order, emblem="citizen"
        )


@dataclass(frozen=True)
class ClubVote(NomineeVote):
    """Everyone votes, so whoever has not goes to the last nominee."""

    def apply(self, state: State, entry: Entries) -> State:
        state = super().apply(state, entry)
        step, position = state.step, state.position
        if not isinstance(entry, HandsCounted) or not isinstance(step, ClubVote):
            return state
        waiting, left = step.waiting(position), step.hands_left(position)
        if len(waiting) == 1 or not left:
            return state.at(replace(step, hands={**step.hands, **dict.fromkeys(waiting, left)}))
        return state

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        return (
            super().leader_tap(state, tap) if tap.verb == "hands" and self.waiting(state.position) else None
        )

    def scene(self, state: State) -> Scene:
        scene = super().scene(state)
        if scene.up is None:
            return scene
        return replace(scene, lines=(_("Hands up for {name}.", name=numbered(state.position, scene.up)),))

    def screen(self, state: State, scene: Scene) -> Screen:
        screen = super().screen(state, scene)
        assert isinstance(screen, WalkScreen)
        return replace(screen, early=None, next=None) if screen.early else screen


@dataclass(frozen=True)
class AllLeaveVote(Step[AllLeaveCounted]):
    name = "vote"
    takes = AllLeaveCounted

    poll: Poll

    def next(self, state: State) -> Entry | None:
        return None

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        fits = tap.verb == "all_leave" and tap.number() <= len(state.position.alive)
        return AllLeaveCounted(tap.number()) if fits else None

    def apply(self, state: State, entry: AllLeaveCounted) -> State:
        return state.lead.after_vote(
            state, self.poll, Day(self.poll.ballots, for_all=entry.hands), staged=False
        )

    def after_removal(self, state: State, seat: int) -> State:
        return state.lead.begin_vote(state, Poll(round=self.poll.round + 1))

    def part(self, state: State) -> str:
        return str(self.poll.round)

    def scene(self, state: State) -> Scene:
        tied = self.poll.ballots[-1].top
        line = _(
            "The same tie again. Hands up for all of these to leave: {names}.",
            names=[numbered(state.position, seat) for seat in tied],
        )
        return Scene(
            title=_("Do they all leave?"),
            lines=(line,),
            lit=tied,
            candidates=tied,
            ballots=self.poll.ballots[-1:],
        )

    def screen(self, state: State, scene: Scene) -> Screen:
        living = len(state.position.alive)
        return WalkScreen(
            say=scene.lines,
            choices=frozenset(),
            weights=(_("It takes {count} hands.", count=living // 2 + 1),),
            place=1,
            total=1,
            buttons=tuple(Button(f"all_leave:{hands}", str(hands)) for hands in range(living + 1)),
            early=None,
        )
