"""The legal ways to get from one phase to the next."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from moderator_app.games.hidden_roles.rules import outcomes
from moderator_app.games.hidden_roles.rules.changes import changed
from moderator_app.games.hidden_roles.rules.day import (
    Ballot,
    Day,
    calls_for_another,
    is_deadlocked,
    losers,
    opens_with_a_tie,
)
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.events import Event, leavers
from moderator_app.games.hidden_roles.rules.facts import Chapter, Facts, Player
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.night import Night, neighbours
from moderator_app.games.hidden_roles.rules.notice import Notice, Phase, Shot
from moderator_app.games.hidden_roles.rules.power import Question
from moderator_app.games.hidden_roles.rules.powers import LINK, MODEL, SHOT
from moderator_app.games.hidden_roles.rules.resolution import NightPicks, events_of, work_out
from moderator_app.games.hidden_roles.rules.roles import Role, Trait
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.refusal import Refusal
from moderator_app.text import _

# In `used`, for a power that an answer has spent.
_SPENT = -1


@dataclass(frozen=True)
class Position(Facts):
    @classmethod
    def dealt(
        cls, names: Sequence[str], roles: Sequence[Role], deck: Deck, rules: HouseRules, voice: int | None
    ) -> "Position":
        players = tuple(map(Player.holding, names, roles))
        published = deck.role_set.published is not None
        return cls(players, deck, deck, rules, frozenset(range(len(names))), voice, published)

    def linking(self, lovers: Collection[int]) -> "Position":
        if not self.deck.has(LINK):
            raise Refusal(_("There are lovers, but nobody in the deck can make them."))
        if len(lovers) != 2 or len(set(lovers)) != 2:
            raise Refusal(_("The lovers are two different players."))
        return replace(self, lovers=tuple(sorted(lovers)))

    def modelling(self, seat: int) -> "Position":
        if not self.deck.has(MODEL):
            raise Refusal(_("There is a model, but nobody in the deck can pick one."))
        if self.roles[seat].has(MODEL):
            raise Refusal(_("This power is for use on another player."))
        return replace(self, model=seat)

    def opening_the_day(self) -> "Position":
        if self.day in self.growls or self.winner or not self.may_be_held(Trait.GROWLS):
            return self
        tamer = self.holder_of(Trait.GROWLS)
        beside = () if tamer is None else neighbours(self.alive, tamer)
        growl = any(self.roles[seat].side is Side.PACK for seat in beside)
        return replace(self, growls={**self.growls, self.day: growl})

    def scapegoat(self, ballots: Sequence[Ballot]) -> int | None:
        return self.holder_of(Trait.LEAVES_FOR_A_TIE) if opens_with_a_tie(ballots) else None

    def needs_another(self, ballots: Sequence[Ballot]) -> bool:
        return calls_for_another(ballots, self.rules.tie) and self.scapegoat(ballots) is None

    def check_ballot(self, earlier: Sequence[Ballot], ballot: Ballot) -> None:
        if earlier and not self.needs_another(earlier):
            raise Refusal(_("No tie called for another ballot."))
        for seat in {*ballot.counts, *ballot.voters}:
            self.check_alive(seat)
            if seat not in self.candidates(earlier):
                raise Refusal(
                    _("The revote is among the tied players only, not {name}.", name=self.names[seat])
                )
            for voter in ballot.voters.get(seat, ()):
                self.check_alive(voter)
        most = self.most_votes(earlier)
        if not ballot.named and sum(ballot.counts.values()) > most:
            if most == len(self.alive):
                raise Refusal(_("There are more votes than living players ({count}).", count=most))
            raise Refusal(_("There are more votes than the living players have ({count}).", count=most))

    def after_day(self, day: Day) -> "Position":
        ballots: list[Ballot] = []
        for ballot in day.ballots:
            self.check_ballot(ballots, weighed := self.weigh(ballots, ballot))
            ballots.append(weighed)
        goat = self.scapegoat(ballots)
        by_lot = self.rules.tie == "lot" and opens_with_a_tie(ballots) and goat is None
        if by_lot and not (len(ballots) == 2 and ballots[1].named):
            raise Refusal(_("A tie is settled by lot: give the name that was drawn as a second ballot."))
        for seat in day.also | day.spared:
            self.check_alive(seat)
        fell = losers(ballots, self.rules.tie) if goat is None else (goat,)
        if day.for_all is not None:
            if (
                self.rules.tie != "club"
                or not is_deadlocked(ballots)
                or not 0 <= day.for_all <= len(self.alive)
            ):
                raise Refusal(_("Only a club’s repeated tie has a vote on all leaving, with a hand each."))
            carried = 2 * day.for_all > len(self.alive) > len(ballots[-1].top)
            fell = ballots[-1].top if carried else ()
        spared = tuple(seat for seat in fell if seat in day.spared)
        pardoned = {seat: self.roles[seat] for seat in fell if seat not in spared and self._has_pardon(seat)}
        out = tuple(seat for seat in fell if seat not in spared and seat not in pardoned)
        notice = Notice(
            Phase.DAY,
            self.day,
            ballots=tuple(ballots),
            voted_out=out,
            pardoned=pardoned,
            spared=spared,
            settled_by="scapegoat" if goat is not None else "lot" if by_lot else None,
        )
        after = self.opening_the_day()._opening(notice, replace(day, ballots=tuple(ballots)))
        for seat, role in pardoned.items():
            player = self.players[seat]
            lost = player.lost_vote or role.has(Trait.LOSES_VOTE_BY_PARDON)
            after = after._with_player(
                seat, pardons_spent=player.pardons_spent + 1, open_card=role, lost_vote=lost
            )
        happened = (
            (outcomes.VOTED_OUT, out),
            (outcomes.PARDONED, tuple(pardoned)),
            (outcomes.SPARED, spared),
            (outcomes.ADDED, sorted(day.also.difference(out))),
        )
        after = after._losing([Event(outcome, seat) for outcome, seats in happened for seat in seats])
        jester = next((self.roles[seat] for seat in out if self.roles[seat].side is Side.JESTER), None)
        return (replace(after, declared=jester.id, shooters=()) if jester else after)._completed()

    def resolve(self, picks: NightPicks) -> tuple[Event, ...]:
        return self._worked_out(picks)[1]

    def after_night(self, picks: NightPicks) -> "Position":
        calls = {call.key: call for call in self.in_play.calls}
        for key, seat in picks.picks.items():
            self.check_held(calls[key])
            if objection := self.objection(calls[key], seat, picks.picks):
                raise Refusal(objection)
        for seat in picks.also | picks.spared:
            self.check_alive(seat)
        night, events = self._worked_out(picks)
        after = self._opening(Notice(Phase.NIGHT, self.day), picks)._losing(events)
        for seat in night.spent_lives:
            after = after._with_player(seat, lives_spent=self.players[seat].lives_spent + 1)
        if night.silenced or night.accused:
            named = (
                sorted(after.alive & night.silenced),
                sorted(s for s in night.accused if s in after.alive),
            )
            after = after._with_notice(silenced=tuple(named[0]), accused=tuple(named[1]))
        used = dict(self.used)
        for event in events:
            if call := event.call:
                power, answer = call.power, event.answer
                spent = isinstance(power, Question) and answer is not None and power.is_spent_by(answer)
                used[call.key] = _SPENT if spent else used.get(call.key, 0) + 1
        return replace(
            after, nights=(*self.nights, picks), used=used, turning=frozenset(night.turning)
        )._completed()

    def after_shot(self, target: int | None) -> "Position":
        """The first of the `shooters` takes `target` along, or passes."""
        shooter, waiting = self.shooters[0], replace(self, shooters=self.shooters[1:])
        if target is None:
            return waiting._completed()
        self.check_alive(target)
        after = waiting._losing([Event(outcomes.SHOT, target, by=(shooter,))])
        shot = Shot(shooter, target, tuple(sorted(self.alive - after.alive)))
        return after._with_notice(shots=(*after.chapters[-1].notice.shots, shot))._completed()

    def after_removal(self, seat: int) -> "Position":
        self.check_alive(seat)
        return (
            self._opening(Notice(Phase.REMOVE, self.day))
            ._without([Event(outcomes.REMOVED, seat)])
            ._completed()
        )

    def after_election(self, seat: int | None) -> "Position":
        if not self.rules.captain:
            raise Refusal(_("A Captain needs the house rule “captain”."))
        if seat is not None:
            self.check_alive(seat)
        return replace(self._opening(Notice(Phase.CAPTAIN, self.day, captain=seat)), badge=seat, elected=True)

    def after_becoming(self, given: Mapping[int, Role]) -> "Position":
        after = self._opening(Notice(Phase.BECOME, self.day), given)
        for seat, role in given.items():
            self.check_alive(seat)
            if role.id != self.roles[seat].id:
                after = replace(after._changing({seat: role}), in_play=after.in_play.with_card(role))
                was, fresh = self.players[seat], Player.holding("", role)
                # A card that a pardon turned up stays as the table saw it.
                face = fresh.open_card or (was.open_card if was.pardons_spent else None)
                after = after._with_player(seat, votes=fresh.votes, open_card=face)
        for role in given.values():
            if role.is_single and len(after.holders([role.id])) > 1:
                raise Refusal(_("A deck has at most one card of this role: {role}.", role=role.title))
        return after._completed()

    def after_ending(self, winner: str) -> "Position":
        if winner not in self.possible_winners:
            raise Refusal(_("The winner is one of: {values}.", values=", ".join(self.possible_winners)))
        return replace(self._opening(Notice(Phase.END, self.day, winner=winner)), declared=winner)

    def showing(self, seats: Collection[int]) -> "Position":
        """Turns leavers' cards face up, each in the notice of the phase in which they left."""
        if not seats:
            return self
        shown, hidden, chapters = self.shown.union(seats), set(seats), list(self.chapters)
        for at in reversed(range(len(chapters))):
            notice = chapters[at].notice
            if not hidden.isdisjoint(notice.left):
                faces = {seat: self.roles[seat] for seat in notice.left if seat in shown}
                chapters[at] = replace(chapters[at], notice=replace(notice, shown=faces))
                hidden.difference_update(notice.left)
            if not hidden:
                break
        return replace(self, shown=shown, chapters=tuple(chapters))

    def _has_pardon(self, seat: int) -> bool:
        return self.roles[seat].pardons > self.players[seat].pardons_spent

    def _worked_out(self, picks: NightPicks) -> tuple[Night, tuple[Event, ...]]:
        calls = [
            (call, holders)
            for call in self.in_play.calls
            if (call.key in picks.picks or (not call.power.points and self.uses_left(call) != 0))
            and (holders := self.holders(call.held_by))
        ]
        has_life = [seat for seat, each in enumerate(self.players) if each.role.lives > each.lives_spent]
        voted_out = self.last_turn.voted_out if self.last_turn else ()
        night, made = work_out(self.roles, self.alive, calls, picks.picks, has_life, voted_out)
        return night, tuple(events_of(night, made, picks))

    def _opening(
        self, notice: Notice, moves: Day | NightPicks | Mapping[int, Role] | None = None
    ) -> "Position":
        return replace(self, chapters=(*self.chapters, Chapter(notice, (), moves)))

    def _with_chapter(self, chapter: Chapter) -> "Position":
        return replace(self, chapters=(*self.chapters[:-1], chapter))

    def _with_notice(self, **changes: Any) -> "Position":
        return self._with_chapter(replace(last := self.chapters[-1], notice=replace(last.notice, **changes)))

    def _with_player(self, seat: int, **changes: Any) -> "Position":
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))

    def _completed(self) -> "Position":
        """Roles change once the last shot has been fired."""
        if self.shooters or not self.in_play.can_change:
            return self
        roles = changed(self.in_play, self.roles, self.alive, self.turning, self.model)
        return replace(self._changing(roles), turning=frozenset())

    def _changing(self, roles: Mapping[int, Role]) -> "Position":
        last = self.chapters[-1]
        events = (
            Event(outcomes.BECAME, seat, change=(self.roles[seat], role)) for seat, role in roles.items()
        )
        after = self._with_chapter(replace(last, events=(*last.events, *events)))
        for seat, role in roles.items():
            after = after._with_player(seat, role=role)
        return after

    def _losing(self, events: Sequence[Event]) -> "Position":
        """Leavers take their lovers along, and those of them with a shot join the queue."""
        left = leavers(events)
        followers = [
            Event(outcomes.FOLLOWED_LOVER, lover, by=(other,))
            for lover, other in zip(self.lovers, reversed(self.lovers), strict=True)
            if other in left and lover not in left and lover in self.alive
        ]
        after = self._without([*events, *followers])
        armed = [seat for seat in sorted(self.alive - after.alive) if self.roles[seat].has(SHOT)]
        return replace(after, shooters=(*self.shooters, *armed)) if armed else after

    def _without(self, events: Sequence[Event]) -> "Position":
        """Adds the events to the last phase, and takes their leavers out."""
        last = self.chapters[-1]
        happened = (*last.events, *events)
        left = leavers(happened)
        in_the_open = (outcomes.VOTED_OUT, outcomes.SHOT, outcomes.REMOVED)
        told = left.items() if self.rules.causes == "told" else ()
        causes = {seat: (event.kind, event.call) for seat, event in told if event.kind not in in_the_open}
        chapter = Chapter(replace(last.notice, left=tuple(left), causes=causes), happened, last.moves)
        after = replace(self, alive=self.alive.difference(left), chapters=(*self.chapters[:-1], chapter))
        return after.showing(tuple(left)) if self.rules.reveal == "always" else after
