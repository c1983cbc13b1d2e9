"""A vote by name: the leader asks each player, or they vote on their phones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, assert_never

from moderator_app.games.game import Tap, whole_number
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import State, Step
from moderator_app.games.hidden_roles.flow.tapping import seat_or_nobody
from moderator_app.games.hidden_roles.flow.views import Card, Scene, Screen
from moderator_app.games.hidden_roles.rules.day import Ballot
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.steps.vote import Counted, Vote, VoteScreen, weights
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _


@dataclass(frozen=True)
class Voted(Entry):
    fact = "voted"
    voter: int
    seat: int | None

    def undone(self, names: Sequence[str]) -> Text:
        return _("{name}’s vote", name=names[self.voter])


@dataclass(frozen=True)
class VotedOnPhone(Entry):
    """The leader's Undo passes over it."""

    fact = "voted_on_phone"
    private = True
    voter: int
    seat: int | None
    day: int
    round: int


Entries = Voted | VotedOnPhone | Counted


class Asking(NamedTuple):
    # A name's tap is `<verb>:<seat>`.
    verb: str | None
    say: Sequence[Wording]
    hint: Text | None = None


@dataclass(frozen=True, kw_only=True)
class RollCallScreen(VoteScreen):
    template = "roll_call"

    ballot: Ballot
    confirm: str
    so_far: Text
    # Those who have yet to vote, those for whom the leader may, and the votes entered for these.
    waiting: tuple[int, ...]
    voters: tuple[int, ...]
    entered: Mapping[int, int | None]
    names: tuple[str, ...]
    on_phones: bool

    def asking(self, own_seat: int | None, has_phone: Sequence[bool]) -> Asking:
        """Where phones vote, a host who plays comes first, then those without a phone, then anyone else."""
        first = (own_seat, *(seat for seat in self.waiting if not has_phone[seat])) if self.on_phones else ()
        voter = next((seat for seat in (*first, *self.waiting) if seat in self.waiting), None)
        if voter is None:
            return Asking(None, (_("The votes are in."),))
        if not self.on_phones:
            return Asking(f"ask:{voter}", (_("{name}, who is your vote against?", name=self.names[voter]),))
        hint = _("A tap here is the vote of: {name}", name=self.names[voter])
        return Asking("vote" if voter == own_seat else f"ask:{voter}", self.say, hint)


def electorate(position: Position) -> frozenset[int]:
    return frozenset(filter(position.votes_today, position.alive))


def voting(card: Card, seat: int, votes: Mapping[int, int | None], prompt: Text) -> Card:
    prompt = _("Your vote is in. You can still change it.") if seat in votes else prompt
    return replace(
        card, verb="vote", prompt=prompt, vote=votes.get(seat), abstained=votes.get(seat, seat) is None
    )


@dataclass(frozen=True)
class RollCall(Vote[Entries]):
    takes = Entries

    votes: Mapping[int, int | None] = field(default_factory=dict)
    # Those who voted on their own phone. The leader cannot change that.
    own: frozenset[int] = frozenset()

    def ballot(self, position: Position) -> Ballot:
        return position.weigh(self.poll.ballots, Ballot.roll_call(self.votes))

    def vote(self, position: Position, voter: int, seat: int | None) -> Voted:
        position.check_alive(voter)
        if voter not in electorate(position):
            raise Refusal(_("{name} has no vote.", name=position.names[voter]))
        self.checked(position, Ballot.roll_call({voter: seat}))
        return Voted(voter, seat)

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        position = state.position
        if tap.verb == "ask":
            # The voter is named by the button or, out of turn, by a field.
            voter = whole_number(tap.word() or tap.fields.get("voter", ""))
            if voter in self.own:
                name = position.names[voter]
                raise Refusal(
                    _("{name} has voted on their own phone, so that tap changed nothing.", name=name)
                )
            return self.vote(position, voter, seat_or_nobody(tap, 1))
        if tap.verb == "confirm" and tap.args != tuple(map(str, self.ballot(position).top)):
            raise Refusal(_("A late vote changed the result. Check it and tap Next again."))
        return self.counted(state, self.ballot(position)) if tap.verb == "confirm" else None

    def player_tap(self, state: State, seat: int, tap: Tap) -> Entry | None:
        if tap.verb != "vote" or not state.options.phones_vote:
            return None
        vote = self.vote(state.position, seat, seat_or_nobody(tap))
        return VotedOnPhone(seat, vote.seat, state.position.day, self.poll.round)

    def apply(self, state: State, entry: Entries) -> State:
        match entry:
            case Voted():
                return state.at(replace(self, votes={**self.votes, entry.voter: entry.seat}))
            case VotedOnPhone():
                if (entry.day, entry.round) != (state.position.day, self.poll.round):
                    return state
                return state.at(
                    replace(self, votes={**self.votes, entry.voter: entry.seat}, own=self.own | {entry.voter})
                )
            case Counted():
                return self.take(state, entry)
        assert_never(entry)

    def finish(self, state: State) -> State:
        return self.close(state, Ballot.roll_call(self.votes))

    def for_a_leader(self, state: State) -> State:
        return state.at(RollCall(self.poll, self.votes))

    def is_lost_at(self, earlier: Step[Any]) -> Text | None:
        same_ballot = isinstance(earlier, RollCall) and earlier.poll.round == self.poll.round
        return _("this ballot and its votes") if self.own and not same_ballot else None

    def scene(self, state: State) -> Scene:
        scene = super().scene(state)
        on_phones = state.options.phones_vote
        return (
            replace(scene, voted=frozenset(self.votes), voters=len(electorate(state.position)))
            if on_phones
            else scene
        )

    def card(self, state: State, seat: int, card: Card) -> Card:
        if not state.options.phones_vote or seat not in state.position.alive:
            return card
        if seat not in electorate(state.position):
            return replace(card, word=_("You have no vote today."))
        return voting(card, seat, self.votes, _("Tap the player you vote against."))

    def screen(self, state: State, scene: Scene) -> Screen:
        position = state.position
        ballot, everyone = self.ballot(position), electorate(position)
        voters = tuple(sorted(everyone - self.own))
        return RollCallScreen(
            say=scene.lines,
            next=self.outcome(state, ballot),
            key=str(len(self.votes) - len(self.own)),
            choices=frozenset(scene.candidates),
            weights=tuple(weights(position, self.poll)),
            matters=ballot.top,
            ballot=ballot,
            confirm=":".join(map(str, ("confirm", *ballot.top))),
            so_far=_("Votes: {count} of {total}.", count=len(self.votes), total=len(everyone)),
            waiting=tuple(sorted(everyone.difference(self.votes))),
            voters=voters,
            names=position.names,
            on_phones=state.options.phones_vote,
            entered={seat: self.votes[seat] for seat in voters if seat in self.votes},
        )


@dataclass(frozen=True)
class TimedVote(RollCall):
    """With nobody to confirm it, it closes when all have voted or its time is up."""

    def player_tap(self, state: State, seat: int, tap: Tap) -> Entry | None:
        return self.vote(state.position, seat, seat_or_nobody(tap)) if tap.verb == "vote" else None

    def apply(self, state: State, entry: Entries) -> State:
        state = super().apply(state, entry)
        step = state.step
        everyone = isinstance(step, TimedVote) and step.votes.keys() >= electorate(state.position)
        return step.finish(state) if everyone else state
