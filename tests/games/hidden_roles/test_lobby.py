"""Editing a deck, making roles, and keeping them."""

import json
from dataclasses import replace
from random import Random

import pytest

from moderator_app.games.game import Tap, Viewer
from moderator_app.games.hidden_roles.game import HiddenRoles
from moderator_app.games.hidden_roles.lobby.decks import MOST_KEPT, write_deck
from moderator_app.games.hidden_roles.rules.powers import HEAL
from moderator_app.games.hidden_roles.rules.roles import Ability, Role
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.sets import MAFIA, SETS, own
from moderator_app.games.shelf import GAMES
from moderator_app.refusal import Refusal
from moderator_app.text import _
from tests.cast import ADA, BEN, GUS, IVO
from tests.games.hidden_roles.play import CASTS, Play, names_for

SNIPER = {"title": "Sniper {0}", "side": "town", "power": "attack", "uses": "1", "emblem": "dagger"}


class Lobby:
    def __init__(self, game="bugfix", players=9, settings=None):
        self.game, self.names, self.settings = GAMES[game], names_for(players), settings or {}

    def tap(self, *buttons, **fields):
        for button in buttons:
            new = self.game.configure(self.settings, self.names, Viewer(leads=True), Tap.of(button, fields))
            self.settings = json.loads(json.dumps(new))
        return self

    @property
    def view(self):
        return self.game.lobby_view(self.settings, self.names)

    @property
    def cards(self):
        return {role.id: count for role, count in self.view.deck.counts}


@pytest.mark.parametrize("game", SETS)
def test_a_new_table_of_any_size_can_be_dealt_at_once(game):
    for players in range(5, 31):
        assert len(GAMES[game].start({}, names_for(players), Random(0))["roles"]) == players
    assert Lobby(game).view.rules.first_night == ("full" if game == "werewolf" else "meet")


@pytest.mark.parametrize(
    ("players", "taps", "reason"),
    [
        (4, [], "add 1 more player"),
        (31, [], "two tables"),
        (9, ["cards:bug:0"], "at least one Bug"),
        (9, ["cards:bug:5"], "fewer than half"),
        (9, ["cards:hr:2"], "at most one card of this role: HR"),
        (9, ["cards:tester:6"], "2 cards more than there are players"),
    ],
)
def test_an_illegal_deck_says_why_and_is_not_dealt(players, taps, reason):
    lobby = Lobby(players=players).tap(*taps)
    assert reason in str(lobby.view.obstacle)
    with pytest.raises(Refusal, match=reason):
        lobby.game.start(lobby.settings, lobby.names, Random(0))


def test_only_a_role_settled_by_hand_needs_a_leader():
    lobby = Lobby().tap("role", title="Oracle", side="town", power="by_hand").tap("option:host:relay")
    assert lobby.view.obstacle is None
    assert "Oracle: only a leader" in str(lobby.tap("option:host:narrator").view.obstacle)


def test_an_own_role_is_dealt_called_resolved_exported_and_scored():
    lobby = Lobby().tap("role", **SNIPER)
    play = Play(roles=[*CASTS["bugfix"][:IVO], "sniper_0"], written=lobby.settings["roles"])
    assert (lobby.cards["sniper_0"], lobby.cards["developer"]) == (1, 2)
    assert str(play.card(IVO).face.text).endswith("1 use in a game.")
    play.vote().night(sniper_0=ADA)
    assert list(map(str, play.guide.why)) == ["Ada was attacked (Sniper {0})."]
    with pytest.raises(Refusal, match="spent"):
        play.vote().night(sniper_0=BEN)
    assert play.game.export(play.tap("end:team").state)["roles"][0]["uses"] == 1
    assert play.game.scores(play.state)[IVO].title == "Sniper {0}"


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"title": " \u200b"}, "needs a name"),
        ({"title": "tester"}, "already a role"),
        ({"title": "Тимлид"}, "already a role"),
        ({"title": "x" * 25}, "24 characters"),
        ({"text": "x" * 161}, "160 characters"),
        ({"uses": "0"}, "from 1 to 9"),
        ({"uses": "two"}, "not a whole number"),
        ({"power": "link"}, "takes one of"),
    ],
)
def test_a_faulty_role_is_refused_with_its_cause(changes, reason):
    with pytest.raises(Refusal, match=reason):
        Lobby().tap("role", **SNIPER | changes)


