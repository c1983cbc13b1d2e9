from collections.abc import Collection

from moderator_app.games.hidden_roles.rules.night import Night, Pick
from moderator_app.games.hidden_roles.rules.power import Answer, Question
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.rules.words import Answers
from moderator_app.text import _


class Seance(Question):
    id = "seance"
    points = False
    summary = _("Learns whether the day’s vote was right")
    text = _("Each night, learn whether the day’s vote removed someone who was truly guilty.")
    effect = _("Picks nobody. Is told whether the day’s vote removed anyone who was truly guilty.")
    wake = _("{role}, wake up. Was the day’s vote right?")
    answers = Answers(
        to_leader=(_("The vote removed someone guilty. Say nothing."), _("It did not. Say nothing.")),
        on_card=(_("The vote was right: {names}"), _("The vote was wrong: {names}")),
        in_story=(_("the vote was right"), _("the vote was wrong")),
    )

    def subject(self, night: Night) -> int | None:
        return min(night.voted_out, default=None)

    def answer(self, night: Night, pick: Pick) -> Answer:
        return any(night.roles[seat].side is Side.PACK for seat in night.voted_out)

    def deduce(self, night: Night, pick: Pick) -> tuple[Collection[int], Collection[int]]:
        """The model shows every leaver's card, so this tells nothing new."""
        return (), ()


SEANCE = Seance()
