"""Each side's chance, and how surely a simulation knows it."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt

FAIR_GAP = 0.15


def is_within_gap(lead: float) -> bool:
    # Rounded, so that a gap of exactly 15 points does not fail on a float's last bit.
    return round(abs(lead), 9) <= FAIR_GAP


@dataclass(frozen=True)
class Tally:
    """How many simulated games each side won."""

    wins: Mapping[str, int]
    town: str
    pack: str

    @property
    def games(self) -> int:
        return sum(self.wins.values())

    @property
    def odds(self) -> dict[str, float]:
        games = self.games
        return {side: won / games for side, won in self.wins.items()}

    @property
    def lead(self) -> float:
        """How far the town is ahead of the pack."""
        return (self.wins.get(self.town, 0) - self.wins.get(self.pack, 0)) / self.games

    @property
    def is_fair(self) -> bool:
        return is_within_gap(self.lead)

    @property
    def error(self) -> float:
        """The largest standard error among the shares."""
        return sqrt(max(share * (1 - share) for share in self.odds.values()) / self.games)

    @property
    def lead_error(self) -> float:
        """Up to twice `error`, because a game that the town loses is mostly one that the pack wins."""
        return sqrt(max(0, self.odds[self.town] + self.odds[self.pack] - self.lead**2) / self.games)
