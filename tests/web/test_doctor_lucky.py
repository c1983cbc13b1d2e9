"""Kill Doctor Lucky at a table: set-up, who may tap what, Undo, and records."""

import json
from io import BytesIO
from random import Random

import pytest

from moderator_app.games.doctor_lucky.board_file import EXAMPLE
from moderator_app.games.doctor_lucky.house_rules import CHOICES
from moderator_app.tables.log import MAX_ENTRIES
from tests.cast import NAMES
from tests.web.phone import Phone, join, start_table

THREE = NAMES[:3]
FOILED = "attempt:0", "unseen", "strike:1:0:0", "fail:2:0"


def taps(phone, *buttons):
    for button in buttons:
        phone.tap(button)
        assert (phone.status, phone.notice) == (200, None), button
    return phone


def lobby(app, *choices, names=THREE, **phone):
    return taps(start_table(app, names, "doctor_lucky", **phone), *choices)


def shown(phone, selector):
    return phone.page.select_one(selector).get_text(" ", strip=True)


def imported(phone, record):
    fields = {f["name"]: f["value"] for f in phone.open("/").page.select("#import input[type=hidden]")}
    return phone.post("/import", fields | {"record": (BytesIO(record), "record.json")})


@pytest.fixture
def table(app):
    """Ada is to play, and the Doctor is in room 5."""
    leader = lobby(app)
    players = join(app, leader, THREE)
    taps(leader, "Start the game", "doctor:5", "turn:0")
    return leader, *(phone.open() for phone in players.values())


def test_each_game_loads_only_its_own_assets(app):
    home = Phone(app).open("/")
    assert home.page.select_one("a[href='/new/doctor_lucky']")
    for page in (home, start_table(app, NAMES), start_table(app, NAMES).tap("Deal")):
        assert not page.page.select("[href^='/static'][href*=doctor_lucky]")
    assert "belongs to its publisher" in home.open("/new/doctor_lucky").text
    assert "bugfix" not in home.html + lobby(app, "Start the game").html


def test_too_few_players_get_the_reason(app):
    assert (
        "takes 3 to 7 players, and this table has 2"
        in lobby(app, names=NAMES[:2]).tap("Start the game").notice
    )


def test_only_the_leader_sets_up(app):
    leader = lobby(app)
    ada = join(app, leader, ["Ada"])["Ada"]
    assert ada.send("setup", "rule:dog:both").notice == "Only the leader sets the game up."


def test_players_take_their_own_steps_and_everyone_follows(table):
    leader, ada, ben, cleo = table
    token = cleo.page.select_one("[name=csrf]")["value"]
    taps(ada, "attempt:0", "unseen", "strike:1:0:0")
    assert all(phone.poll() for phone in (leader, ben, cleo))
    assert not cleo.page.select("button[name=do]")
    assert "another player" in cleo.post(*ben.form("fail:1:0", csrf=token)).notice
    taps(ben, "fail:1:0")
    assert ada.poll()
    taps(ada, "next", "end")
    assert cleo.poll()
    assert (shown(cleo, "[data-doctor] b"), shown(cleo, "[data-pool]"), shown(cleo, "h1 bdi")) == (
        "6",
        "29",
        "Ben",
    )


@pytest.mark.parametrize("step", ["quit", "spite:0:5", "turn:1", "follow:0", "attempt:1"])
def test_corrections_are_the_leaders(table, step):
    leader, ada, *_others = table
    assert "another player" in ada.send("tap", step).notice
    assert leader.send("tap", step).status == 200


def test_a_watcher_has_no_buttons_and_cannot_tap(app, table):
    watcher = Phone(app).open("/")
    token = watcher.page.select_one("[name=csrf]")["value"]
    assert not watcher.open(table[0].table).page.select("button[name=do]")
    assert watcher.send("tap", "end", csrf=token).status == 403


def test_two_phones_ending_one_turn_end_it_once(table):
    leader, ada, *_others = table
    taps(ada, "end")
    assert leader.tap("end").status == 409
    assert shown(leader, "[data-doctor] b") == "6"


def test_a_step_that_changes_nothing_leaves_other_phones_current(table):
    leader, ada, *_others = table
    taps(leader, "doctor:5")
    assert ada.tap("end").status == 200


def test_the_doctor_is_sent_to_an_unnumbered_space(table):
    leader = table[0].tap("doctor:12", beside="on")
    assert "No number" in shown(leader, "[data-doctor]")
    assert shown(leader, "[data-ahead]") == "12"


def test_undo_warns_before_it_takes_back_a_verdict_and_its_spite(table):
    leader = taps(table[0], *FOILED)
    assert shown(leader, "[data-pool]") == "29"
    taps(leader, "Undo anyway")
    assert (leader.step, shown(leader, "[data-pool]")) == ("failure", "30")


def test_a_table_that_logs_only_attempts_needs_no_opening(app):
    leader = lobby(app, "rule:follow:attempts", "rule:dog:spite")
    ben = join(app, leader, ["Ben"])["Ben"]
    taps(leader, "Start the game", *FOILED, "next")
    assert not leader.page.select("[data-doctor]")
    ben.open().tap("take:1", number="1")
    taps(ben, "attempt:1", "unseen")
    assert shown(ben, "[data-value]") == "2"


def test_the_menu_corrects_spite_and_pawns(app):
    leader = lobby(app, "board:example", "Start the game", "doctor:3", "turn:0")
    leader.open(f"{leader.table}/menu").tap("spite:1", number="4")
    leader.open(f"{leader.table}/menu").tap("move:1", number="8")
    assert shown(leader, "[data-seat=Ben]") == "Ben Spite 4 Landing"
    leader.tap("move:0:3")
    assert shown(leader, "[data-finding]") == "With the Doctor. Witnesses: Ben."


