"""Betrayal as a table sees it."""

from collections.abc import Sequence
from random import Random

from moderator_app.games.betrayal import briefings, lobby, moves, taps, undoing
from moderator_app.games.betrayal.public import PublicView, Story, public_view, side_of, story
from moderator_app.games.betrayal.record import begin, opening, read_record, write_record
from moderator_app.games.betrayal.state import State, Winner
from moderator_app.games.game import Entry, Game, Record, Score, Settings, Tap, Undo, Viewer
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _

_WINNING_SIDE = {Winner.HEROES: "hero", Winner.TRAITOR: "traitor"}


class Betrayal(Game[State]):
    id = "betrayal"
    title = _("Betrayal at House on the Hill")
    blurb = _("Trait tracks, haunt odds and secret briefings")
    start_label = _("Enter the house")
    role_titles = {"hero": _("Hero"), "traitor": _("Traitor"), "explorer": _("Explorer")}  # noqa: RUF012

    def configure(self, settings: Settings, names: Sequence[str], viewer: Viewer, tap: Tap) -> Settings:
        return lobby.configure(settings, names, viewer, tap)

    def lobby_view(self, settings: Settings, names: Sequence[str]) -> lobby.LobbyView:
        return lobby.lobby_view(settings, names)

    def start(self, settings: Settings, names: Sequence[str], rng: Random) -> Entry:
        view = lobby.lobby_view(settings, names)
        if view.obstacle:
            raise Refusal(view.obstacle)
        return opening(view.edition, ((name, view.character(s)) for s, name in enumerate(names)))

    def remembered(self, settings: Settings) -> Settings:
        return lobby.settled(settings)

    def renamed(self, settings: Settings, old: str, new: str) -> Settings:
        return lobby.renamed(settings, old, new)

    def begin(self, entry: Entry) -> State:
        return begin(entry)

    def decide(self, state: State, viewer: Viewer, tap: Tap, rng: Random) -> Entry:
        return taps.decide(state, viewer, tap, rng)

    def apply(self, state: State, entry: Entry) -> State:
        return moves.apply(state, entry)

    def moment(self, state: State) -> str:
        return f"{state.step}{state.winner or ''}"

    def undo(self, before: State, state: State) -> Undo:
        if state.winner:
            return Undo.NO if state.has_secrets else Undo.WARN
        if before.haunt and state.haunt and before.haunt.shown != state.haunt.shown:
            # The host could otherwise look at a card and put it back.
            return Undo.NO
        rolled = state.trail is not None and "roll" in state.trail.move
        return Undo.WARN if rolled or before.milestones != state.milestones else Undo.QUIET

    def undone(self, before: State, state: State, entry: Entry) -> Text | None:
        return undoing.undone(before, state, entry)

    def public_view(self, state: State) -> PublicView:
        return public_view(state)

    # A table's screens hold no secret for anyone. Those are all in the briefings, behind their locks.

    def seat_view(self, state: State, seat: int) -> int | None:
        """Only a sign that the seat's briefing has changed, which wakes its readers."""
        return hash(briefings.page_of(state.haunt, seat)) if state.haunt else None

    def leader_view(self, state: State) -> None:
        return None

    def leader_is_blind(self, state: State) -> bool:
        return state.has_secrets and not state.winner

    def is_out(self, state: State, seat: int) -> bool:
        return state.explorers[seat].dead

    def scores(self, state: State) -> Sequence[Score] | None:
        if state.winner is None:
            return None
        sides = (side_of(state, seat) for seat in state.seats_from(0))
        return [Score(side, side == _WINNING_SIDE.get(state.winner)) for side in sides]

    def story(self, state: State) -> Story:
        return story(state)

    def export(self, state: State) -> Record:
        return write_record(state)

    def restore(self, record: Record) -> tuple[list[str], Settings, list[Entry]]:
        return read_record(record)
