"""What the ways to lead share in which nobody sees every role."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.leads.leader import Leader
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.roles import Role, Trait
from moderator_app.games.hidden_roles.steps.meeting_on_phones import FirstPicks, Gathering
from moderator_app.games.hidden_roles.steps.night_on_phones import NightOnPhones
from moderator_app.games.hidden_roles.steps.shot import ShotOnPhones, possible_shooters
from moderator_app.games.hidden_roles.steps.verdict import Verdict
from moderator_app.games.hidden_roles.steps.vote import Vote
from moderator_app.text import Text, _


def needs_closed_eyes(role: Role) -> Text | None:
    reason = _(
        "{role}: this role peeks while eyes are closed, and here they never are.",
        role=role.title,
    )
    return reason if role.has(Trait.PEEKS) else None


def needs_leader(role: Role) -> Text | None:
    if not any(ability.power.needs_leader for ability in role.abilities):
        return None
    return _(
        "{role}: only a leader who sees every role can settle this pick. "
        "Choose “I lead”, or take the role out.",
        role=role.title,
    )


class Unseen(Leader):
    sees_all = False
    needs_phones = True
    seconds: ClassVar[Mapping[str, int]] = {"link": 30, "night": 40, "shot": 20}
    gathering: Gathering = Gathering()

    def after_deal(self, state: State) -> State:
        picks = any(role.first_pick for role in state.position.deck.roles.values())
        return state.at(FirstPicks(self.gathering) if picks else self.gathering)

    def night(self, state: State) -> State:
        return state.at(NightOnPhones())

    def shooters(self, position: Position, asked: frozenset[int]) -> tuple[int, ...]:
        return possible_shooters(position, asked)

    def begin_shot(self, state: State, asked: frozenset[int], turn: int) -> State:
        return state.at(ShotOnPhones(asked=asked, turn=turn))

    def settled(self, options: Options) -> Options:
        return replace(options, cards="phones", picks="leader")

    def refuses(self, role: Role, rules: HouseRules) -> Text | None:
        return needs_leader(role) or needs_closed_eyes(role)

    def may_undo(self, before: State, state: State) -> bool:
        """Whoever holds the phone plays too, and must not go back knowing more."""
        if self.is_secret(before) or self.is_secret(state):
            return False
        if state.position.winner and not before.position.winner:
            return False
        if before.told.notices == state.told.notices and state.step.name != "over":
            return True
        news = state.position.chapters[-1].notice if state.position.chapters else None
        if news and news.phase == "captain":
            return True
        # A verdict that showed no card, and took nobody but whom the hands named.
        counted = isinstance(before.step, Vote) and isinstance(state.step, Verdict)
        plain = news and not (news.shown or news.pardoned or news.settled_by) and news.left == news.voted_out
        return counted and bool(plain)

    def is_secret(self, state: State) -> bool:
        """Whether powers are used at this step."""
        return bool(state.step.seconds(state))
