from collections.abc import Collection

from moderator_app.games.hidden_roles.rules.night import Night, Pick
from moderator_app.games.hidden_roles.rules.power import Question, Wakes
from moderator_app.games.hidden_roles.rules.words import Answers
from moderator_app.text import _

VISITS = _(
    "A player visits whomever they pick, unless blocked. For a shared attack, "
    "only the first in seat order who is not blocked goes."
)


class Track(Question):
    id = "track"
    wakes = Wakes.LAST
    summary = _("Learns whom a player visited")
    text = _("At night, follow one player and learn whom they visited.")
    effect = _("Is told whom the player visited, once everyone has picked.")
    ruling = VISITS
    wake = _("{role}, wake up. Whom do you follow?")
    answers = Answers(
        to_leader=(_("Point at whom they visited. Say nothing."), _("They visited nobody. Say nothing.")),
        on_card=(_("Visited by {names}: {found}"), _("Visited nobody: {names}")),
        in_story=(_("went to: {found}"), _("went nowhere")),
    )

    def answer(self, night: Night, pick: Pick) -> tuple[int, ...]:
        return tuple(sorted({each.seat for each in night.picks if pick.seat in night.visitors(each)}))

    def deduce(self, night: Night, pick: Pick) -> tuple[Collection[int], Collection[int]]:
        return (), (pick.seat,) if night.leaving.intersection(self.answer(night, pick)) else ()


TRACK = Track()
