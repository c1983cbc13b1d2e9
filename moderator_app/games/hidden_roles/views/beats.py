"""An announcement cut into the beats in which it reaches the table, and the unmasking at the end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from moderator_app.games.hidden_roles.rules.notice import Notice, Phase, Shot
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.views.announcements import Announcer
from moderator_app.text import Text


@dataclass(frozen=True, slots=True)
class Beat:
    # wake, gone or card
    kind: str
    lines: tuple[Text, ...]
    seats: tuple[int, ...] = ()
    role: Role | None = None
    told: bool = True


@dataclass(frozen=True, slots=True)
class Unmasking:
    # The seats whose cards were still face down, and how many of them have been turned.
    order: tuple[int, ...]
    turned: int
    # The report has taken its place.
    done: bool

    @property
    def last(self) -> int | None:
        return self.order[self.turned - 1] if self.turned else None

    @property
    def face_down(self) -> tuple[int, ...]:
        return () if self.done else self.order[self.turned :]


def waking(announcer: Announcer, night: int) -> Beat:
    """Made without the night's notice, so it can tell nothing of it."""
    return Beat("wake", announcer.announce(Notice(Phase.NIGHT, night))[:1])


def of_news(announcer: Announcer, notice: Notice) -> Iterator[Beat]:
    """For a day or a night before any shot."""
    lines = announcer.announce(notice)
    if notice.phase is Phase.NIGHT:
        yield Beat("wake", lines[:1])
        lines = lines[1:]
    yield from _gone(notice, notice.left, lines)


def of_shots(announcer: Announcer, notice: Notice, shots: Sequence[Shot]) -> Iterator[Beat]:
    for shot in shots:
        yield from _gone(notice, shot.left, tuple(announcer.shots(notice, [shot])))


def _gone(notice: Notice, seats: tuple[int, ...], lines: tuple[Text, ...]) -> Iterator[Beat]:
    """The lines end with one for each shown card."""
    cards = [seat for seat in notice.shown if seat in seats]
    first_card = len(lines) - len(cards)
    yield Beat("gone", lines[:first_card], seats)
    for seat, line in zip(cards, lines[first_card:], strict=True):
        yield Beat("card", (line,), (seat,), notice.shown[seat])
