"""The app leads: it says the lines, keeps time and takes the votes, and everyone plays on their own phone."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import ClassVar

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.flow.state import Poll, State
from moderator_app.games.hidden_roles.flow.views import Scene, Screen
from moderator_app.games.hidden_roles.leads.unseen import Unseen
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.steps.election import TimedElection
from moderator_app.games.hidden_roles.steps.over import Over
from moderator_app.games.hidden_roles.steps.roll_call import TimedVote
from moderator_app.games.hidden_roles.story.teaching import ON_PHONES, Teaching

_TALK = {"meet": 20, "captain": 45, "discuss": 180, "vote": 60, "tie": 60}
_NEWS = {"verdict": 20, "aftermath": 15, "morning": 30}


class Narrator(Unseen):
    narrates = True
    seconds: ClassVar[Mapping[str, int]] = {**Unseen.seconds, **_TALK, **_NEWS}

    def election(self, state: State, then: Callable[[State], State]) -> State:
        return state.at(TimedElection(then))

    def vote(self, state: State, poll: Poll) -> State:
        return state.at(TimedVote(poll))

    def end(self, state: State) -> State:
        return state.at(Over(reported=True))

    def settled(self, options: Options) -> Options:
        return replace(super().settled(options), voting="phones")

    def may_undo(self, before: State, state: State) -> bool:
        return False

    def takes(self, tap: Tap) -> bool:
        return tap.verb in ("next", "teach", "remove", "draw", "end")

    def screen(self, state: State, scene: Scene) -> Screen:
        """The host sees what any player does, and Next where a step can be cut short."""
        screen = state.step.screen(state, scene)
        if scene.page or scene.unmasking:
            return screen
        return Screen(say=scene.lines, next=None if scene.voters else screen.next)

    def teaching(self, rules: HouseRules) -> Teaching:
        return ON_PHONES
