"""What every way to vote shares, and the simplest of them: a show of hands that the leader counts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, TypeVar

from moderator_app.games.game import Tap, whole_number
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import Poll, State, Step
from moderator_app.games.hidden_roles.flow.views import Scene, Screen
from moderator_app.games.hidden_roles.records.ballots import read_ballot, write_ballot
from moderator_app.games.hidden_roles.rules.day import (
    ACCUSATION,
    Ballot,
    Day,
    calls_for_another,
    losers,
    opens_with_a_tie,
)
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.roles import Trait
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.steps.discussion import THE_RESULT, nominees, so_far
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _, ngettext

# Letters of names. A Next button that grew would move the names under the leader's thumb.
ROOM_ON_NEXT = 36

E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class Counted(Entry):
    fact = "counted"
    # As a record has it.
    ballot: object
    # The name that a lot fell on, where an imported record gives it.
    lot: int | None = None
    staged: bool = False

    def undone(self, names: Sequence[str]) -> Text:
        return THE_RESULT

    def for_screens(self) -> Entry:
        return replace(self, staged=True)


@dataclass(frozen=True, kw_only=True)
class VoteScreen(Screen):
    choices: frozenset[int]
    # Who counts for more or less.
    weights: tuple[Text, ...]


@dataclass(frozen=True, kw_only=True)
class HandsScreen(VoteScreen):
    template = "hands"

    most: int
    # Next's label while hands are counted in the page, by how many lead. `{names}` is left open in them.
    none: Text
    one: Text
    tie: Text
    room: int = ROOM_ON_NEXT


def weights(position: Position, poll: Poll) -> Iterator[Text]:
    for seat in sorted(position.alive):
        if (votes := position.votes_today(seat)) != 1:
            name = position.names[seat]
            yield (
                ngettext("{name} has {n} vote.", "{name} has {n} votes.", votes, name=name)
                if votes
                else _("{name} has no vote.", name=name)
            )
    for seat, times in Counter(() if poll.ballots else position.accused).items():
        yield _(
            "Votes against {name} before anyone has spoken: {count}.",
            name=position.names[seat],
            count=ACCUSATION * times,
        )


@dataclass(frozen=True)
class Vote(Step[E]):
    name = "vote"
    ending = THE_RESULT

    poll: Poll = field(default_factory=Poll)

    def candidates(self, position: Position) -> tuple[int, ...]:
        """Any nominees come in their order."""
        named, allowed = nominees(position), position.candidates(self.poll.ballots)
        if self.poll.ballots or not named:
            return tuple(
                sorted(allowed, key=lambda seat: named.index(seat) if seat in named else len(named) + seat)
            )
        return tuple(dict.fromkeys((*named, *position.accused)))

    def counted(self, state: State, ballot: Ballot) -> Counted:
        return Counted(write_ballot(state.position.names, self.checked(state.position, ballot)))

    def checked(self, position: Position, ballot: Ballot) -> Ballot:
        ballot = position.weigh(self.poll.ballots, ballot)
        position.check_ballot(self.poll.ballots, ballot)
        for seat in {*ballot.counts, *ballot.voters}.difference(self.candidates(position)):
            raise Refusal(_("The vote is among the nominees only, not {name}.", name=position.names[seat]))
        return ballot

    def close(self, state: State, ballot: Ballot, lot: int | None = None, staged: bool = False) -> State:
        position, state = state.position, replace(state, removed=0)
        ballots = (*self.poll.ballots, position.weigh(self.poll.ballots, ballot))
        if position.needs_another(ballots):
            if position.rules.tie != "lot":
                return state.lead.after_tie(state, Poll(ballots, self.poll.round + 1))
            # Drawn from the deal's own seed, so that Undo cannot draw again.
            tied, chance = ballots[0].top, Random(f"{state.seed} {position.day}").random()
            ballots += (Ballot.naming(tied[int(chance * len(tied))] if lot is None else lot),)
        return state.lead.after_vote(state, self.poll, Day(ballots), staged)

    def take(self, state: State, entry: Counted) -> State:
        return self.close(state, read_ballot(state.position.names, entry.ballot), entry.lot, entry.staged)

    def next(self, state: State) -> Entry | None:
        return None

    def after_removal(self, state: State, seat: int) -> State:
        return state.lead.begin_vote(state, Poll(round=self.poll.round + 1))

    def part(self, state: State) -> str:
        return str(self.poll.round)

    def unfinished(self, state: State) -> dict[str, Any] | None:
        return so_far(state.position, self.poll)

    def question(self, state: State) -> Wording:
        position, poll = state.position, self.poll
        names = [position.names[seat] for seat in self.candidates(position)]
        if poll.ballots:
            return _("Vote again. The choice is now: {names}.", names=names)
        if poll.round and state.removed:
            return _("A player has left, so we vote again from the start.")
        if poll.round:
            return _("That vote did not settle it. We vote again from the start.")
        if nominees(position):
            return _("Time to vote. The nominees: {names}.", names=names)
        words = position.deck.words.day
        return words.vote_on_phones if state.options.phones_vote else words.vote

    def scene(self, state: State) -> Scene:
        position, ballots = state.position, self.poll.ballots
        candidates, named = tuple(sorted(self.candidates(position))), nominees(position)
        return Scene(
            title=_("Revote") if ballots else _("Vote"),
            lines=(self.question(state),),
            lit=candidates if ballots or named else (),
            candidates=candidates,
            nominees=named,
            ballots=ballots,
        )

    def outcome(self, state: State, ballot: Ballot, names: object = None) -> Text:
        """What Next would do with this ballot, as far as the table could tell."""
        position, top = state.position, state.position.names_of(ballot.top)
        fits = len(top) == 1 or len(", ".join(top)) <= ROOM_ON_NEXT
        names = names or (top if fits else _("all those marked"))
        ballots, tie = (*self.poll.ballots, ballot), position.rules.tie
        if (
            not self.poll.ballots
            and opens_with_a_tie(ballots)
            and position.may_be_held(Trait.LEAVES_FOR_A_TIE)
        ):
            return _("Next: a tie between {names}", names=names)
        if calls_for_another(ballots, tie):
            return (
                _("Next: a lot between {names}", names=names)
                if tie == "lot"
                else _("Next: revote between {names}", names=names)
            )
        if losers(ballots, tie):
            return _("Next: vote out {names}", names=names)
        if state.lead.must_decide(state):
            return _("Next: vote again")
        return _("Next: a tie, nobody leaves") if ballot.counts else _("Next: nobody leaves")


@dataclass(frozen=True)
class ShowOfHands(Vote[Counted]):
    takes = Counted

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        return self.counted(state, tapped(tap)) if tap.verb == "count" else None

    def apply(self, state: State, entry: Counted) -> State:
        return self.take(state, entry)

    def screen(self, state: State, scene: Scene) -> Screen:
        position = state.position
        none, one, tie = (
            self.outcome(state, Ballot.counted(dict.fromkeys(range(top), 1)), "{names}") for top in range(3)
        )
        unusual = tuple(weights(position, self.poll))
        return HandsScreen(
            say=scene.lines,
            hint=_(
                "Tap the player who got the most votes, then Next. "
                "To keep count, tap a name once for each hand."
            ),
            choices=frozenset(scene.candidates),
            weights=(*unusual, _("Count that in yourself: each tap is one vote.")) if unusual else (),
            matters=scene.lit,
            most=max(position.most_votes(self.poll.ballots), 1),
            none=none,
            one=one,
            tie=tie,
        )


def tapped(tap: Tap) -> Ballot:
    """The `votes` field lists a seat for each tap on the names."""
    taps = [whole_number(seat) for seat in tap.fields.get("votes", "").split()]
    return Ballot.naming(taps[0]) if len(taps) == 1 else Ballot.counted(Counter(taps))
