from moderator_app.games.hidden_roles.rules.night import Night, Pick, Stage
from moderator_app.games.hidden_roles.rules.outcomes import HELD, NO_EFFECT, Outcome
from moderator_app.games.hidden_roles.rules.power import Power, Wakes
from moderator_app.text import _


class Block(Power):
    id = "block"
    stage = Stage.BLOCK
    wakes = Wakes.FIRST
    summary = _("Blocks a player’s power")
    text = _("At night, block one player. Their power does nothing that night.")
    effect = _(
        "A blocked player’s pick does nothing. A shared pick fails only if all who share it are blocked."
    )
    ruling = _(
        "A block always works, saves nobody and stops no shot. A blocked check is answered with a shrug."
    )
    wake = _("{role}, wake up. Whom do you block?")
    this_pick = _("This pick is a block.")

    def act(self, night: Night, pick: Pick) -> None:
        night.blocked.add(pick.seat)

    def outcome(self, night: Night, pick: Pick) -> Outcome:
        return HELD if any(each.void and pick.seat in each.holders for each in night.picks) else NO_EFFECT


BLOCK = Block()
