from moderator_app.games.hidden_roles.rules.night import Night, Pick
from moderator_app.games.hidden_roles.rules.outcomes import Outcome
from moderator_app.games.hidden_roles.rules.power import Power, Wakes
from moderator_app.text import _

FRAMED = Outcome(_("made to look guilty"), mattered=False)


class Frame(Power):
    id = "frame"
    wakes = Wakes.BEFORE_CHECKS
    summary = _("Makes a player look guilty")
    text = _("At night, pick one player. To every check that night, they look guilty.")
    effect = _("The player looks guilty to every check that night.")
    wake = _("{role}, wake up. Who looks guilty tonight?")

    def act(self, night: Night, pick: Pick) -> None:
        night.framed.add(pick.seat)

    def outcome(self, night: Night, pick: Pick) -> Outcome:
        return FRAMED


FRAME = Frame()
