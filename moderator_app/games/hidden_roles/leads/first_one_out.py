"""The host plays, and runs the game without secrets until the first player voted out takes over."""

from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.leads.leader import Leader
from moderator_app.games.hidden_roles.leads.unseen import Unseen, needs_leader
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.steps.meeting_on_phones import CountedMeeting
from moderator_app.games.hidden_roles.steps.news import news_of
from moderator_app.games.hidden_roles.steps.over import Over
from moderator_app.games.hidden_roles.steps.succession import Succession
from moderator_app.games.hidden_roles.story.teaching import Teaching
from moderator_app.text import Text, _


class StandIn(Leader):
    def may_undo(self, before: State, state: State) -> bool:
        """At the end the host's phone leads again, and would see every role of a game that went on."""
        return before.lead is self and not isinstance(state.step, Over)


class PlayingHost(Unseen):
    gathering = CountedMeeting()

    def must_decide(self, state: State) -> bool:
        """The night needs a leader, and only the vote can supply one."""
        return True

    def begin_evening(self, state: State) -> State:
        """A pardon leaves nobody to take over, and the night is on phones."""
        return (
            state.at(Succession(successor=StandIn()))
            if news_of(state.position).left
            else self.begin_night(state)
        )

    def refuses(self, role: Role, rules: HouseRules) -> Text | None:
        return needs_leader(role) if rules.first_night == "full" else None

    def teaching(self, rules: HouseRules) -> Teaching:
        return Teaching(
            _("At night everyone closes their eyes. Open yours only when your role is called."),
            answering=_("If you check someone, the leader’s nod is yes, and a shake of the head is no."),
            day=(_("On the first day we vote until somebody leaves. That player leads from then on."),),
            full_night=(_("That one night is on phones: everyone picks a name, even with no power."),),
        )
