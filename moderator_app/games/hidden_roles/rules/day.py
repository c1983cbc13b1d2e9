"""Ballots, and who leaves after them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Ballot:
    """Votes by seat. `voters` is filled for a roll call; `named` marks a result given without a count."""

    counts: Mapping[int, int] = field(default_factory=dict)
    voters: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    named: bool = False

    @classmethod
    def counted(cls, counts: Mapping[int, int]) -> "Ballot":
        return cls({seat: counts[seat] for seat in sorted(counts) if counts[seat]})

    @classmethod
    def naming(cls, seat: int) -> "Ballot":
        return cls({seat: 1}, named=True)

    @classmethod
    def roll_call(cls, votes: Mapping[int, int | None]) -> "Ballot":
        counts = cls.counted(Counter(seat for seat in votes.values() if seat is not None)).counts
        return cls(counts, {seat: tuple(v for v in sorted(votes) if votes[v] == seat) for seat in counts})

    @property
    def top(self) -> tuple[int, ...]:
        most = max(self.counts.values(), default=0)
        return tuple(seat for seat, count in self.counts.items() if count == most)


def calls_for_revote(ballots: Sequence[Ballot], tie: str) -> bool:
    return tie == "revote" and len(ballots) == 1 and len(ballots[0].top) > 1


def resolve_day(ballots: Sequence[Ballot], tie: str) -> tuple[int, ...]:
    top = ballots[-1].top if ballots else ()
    return top if len(top) == 1 or tie == "all" else ()
