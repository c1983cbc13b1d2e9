"""The app leads on the only phone there is. It goes round at night, and lies in the middle by day."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.views import Scene, Screen
from moderator_app.games.hidden_roles.leads.unseen import Unseen
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.steps.dealt import DealtScreen
from moderator_app.games.hidden_roles.steps.looks_on_one_phone import (
    CardsOnOnePhone,
    DiscussionOnOnePhone,
    ShotOnOnePhone,
)
from moderator_app.games.hidden_roles.steps.night_on_one_phone import DISAGREEMENT, NightOnOnePhone
from moderator_app.games.hidden_roles.steps.passing import Passing
from moderator_app.games.hidden_roles.story.teaching import Teaching
from moderator_app.text import _


class ReadyScreen(Screen):
    template = "ready"


class OnePhone(Unseen):
    narrates = shares_phone = True
    needs_phones = False
    seconds: ClassVar[Mapping[str, int]] = {"discuss": 180}

    def after_deal(self, state: State) -> State:
        """A full first night shows everyone their card anyway."""
        position = state.position
        picks = any(role.first_pick for role in position.deck.roles.values())
        return (
            state.at(CardsOnOnePhone())
            if picks or position.rules.first_night == "meet"
            else self.night(state)
        )

    def discussion(self, state: State) -> State:
        return state.at(DiscussionOnOnePhone(awake=True))

    def night(self, state: State) -> State:
        return state.at(NightOnOnePhone())

    def begin_shot(self, state: State, asked: frozenset[int], turn: int) -> State:
        return state.at(ShotOnOnePhone(asked=asked, turn=turn))

    def settled(self, options: Options) -> Options:
        return replace(
            super().settled(options), voting=options.voting.replace("phones", "roll"), leavers="guess"
        )

    def is_secret(self, state: State) -> bool:
        return isinstance(state.step, Passing)

    def screen(self, state: State, scene: Scene) -> Screen:
        screen = super().screen(state, scene)
        if isinstance(screen, DealtScreen):
            return ReadyScreen(
                say=(_("Sit in this order, so that the phone can go from hand to hand."),), next=screen.next
            )
        return screen

    def teaching(self, rules: HouseRules) -> Teaching:
        cover = _("Everyone picks a name, even with no power, so that nobody stands out.")
        together = _("Those who act together see each other’s picks.")
        return Teaching(
            _("At night nobody speaks, and this phone goes round the table."),
            picking=(cover, together, DISAGREEMENT),
        )
