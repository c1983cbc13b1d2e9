from moderator_app.games.hidden_roles.rules.night import Night, Pick, Stage
from moderator_app.games.hidden_roles.rules.outcomes import NO_EFFECT, SAVED, Outcome
from moderator_app.games.hidden_roles.rules.power import Actor, Mind, Power
from moderator_app.text import _


class Shield(Power):
    id = "shield"
    stage = Stage.DEFLECT
    single = True
    guards = True
    summary = _("Takes an attack in a player’s place")
    text = _("At night, cover one player. If they are attacked, the attack falls on you.")
    effect = _("An attack on the covered player falls on whoever covers them, and is not passed on again.")
    wake = _("{role}, wake up. Whom do you cover?")

    def act(self, night: Night, pick: Pick) -> None:
        if pick.seat not in night.saved and night.is_attacked(pick.seat):
            night.shields.append(pick)

    def outcome(self, night: Night, pick: Pick) -> Outcome:
        return SAVED if pick in night.shields and pick.seat not in night.hit else NO_EFFECT

    def simulate(self, mind: Mind, actor: Actor) -> int | None:
        return mind.friend(actor, not_self=True)


SHIELD = Shield()
