from moderator_app.games.hidden_roles.rules.night import Night, Pick
from moderator_app.games.hidden_roles.rules.outcomes import FOILED, HIT, Outcome
from moderator_app.games.hidden_roles.rules.power import Actor, Mind, Power
from moderator_app.text import _


class Poison(Power):
    id = "poison"
    lethal = True
    summary = _("Poisons a player: nothing saves them")
    text = _("At night, poison one player. They leave, and nothing can save them.")
    effect = _("Nothing saves a player from poison.")
    wake = _("{role}, wake up. Whom do you poison?")
    this_pick = _("This pick is a poisoning. To keep the poison, pick Nobody.")
    noun = _("poison")
    left = _("{name} was poisoned ({role}).")
    told = _("{name}: poisoned.")

    def act(self, night: Night, pick: Pick) -> None:
        night.poisoned.add(pick.seat)

    def outcome(self, night: Night, pick: Pick) -> Outcome:
        return HIT if pick.seat in night.leaving else FOILED

    def simulate(self, mind: Mind, actor: Actor) -> int | None:
        return mind.enemy(actor) if mind.has_grounds(actor) else None


POISON = Poison()
