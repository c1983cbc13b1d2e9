"""The game is over. The cards that are still face down are turned one by one, and then comes the report."""

from dataclasses import dataclass, replace
from typing import assert_never

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import State, Step
from moderator_app.games.hidden_roles.flow.views import Button, Card, Scene, Screen, Unmasking
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.story.story import Sheet
from moderator_app.games.hidden_roles.story.wording import ending
from moderator_app.text import _

# The innocent come first, so that the circle narrows.
_ORDER = (Side.TOWN, Side.JESTER, Side.ALONE, Side.ALLY, Side.PACK)


@dataclass(frozen=True)
class Unmasked(Entry):
    fact = "unmasked"
    private = closing = True


@dataclass(frozen=True)
class Reported(Entry):
    fact = "reported"
    private = closing = True


class ReportScreen(Screen):
    template = "over"


@dataclass(frozen=True, kw_only=True)
class UnmaskingScreen(Screen):
    template = "unmasking"

    beat: Button | None


def face_down(position: Position) -> tuple[int, ...]:
    seats = (seat for seat in range(len(position.roles)) if seat not in position.shown)
    return tuple(sorted(seats, key=lambda seat: _ORDER.index(position.roles[seat].side)))


@dataclass(frozen=True)
class Over(Step[Unmasked | Reported]):
    name = "over"
    takes = Unmasked | Reported
    theme = "over"

    turned: int = 0
    reported: bool = False

    def next(self, state: State) -> Entry | None:
        return None

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        if self.reported:
            return None
        if tap.verb == "unmask" and self.turned < len(face_down(state.position)):
            return Unmasked()
        return Reported() if tap.verb == "report" else None

    def apply(self, state: State, entry: Unmasked | Reported) -> State:
        match entry:
            case Unmasked():
                return state.at(replace(self, turned=min(self.turned + 1, len(face_down(state.position)))))
            case Reported():
                return state.at(replace(self, reported=True))
        assert_never(entry)

    def sheet(self, state: State) -> Sheet | None:
        """The players' points, in a game that has them."""
        return None

    def scene(self, state: State) -> Scene:
        position, order = state.position, face_down(state.position)
        assert position.winner
        end, done = ending(position.in_play, position.winner), self.reported or not order
        turned = [] if done else [(seat, position.roles[seat]) for seat in order[: self.turned]]
        line = (
            state.announcer.unmasked(turned) if turned else state.announcer.closing(end.winner, end.epilogue)
        )
        unmasking = Unmasking(turned[-1][0] if turned else None, () if done else order[self.turned :], done)
        return Scene(
            title=end.title, lines=(line,), recalls=not turned, lit=position.winners, unmasking=unmasking
        )

    def card(self, state: State, seat: int, card: Card) -> Card:
        word = _("Thank you for leading. The host’s phone has the controls again.")
        return replace(card, word=word) if seat == state.stand_in else card

    def screen(self, state: State, scene: Scene) -> Screen:
        unmasking = scene.unmasking
        hint = None if state.stand_in is None else _("The game is over, so this phone leads again.")
        if unmasking is None or unmasking.done:
            return ReportScreen(say=scene.lines)
        if unmasking.last is None:
            beat = Button("unmask", _("Turn the first card"))
            return UnmaskingScreen(
                say=(*scene.lines, state.announcer.unmasking_opens()), hint=hint, beat=beat
            )
        turn = [
            Button("unmask", _("Turn the card: {name}", name=state.position.names[seat]))
            for seat in unmasking.face_down
        ]
        return UnmaskingScreen(say=scene.lines, key=str(unmasking.last), beat=next(iter(turn), None))
