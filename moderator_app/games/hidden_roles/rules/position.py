"""A game between phases, and the legal ways to get from one phase to the next."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from moderator_app.games.hidden_roles.rules import winning
from moderator_app.games.hidden_roles.rules.day import Ballot, calls_for_revote, resolve_day
from moderator_app.games.hidden_roles.rules.deck import Call, Deck
from moderator_app.games.hidden_roles.rules.events import Event, Kind, leavers
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.night import Night, Picks, resolve_night
from moderator_app.games.hidden_roles.rules.notice import Notice, Phase, Shot
from moderator_app.games.hidden_roles.rules.role_set import DRAW, LOVERS, RoleSet
from moderator_app.games.hidden_roles.rules.roles import Power, Role, Side
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _

QUIET_PHASES_FOR_A_DRAW = 6

# Each a day's number and a seat, in the order in which they were made.
Marks = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Position:
    names: tuple[str, ...]
    roles: tuple[Role, ...]
    deck: Deck
    rules: HouseRules
    alive: frozenset[int]
    # Chooses the announcements' wording.
    voice: int | None = None
    shown: frozenset[int] = frozenset()
    lovers: tuple[int, ...] = ()
    # For each phase, what the table knows of it and what really happened.
    notices: tuple[Notice, ...] = ()
    events: tuple[tuple[Event, ...], ...] = ()
    nights: tuple[Night, ...] = ()
    # Leavers who have yet to shoot or pass. The last phase is not complete until they have.
    shooters: tuple[int, ...] = ()
    # A winner who does not follow from who is left.
    declared: str | None = None
    # No rule follows from these: they are kept for the history and the record.
    nominations: Marks = ()
    fouls: Marks = ()

    @classmethod
    def dealt(
        cls, names: Sequence[str], roles: Sequence[Role], deck: Deck, rules: HouseRules, voice: int | None
    ) -> "Position":
        return cls(tuple(names), tuple(roles), deck, rules, frozenset(range(len(names))), voice)

    @property
    def role_set(self) -> RoleSet:
        return self.deck.role_set

    @property
    def day(self) -> int:
        """A night has the number of the day before it."""
        return len(self.nights) + (self.rules.first_night == "meet")

    @cached_property
    def winner(self) -> str | None:
        if self.declared or self.shooters:
            return self.declared
        return winning.winner(self.role_set, self.roles, self.alive, self.lovers)

    @property
    def winners(self) -> tuple[int, ...]:
        if self.winner == LOVERS:
            return self.lovers
        return tuple(s for s, role in enumerate(self.roles) if self.role_set.side_of(role) == self.winner)

    @property
    def possible_winners(self) -> tuple[str, ...]:
        sides = dict.fromkeys((self.role_set.town, *map(self.role_set.side_of, self.deck.roles.values())))
        return (*sides, *([LOVERS] if self.lovers else []), DRAW)

    @property
    def stalled(self) -> bool:
        recent = self.notices[-QUIET_PHASES_FOR_A_DRAW:]
        return len(recent) == QUIET_PHASES_FOR_A_DRAW and not any(notice.left for notice in recent)

    @cached_property
    def face_down(self) -> frozenset[str]:
        """The roles of which some card has not been shown."""
        return frozenset(role.id for seat, role in enumerate(self.roles) if seat not in self.shown)

    @cached_property
    def calls(self) -> tuple[Call, ...]:
        """A role is called until every card of it is face up, so the calls tell the table nothing new."""
        return tuple(call for call in self.deck.calls if call.held_by & self.face_down)

    def holders(self, role_ids: Collection[str]) -> tuple[int, ...]:
        """The living ones. A call without any is idle."""
        return tuple(s for s, role in enumerate(self.roles) if role.id in role_ids and s in self.alive)

    def names_of(self, seats: Collection[int]) -> tuple[str, ...]:
        return tuple(self.names[seat] for seat in sorted(seats))

    def night_of(self, notice: Notice) -> Night:
        return self.nights[notice.number - (self.rules.first_night == "meet")]

    def deeds(self) -> Iterator[tuple[Notice, list[tuple[Event, tuple[int, ...]]]]]:
        """Each phase's events, each with the players whose pick or shot it was."""
        alive = set(range(len(self.names)))

        def doers(event: Event) -> tuple[int, ...]:
            if event.call:
                return tuple(seat for seat in sorted(alive) if self.roles[seat].id in event.call.held_by)
            return (event.by,) if event.kind is Kind.SHOT and event.by is not None else ()

        for notice, events in zip(self.notices, self.events, strict=True):
            yield notice, [(event, doers(event)) for event in events]
            alive.difference_update(notice.left)

    def uses_left(self, call: Call) -> int | None:
        if call.ability.uses is None:
            return None
        return call.ability.uses - sum(call.key in night.picks for night in self.nights)

    def check_alive(self, seat: int) -> None:
        if seat not in self.alive:
            raise Refusal(self._absent(seat))

    def check_held(self, call: Call) -> None:
        if not self.holders(call.held_by):
            raise Refusal(_("No living player has this role: {role}.", role=call.role.title))

    def objection(self, call: Call, seat: int, tonight: Picks) -> Text | None:
        """Why `call` may not point at `seat`, given tonight's other picks."""
        words, title = call.ability.words, call.title
        if seat not in self.alive:
            return self._absent(seat)
        if self.uses_left(call) == 0:
            return _("{role}: this power is spent.", role=title)
        if call.ability.shared and self.roles[seat].side is Side.PACK:
            return self.role_set.words.pack.not_a_mate
        if call.power is Power.HEAL and seat != tonight.get(self.role_set.pack):
            return _("Only tonight’s victim can be healed.")
        if call.power is Power.PROTECT:
            if not self.rules.self_review and self.roles[seat].id in call.held_by:
                return words.not_self or _("House rule: nobody may protect themselves.")
            if not self.rules.repeat_review and self.nights and self.nights[-1].picks.get(call.key) == seat:
                return words.not_again or _("House rule: no protecting one player two nights running.")
        return None

    def candidates(self, ballots: Sequence[Ballot]) -> frozenset[int]:
        """Who can be voted for after today's `ballots`."""
        return frozenset(ballots[0].top) if ballots else self.alive

    def check_ballot(self, earlier: Sequence[Ballot], ballot: Ballot) -> None:
        if earlier and not calls_for_revote(earlier, self.rules.tie):
            raise Refusal(_("No tie called for another ballot."))
        for seat in ballot.counts:
            self.check_alive(seat)
            if seat not in self.candidates(earlier):
                raise Refusal(
                    _("The revote is among the tied players only, not {name}.", name=self.names[seat])
                )
            for voter in ballot.voters.get(seat, ()):
                self.check_alive(voter)
        if sum(ballot.counts.values()) > len(self.alive):
            raise Refusal(_("There are more votes than living players ({count}).", count=len(self.alive)))

    def resolve(self, night: Night) -> tuple[Event, ...]:
        return resolve_night(self.roles, self.alive, self.calls, night)

    def linking(self, lovers: Collection[int]) -> "Position":
        if not self.deck.has(Power.LINK):
            raise Refusal(_("There are lovers, but nobody in the deck can make them."))
        if len(lovers) != 2 or len(set(lovers)) != 2:
            raise Refusal(_("The lovers are two different players."))
        return replace(self, lovers=tuple(sorted(lovers)))

    def after_day(self, ballots: Sequence[Ballot]) -> "Position":
        for index, ballot in enumerate(ballots):
            self.check_ballot(ballots[:index], ballot)
        out = resolve_day(ballots, self.rules.tie)
        notice = Notice(Phase.DAY, self.day, ballots=tuple(ballots), voted_out=out)
        after = self._opening(notice)._losing([Event(Kind.VOTED_OUT, seat) for seat in out])
        jester = next((self.roles[seat] for seat in out if self.roles[seat].side is Side.JESTER), None)
        return replace(after, declared=jester.id, shooters=()) if jester else after

    def after_night(self, night: Night) -> "Position":
        calls = {call.key: call for call in self.deck.calls}
        for key, seat in night.picks.items():
            self.check_held(calls[key])
            if objection := self.objection(calls[key], seat, night.picks):
                raise Refusal(objection)
        for seat in night.also | night.spared:
            self.check_alive(seat)
        after = self._opening(Notice(Phase.NIGHT, self.day))._losing(self.resolve(night))
        return replace(after, nights=(*self.nights, night))

    def after_shot(self, target: int | None) -> "Position":
        """The first of the `shooters` takes `target` along, or passes."""
        shooter, waiting = self.shooters[0], replace(self, shooters=self.shooters[1:])
        if target is None:
            return waiting
        self.check_alive(target)
        after = waiting._losing([Event(Kind.SHOT, target, by=shooter)])
        shot, notice = Shot(shooter, target, tuple(sorted(self.alive - after.alive))), after.notices[-1]
        return replace(after, notices=(*after.notices[:-1], replace(notice, shots=(*notice.shots, shot))))

    def after_removal(self, seat: int) -> "Position":
        self.check_alive(seat)
        return self._opening(Notice(Phase.REMOVE, self.day))._without([Event(Kind.REMOVED, seat)])

    def after_ending(self, winner: str) -> "Position":
        if winner not in self.possible_winners:
            raise Refusal(_("The winner is one of: {values}.", values=", ".join(self.possible_winners)))
        return replace(self._opening(Notice(Phase.END, self.day, winner=winner)), declared=winner)

    def showing(self, seats: Collection[int]) -> "Position":
        """Turns leavers' cards face up, each in the notice of the phase in which they left."""
        if not seats:
            return self
        shown, turned = self.shown.union(seats), set(seats)
        notices = tuple(
            notice
            if turned.isdisjoint(notice.left)
            else replace(notice, shown={seat: self.roles[seat] for seat in notice.left if seat in shown})
            for notice in self.notices
        )
        return replace(self, shown=shown, notices=notices)

    def _opening(self, notice: Notice) -> "Position":
        return replace(self, notices=(*self.notices, notice), events=(*self.events, ()))

    def _losing(self, events: Sequence[Event]) -> "Position":
        """Leavers take their lovers along, and those of them with a shot join the queue."""
        left = leavers(events)
        followers = [
            Event(Kind.FOLLOWED_LOVER, lover, by=other)
            for lover, other in zip(self.lovers, reversed(self.lovers), strict=True)
            if other in left and lover not in left and lover in self.alive
        ]
        after = self._without([*events, *followers])
        armed = [seat for seat in sorted(self.alive - after.alive) if self.roles[seat].has(Power.SHOT)]
        return replace(after, shooters=(*self.shooters, *armed))

    def _without(self, events: Sequence[Event]) -> "Position":
        """Adds the events to the last phase, and takes their leavers out."""
        happened = (*self.events[-1], *events)
        left = leavers(happened)
        in_the_open = (Kind.VOTED_OUT, Kind.SHOT, Kind.REMOVED)
        causes = {seat: event for seat, event in left.items() if event.kind not in in_the_open}
        notice = replace(
            self.notices[-1], left=tuple(left), causes=causes if self.rules.causes == "told" else {}
        )
        after = replace(
            self,
            alive=self.alive.difference(left),
            notices=(*self.notices[:-1], notice),
            events=(*self.events[:-1], happened),
        )
        return after.showing(notice.left) if self.rules.reveal == "always" else after

    def _absent(self, seat: int) -> Text:
        if seat < len(self.names):
            return _("{name} is no longer in the game.", name=self.names[seat])
        return _("There is no such seat.")
