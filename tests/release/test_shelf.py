"""`GAMES["bugfix"]` keeps the release's shapes, and still plays what the release could not."""

from functools import reduce
from random import Random

from moderator_app.games.bugfix import steps
from moderator_app.games.bugfix.game import Bugfix
from moderator_app.games.bugfix.roles import Role, Winner
from moderator_app.games.game import Tap, Viewer
from moderator_app.games.shelf import GAMES
from tests.cast import NAMES

GAME, LEADER = GAMES["bugfix"], Viewer(leads=True)


def test_a_program_for_the_release_finds_its_shapes():
    settings = GAME.configure({}, NAMES, LEADER, Tap.of("bugs:3"))
    entry = GAME.start(settings, NAMES, Random(1))
    state = steps.apply(GAME.begin(entry), {"do": "next"})
    assert isinstance(GAME, Bugfix)
    assert (settings["deck"]["bugs"], entry["do"]) == (3, "deal")
    assert GAME.lobby_view(settings, NAMES).odds[Winner.BUGS] > 0.5
    assert sum(role is Role.BUG for role in state.position.roles) == 3
    assert GAME.leader_view(state).call is Role.BUG


def test_a_game_with_an_own_role_is_played_exported_and_restored():
    own = Tap.of("role", {"title": "Intern", "side": "town", "power": "protect"})
    state = GAME.begin(GAME.start(GAME.configure({}, NAMES, LEADER, own), NAMES, Random(1)))
    while GAME.public_view(state).step != "vote":
        state = GAME.apply(state, GAME.decide(state, LEADER, Tap.of("next"), Random(1)))
    record = GAME.export(state)
    _names, _settings, log = GAME.restore(record)
    assert (record["format"], record["roles"][0]["title"]) == (2, "Intern")
    assert GAME.export(reduce(GAME.apply, log[1:], GAME.begin(log[0]))) == record
