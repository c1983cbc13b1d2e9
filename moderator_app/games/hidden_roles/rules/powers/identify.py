from collections.abc import Collection

from moderator_app.games.hidden_roles.rules.night import Night, Pick
from moderator_app.games.hidden_roles.rules.power import Answer, Question
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.rules.words import Answers
from moderator_app.text import _


class Identify(Question):
    id = "identify"
    summary = _("Learns a player’s role")
    text = _("At night, pick one player and learn their true role.")
    effect = _("Is shown the player’s true role, through any disguise.")
    wake = _("{role}, wake up. Whose role do you want to know?")
    answers = Answers(
        to_leader=(_("Show them this screen. Say nothing."),),
        on_card=(_("{names}: {found}"),),
        in_story=(_("saw: {found}"),),
    )

    def answer(self, night: Night, pick: Pick) -> Answer:
        return night.roles[pick.seat]

    def deduce(self, night: Night, pick: Pick) -> tuple[Collection[int], Collection[int]]:
        guilty = night.roles[pick.seat].side in (Side.PACK, Side.ALONE)
        return ((), (pick.seat,)) if guilty else ((pick.seat,), ())


IDENTIFY = Identify()
