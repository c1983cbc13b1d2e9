"""A night that a leader calls, role by role. To the table it is one step, whichever call is on."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, assert_never

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import State, Step
from moderator_app.games.hidden_roles.flow.tapping import seat_or_nobody
from moderator_app.games.hidden_roles.flow.views import Choosing, Scene, Screen
from moderator_app.games.hidden_roles.rules.deck import Call
from moderator_app.games.hidden_roles.rules.pointing import standing
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.power import Question, Wakes
from moderator_app.games.hidden_roles.rules.resolution import NightPicks, Picks
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.steps import answers, dark
from moderator_app.games.hidden_roles.steps.answers import Answer, Made, Picked
from moderator_app.games.hidden_roles.steps.dawn import Dawn
from moderator_app.games.hidden_roles.steps.meeting import Meetings
from moderator_app.games.hidden_roles.story.wording import arrow, wake_line
from moderator_app.text import Text, _, ngettext

# Stands for the call at which changed players are told. No role has this key.
CHANGES = ""


@dataclass(frozen=True)
class Answered(Entry):
    fact = "answered"
    call: str

    def undone(self, names: Sequence[str]) -> Text:
        return dark.LAST_CALL


class Cue(NamedTuple):
    """One screen of the night."""

    call: Call | None
    picks: bool

    @property
    def key(self) -> str:
        return self.call.key if self.call else CHANGES


@dataclass(frozen=True, kw_only=True)
class AnswerScreen(Choosing):
    template = "answer"

    answer: Answer


def cues(position: Position) -> list[Cue]:
    """An answer follows its pick, unless it depends on picks that are still to come."""
    now, later = [Cue(None, picks=False)] if position.deck.can_change else [], list[Cue]()
    for call in position.calls:
        if call.power.points:
            now.append(Cue(call, picks=True))
        if isinstance(call.power, Question):
            (later if call.power.wakes is Wakes.LAST else now).append(Cue(call, picks=False))
    return now + later[::-1]


@dataclass(frozen=True)
class CalledNight(Step[Picked | Answered]):
    name = "night"
    takes = Picked | Answered
    theme = "night"
    beginning = dark.NIGHTFALL

    made: Made = field(default_factory=dict)
    answered: frozenset[str] = frozenset()

    def cue(self, position: Position) -> Cue | None:
        return next(
            (cue for cue in cues(position) if cue.key not in (self.made if cue.picks else self.answered)),
            None,
        )

    def begun(self, state: State) -> State:
        """Or the dawn, once every call has been made."""
        position = state.position
        if self.cue(position):
            return state.at(self)
        last = next((cue.call for cue in reversed(cues(position)) if cue.call), None)
        return state.at(Dawn(self.made, self.scene(state), dark.sleep(last.title) if last else dark.DUSK))

    def picks(self, state: State) -> Picks:
        return standing(state.position, self.made)

    def is_telling(self, state: State) -> bool:
        return self.next(state) is not None

    def next(self, state: State) -> Entry | None:
        cue = self.cue(state.position)
        return Answered(cue.key) if cue and not cue.picks else None

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        cue = self.cue(state.position)
        if tap.verb != "pick" or not (cue and cue.call and cue.picks):
            return None
        return Picked(
            cue.key, answers.checked(state.position, cue.call, seat_or_nobody(tap), self.picks(state))
        )

    def apply(self, state: State, entry: Picked | Answered) -> State:
        match entry:
            case Picked():
                return replace(self, made={**self.made, entry.call: entry.seat}).begun(state)
            case Answered():
                return replace(self, answered=self.answered | {entry.call}).begun(state)
        assert_never(entry)

    def after_removal(self, state: State, seat: int) -> State:
        return self.begun(state)

    def after_change(self, state: State) -> State:
        return self.begun(state)

    def tells_removals(self) -> bool:
        return not self.made

    def unfinished(self, state: State) -> dict[str, Any] | None:
        return answers.unfinished(state.position, self.made)

    def scene(self, state: State) -> Scene:
        return Scene(title=dark.NIGHT, lines=(dark.EYES_CLOSED,), recalls=True)

    def screen(self, state: State, scene: Scene) -> Screen:
        position, cue = state.position, self.cue(state.position)
        assert cue
        every, keys = cues(position), list(dict.fromkeys(each.key for each in cues(position)))
        place = every.index(cue)
        before = every[place - 1] if place else None
        screen = Choosing(
            say=_opening(state, before, cue),
            step="pick" if cue.picks else "answer",
            key=f"{cue.key}.{cue.picks}",
            progress=(len({each.key for each in every[: place + 1]}), len(keys)),
            dusk=not place and position.day > 0,
            emblem="mask",
        )
        if cue.call is None:
            return _changes(state, screen)
        call, awake = cue.call, position.holders(cue.call.held_by)
        idle = not awake or position.uses_left(call) == 0
        screen = replace(
            screen,
            title=call.title,
            call=call.role.id,
            emblem=call.role.emblem,
            awake=awake,
            matters=awake,
            idle_seconds=dark.idle_seconds(state, call.role.id, cue.picks, call.ability.shared)
            if idle
            else None,
        )
        return (
            self._asking(state, screen, before, call)
            if cue.picks
            else self._answering(state, screen, before, call)
        )

    def _asking(self, state: State, screen: Choosing, before: Cue | None, call: Call) -> Screen:
        position, tonight = state.position, self.picks(state)
        victims = tuple(position.victims(tonight)) if call.power.follows_pack and screen.awake else ()
        return replace(
            screen,
            say=(*screen.say, wake_line(call.role, call.ability)),
            hint=_hint(position, call, victims) if screen.awake else None,
            recap=answers.recap(position, before.call, self.made) if before and before.call else None,
            verb="pick",
            choices=answers.choices(position, call, tonight),
            lit=victims,
            nobody=True,
        )

    def _answering(self, state: State, screen: Choosing, before: Cue | None, call: Call) -> Screen:
        position, tonight = state.position, self.picks(state)
        line: Wording = _("{role}, here is your result.", role=call.title)
        if not call.power.points:
            line = wake_line(call.role, call.ability)
        elif before is None or before.key != call.key:
            line = _("{role}, wake up again: here is your result.", role=call.title)
        screen = replace(
            screen, say=(*screen.say, line), next=_("Next"), recap=answers.recap(position, call, self.made)
        )
        return AnswerScreen(
            **vars(screen), answer=answers.answer(position, call, position.resolve(NightPicks(tonight)))
        )


def _opening(state: State, before: Cue | None, cue: Cue) -> tuple[Wording, ...]:
    if before and before.call is None:
        return (_("Everyone’s eyes are closed."),)
    if before and before.call:
        same = cue.call and before.call.held_by == cue.call.held_by and before.call.role is cue.call.role
        return () if same else (dark.sleep(before.call.title),)
    if state.position.day == 0 and (meetings := Meetings().meetings(state)):
        return dark.sleep(meetings[-1].title), _("Everyone has met. Now the night begins in earnest.")
    return (dark.DUSK,)


def _changes(state: State, screen: Choosing) -> Screen:
    position = state.position
    changed = {event.seat for chapter in position.since_dusk for event in chapter.events if event.change}
    seats = tuple(sorted(changed & position.alive))
    news = [arrow(position.names[seat], position.roles[seat].title) for seat in seats]
    return replace(
        screen,
        title=_("New roles"),
        say=(*screen.say, _("If I touch your shoulder, open your eyes: your role has changed.")),
        hint=_(
            "Walk round the table. Touch these one at a time, and show each their role: {news}.", news=news
        )
        if news
        else None,
        next=_("Next"),
        awake=seats,
        matters=seats,
        lit=seats,
        idle_seconds=None if seats else dark.idle_seconds(state, CHANGES, points=True),
    )


def _hint(position: Position, call: Call, victims: Sequence[int]) -> Text | None:
    """For a holder who needs to be told more than the table hears."""
    left, name = position.uses_left(call), position.names_of(victims)
    if victims and left == 0:
        return _("Point at {name}. The power is spent: wait a moment, then tap Nobody.", name=name)
    if victims:
        return _("Point at {name}. On a nod tap that name, and otherwise Nobody.", name=name)
    if call.power.follows_pack:
        return _("There is no victim. Shake your head, wait a moment, then tap Nobody.")
    if call.is_second:
        return (
            _("They have no second pick. Shake your head, wait a moment, then tap Nobody.")
            if left == 0
            else None
        )
    if left == 0:
        return _("This power is spent. Wait as long as a pick takes, then tap Nobody.")
    if left:
        return ngettext(
            "{n} use left. Tap whom they point at.", "{n} uses left. Tap whom they point at.", left
        )
    return None
