from collections.abc import Collection

from moderator_app.games.hidden_roles.rules.night import Night, Pick
from moderator_app.games.hidden_roles.rules.power import Actor, Mind, Question, Wakes
from moderator_app.games.hidden_roles.rules.powers.track import VISITS
from moderator_app.games.hidden_roles.rules.words import Answers
from moderator_app.text import _


class Watch(Question):
    id = "watch"
    wakes = Wakes.LAST
    summary = _("Learns who visited a player")
    text = _("At night, watch one player and learn who visited them.")
    effect = _("Is told who else visited the player, once everyone has picked.")
    ruling = VISITS
    wake = _("{role}, wake up. Whom do you watch?")
    answers = Answers(
        to_leader=(_("Point at those who came. Say nothing."), _("Nobody came. Say nothing.")),
        on_card=(_("Visitors of {names}: {found}"), _("No visitors: {names}")),
        in_story=(_("saw: {found}"), _("saw nobody")),
    )

    def answer(self, night: Night, pick: Pick) -> tuple[int, ...]:
        came = {seat for each in night.picks if each.seat == pick.seat for seat in night.visitors(each)}
        return tuple(sorted(came.difference(pick.holders)))

    def simulate(self, mind: Mind, actor: Actor) -> int | None:
        return mind.friend(actor, not_self=True)

    def deduce(self, night: Night, pick: Pick) -> tuple[Collection[int], Collection[int]]:
        return (), self.answer(night, pick) if pick.seat in night.leaving else ()


WATCH = Watch()
