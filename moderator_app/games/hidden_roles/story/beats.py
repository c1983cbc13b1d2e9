"""An announcement cut into the beats in which it reaches the table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from moderator_app.games.hidden_roles.rules.notice import Notice, Phase, Shot
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.story.announcements import Announcer
from moderator_app.text import Text, _


@dataclass(frozen=True, slots=True)
class Beat:
    # wake, count, gone or card
    kind: str
    lines: tuple[Text, ...]
    seats: tuple[int, ...] = ()
    role: Role | None = None
    told: bool = True


def first(announcer: Announcer, phase: Phase, number: int) -> Beat:
    """Made without the phase's notice, so it can tell nothing of it."""
    if phase is Phase.DAY:
        return Beat("count", (_("The votes are in."),))
    return Beat("wake", tuple(announcer.opening(Notice(phase, number))))


def of_news(announcer: Announcer, notice: Notice) -> Iterator[Beat]:
    """For a day or a night before any shot."""
    yield first(announcer, notice.phase, notice.number)
    yield Beat("gone", tuple(announcer.news(notice)), notice.left_before_shots)
    yield from _cards(announcer, notice, notice.left_before_shots)


def of_shots(announcer: Announcer, notice: Notice, shots: Sequence[Shot]) -> Iterator[Beat]:
    for shot in shots:
        yield Beat("gone", tuple(announcer.shot(notice, shot)), shot.left)
        yield from _cards(announcer, notice, shot.left)


def _cards(announcer: Announcer, notice: Notice, seats: Sequence[int]) -> Iterator[Beat]:
    for seat, line in announcer.cards(notice, seats).items():
        yield Beat("card", (line,), (seat,), notice.shown[seat])