def test_a_faulty_board_comes_back_with_its_fault_and_the_old_one_stays(app):
    leader = lobby(app, "board:example")
    faulty = EXAMPLE.replace('start = "Porch"', 'start = "</textarea>"')
    leader.post(*leader.form("board:paste", paste=faulty), htmx=False)
    assert leader.notice == "start: “</textarea>” is not in “spaces”."
    assert leader.page.select_one("#board[open] #paste").text.removeprefix("\n") == faulty
    assert "Quince Lodge" in shown(leader, "[data-board]")


def test_a_board_that_was_switched_off_stays_off_though_its_text_is_sent_with_the_start(app):
    leader = lobby(app, "board:example", "board:off").tap(
        "Start the game", paste=EXAMPLE.replace("\n", "\r\n")
    )
    assert leader.step != "lobby"
    assert "Porch" not in leader.get(f"{leader.table}/record.json").text


def test_the_example_downloads_uploads_and_is_remembered_for_the_next_table(app):
    leader = lobby(app, "rule:dog:both")
    example = leader.get(leader.page.select_one("#board a[download]")["href"]).data
    leader.tap("board:upload", upload=(BytesIO(example.replace(b"Quince", b"<i>Pear")), "board.toml"))
    taps(leader, "board:off").open("/new/doctor_lucky").tap("Start table")
    assert leader.page.select_one("#dog-both")["aria-pressed"] == "true"
    assert shown(taps(leader, "board:on"), "[data-board]") == "<i>Pear Lodge · 10 spaces · rooms 0–7"


def test_a_board_form_that_is_left_half_done_takes_its_file_before_its_text(app):
    leader = lobby(app, "board:example", "board:off")
    leader.tap("board:save", paste="start =", upload=(BytesIO(EXAMPLE.encode()), "board.toml"))
    assert "Quince" in shown(leader, "[data-board]")
    assert "Pear" in shown(leader.tap("board:save", paste=EXAMPLE.replace("Quince", "Pear")), "[data-board]")
    assert leader.tap("board:upload").notice.startswith("Choose a board file")


def test_nobody_is_attacked_but_the_victim_on_the_screen(app):
    leader = lobby(app, "rule:dog:watchdog", "rule:follow:attempts")
    ada = join(app, leader, ["Ada"])["Ada"]
    taps(leader, "Start the game", "attempt:0")
    taps(ada.open(), "aim:1")
    assert "changed the victim" in leader.tap("unseen").notice
    assert taps(leader, "unseen").step == "weapon"


@pytest.mark.slow
def test_a_game_at_the_logs_limit_is_ended_exported_and_imported(app):
    steps = ["doctor 3", "turn 0", *["end"] * (MAX_ENTRIES - 3)]
    record = {"format": 1, "game": "doctor_lucky", "players": THREE, "steps": steps}
    leader = imported(Phone(app), json.dumps(record).encode())
    assert leader.tap("end").status == 422
    exported = taps(leader.open(f"{leader.table}/menu"), "quit").get(f"{leader.table}/record.json").data
    assert imported(Phone(app), exported).step == "over"


def test_a_board_of_the_largest_size_fits_in_a_tables_settings(app):
    padded = EXAMPLE + "#" + "я" * ((15_999 - len(EXAMPLE)) // 2)
    assert lobby(app).tap("board:paste", paste=padded).notice is None


def test_a_won_game_is_scored_exported_and_imported_with_its_undo(app, table):
    leader = taps(table[0], "attempt:1", "unseen", "strike:1:0:0", "fail:0:0", "fail:0:0")
    record = leader.get(f"{leader.table}/record.json").data
    assert "Won by: Ben" in leader.open(f"{leader.table}/group").text
    other = imported(Phone(app), record)
    assert shown(other, "[data-winner]") == "Ben"
    assert taps(other, "Undo anyway", "fail:1:0").step == "verdict"


def test_a_game_may_end_with_no_winner(table):
    leader = table[0]
    taps(leader.open(f"{leader.table}/menu"), "quit")
    assert "The Doctor lives" in leader.open(leader.page.select_one("#story a")["href"]).text


def test_a_malformed_record_is_refused_in_words(app):
    record = {"format": 1, "game": "doctor_lucky", "players": THREE, "steps": [["doctor", 1]]}
    phone = imported(Phone(app), json.dumps(record).encode())
    assert phone.status == 422
    assert phone.notice.startswith("Step 1")


@pytest.mark.parametrize("seed", range(4))
def test_every_button_that_a_screen_offers_is_taken(app, seed):
    rng = Random(seed)
    choices = [f"rule:dog:{CHOICES['dog'][seed]}", "rule:spite:spent", "rule:failure:spite"]
    leader = lobby(app, *choices, *["board:example"] * (seed % 2), "Start the game", "doctor:0", "turn:0")
    for _tap in range(80):
        offered = {}
        for button in leader.page.select("main form[action$='/tap'] button[value]:enabled"):
            offered.setdefault(button["value"].partition(":")[0], []).append(button["value"])
        if not offered:
            break
        value = rng.choice(offered[rng.choice(list(offered))])
        chosen = {"number": "1"} if leader.step == "turn" and value.startswith("take") else {}
        path, fields = leader.form(value, **chosen)
        assert leader.post(path, fields).status == 200, (value, leader.notice)
        assert leader.get(f"{leader.table}/tv").status_code == 200
