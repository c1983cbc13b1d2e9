"""A table's timer. The server holds the deadline, so every phone agrees whatever its own clock says."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from moderator_app.games.game import Tap, not_now
from moderator_app.refusal import Refusal
from moderator_app.tables import clock
from moderator_app.tables.models import Table

EXTRA_SECONDS = 30
MAX_SECONDS = 3600
# Workers' clocks may differ by this many seconds.
CLOCK_SLACK = 2


@dataclass(frozen=True, slots=True)
class Timer:
    """Runs until `deadline` or, without one, is paused with `rest` seconds to go."""

    seconds: int
    deadline: float | None
    rest: float = 0
    speaker: int | None = None
    # Only a narrated step's own timer moves the game on.
    advances: bool = False

    @classmethod
    def started(cls, seconds: int, speaker: int | None = None, advances: bool = False) -> "Timer":
        return cls(seconds, clock.now() + seconds, speaker=speaker, advances=advances)

    @property
    def left(self) -> float:
        return self.rest if self.deadline is None else max(0.0, self.deadline - clock.now())


def is_due(due: float | None, touched: float) -> bool:
    """Whether a table with these columns needs `Sitting.catch_up`: time is up, or the clock was set back."""
    return due is not None and not touched - CLOCK_SLACK <= clock.now() < due


def timer_of(table: Table) -> Timer | None:
    return Timer(**table.timer) if table.timer else None


def set_timer(table: Table, timer: Timer | None) -> None:
    table.timer = asdict(timer) if timer else None
    table.due = timer.deadline if timer and timer.advances else None


def adjust(timer: Timer | None, tap: Tap, speakers: Sequence[str]) -> Timer | None:
    free = bool(speakers) and not (timer and timer.advances)
    match tap.verb:
        case "start" | "speakers" if free and 0 < tap.number() <= MAX_SECONDS:
            return Timer.started(tap.number(), speaker=0 if tap.verb == "speakers" else None)
        case "pass" if timer and timer.speaker is not None:
            following = timer.speaker + 1
            return Timer.started(timer.seconds, following) if following < len(speakers) else None
        case "stop" if free:
            return None
        case "pause" if timer:
            return replace(timer, deadline=None, rest=timer.left)
        case "resume" if timer:
            return replace(timer, deadline=clock.now() + timer.left)
        case "more" if timer:
            left = min(timer.left + EXTRA_SECONDS, MAX_SECONDS)
            return replace(timer, deadline=timer.deadline and clock.now() + left, rest=left)
    raise Refusal(not_now())
