"""The table elects a Captain, or one who has left names an heir."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import TypeVar

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import Anytime, State, Step
from moderator_app.games.hidden_roles.flow.tapping import seat_or_nobody
from moderator_app.games.hidden_roles.flow.views import Card, Choosing, Scene, Screen
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.steps.roll_call import Voted, voting
from moderator_app.text import Text, _

E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class Elected(Anytime):
    """An imported record may have one at any step."""

    fact = "elected"
    seat: int | None

    def apply(self, state: State) -> State:
        step, state = state.step, replace(state, position=state.position.after_election(self.seat))
        return step.then(replace(state, removed=0)) if isinstance(step, Election) else state

    def undone(self, names: Sequence[str]) -> Text:
        return _("the Captain’s badge")


@dataclass(frozen=True)
class Election(Step[E]):
    name = "captain"
    beginning = _("the call for a Captain")

    # Goes on to the step that was waiting.
    then: Callable[[State], State]

    def next(self, state: State) -> Entry | None:
        return None

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        if tap.verb != "elect":
            return None
        state.position.after_election(seat := seat_or_nobody(tap))
        return Elected(seat)

    def finish(self, state: State) -> State:
        """An imported record went on without a word on the badge."""
        position = state.position
        return self.then(replace(state, position=replace(position, badge=None, elected=True)))

    def scene(self, state: State) -> Scene:
        position = state.position
        line = _("It is day, and first we elect a Captain, who has one more vote. Who shall it be?")
        if position.badge is not None:
            line = _(
                "{name}, you were Captain. Who wears the badge after you?",
                name=position.names[position.badge],
            )
        return Scene(
            title=_("Captain"), lines=(line,), recalls=True, candidates=tuple(sorted(position.alive))
        )

    def screen(self, state: State, scene: Scene) -> Screen:
        hint = _("Tap the new Captain, or Nobody.")
        return Choosing(
            say=scene.lines,
            hint=hint,
            verb="elect",
            choices=state.position.alive,
            nobody=True,
            emblem="crown",
        )


@dataclass(frozen=True)
class TimedElection(Election[Voted]):
    """On phones. A tie is settled by lot."""

    takes = Voted

    votes: Mapping[int, int | None] = field(default_factory=dict)

    def voters(self, position: Position) -> frozenset[int]:
        return position.alive if position.badge is None else frozenset({position.badge})

    def player_tap(self, state: State, seat: int, tap: Tap) -> Entry | None:
        if tap.verb != "vote" or seat not in self.voters(state.position):
            return None
        state.position.after_election(chosen := seat_or_nobody(tap))
        return Voted(seat, chosen)

    def apply(self, state: State, entry: Voted) -> State:
        step = replace(self, votes={**self.votes, entry.voter: entry.seat})
        return step.finish(state) if step.votes.keys() >= self.voters(state.position) else state.at(step)

    def finish(self, state: State) -> State:
        counts = Counter(
            seat for seat in self.votes.values() if seat is not None and seat in state.position.alive
        )
        top = sorted(seat for seat in counts if counts[seat] == max(counts.values()))
        return Elected(top[int(Random(state.seed).random() * len(top))] if top else None).apply(state)

    def for_a_leader(self, state: State) -> State:
        return state.at(Election(self.then))

    def scene(self, state: State) -> Scene:
        return replace(
            super().scene(state), voted=frozenset(self.votes), voters=len(self.voters(state.position))
        )

    def card(self, state: State, seat: int, card: Card) -> Card:
        may = seat in self.voters(state.position)
        return voting(card, seat, self.votes, _("Tap the player you want as Captain.")) if may else card
