from moderator_app.games.hidden_roles.rules.night import Night, Pick
from moderator_app.games.hidden_roles.rules.outcomes import FOILED, HIT, Outcome
from moderator_app.games.hidden_roles.rules.power import Actor, Mind, Power
from moderator_app.text import _

TURNED = Outcome(_("won over"), _("{name} stays, and goes over to the attackers."))


class Attack(Power):
    id = "attack"
    lethal = True
    summary = _("Attacks a player")
    text = _("At night, attack one player. They leave, unless somebody saves them.")
    effect = _("Whoever is attacked leaves, unless they are saved.")
    wake = _("{role}, wake up. Whom do you attack?")
    this_pick = _("This pick is an attack.")

    def act(self, night: Night, pick: Pick) -> None:
        night.attacks.append(pick)

    def outcome(self, night: Night, pick: Pick) -> Outcome:
        if pick in night.landed and pick.seat in night.leaving - night.spent_lives:
            return HIT
        return TURNED if pick.shared and pick.seat in night.turning - night.leaving else FOILED

    def simulate(self, mind: Mind, actor: Actor) -> int | None:
        return mind.enemy(actor, can_be_saved=True) if mind.has_grounds(actor) else None


ATTACK = Attack()
