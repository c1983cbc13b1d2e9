"""A new power is one module: this one."""

import pytest

from moderator_app.games.hidden_roles.balance.simulation import running_tallies
from moderator_app.games.hidden_roles.rules.night import Stage
from moderator_app.games.hidden_roles.rules.outcomes import NO_EFFECT, Outcome
from moderator_app.games.hidden_roles.rules.power import POWERS, Power
from moderator_app.games.hidden_roles.story.rule_book import rule_book
from moderator_app.text import _
from tests.cast import BEN, GUS
from tests.games.hidden_roles.play import Play

CURED = Outcome(_("cured"))


class Antidote(Power):
    id = "antidote"
    stage = Stage.DEFLECT
    summary = text = effect = _("Saves one player from poison.")

    def act(self, night, pick):
        night.poisoned.discard(pick.seat)

    def outcome(self, night, pick):
        return NO_EFFECT if pick.seat in night.hit else CURED

    def simulate(self, mind, actor):
        return mind.friend(actor)


@pytest.fixture
def play():
    Antidote()
    chemist = {"id": "chemist", "title": "Chemist", "side": "town", "power": "antidote"}
    yield Play("werewolf", ["werewolf", "chemist", "witch", *["villager"] * 4], [chemist])
    del POWERS[Antidote.id]


def test_the_engine_the_words_and_the_model_all_use_it(play):
    position = play.state.position
    assert play.vote().night(poison=GUS, chemist=GUS).left == ()
    assert str(play.card(BEN).face.text) in [
        str(rule.text) for rule in rule_book(position.deck, position.rules).night
    ]
    assert str(play.game.story(play.tap("draw").state).chapters[1].arrows[-1].result) == "cured"
    assert next(running_tallies(position.deck, position.rules, 50)).games == 50