def test_a_table_has_a_limited_number_of_own_roles():
    lobby = Lobby().tap(*["copy:tester"] * own.MAX_OWN_ROLES)
    with pytest.raises(Refusal, match="at most 12 roles"):
        lobby.tap("copy:tester")


def test_a_copy_has_a_pick_of_its_own_and_the_leader_orders_the_calls():
    lobby = Lobby().tap("copy:tester", "cards:seer:1", "cards:escort:1", "earlier:seer", "cards:hr:0")
    keys = [call.key for call in lobby.view.deck.calls]
    assert (keys[0], keys[-3:]) == ("escort", ["tester", "seer", "tester_2"])
    assert "Bug" in str(lobby.view.deck.roles["seer"].text)


def test_a_renamed_role_is_called_by_its_new_name_until_that_is_forgotten():
    lobby = Lobby().tap("role:travel_manager", title="Recruiter")
    play = Play(written=lobby.settings["roles"]).vote().until("pick").tap("pick:nobody")
    assert play.said.endswith("Recruiter, wake up. Whom do you attack?")
    assert str(lobby.tap("forget:travel_manager").view.deck.roles["travel_manager"].title) == "Travel manager"


def test_another_sets_pack_cannot_be_borrowed():
    with pytest.raises(Refusal, match="cannot be borrowed"):
        Lobby().tap("cards:don:1")


def test_an_edited_deck_is_kept_when_another_replaces_it():
    lobby = Lobby().tap("role", **SNIPER)
    edited = lobby.cards
    assert lobby.tap("recommended").view.is_recommended
    assert lobby.tap(lobby.view.kept[0].use).cards == edited
    for count in range(20):
        lobby.tap(f"cards:tester:{count}", "keep")
    assert len(lobby.view.kept) == MOST_KEPT


def test_decks_and_own_roles_outlast_a_change_of_set():
    lobby = Lobby().tap("role", **SNIPER).tap("role:bug", title="Glitch")
    mafia = Lobby("mafia", settings=lobby.game.for_another_set(lobby.settings))
    assert [row.role.id for row in mafia.view.rows if not MAFIA.role(row.role.id)] == ["sniper_0"]
    assert Lobby(settings=mafia.game.for_another_set(mafia.settings)).tap("use:0").cards == lobby.cards


def test_a_deck_file_loads_at_another_table_of_its_set():
    lobby = Lobby().tap("role", **SNIPER).tap("cards:hunter:1")
    file = json.dumps(write_deck(lobby.view.deck))
    assert Lobby().tap("load", deck=file).view.deck == lobby.view.deck
    with pytest.raises(Refusal, match="This deck is for Bugfix"):
        Lobby("mafia").tap("load", deck=file)


def test_the_releases_settings_keep_their_deck():
    lobby = Lobby(settings={"deck": {"bugs": 3, "specials": ["hr"]}})
    assert lobby.tap("cards:tester:1").cards == {"bug": 3, "tester": 1, "hr": 1, "developer": 4}


def test_a_new_role_of_known_powers_is_one_entry_in_its_set(monkeypatch):
    nurse = Role("nurse", Side.TOWN, _("Nurse"), _("Heal two victims."), (Ability(HEAL, uses=2),))
    mafia = replace(MAFIA, roles=(*MAFIA.roles[:-1], nurse, MAFIA.filler))
    # What importing the sets would have made of that entry.
    monkeypatch.setitem(SETS, "mafia", mafia)
    monkeypatch.setitem(own.BUILT_IN, "nurse", nurse)
    monkeypatch.setitem(GAMES, "mafia", HiddenRoles(mafia))

    assert Lobby("mafia").tap("cards:nurse:1").view.obstacle is None
    play = Play("mafia", [*CASTS["mafia"][:IVO], "nurse"]).vote().night(mafia=GUS, nurse=GUS)
    assert list(map(str, play.guide.why)) == ["Gus was attacked, and saved (Nurse)."]
    assert play.game.restore(play.game.export(play.tap("draw").state))[1]["cards"]["nurse"] == 1
    assert [str(arrow.result) for arrow in play.game.story(play.state).chapters[1].arrows] == [
        "blocked",
        "saved",
    ]
