from collections.abc import Collection

from moderator_app.games.hidden_roles.rules.night import Night, Pick, neighbours
from moderator_app.games.hidden_roles.rules.power import Answer, Question
from moderator_app.games.hidden_roles.rules.words import Answers
from moderator_app.text import _


class Sniff(Question):
    id = "sniff"
    single = True
    summary = _("Checks three neighbours at once, until the first “no”")
    text = _("At night, check a player and both neighbours: is any guilty? A “no” ends your power.")
    effect = _("Is told whether the player or a living neighbour looks guilty. A “no” spends the power.")
    wake = _("{role}, wake up. Who is in the middle of your three?")
    answers = Answers(
        to_leader=(
            _("One of the three looks guilty. Say nothing."),
            _("None of the three does. Say nothing."),
        ),
        on_card=(_("Guilt at or next to: {names}"), _("No guilt at or next to: {names}")),
        in_story=(_("found guilt nearby"), _("found nothing, and lost the power")),
    )

    def answer(self, night: Night, pick: Pick) -> Answer:
        return any(map(night.seems_guilty, _three(night, pick)))

    def is_spent_by(self, answer: Answer) -> bool:
        return not answer

    def deduce(self, night: Night, pick: Pick) -> tuple[Collection[int], Collection[int]]:
        return () if self.answer(night, pick) else _three(night, pick), ()


def _three(night: Night, pick: Pick) -> set[int]:
    return {pick.seat, *neighbours(night.alive, pick.seat)}


SNIFF = Sniff()
