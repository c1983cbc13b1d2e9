"""A game in progress: a position, and how far the table is through the present phase."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from moderator_app.games.hidden_roles.flow.leading import STAND_IN, Lead
from moderator_app.games.hidden_roles.flow.meetings import Meeting, meetings
from moderator_app.games.hidden_roles.flow.options import PACES, Options
from moderator_app.games.hidden_roles.flow.pointing import Miss, Points, turns
from moderator_app.games.hidden_roles.flow.steps import DEBATE, NEWS, Step
from moderator_app.games.hidden_roles.rules.day import Ballot
from moderator_app.games.hidden_roles.rules.deck import Call
from moderator_app.games.hidden_roles.rules.events import Event, leavers
from moderator_app.games.hidden_roles.rules.night import Night, Picks
from moderator_app.games.hidden_roles.rules.notice import Notice, Phase
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.role_set import LOVERS
from moderator_app.games.hidden_roles.rules.roles import Power, Role, Side


@dataclass(frozen=True, slots=True)
class Tonight:
    # By the call's key. None is a pick of nobody.
    picks: Mapping[str, int | None] = field(default_factory=dict)
    answered: frozenset[str] = frozenset()
    # What was settled while the morning waited to be read out.
    also: frozenset[int] = frozenset()
    spared: frozenset[int] = frozenset()
    showing: frozenset[int] = frozenset()


@dataclass(frozen=True)
class State:
    position: Position
    options: Options
    seed: int
    # Seats whose card is known. With paper cards the others hold stand-in roles from the same deck.
    recorded: frozenset[int]
    # The step as the table knows it. A night that a leader calls is one stage, whichever call is on.
    stage: Step = Step.DEALT
    stand_in: int | None = None

    met: frozenset[str] = frozenset()
    first_lover: int | None = None

    ballots: tuple[Ballot, ...] = ()
    votes: Mapping[int, int | None] = field(default_factory=dict)
    # Those who voted on their own phone. The leader cannot change that.
    own_votes: frozenset[int] = frozenset()
    # Counts today's fresh starts of the vote, so that a ballot drawn for an earlier one is stale.
    round: int = 0
    # The hands counted for each nominee so far.
    hands: Mapping[int, int] = field(default_factory=dict)

    tonight: Tonight = field(default_factory=Tonight)
    # Powers used on phones: the turn of this night or of these shots, and what the phones have sent in it.
    turn: int = 0
    points: Points = field(default_factory=dict)
    # On a call: what the phones have sent, by the number of the turn and, if it counts, by the pick's key.
    sent: Mapping[str | int, Points] = field(default_factory=dict)
    # From all nights on phones: what inspectors were told, and the picks that did not count.
    findings: tuple[Event, ...] = ()
    misses: tuple[Miss, ...] = ()

    # Leavers of this phase whose phone has had its chance to shoot, and how many shots have been announced.
    asked: frozenset[int] = frozenset()
    shots_told: int = 0

    # Removals that wait for the phase to be complete, each with whether the card was seen.
    late_removals: Mapping[int, bool] = field(default_factory=dict)
    # Removed since this step began.
    removed: tuple[int, ...] = ()

    # The beats of this morning that the table has had: waking, who is gone, then each card. None is all.
    beats_told: int | None = None
    # At the end: the cards turned one by one, and whether the report has taken their place.
    unmasked: int = 0
    reported: bool = False
    # The page of the lesson that the leader is reading out.
    lesson: int | None = None
    # The leader's own, on each player.
    notes: Mapping[int, str] = field(default_factory=dict)

    @property
    def lead(self) -> Lead:
        return self.options.lead if self.stand_in is None else STAND_IN

    @property
    def blind(self) -> bool:
        return not self.lead.sees_all

    @property
    def on_a_call(self) -> bool:
        return self.lead.sees_all and self.options.phones_pick

    @cached_property
    def public(self) -> Position:
        """The position without the beats that the table has yet to be told."""
        position = self.position
        if self.beats_told is None:
            return position
        *earlier, night = position.notices
        if self.beats_told == 1:
            dusk = position.alive.union(night.left)
            return replace(position, alive=dusk, shown=position.shown - dusk, notices=tuple(earlier))
        turned = dict(list(night.shown.items())[: self.beats_told - 2])
        shown = position.shown.difference(night.left).union(turned)
        return replace(position, shown=shown, notices=(*earlier, replace(night, shown=turned)))

    @cached_property
    def nominees(self) -> tuple[int, ...]:
        """Today's, until the vote is over."""
        position = self.position
        marks = position.nominations if self.stage in DEBATE else ()
        return tuple(seat for day, seat in marks if day == position.day and seat in position.alive)

    @property
    def candidates(self) -> frozenset[int]:
        return (
            frozenset(self.nominees)
            if self.nominees and not self.ballots
            else self.position.candidates(self.ballots)
        )

    @property
    def walk(self) -> tuple[int, ...]:
        """The nominees for whom hands are counted, one after another."""
        if self.stage is not Step.VOTE or self.options.votes_by_name:
            return ()
        return tuple(seat for seat in self.nominees if seat in self.candidates)

    @property
    def unmasking_order(self) -> tuple[int, ...]:
        """The cards that are still face down. The innocent come first, so that the circle narrows."""
        position, sides = self.position, (Side.TOWN, Side.JESTER, Side.ALONE, Side.PACK)
        face_down = (seat for seat in range(len(position.roles)) if seat not in position.shown)
        return tuple(sorted(face_down, key=lambda seat: sides.index(position.roles[seat].side)))

    @property
    def seconds(self) -> int | None:
        """After which this step ends by itself. A night's later turns are shorter."""
        if self.stage not in self.lead.seconds:
            return None
        share = 0.5 if self.stage is Step.NIGHT and self.turn else 1
        return round(self.lead.seconds[self.stage] * share * PACES[self.options.pace])

    @cached_property
    def meetings(self) -> tuple[Meeting, ...]:
        return meetings(self.position, self.options)

    @property
    def meeting(self) -> Meeting | None:
        """The one that the leader is holding. A host who plays holds none: that takes open eyes."""
        if self.blind or self.stage is not Step.MEET:
            return None
        return next((meeting for meeting in self.meetings if meeting.key not in self.met), None)

    @cached_property
    def call(self) -> Call | None:
        """The one that the leader is making."""
        if self.blind or self.stage is not Step.NIGHT:
            return None
        for call in self.position.calls:
            unanswered = call.power is Power.INSPECT and call.key not in self.tonight.answered
            if call.key not in self.tonight.picks or unanswered:
                return call
        return None

    @cached_property
    def calls_on_phones(self) -> tuple[Call, ...]:
        return turns(self.position.deck)[self.turn] if self.blind and self.stage is Step.NIGHT else ()

    @cached_property
    def step(self) -> Step:
        """The step as the leader knows it."""
        if meeting := self.meeting:
            linking = meeting.key != LOVERS and meeting.role.has(Power.LINK) and not self.unrecorded_holders
            return Step.LINK if linking else Step.MEET
        if self.blind or self.stage is not Step.NIGHT:
            return self.stage
        if self.call is None:
            return Step.MORNING
        return Step.ANSWER if self.call.key in self.tonight.picks else Step.PICK

    @cached_property
    def standing_picks(self) -> Picks:
        """Tonight's picks, less idle ones and those that a removal made void."""
        position, standing = self.position, dict[str, int]()
        for call in position.calls:
            seat = self.tonight.picks.get(call.key)
            if (
                seat is not None
                and position.holders(call.held_by)
                and not position.objection(call, seat, standing)
            ):
                standing[call.key] = seat
        return standing

    @property
    def night(self) -> Night:
        return Night(self.standing_picks, self.tonight.also, self.tonight.spared)

    @property
    def first_night_waits(self) -> bool:
        """Every role has met the leader, and eyes are still closed."""
        return self.stage is Step.MEET and self.lead.sees_all and self.meeting is None

    @property
    def morning_waits(self) -> bool:
        """The night is over on the leader's screen, and eyes are still closed."""
        return self.stage is Step.NIGHT and self.step is Step.MORNING

    @cached_property
    def dawn(self) -> Position:
        """The position with a night that waits to be read out counted in."""
        if not self.morning_waits:
            return self.position
        dawn = self.position.after_night(self.night)
        return dawn.showing(self.tonight.showing.intersection(dawn.notices[-1].left))

    @cached_property
    def settled(self) -> Position:
        """The position if the phase ended here: nobody else shoots, and late removals follow."""
        position = self.dawn
        while position.shooters:
            position = position.after_shot(None)
        for seat, shown in self.late_removals.items():
            if seat in position.alive and not position.winner:
                position = position.after_removal(seat).showing([seat] if shown else [])
        return position

    @property
    def phase_is_open(self) -> bool:
        """Whether a day or night is decided but not complete. A removal or an ending then comes after it."""
        untold = self.morning_waits or self.beats_told is not None
        return untold or bool(self.may_shoot or self.late_removals)

    @property
    def struck(self) -> frozenset[int]:
        """Those whom the night takes, not counting a lover who follows."""
        return frozenset(leavers(self.position.resolve(self.night)))

    @property
    def living(self) -> frozenset[int]:
        """As the leader knows it."""
        return self.dawn.alive.difference(self.late_removals)

    @cached_property
    def news(self) -> Notice | None:
        """The day or night that is being announced at this step."""
        if self.step not in NEWS:
            return None
        return next(notice for notice in reversed(self.dawn.notices) if notice.phase is not Phase.REMOVE)

    @cached_property
    def may_shoot(self) -> tuple[int, ...]:
        """Who is asked for a shot next. On phones that is every leaver whose card could be a shooter's."""
        position = self.dawn
        if not self.blind:
            return position.shooters[:1]
        if not self.news or position.winner:
            return ()
        hidden = any(position.deck.roles[role_id].has(Power.SHOT) for role_id in position.face_down)
        return tuple(
            seat
            for seat in self.news.left
            if seat not in self.asked
            and (position.roles[seat].has(Power.SHOT) if seat in position.shown else hidden)
        )

    @property
    def may_point(self) -> frozenset[int]:
        """Whose phones take a pick at this step."""
        if self.blind and self.stage in (Step.LINK, Step.NIGHT):
            return self.position.alive
        if self.on_a_call:
            return self.position.alive if self.step is Step.LINK or self.stage is Step.NIGHT else frozenset()
        return frozenset(self.may_shoot if self.blind and self.stage is Step.SHOT else ())

    @property
    def may_show(self) -> tuple[int, ...]:
        """Leavers who can still choose to show their card."""
        news = self.news if self.position.rules.reveal == "choice" else None
        return tuple(seat for seat in news.left if seat not in news.shown) if news else ()

    @property
    def unrecorded_holders(self) -> int:
        """How many paper cards are still to be recorded at this meeting."""
        meeting = self.meeting
        return self._unrecorded.count(meeting.key) if meeting else 0

    @property
    def unrecorded_roles(self) -> tuple[Role, ...]:
        unrecorded = self._unrecorded
        return tuple(role for role in self.position.deck.roles.values() if role.id in unrecorded)

    @property
    def _unrecorded(self) -> list[str]:
        return [role.id for seat, role in enumerate(self.position.roles) if seat not in self.recorded]
