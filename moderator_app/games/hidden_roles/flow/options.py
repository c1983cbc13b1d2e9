"""How a table plays, as opposed to the rules that it plays by. None of this is in a game's record."""

from collections.abc import Sequence
from dataclasses import dataclass

PACES = {"steady": 1, "brisk": 0.75, "slow": 1.5}
CHOICES: dict[str, tuple[str, ...]] = {
    "host": ("leads", "relay", "narrator", "shared", "judge"),
    "cards": ("phones", "paper"),
    "voting": ("count", "roll", "phones"),
    "pace": tuple(PACES),
    "picks": ("leader", "phones"),
    "leavers": ("guess", "watch"),
    "seats": ("lot", "kept"),
}
PRESETS = {
    "call": {"host": "leads", "cards": "phones", "voting": "phones", "picks": "phones"},
    "sport": {"host": "judge"},
    "table": {"voting": "count", "picks": "leader"},
}


@dataclass(frozen=True, slots=True)
class Options:
    """As they were chosen. `Lead.settled` sets aside those that a way to lead has no use for."""

    host: str = "leads"
    cards: str = "phones"
    voting: str = "count"
    pace: str = "steady"
    picks: str = "leader"
    # What a player who is out gets on their phone.
    leavers: str = "guess"
    # For a judge: whether seats are drawn for each game, and the club's `Values` where they were changed.
    seats: str = "lot"
    points: Sequence[int] = ()

    @property
    def paper(self) -> bool:
        return self.cards == "paper"

    @property
    def phones_vote(self) -> bool:
        return self.voting == "phones"

    @property
    def votes_by_name(self) -> bool:
        return self.voting != "count"
