from moderator_app.games.hidden_roles.rules.power import Actor, Aim, Mind
from moderator_app.games.hidden_roles.rules.powers.protect import Saving
from moderator_app.text import Text, _

# A simulated healer saves a victim who is neither themselves nor an investigator who has spoken.
KINDNESS = 0.5


class Heal(Saving):
    id = "heal"
    follows_pack = True
    for_own_roles = False
    text = effect = _("Is shown the night’s main victim, and may save them from every attack.")
    ruling = _("A power with one use is spent whatever comes of it. Both may be used in one night.")
    wake = _("{role}, wake up. I point at tonight’s victim. Do you heal them?")
    this_pick = _("Pick them to heal them, or pick Nobody.")
    noun = _("healing")

    def objection(self, aim: Aim) -> Text | None:
        return None if aim.seat in aim.victims else _("Only tonight’s victim can be healed.")

    def simulate(self, mind: Mind, actor: Actor) -> int | None:
        victim = mind.victim()
        saves = victim is not None and (mind.is_precious(actor, victim) or mind.chance(KINDNESS))
        return victim if saves else None


HEAL = Heal()
