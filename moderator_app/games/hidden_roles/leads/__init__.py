"""The ways to lead, one module each."""

from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.flow.state import Lead
from moderator_app.games.hidden_roles.leads.first_one_out import PlayingHost
from moderator_app.games.hidden_roles.leads.judge import Judge
from moderator_app.games.hidden_roles.leads.leader import Leader
from moderator_app.games.hidden_roles.leads.narrator import Narrator
from moderator_app.games.hidden_roles.leads.on_a_call import OnACall
from moderator_app.games.hidden_roles.leads.one_phone import OnePhone

# By the option `host`.
LEADS: dict[str, Lead] = {
    "leads": Leader(),
    "relay": PlayingHost(),
    "narrator": Narrator(),
    "shared": OnePhone(),
    "judge": Judge(),
}
ON_A_CALL = OnACall()


def lead_for(options: Options) -> Lead:
    on_a_call = (options.host, options.picks, options.cards) == ("leads", "phones", "phones")
    return ON_A_CALL if on_a_call else LEADS[options.host]
