"""Kill Doctor Lucky as a table sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from moderator_app.games.doctor_lucky import lobby, taps, undoing
from moderator_app.games.doctor_lucky.position import Stage
from moderator_app.games.doctor_lucky.record import read_record, write_record
from moderator_app.games.doctor_lucky.state import State, step_entry
from moderator_app.games.doctor_lucky.steps import Step
from moderator_app.games.doctor_lucky.story import Story, story
from moderator_app.games.doctor_lucky.view import View
from moderator_app.games.game import Entry, Game, Record, Score, Settings, Tap, Undo, Viewer
from moderator_app.text import Text, _


class DoctorLucky(Game[State]):
    id = "doctor_lucky"
    title = _("Kill Doctor Lucky")
    blurb = _("Turns, attempts, spite and the dog")
    role_titles = {"guest": _("Guest")}  # noqa: RUF012

    def configure(self, settings: Settings, names: Sequence[str], viewer: Viewer, tap: Tap) -> Settings:
        return lobby.configure(settings, viewer, tap)

    def lobby_view(self, settings: Settings, names: Sequence[str]) -> lobby.LobbyView:
        return lobby.lobby_view(settings, names)

    def start(self, settings: Settings, names: Sequence[str], rng: Random) -> Entry:
        return lobby.start(settings, names)

    def with_unsent(self, settings: Settings, fields: Mapping[str, str]) -> Settings:
        return lobby.with_pasted_board(settings, fields.get("paste", ""))

    def remembered(self, settings: Settings) -> Settings:
        # The board and the printing's rules belong to the box, which comes to every table.
        return dict(settings)

    def begin(self, entry: Entry) -> State:
        return State.begun(entry)

    def decide(self, state: State, viewer: Viewer, tap: Tap, rng: Random) -> Entry:
        return step_entry(taps.decide(state.position, viewer, tap))

    def apply(self, state: State, entry: Entry) -> State:
        return state.after(Step.read(entry["do"]))

    def moment(self, state: State) -> str:
        return f"{state.position.stage}-{state.position.actor}-{state.beat}"

    def undo(self, before: State, state: State) -> Undo:
        announced = len(before.position.attempts) != len(state.position.attempts)
        return Undo.WARN if announced or state.position.stage is Stage.OVER else Undo.QUIET

    def undone(self, before: State, state: State, entry: Entry) -> Text | None:
        return undoing.undone(before.position, Step.read(entry["do"]))

    def public_view(self, state: State) -> View:
        return View(state.position)

    def seat_view(self, state: State, seat: int) -> None:
        return None

    def leader_view(self, state: State) -> None:
        return None

    def leader_is_blind(self, state: State) -> bool:
        return False

    def scores(self, state: State) -> Sequence[Score] | None:
        position = state.position
        if position.stage is not Stage.OVER:
            return None
        return [Score("guest", seat == position.winner) for seat in range(len(position.names))]

    def story(self, state: State) -> Story:
        return story(state.position)

    def export(self, state: State) -> Record:
        return write_record(state)

    def restore(self, record: Record) -> tuple[list[str], Settings, list[Entry]]:
        return read_record(record)
