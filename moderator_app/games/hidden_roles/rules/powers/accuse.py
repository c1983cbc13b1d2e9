from moderator_app.games.hidden_roles.rules.night import Night, Pick
from moderator_app.games.hidden_roles.rules.outcomes import NO_EFFECT, Outcome
from moderator_app.games.hidden_roles.rules.power import Power
from moderator_app.text import _

ACCUSED = Outcome(_("two votes against"))


class Accuse(Power):
    id = "accuse"
    summary = _("Starts a player with two votes against")
    text = _("At night, pick one player. They start the next vote with two against them.")
    effect = _("The morning names the player, who starts that day’s first ballot with two votes.")
    wake = _("{role}, wake up. Whom do you accuse?")

    def act(self, night: Night, pick: Pick) -> None:
        night.accused.append(pick.seat)

    def outcome(self, night: Night, pick: Pick) -> Outcome:
        return NO_EFFECT if pick.seat in night.leaving else ACCUSED


ACCUSE = Accuse()
