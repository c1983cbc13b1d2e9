from moderator_app.games.hidden_roles.rules.night import Night, Pick
from moderator_app.games.hidden_roles.rules.outcomes import NO_EFFECT, Outcome
from moderator_app.games.hidden_roles.rules.power import Power
from moderator_app.text import _

SILENCED = Outcome(_("silenced"))


class Silence(Power):
    id = "silence"
    summary = _("Silences a player for a day")
    text = _("At night, pick one player. The next day they may not speak or vote.")
    effect = _("The morning names the player, who may not speak or vote that day.")
    wake = _("{role}, wake up. Who keeps quiet tomorrow?")

    def act(self, night: Night, pick: Pick) -> None:
        night.silenced.add(pick.seat)

    def outcome(self, night: Night, pick: Pick) -> Outcome:
        return NO_EFFECT if pick.seat in night.leaving else SILENCED


SILENCE = Silence()
