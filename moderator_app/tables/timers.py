"""A table's timer. The server holds the deadline, so every phone agrees whatever its own clock says."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace

from moderator_app.games.game import Entry, Tap, not_now, whole_number
from moderator_app.refusal import Refusal
from moderator_app.storage.models import Table
from moderator_app.tables import clock
from moderator_app.text import _

EXTRA_SECONDS = 30
MAX_SECONDS = 3600
# Workers' clocks may differ by this many seconds.
CLOCK_SLACK = 2
# A game that moves on by itself pauses after this many steps without a tap: about two days and nights.
MOST_UNATTENDED = 10


@dataclass(frozen=True, slots=True)
class Timer:
    """Runs until `deadline` or, without one, is paused with `rest` seconds to go."""

    seconds: int
    deadline: float | None
    rest: float = 0
    # An index into `order`, which is fixed when the speeches begin.
    speaker: int | None = None
    # Only a narrated step's own timer moves the game on.
    advances: bool = False
    order: Sequence[str] = ()
    # Steps that have run out since the last tap. Not compared, since a tap at night is a secret.
    unattended: int = field(default=0, compare=False)

    @classmethod
    def started(cls, seconds: int, speaker: int | None = None, advances: bool = False) -> "Timer":
        return cls(seconds, clock.now() + seconds, speaker=speaker, advances=advances)

    def speaking(self, speakers: Sequence[str]) -> str | None:
        waiting = () if self.speaker is None else (self.order or speakers)[self.speaker :]
        return next(iter(waiting), None)

    def paused(self) -> "Timer":
        return replace(self, deadline=None, rest=self.left)

    def after_silence(self, expired: "Timer") -> "Timer":
        """The timer of a step that began because the last one ran out."""
        timer = replace(self, unattended=expired.unattended + 1)
        return timer.paused() if timer.unattended >= MOST_UNATTENDED else timer

    @property
    def left(self) -> float:
        return self.rest if self.deadline is None else max(0.0, self.deadline - clock.now())


@dataclass(frozen=True, slots=True)
class Lengths:
    """The seconds that a table's timer buttons offer. The one used last comes first."""

    table: Sequence[int] = (180, 300)
    speaker: int = 30

    def after(self, timer: Timer) -> "Lengths":
        if timer.speaker is not None:
            return replace(self, speaker=timer.seconds)
        return replace(self, table=list(dict.fromkeys([timer.seconds, *self.table]))[:2])


def lengths_of(table: Table) -> Lengths:
    return Lengths(**table.timer_lengths or {})


def is_due(due: float | None, touched: float) -> bool:
    """Whether these columns call for `LiveTable.catch_up`: time is up, or the clock was set back."""
    return due is not None and (due <= clock.now() or set_back(touched) > 0)


def set_back(touched: float) -> float:
    """By how many seconds the clock is behind a table's last change."""
    seconds = touched - clock.now()
    return seconds if seconds > CLOCK_SLACK else 0


def timer_of(table: Table) -> Timer | None:
    return Timer(**table.timer) if table.timer else None


def set_timer(table: Table, timer: Timer | None) -> None:
    table.timer = asdict(timer) if timer else None
    table.due = timer.deadline if timer and timer.advances else None


def with_timer(entry: Entry, table: Table) -> Entry:
    """An entry carries the leader's timer as it stood, so that Undo can put it back."""
    timer = timer_of(table)
    if timer is None or timer.advances:
        return entry
    return entry | {"timer": asdict(timer.paused()), "timer_ran": timer.deadline is not None}


def put_back(table: Table, undone: Entry) -> None:
    """It goes on from where the step ended, so a slip costs the speaker no time."""
    if "timer" in undone:
        timer = Timer(**undone["timer"])
        set_timer(table, replace(timer, deadline=clock.now() + timer.rest) if undone["timer_ran"] else timer)


def press(table: Table, tap: Tap, speakers: Sequence[str]) -> None:
    """A tap on one of the timer's buttons."""
    lengths = lengths_of(table)
    if tap.verb == "floor":
        name = dict(enumerate(table.names)).get(tap.number(), "")
        set_timer(table, give_floor(timer_of(table), name, speakers, lengths.speaker))
        return
    timer = adjust(timer_of(table), tap, speakers)
    set_timer(table, timer)
    if timer and tap.verb in ("start", "speakers"):
        table.timer_lengths = asdict(lengths.after(timer))


def adjust(timer: Timer | None, tap: Tap, speakers: Sequence[str]) -> Timer | None:
    free = bool(speakers) and not (timer and timer.advances)
    timer = timer and replace(timer, unattended=0)
    match tap.verb:
        case "start" if free:
            return Timer.started(_length(tap))
        case "speakers" if free:
            return replace(Timer.started(_length(tap), speaker=0), order=list(speakers))
        case "pass" if timer and timer.speaker is not None:
            return _pass_floor(timer, speakers, speakers)
        case "stop" if free:
            return None
        case "pause" if timer:
            return timer.paused()
        case "resume" if timer:
            return replace(timer, deadline=clock.now() + timer.left)
        case "more" if timer:
            left = min(timer.left + EXTRA_SECONDS, MAX_SECONDS)
            return replace(timer, deadline=timer.deadline and clock.now() + left, rest=left)
    raise Refusal(not_now())


def give_floor(timer: Timer | None, name: str, speakers: Sequence[str], seconds: int) -> Timer:
    if name not in speakers or (timer and timer.advances):
        raise Refusal(not_now())
    return replace(Timer.started(seconds, speakers.index(name)), order=list(speakers))


def _length(tap: Tap) -> int:
    """On the button, or typed as minutes and seconds."""
    minutes, seconds = (
        whole_number(tap.fields.get(part, "").strip() or "0") for part in ("minutes", "seconds")
    )
    length = tap.number() if tap.args else 60 * minutes + seconds
    if not 0 < length <= MAX_SECONDS:
        raise Refusal(_("A timer runs from one second to one hour."))
    return length


def follow_speakers(timer: Timer, before: Sequence[str], after: Sequence[str]) -> Timer | None:
    """Speeches keep their order when a player leaves. If that player had the floor, the next one gets it."""
    if timer.speaker is None:
        return timer
    if timer.speaking(before) in after:
        return replace(timer, order=list(timer.order or before))
    return _pass_floor(timer, before, after)


def _pass_floor(timer: Timer, began_with: Sequence[str], speakers: Sequence[str]) -> Timer | None:
    order = list(timer.order or began_with)
    for index in range((timer.speaker or 0) + 1, len(order)):
        if order[index] in speakers:
            return replace(Timer.started(timer.seconds, index), order=order)
    return None
