"""A club's nights, and what the leavers say: the best move and last words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import Anytime, State, Step
from moderator_app.games.hidden_roles.flow.views import Choosing, Scene, Screen
from moderator_app.games.hidden_roles.rules import club
from moderator_app.games.hidden_roles.rules.notice import Phase
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.steps.club_day import SPEECH, FloorScreen, Speeches, Turns, numbered
from moderator_app.games.hidden_roles.steps.meeting import Meetings
from moderator_app.games.hidden_roles.steps.news import news_of
from moderator_app.games.hidden_roles.steps.night import CalledNight
from moderator_app.text import Text, _

BEST_MOVE = 20


@dataclass(frozen=True)
class Suspected(Anytime):
    fact = "suspected"
    seats: Sequence[int]

    def apply(self, state: State) -> State:
        return replace(
            state, inbox=(*(each for each in state.inbox if not isinstance(each, Suspected)), self)
        )

    def undone(self, names: Sequence[str]) -> Text:
        return _("a suspect")


def suspects(state: State) -> tuple[int, ...]:
    return tuple(seat for each in state.received(Suspected) for seat in each.seats)


@dataclass(frozen=True)
class ClubMeeting(Meetings):
    """The Mafia have a minute. The others wake only to show a paper card."""

    def roles(self, state: State) -> list[Role]:
        return super().roles(state) if state.options.paper else [state.position.deck.pack_role]

    def clock(self, state: State) -> int | None:
        return SPEECH if len(self.met) == state.options.paper else None

    def part(self, state: State) -> str:
        return str(len(self.met))


@dataclass(frozen=True)
class ClubNight(CalledNight):
    def screen(self, state: State, scene: Scene) -> Screen:
        screen, cue = super().screen(state, scene), self.cue(state.position)
        if not (cue and cue.call and cue.call.ability.shared and isinstance(screen, Choosing)):
            return screen
        say = (*screen.say[:-1], _("The Mafia shoot. I count the seats, from one to ten."))
        return replace(
            screen,
            say=say,
            hint=_("Tap the seat if they all shot at it. Otherwise it is a miss: tap Nobody."),
        )


@dataclass(frozen=True)
class LastWords(Turns):
    name = "last_words"

    def may_speak(self, state: State, seat: int) -> bool:
        return True

    def after_all(self, state: State) -> State:
        if news_of(state.position).phase is Phase.DAY:
            return state.lead.begin_night(state)
        return Speeches(club.speaking_order(state.position)).begun(state)

    def clock(self, state: State) -> int | None:
        return SPEECH

    def scene(self, state: State) -> Scene:
        line = _("Last words: {name}.", name=numbered(state.position, self.speaker))
        return Scene(
            title=_("Last words"),
            lines=(line,),
            up=self.speaker,
            lit=suspects(state) if state.position.day == 2 else (),
        )

    def screen(self, state: State, scene: Scene) -> Screen:
        after = _("Next: night") if news_of(state.position).phase is Phase.DAY else _("Next: speeches")
        return FloorScreen(
            say=scene.lines, next=self.next_label(state, after), emblem="citizen", matters=(self.speaker,)
        )


@dataclass(frozen=True)
class BestMove(Step[Entry]):
    name = "best_move"
    ending = _("the best move")

    seat: int

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        if tap.verb != "suspect" or tap.number() not in range(len(state.position.names)):
            return None
        named, seat = suspects(state), tap.number()
        return Suspected(
            [each for each in named if each != seat] if seat in named else [*named, seat][-club.SUSPECTS :]
        )

    def finish(self, state: State) -> State:
        return LastWords((self.seat,)).begun(state)

    def clock(self, state: State) -> int | None:
        return BEST_MOVE

    def scene(self, state: State) -> Scene:
        line = _("The best move: {name} may name three suspects.", name=numbered(state.position, self.seat))
        return Scene(title=_("Best move"), lines=(line,), up=self.seat, lit=suspects(state))

    def screen(self, state: State, scene: Scene) -> Screen:
        return FloorScreen(
            say=scene.lines,
            hint=_("Tap the three seats that they name."),
            next=_("Next: last words"),
            verb="suspect",
            choices=frozenset(range(len(state.position.names))) - {self.seat},
            lit=scene.lit,
            emblem="citizen",
        )
