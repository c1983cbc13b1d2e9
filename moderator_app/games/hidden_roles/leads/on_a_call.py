"""A leader who sees every role, but not the players: cards, picks and votes are on their phones."""

from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.leads.leader import Leader
from moderator_app.games.hidden_roles.leads.unseen import needs_closed_eyes
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.steps.discussion import Discussion
from moderator_app.games.hidden_roles.steps.meeting_on_a_call import MeetingsOnACall
from moderator_app.games.hidden_roles.steps.night_on_a_call import NightOnACall
from moderator_app.games.hidden_roles.story.teaching import ON_PHONES, Teaching
from moderator_app.text import Text


class OnACall(Leader):
    def after_deal(self, state: State) -> State:
        return state.at(MeetingsOnACall())

    def discussion(self, state: State) -> State:
        return state.at(Discussion(awake=True))

    def night(self, state: State) -> State:
        return NightOnACall().begun(state)

    def settled(self, options: Options) -> Options:
        return options

    def refuses(self, role: Role, rules: HouseRules) -> Text | None:
        return needs_closed_eyes(role)

    def teaching(self, rules: HouseRules) -> Teaching:
        return ON_PHONES
