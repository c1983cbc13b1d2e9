"""The public facts of a phase. Announcements are made from these and nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from moderator_app.games.hidden_roles.rules.day import Ballot
from moderator_app.games.hidden_roles.rules.deck import Call
from moderator_app.games.hidden_roles.rules.outcomes import Outcome
from moderator_app.games.hidden_roles.rules.roles import Role


class Phase(StrEnum):
    DAY = "day"
    NIGHT = "night"
    REMOVE = "remove"
    CAPTAIN = "captain"
    # The table is not even told that there was one.
    BECOME = "become"
    END = "end"

    @property
    def is_turn(self) -> bool:
        """Days and nights alternate. The others can stand anywhere."""
        return self in (Phase.DAY, Phase.NIGHT)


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
    shots: tuple[Shot, ...] = ()
    # Empty unless the house rules tell causes.
    causes: Mapping[int, tuple[Outcome, Call | None]] = field(default_factory=dict)

    ballots: tuple[Ballot, ...] = ()
    # Whom the vote fell on: those it removed, those who showed a card and stayed, and those spared.
    voted_out: tuple[int, ...] = ()
    pardoned: Mapping[int, Role] = field(default_factory=dict)
    spared: tuple[int, ...] = ()
    # How a tie was settled, if not by voting: "scapegoat" or "lot".
    settled_by: str | None = None

    # Whom the morning names. A seat is accused once for each accuser.
    silenced: tuple[int, ...] = ()
    accused: tuple[int, ...] = ()

    captain: int | None = None
    # Whom the leader named, on ending the game.
    winner: str | None = None

    @property
    def left_before_shots(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.left if not any(seat in shot.left for shot in self.shots))
