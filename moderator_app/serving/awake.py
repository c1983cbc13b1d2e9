"""Keeps the machine from sleeping while a game is being played on it."""

from contextlib import ExitStack

from sqlalchemy import select

from moderator_app.storage.models import Table, db
from moderator_app.tables import clock

# A lobby and the talk between games count too. A table that was left in mid-game stops counting.
QUIET_SECONDS = 3600


class KeepAwake:
    def __init__(self) -> None:
        self._held: ExitStack | None = None

    def check(self) -> None:
        """Needs the app's context."""
        in_use = db.session.scalar(
            select(Table.code).where(Table.touched > clock.now() - QUIET_SECONDS).limit(1)
        )
        if not in_use:
            self.release()
        elif self._held is None:
            # Imported late, so that an idle server stays small.
            from wakepy import keep

            self._held = ExitStack()
            # A machine with no desktop has no way to be asked, and does not sleep.
            self._held.enter_context(keep.running(on_fail="pass"))

    def release(self) -> None:
        if self._held:
            self._held.close()
            self._held = None
