from moderator_app.games.hidden_roles.rules.night import Night, Pick, Stage
from moderator_app.games.hidden_roles.rules.outcomes import SAVED, Outcome
from moderator_app.games.hidden_roles.rules.power import Aim, Wakes
from moderator_app.games.hidden_roles.rules.powers.block import BLOCK
from moderator_app.games.hidden_roles.rules.powers.protect import Saving, repeats
from moderator_app.text import Text, _


class Jail(Saving):
    id = "jail"
    stage = Stage.BLOCK
    wakes = Wakes.FIRST
    summary = _("Blocks a player, and keeps them safe")
    text = _("At night, shut another player away. They are safe from attack, and their power does nothing.")
    effect = _("Blocks another player, and saves them from every attack.")
    wake = _("{role}, wake up. Whom do you shut away?")

    def objection(self, aim: Aim) -> Text | None:
        return _("This power is for use on another player.") if aim.seat in aim.holders else repeats(aim)

    def act(self, night: Night, pick: Pick) -> None:
        BLOCK.act(night, pick)
        super().act(night, pick)

    def outcome(self, night: Night, pick: Pick) -> Outcome:
        return SAVED if super().outcome(night, pick) is SAVED else BLOCK.outcome(night, pick)


JAIL = Jail()
