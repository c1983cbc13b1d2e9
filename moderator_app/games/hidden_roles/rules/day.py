"""Ballots, and what a day's vote comes to."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

ACCUSATION = 2


@dataclass(frozen=True, slots=True)
class Ballot:
    """Votes by seat. `counts` decides: the `hands` as they were counted, and the weight of the `voters`."""

    counts: Mapping[int, int] = field(default_factory=dict)
    hands: Mapping[int, int] = field(default_factory=dict)
    voters: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    # A result that was given without a count.
    named: bool = False

    @classmethod
    def counted(cls, hands: Mapping[int, int]) -> "Ballot":
        return cls(_without_zeros(hands), _without_zeros(hands))

    @classmethod
    def naming(cls, seat: int) -> "Ballot":
        return cls({seat: 1}, {seat: 1}, named=True)

    @classmethod
    def roll_call(cls, votes: Mapping[int, int | None]) -> "Ballot":
        seats = sorted({seat for seat in votes.values() if seat is not None})
        return cls(
            voters={seat: tuple(v for v in sorted(votes) if votes[v] == seat) for seat in seats}
        ).weighed()

    def weighed(
        self, weight: Callable[[int], int] = lambda _voter: 1, accused: Iterable[int] = ()
    ) -> "Ballot":
        counts = {**self.hands, **{seat: sum(map(weight, voters)) for seat, voters in self.voters.items()}}
        for seat in accused if self.voters else ():
            if seat not in self.hands:
                counts[seat] = counts.get(seat, 0) + ACCUSATION
        return replace(self, counts=_without_zeros(counts))

    @property
    def top(self) -> tuple[int, ...]:
        most = max(self.counts.values(), default=0)
        return tuple(seat for seat, count in self.counts.items() if count == most)


@dataclass(frozen=True, slots=True)
class Day:
    ballots: tuple[Ballot, ...] = ()
    # The leader's word. Sparing comes before any pardon.
    also: frozenset[int] = frozenset()
    spared: frozenset[int] = frozenset()
    # In a club game, the hands for all of the tied to leave.
    for_all: int | None = None


def _without_zeros(counts: Mapping[int, int]) -> dict[int, int]:
    return {seat: counts[seat] for seat in sorted(counts) if counts[seat]}


def opens_with_a_tie(ballots: Sequence[Ballot]) -> bool:
    return bool(ballots) and len(ballots[0].top) > 1


def is_deadlocked(ballots: Sequence[Ballot]) -> bool:
    return len(ballots) > 1 and len(ballots[-1].top) > 1 and ballots[-1].top == ballots[-2].top


def calls_for_another(ballots: Sequence[Ballot], tie: str) -> bool:
    """A lot is written as a second ballot too. A club votes again for as long as the tie narrows."""
    if tie == "club":
        return bool(ballots) and len(ballots[-1].top) > 1 and not is_deadlocked(ballots)
    return tie in ("revote", "lot") and len(ballots) == 1 and opens_with_a_tie(ballots)


def losers(ballots: Sequence[Ballot], tie: str) -> tuple[int, ...]:
    top = ballots[-1].top if ballots else ()
    return top if len(top) == 1 or tie == "all" else ()
