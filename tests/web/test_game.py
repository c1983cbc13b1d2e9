"""A led game through its pages."""

import io
import json
import secrets

import pytest
from sqlalchemy import event

from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.storage.models import db
from moderator_app.tables import log
from tests.cast import NAMES, ROLES, record
from tests.web.leading import team_wins, until, vote_out
from tests.web.phone import Phone, start_table


def test_the_deal_draws_on_the_systems_randomness(app, monkeypatch):
    sources = []
    monkeypatch.setattr(Deck, "deal", lambda deck, rng: sources.append(rng) or deck.cards)
    start_table(app, NAMES).tap("Deal")
    assert [type(source) for source in sources] == [secrets.SystemRandom]


def test_each_player_gets_their_own_card_and_keeps_it_through_a_reload(leader, players):
    leader.tap("Deal")
    for phone, role in zip(players.values(), ROLES, strict=True):
        assert phone.poll()
        assert phone.role == phone.open().role == role
        assert (len(phone.page.select("[data-role]")), phone.seats) == (1, NAMES)


def test_a_bug_learns_of_the_others_on_the_cards_face_once_they_have_met(leader, players):
    until(leader, "meet")
    assert "Also a Bug" not in players["Ada"].open().text
    until(leader, "discuss")
    assert "Also a Bug: Ben" in players["Ada"].open().page.select_one("[data-role]").text


def test_the_leader_sees_who_has_looked(leader, players):
    leader.tap("Deal")
    players["Ben"].open().send("looked")
    assert leader.poll()
    assert [seat["data-seat"] for seat in leader.page.select(".seat.lit")] == ["Ben"]


def test_the_leader_sees_a_card_that_was_turned_twice(leader, players):
    leader.tap("Deal")
    players["Ben"].open().send("looked").send("looked")
    assert "turned ×2" in leader.open().page.select_one('[data-seat="Ben"]').text


def test_a_locked_leader_resumes_at_the_same_step_and_players_are_not_held_up(leader, players, frozen):
    until(leader, "pick").tap("Gus")
    frozen.advance(300)
    log._replays.clear()
    assert players["Gus"].open().step == "night"
    assert "Travel manager, wake up" in leader.open().text


def test_one_poll_catches_up_on_two_phases(leader, players):
    leader.tap("Deal")
    sleeper = players["Gus"].open()
    until(vote_out(leader, "Ivo"), "discuss")
    assert sleeper.poll()
    assert (sleeper.step, "Day 2" in sleeper.text, sleeper.poll()) == ("discuss", True, False)


def test_a_repeated_tap_moves_one_step_and_undo_takes_it_back(leader):
    form = until(leader, "discuss").form("Next")
    assert [leader.post(*form).status, leader.post(*form).status, leader.step] == [200, 409, "vote"]
    assert leader.tap("Undo").step == "discuss"
    assert (leader.post(*form).status, leader.step) == (409, "discuss")


def test_a_second_tab_cannot_pick_for_the_next_role(leader):
    form = until(leader, "pick").form("Gus")
    leader.tap("Hana").post(*form)
    assert "changed nothing" in leader.notice
    assert "Travel manager, wake up" in leader.text


def test_a_retried_tap_that_had_landed_is_answered_as_a_success(leader):
    form = until(leader, "discuss").form("Next")
    leader.post(*form).post(*form, headers={"X-Retry": "1"})
    assert (leader.status, leader.step, leader.notice) == (200, "vote", None)


def test_undo_goes_back_from_the_end_to_the_lobby(leader):
    team_wins(leader)
    assert leader.page.select_one("#undo-sheet")
    while leader.step != "lobby":
        assert leader.tap("Undo").status == 200
    assert "No finished games" in leader.open(f"{leader.table}/group").text


def test_play_again_is_one_tap_and_keeps_no_old_role_pick_or_timer(leader, players, rig):
    until(leader, "discuss").tap("start:180")
    team_wins(leader)
    rig(ROLES[::-1])
    assert leader.tap("Play again").step == "dealt"
    assert (players["Ada"].open().role, players["Ivo"].open().role) == ("developer", "bug")
    assert "First night" in leader.tap("Next").text
    assert not until(leader, "discuss").page.select("#timer, .out")
    assert not until(leader, "pick").page.select_one(".recap").text.strip()


