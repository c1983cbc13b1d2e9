from moderator_app.games.hidden_roles.rules.night import Night, Pick
from moderator_app.games.hidden_roles.rules.outcomes import NO_EFFECT, Outcome
from moderator_app.games.hidden_roles.rules.power import Actor, Aim, Mind, Power
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.text import Text, _

CONVERTED = Outcome(_("won over"))


class Convert(Power):
    id = "convert"
    follows_pack = True
    summary = _("Wins the night’s victim over to the guilty")
    text = _("At night, you may keep the victim in the game, as one of the guilty.")
    effect = _("The night’s main victim, if nobody saves them, stays and becomes one of the guilty.")
    wake = _("{role}, wake up. I point at tonight’s victim. Do you win them over?")
    this_pick = _("Pick them to win them over, or pick Nobody.")

    def objection(self, aim: Aim) -> Text | None:
        return None if aim.seat in aim.victims else _("Only tonight’s victim can be won over.")

    def act(self, night: Night, pick: Pick) -> None:
        night.converted.add(pick.seat)

    def outcome(self, night: Night, pick: Pick) -> Outcome:
        return CONVERTED if pick.seat in night.turning - night.leaving else NO_EFFECT

    def simulate(self, mind: Mind, actor: Actor) -> int | None:
        return mind.victim() if actor.side in (Side.PACK, Side.ALLY) else None


CONVERT = Convert()
