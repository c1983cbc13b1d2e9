from moderator_app.games.hidden_roles.rules.night import Night, Pick
from moderator_app.games.hidden_roles.rules.power import Answer, Question
from moderator_app.games.hidden_roles.rules.words import Answers, Words
from moderator_app.text import _

# For a check that looks for one role, whose title is {sought}.
SEEKING = Answers(
    to_leader=(_("This is the {sought}. Say nothing."), _("This is not the {sought}. Say nothing.")),
    on_card=(_("The {sought}: {names}"), _("Not the {sought}: {names}")),
    in_story=(_("found the {sought}"), _("not the {sought}")),
)


class Inspect(Question):
    id = "inspect"
    summary = _("Learns whether a player is guilty")
    text = _("At night, check one player and learn whether they are guilty or not.")
    effect = _("Is told yes or no. A disguise turns the answer round.")
    ruling = _("To a check, someone who plays alone is innocent.")
    wake = _("{role}, wake up. Whom do you check?")

    def answer(self, night: Night, pick: Pick) -> Answer:
        return night.roles[pick.seat].id == pick.seeks if pick.seeks else night.seems_guilty(pick.seat)

    def answers_in(self, words: Words) -> Answers:
        return words.pack.answers


INSPECT = Inspect()
