"""A narrated night: every living player points at someone on their own phone."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from moderator_app.games.bugfix.night import Picks
from moderator_app.games.bugfix.position import Position
from moderator_app.games.bugfix.roles import NIGHT_ORDER, Role
from moderator_app.text import Text, _


@dataclass(frozen=True, slots=True)
class Miss:
    """Holders of a role pointed, and it did not count."""

    night: int
    role: Role
    points: Mapping[int, int | None]
    reason: Text


def picks_from(position: Position, points: Mapping[int, int | None]) -> Picks:
    """A role picks a seat if all its holders who pointed agree. A silent holder blocks nothing."""
    picks = {}
    for role in NIGHT_ORDER:
        chosen = {points[seat] for seat in position.holders(role) if seat in points}
        seat = chosen.pop() if len(chosen) == 1 else None
        if seat is not None and not position.objection(role, seat):
            picks[role] = seat
    return picks


def misses_in(position: Position, points: Mapping[int, int | None]) -> Iterator[Miss]:
    for role in NIGHT_ORDER:
        theirs = {seat: points[seat] for seat in position.holders(role) if seat in points}
        chosen = set(theirs.values())
        if len(chosen) > 1:
            yield Miss(position.day, role, theirs, _("The Bugs did not agree, so they attacked nobody."))
        elif chosen and (seat := chosen.pop()) is not None and (reason := position.objection(role, seat)):
            yield Miss(position.day, role, theirs, reason)
