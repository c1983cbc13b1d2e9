"""A game in progress: a position, and how far the table is through the present phase."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from moderator_app.games.bugfix.day import Ballot
from moderator_app.games.bugfix.night import Picks
from moderator_app.games.bugfix.notice import Notice, Phase
from moderator_app.games.bugfix.options import Options
from moderator_app.games.bugfix.pointing import Miss
from moderator_app.games.bugfix.position import Position
from moderator_app.games.bugfix.roles import Role


class Step(StrEnum):
    DEALT = "dealt"
    MEET = "meet"
    DISCUSS = "discuss"
    VOTE = "vote"
    TIE = "tie"
    VERDICT = "verdict"
    SUCCESSION = "succession"
    NIGHT = "night"
    PICK = "pick"
    ANSWER = "answer"
    MORNING = "morning"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class State:
    position: Position
    options: Options
    seed: int
    # Seats whose card is known. With paper cards the others hold stand-in roles from the same deck.
    recorded: frozenset[int]
    # The step as the table knows it. A led night is one stage, whichever call is on.
    stage: Step = Step.DEALT
    met: tuple[Role, ...] = ()
    ballots: tuple[Ballot, ...] = ()
    votes: Mapping[int, int | None] = field(default_factory=dict)
    # Counts today's fresh starts of the vote, so that a ballot drawn for an earlier one is stale.
    round: int = 0
    # Tonight's picks: by role when a leader calls, by seat when everyone points on a phone.
    picks: Mapping[Role, int | None] = field(default_factory=dict)
    points: Mapping[int, int | None] = field(default_factory=dict)
    answered: bool = False
    showing: frozenset[int] = frozenset()
    stand_in: int | None = None
    # Those who cast their vote on their own phone. The leader cannot change it.
    own_votes: frozenset[int] = frozenset()
    # Removed while the morning waits to be read out, each with whether their card was seen.
    late_removals: tuple[tuple[int, bool], ...] = ()
    # Removed since this step began.
    removed: tuple[int, ...] = ()
    misses: tuple[Miss, ...] = ()

    @property
    def blind(self) -> bool:
        return self.options.host != "leads" and self.stand_in is None

    @property
    def call(self) -> Role | None:
        """The role that the leader is calling. A host who plays calls nobody: that takes open eyes."""
        if self.blind or self.stage not in (Step.MEET, Step.NIGHT):
            return None
        for role in self.position.calls:
            if self.stage is Step.MEET:
                if role not in self.met:
                    return role
            elif role not in self.picks or (role is Role.TESTER and not self.answered):
                return role
        return None

    @property
    def step(self) -> Step:
        """The step as the leader knows it."""
        if self.stage is not Step.NIGHT or self.options.narrated:
            return self.stage
        call = self.call
        return Step.MORNING if call is None else Step.ANSWER if call in self.picks else Step.PICK

    @property
    def standing_picks(self) -> Picks:
        """Tonight's picks, less idle ones and those that a removal made void."""
        position = self.position
        return {
            role: seat
            for role, seat in self.picks.items()
            if seat is not None and seat in position.alive and position.holders(role)
        }

    @property
    def morning_waits(self) -> bool:
        """The morning is on the leader's screen, and on no other yet."""
        return self.stage is Step.NIGHT and self.step is Step.MORNING

    @property
    def settled(self) -> Position:
        """The position with a night that waits to be read out counted in."""
        if not self.morning_waits:
            return self.position
        dawn = self.position.after_night(self.standing_picks)
        dawn = dawn.showing(self.showing.intersection(dawn.notices[-1].left))
        for seat, shown in self.late_removals:
            dawn = dawn.after_removal(seat).showing([seat] if shown else [])
        return dawn

    @property
    def news(self) -> Notice | None:
        """The day or night that is being announced at this step."""
        if self.step not in (Step.VERDICT, Step.SUCCESSION, Step.MORNING):
            return None
        return next(notice for notice in reversed(self.settled.notices) if notice.phase is not Phase.REMOVE)

    @property
    def may_show(self) -> tuple[int, ...]:
        """Leavers who can still choose to show their card."""
        news = self.news if self.position.rules.reveal == "choice" else None
        return tuple(seat for seat in news.left if seat not in news.shown) if news else ()

    @property
    def unrecorded_holders(self) -> int:
        """How many paper cards of the called role are still to be recorded."""
        call = self.call
        return sum(
            role is call and seat not in self.recorded for seat, role in enumerate(self.position.roles)
        )
