from collections.abc import Mapping
from dataclasses import dataclass

from moderator_app.games.bugfix.roles import Winner
from moderator_app.games.hidden_roles.balance import tally

# A share from 0 to 1 for every `Winner`.
Odds = Mapping[Winner, float]

FAIR_GAP = tally.FAIR_GAP


def lead(odds: Odds) -> float:
    return odds[Winner.TEAM] - odds[Winner.BUGS]


def is_fair(odds: Odds) -> bool:
    return tally.is_within_gap(lead(odds))


@dataclass(frozen=True, slots=True)
class Tally:
    wins: Mapping[Winner, int]

    @classmethod
    def of(cls, general: tally.Tally) -> "Tally":
        return cls({side: general.wins[side] for side in Winner})

    @property
    def general(self) -> tally.Tally:
        return tally.Tally({side.value: self.wins[side] for side in Winner}, Winner.TEAM, Winner.BUGS)

    @property
    def games(self) -> int:
        return self.general.games

    @property
    def odds(self) -> Odds:
        return {Winner(side): share for side, share in self.general.odds.items()}

    @property
    def error(self) -> float:
        return self.general.error

    @property
    def lead_error(self) -> float:
        return self.general.lead_error
