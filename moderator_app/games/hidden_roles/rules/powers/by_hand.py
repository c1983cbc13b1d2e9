from moderator_app.games.hidden_roles.rules.night import Night, Pick
from moderator_app.games.hidden_roles.rules.outcomes import Outcome
from moderator_app.games.hidden_roles.rules.power import Power
from moderator_app.text import _

NOTED = Outcome(_("noted"), _("For the leader to settle: {role} → {name}."), mattered=False)


class ByHand(Power):
    id = "by_hand"
    needs_leader = True
    summary = _("Points, and the leader decides")
    text = _("At night, point at one player. The leader decides what comes of it.")
    effect = _("The leader decides what comes of this pick, and adds or spares a leaver.")

    def outcome(self, night: Night, pick: Pick) -> Outcome:
        return NOTED


BY_HAND = ByHand()
