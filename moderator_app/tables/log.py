"""A game's append-only log, and the state that it replays to."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce
from itertools import chain
from typing import Any

from sqlalchemy import bindparam, insert, select

from moderator_app.games.game import Entry, Game
from moderator_app.refusal import Refusal
from moderator_app.storage.models import LogEntry, db
from moderator_app.text import _

FORMAT = 3
MAX_ENTRIES = 3000
UNDO: Entry = {"do": "undo"}

_MOST_CLOSING = 300
_REMEMBERED_GAMES = 256
_ENTRIES = (
    select(LogEntry.format, LogEntry.body)
    .where(LogEntry.play_id == bindparam("play"), LogEntry.sequence >= bindparam("start"))
    .where(LogEntry.sequence < bindparam("end"))
    .order_by(LogEntry.sequence)
)


@dataclass(frozen=True, slots=True)
class History:
    """The state after `length` entries, and the history to which Undo returns."""

    state: Any
    length: int = 1
    before: "History | None" = None
    # Private entries since the last step, marked `"aside": true`. Undo neither counts nor erases them.
    private: tuple[Entry, ...] = ()
    # The entry that Undo takes back, and how many Undos lead to the deal.
    last: Entry | None = None
    depth: int = 0

    def after(self, game: Game[Any], entry: Entry) -> "History":
        return self.after_all(game, [entry])

    def after_all(self, game: Game[Any], entries: Iterable[Entry]) -> "History":
        """Undone entries are struck out first, so that each of the rest is applied once."""
        start, length = self, self.length
        # The entries to apply to `start`, in runs: its private ones, then each step with those after it.
        runs: list[list[Entry]] = [[]]
        for entry in entries:
            length += 1
            if entry.get("aside"):
                runs[-1].append(entry)
            elif entry != UNDO:
                runs.append([entry])
            elif len(runs) > 1:
                undone = runs.pop()
                runs[-1] += undone[1:]
            elif start.before:
                runs[0][:0] = start.private
                start = start.before
        history = reduce(lambda so_far, entry: so_far._apply(game, entry), chain(*runs), start)
        return replace(history, length=length)

    def _apply(self, game: Game[Any], entry: Entry) -> "History":
        state = game.apply(self.state, entry)
        if entry.get("aside"):
            return replace(self, state=state, private=(*self.private, entry))
        return History(state, before=self, last=entry, depth=self.depth + 1)


# Only a shortcut. It holds replays of committed entries, which never change, so it cannot be wrong.
_replays: dict[str, History] = {}


def replay(game: Game[Any], play_id: str, length: int) -> History:
    history = _replays.get(play_id)
    if history and history.length > length:
        history = None
    if history is None or history.length < length:
        span = {"play": play_id, "start": history.length if history else 0, "end": length}
        rows = db.session.execute(_ENTRIES, span).all()
        if any(row.format > FORMAT for row in rows):
            raise Refusal(_("This game was saved by a newer Moderator. Upgrade the server to open it."))
        entries = [row.body for row in rows]
        if entries:
            history = history.after_all(game, entries) if history else history_of(game, entries)
    if history is None:
        raise Refusal(_("This game has been deleted."))
    remember(play_id, history)
    return history


def history_of(game: Game[Any], entries: Sequence[Entry]) -> History:
    return History(game.begin(entries[0])).after_all(game, entries[1:])


def remember(play_id: str, history: History) -> None:
    """For committed entries only."""
    known = _replays.pop(play_id, history)
    # A slow request on another thread may come with an older replay.
    _replays[play_id] = known if known.length > history.length else history
    if len(_replays) > _REMEMBERED_GAMES:
        # Under a threaded WSGI server, another request may be evicting too.
        with suppress(KeyError, RuntimeError):
            del _replays[next(iter(_replays))]


def forget_replays() -> None:
    """For when the database is replaced, or put back to an earlier state."""
    _replays.clear()


def append(play_id: str, sequence: int, *entries: Entry, closing: bool = False) -> None:
    """A full log still takes the few entries that close a game."""
    if sequence + len(entries) > MAX_ENTRIES + closing * _MOST_CLOSING:
        raise Refusal(
            _(
                "This game has reached its limit of {limit} steps. End it from the menu, or start a new one.",
                limit=MAX_ENTRIES,
            )
        )
    rows = [
        {"play_id": play_id, "sequence": number, "format": FORMAT, "body": entry}
        for number, entry in enumerate(entries, sequence)
    ]
    db.session.connection().execute(insert(LogEntry), rows)
