"""A show of hands that goes from nominee to nominee. Each count is one tap."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import assert_never

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.views import Button, Scene, Screen
from moderator_app.games.hidden_roles.rules.day import Ballot
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.steps.vote import Counted, Vote, VoteScreen, tapped, weights
from moderator_app.text import Text, _


@dataclass(frozen=True)
class HandsCounted(Entry):
    fact = "hands_counted"
    seat: int
    hands: int

    def undone(self, names: Sequence[str]) -> Text:
        return _("the hands for {name}", name=names[self.seat])


Entries = HandsCounted | Counted


@dataclass(frozen=True, kw_only=True)
class WalkScreen(VoteScreen):
    template = "walk"

    place: int
    total: int
    buttons: tuple[Button, ...]
    # Said before a vote is ended with nominees still to count.
    early: Text | None


@dataclass(frozen=True)
class NomineeVote(Vote[Entries]):
    takes = Entries

    hands: Mapping[int, int] = field(default_factory=dict)

    def waiting(self, position: Position) -> list[int]:
        return [seat for seat in self.candidates(position) if seat not in self.hands]

    def hands_left(self, position: Position) -> int:
        return position.most_votes(self.poll.ballots) - sum(self.hands.values())

    def next(self, state: State) -> Entry | None:
        """The hands that are left could still change the result, so an early end has a tap of its own."""
        done = not self.waiting(state.position) or not self.hands_left(state.position)
        return self.counted(state, Ballot.counted(self.hands)) if done else None

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        match tap.verb:
            case "hands" if tap.number() in self.candidates(state.position):
                self.checked(state.position, Ballot.counted({**self.hands, tap.number(): tap.number(1)}))
                return HandsCounted(tap.number(), tap.number(1))
            case "end_vote":
                return self.counted(state, Ballot.counted(self.hands))
            case "count":
                return self.counted(state, tapped(tap))
        return None

    def apply(self, state: State, entry: Entries) -> State:
        match entry:
            case HandsCounted():
                return state.at(replace(self, hands={**self.hands, entry.seat: entry.hands}))
            case Counted():
                return self.take(state, entry)
        assert_never(entry)

    def scene(self, state: State) -> Scene:
        up = next(iter(self.waiting(state.position)), None)
        line = (
            _("The votes are in.") if up is None else _("Hands up for {name}.", name=state.position.names[up])
        )
        return replace(super().scene(state), lines=(line,), up=up, hands=self.hands)

    def screen(self, state: State, scene: Scene) -> Screen:
        position = state.position
        total, waiting = len(self.candidates(position)), self.waiting(position)
        counts = range(self.hands_left(position) + 1) if waiting else ()
        return WalkScreen(
            say=scene.lines,
            next=self.outcome(state, Ballot.counted(self.hands)),
            key=str(scene.up),
            choices=frozenset(),
            weights=tuple(weights(position, self.poll)),
            matters=tuple(waiting[:1]),
            place=total - len(waiting) + 1,
            total=total,
            buttons=tuple(Button(f"hands:{scene.up}:{hands}", str(hands)) for hands in counts),
            early=None
            if self.next(state)
            else _("Hands are still to be counted for: {names}.", names=position.names_of(waiting)),
        )
