"""The public facts of a phase. Announcements are made from these and nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from moderator_app.games.hidden_roles.rules.day import Ballot
from moderator_app.games.hidden_roles.rules.events import Event
from moderator_app.games.hidden_roles.rules.roles import Role


class Phase(StrEnum):
    DAY = "day"
    NIGHT = "night"
    REMOVE = "remove"
    END = "end"


@dataclass(frozen=True, slots=True)
class Shot:
    shooter: int
    target: int
    # The target, and their lover.
    left: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Notice:
    phase: Phase
    # A night has the number of the day before it, so a first night is number 0.
    number: int
    # All who left in the phase, in seat order.
    left: tuple[int, ...] = ()
    shown: Mapping[int, Role] = field(default_factory=dict)
    ballots: tuple[Ballot, ...] = ()
    voted_out: tuple[int, ...] = ()
    shots: tuple[Shot, ...] = ()
    # Empty unless the house rules tell causes.
    causes: Mapping[int, Event] = field(default_factory=dict)
    # Whom the leader named, on ending the game.
    winner: str | None = None

    @property
    def left_before_shots(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.left if not any(seat in shot.left for shot in self.shots))