def test_dealing_again_in_mid_game_can_be_undone(leader):
    until(leader, "pick").tap("Gus").open(f"{leader.table}/menu")
    assert leader.tap("Deal again").step == "dealt"
    assert "Bugs → Gus" in leader.tap("Undo").text


def test_a_removed_player_keeps_their_place_and_cannot_be_picked(leader):
    until(leader, "pick").open(f"{leader.table}/menu").tap("Remove", seat=NAMES.index("Gus"))
    assert leader.seats == NAMES
    assert leader.page.select_one('[data-seat="Gus"]').has_attr("disabled")


def test_home_offers_games_in_progress_to_their_own_phones_only(app, leader, players):
    table = leader.tap("Deal").table
    offered = [
        bool(p.open("/").page.select(f'[href="{table}"]')) for p in (leader, players["Ada"], Phone(app))
    ]
    assert offered == [True, True, False]


def test_votes_from_phones_are_public_once_the_leader_confirms(app, leader, players):
    until(leader.open().tap("option:voting:phones"), "vote")
    for name in ("Ada", "Ben"):
        players[name].open().tap("Gus")
    tv = Phone(app).open(f"{leader.table}/tv")
    assert not tv.page.select(".votes")
    assert leader.poll()
    leader.tap("Next: vote out Gus")
    assert tv.poll()
    assert tv.page.select_one(".votes").get_text(" ", strip=True).replace(" ,", ",") == "Gus 2 Ada, Ben"


def imported(app, content):
    phone = Phone(app).open()
    return phone.tap("Import", record=(io.BytesIO(content), "game.json"))


def test_an_exported_game_goes_on_at_another_table(app, leader):
    until(vote_out(leader, "Ivo"), "pick").tap("Gus")
    exported = until(leader, "discuss").get(f"{leader.table}/record.json")
    assert exported.json["phases"] == [{"day": ["Ivo"]}, {"night": {"bugs": "Gus"}}]
    copy = imported(app, exported.data)
    assert (copy.step, copy.get(f"{copy.table}/record.json").json) == ("discuss", exported.json)


def test_a_faulty_import_names_the_phase(app):
    assert "Phase 1 (night)" in imported(app, json.dumps(record({"night": {}})).encode()).notice


@pytest.mark.parametrize("token", ["", "0" * 32])
def test_a_form_without_this_phones_token_changes_nothing(leader, token):
    assert leader.tap("Deal", csrf=token).status == 403
    assert leader.open().step == "lobby"


def test_game_pages_are_never_stored_and_run_no_inline_code(leader, players):
    for phone in (leader.tap("Deal").open(), players["Ada"].open()):
        assert phone.reply.headers["Cache-Control"] == "no-store"
        assert phone.reply.headers["Content-Security-Policy"].startswith("default-src 'self'; ")
        assert not phone.page.select("script:not([src]), style, [style]")


def test_a_poll_with_no_news_is_one_read_and_no_replay(app, leader, players):
    until(leader, "pick")
    player = players["Gus"].open()
    log._replays.clear()
    statements = []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *details: statements.append(details[2]))
    assert (player.poll(), len(statements), log._replays) == (False, 1, {})


@pytest.mark.parametrize("label", ["Print this deck", "How to play"])
def test_the_cards_and_the_rules_lead_back_to_the_table(leader, label):
    table = leader.tap("option:cards:paper").table
    leader.open(leader.page.find("a", string=label)["href"])
    assert "Back to the table" in leader.page.select_one(f'[href="{table}"]').text


def test_an_idle_call_says_what_to_tap(leader):
    until(vote_out(leader.tap("rule:reveal:never"), "Cleo"), "pick").tap("Nobody")
    assert "Then tap any name." in leader.page.select_one("[data-idle]").text
