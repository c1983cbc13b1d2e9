"""A club game ends on its score sheet, where the judge adds extras."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import Anytime, State
from moderator_app.games.hidden_roles.flow.views import Scene, Screen
from moderator_app.games.hidden_roles.records.marks import clean_note
from moderator_app.games.hidden_roles.rules import club
from moderator_app.games.hidden_roles.steps.club_night import suspects
from moderator_app.games.hidden_roles.steps.over import Over
from moderator_app.games.hidden_roles.story.story import Line, Sheet
from moderator_app.refusal import Malformed, Refusal
from moderator_app.text import Text, _

_DECIMAL = re.compile(r"[+-]?(\d{1,3}(\.\d{0,2}0*)?|\.\d{1,2})")


@dataclass(frozen=True)
class Awarded(Anytime):
    """Every row of the sheet that has an extra or a note: its seat, its hundredths and its note."""

    fact = "awarded"
    extras: Sequence[tuple[int, int, str]]

    def apply(self, state: State) -> State:
        return replace(state, inbox=(*(each for each in state.inbox if not isinstance(each, Awarded)), self))

    def undone(self, names: Sequence[str]) -> Text:
        return _("the extra points")


def hundredths(typed: object) -> int:
    """With a point or a comma, and any kind of minus."""
    text = str(typed).strip().replace(",", ".").replace("−", "-").replace("–", "-") or "0"
    if not _DECIMAL.fullmatch(text):
        raise Malformed(_("“{typed}” is not a number of points, such as 0.25.", typed=text[:20]))
    return int(Decimal(text) * 100)


def extra(seat: int, points: object, note: str) -> tuple[int, int, str]:
    amount = hundredths(points)
    if abs(amount) > club.MOST_EXTRA or amount % club.EXTRA_STEP:
        raise Refusal(_("An extra is from −1 to 1, in steps of 0.05."))
    return seat, amount, clean_note(note)


def extras(state: State) -> Mapping[int, tuple[int, str]]:
    return {seat: (amount, note) for each in state.received(Awarded) for seat, amount, note in each.extras}


def sheet(state: State) -> Sheet:
    position, given, values = state.position, extras(state), club.Values(*state.options.points)
    lines = []
    for seat in range(len(position.names)):
        amount, note = given.get(seat, (0, ""))
        lines.append(
            Line(
                club.fouls(position, seat), club.earned(position, seat, values, suspects(state), amount), note
            )
        )
    return Sheet(tuple(lines), club.best_mover(position), suspects(state))


@dataclass(frozen=True, kw_only=True)
class SheetScreen(Screen):
    template = "score_sheet"

    sheet: Sheet
    amounts: range = range(-club.MOST_EXTRA, club.MOST_EXTRA + 1, club.EXTRA_STEP)


@dataclass(frozen=True)
class ScoreSheet(Over):
    reported: bool = True

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        if tap.verb != "extras":
            return None
        seats, fields = range(len(state.position.names)), tap.fields
        rows = (
            extra(seat, fields.get(f"extra:{seat}", ""), fields.get(f"note:{seat}", "")) for seat in seats
        )
        return Awarded([row for row in rows if row[1] or row[2]])

    def sheet(self, state: State) -> Sheet | None:
        return sheet(state)

    def scene(self, state: State) -> Scene:
        return replace(super().scene(state), sheet=sheet(state))

    def screen(self, state: State, scene: Scene) -> Screen:
        return SheetScreen(say=scene.lines, sheet=sheet(state))
