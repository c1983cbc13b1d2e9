import json
import os
import subprocess
import sys

import pytest

from moderator_app.tables.log import MAX_ENTRIES
from tests.games.betrayal.house import CARD, GAME, House
from tests.web.haunt import NAMES, briefing, haunted, in_the_house
from tests.web.phone import Phone, join, start_table
from tests.web.test_doctor_lucky import imported


def test_the_odds_page_gives_both_editions_to_one_decimal(app):
    page = Phone(app).open("/betrayal/odds").page
    second, third = ([b.text for b in table.select("td b")] for table in page.select("[data-edition]"))
    assert second[:6] == ["0.1%", "1.0%", "3.8%", "10.7%", "23.0%", "40.3%"]
    assert third[:6] == ["0.0%", "0.0%", "14.8%", "38.3%", "60.5%", "77.0%"]
    assert len(page.select(".plot circle")) == 26


def test_bugfix_loads_nothing_of_betrayal_and_takes_none_of_its_taps(app):
    leader = start_table(app, NAMES)
    for page in (Phone(app).open("/").page, leader.page):
        assert not [tag for tag in page.select("link, script, use") if "betrayal" in str(tag)]
    assert leader.send("move", "next").status == 422
    assert leader.get(f"{leader.table}/briefing/0").status_code == 404


@pytest.mark.slow
def test_neither_companion_is_imported_until_it_is_opened(tmp_path):
    script = (
        "import sys; from moderator_app.app import create_app;"
        "create_app().test_client().get('/');"
        "print([name for name in sys.modules if '.betrayal.' in name or '.doctor_lucky.' in name])"
    )
    environ = os.environ | {"MODERATOR_DATA_DIR": str(tmp_path)}
    assert subprocess.check_output([sys.executable, "-c", script], env=environ, text=True).strip() == "[]"


def test_a_character_is_remembered_at_the_next_table(app):
    host = start_table(app, NAMES, "betrayal")
    join(app, host, ["Ben"])["Ben"].tap("add", **CARD | {"character": "<b>Lodger</b>"})
    fields = {
        f["name"]: f["value"] for f in host.open("/new/betrayal").page.select("[action='/tables'] input")
    }
    host.post("/tables", fields | {"names": "Ben, Eli, Fay"}).tap("Enter the house")
    assert "<b>Lodger</b>" in host.page.select_one("[data-seat=Ben]").text


def test_a_refused_character_keeps_what_was_typed_without_javascript(app):
    host = start_table(app, NAMES, "betrayal")
    path, fields = host.form("Save the character", **CARD | {"speed": "2 3"})
    host.post(path, fields, htmx=False)
    assert host.notice.startswith("Speed: A track has eight values")
    assert host.page.select_one("details[open] #card-speed")["value"] == "2 3"


def test_phones_act_at_once_and_the_host_runs_a_player_without_one(app):
    host, ben, cleo = in_the_house(app)
    host.open(f"{host.table}/explorer/3")
    for phone in (ben, cleo, host):
        assert phone.tap("Might: one step down").status == 200
    assert host.page.select_one("#explorer-name bdi").text == "Dev"
    assert [value.text for value in host.page.select(".party .might")] == ["Might4"] + ["Might3"] * 3
    assert "Only that player" in ben.send("move", "clip:2:might:2").notice


def test_the_hosts_buttons_act_for_the_player_whom_the_heading_names(app):
    def shown():
        omen = host.page.select_one("#haunt-roll")["value"].split(":")[1]
        return " ".join(host.page.h1.text.split()[2:]), NAMES[int(omen)]

    host, _ben, _cleo = in_the_house(app)
    for _turn in range(3):
        host.tap("Next turn")
    assert shown() == ("Turn: Dev", "Dev")
    host.open(f"{host.table}/explorer/3").tap("Next turn")
    assert shown() == ("Your turn", "Ada")
    host.open(f"{host.table}/explorer/3")
    assert shown() == ("Acting for Dev", "Dev")


def test_a_tap_that_another_phone_has_overtaken_is_refused(app):
    host, ben, _cleo = in_the_house(app)
    ben.tap("hurt:1:mental:3")
    for theirs, mine in (("soften:10", "take:10:1"), ("clip:1:might:3", "roll:1:might")):
        host.open(f"{host.table}/explorer/1").tap(theirs)
        assert "Another phone" in ben.tap(mine).notice
    host.send("tap", "wake:1").tap("pin:0", pin="1111").tap("pin:3", pin="4711")
    ben.open()
    host.tap("clip:0:speed:3")
    assert "Another phone" in ben.tap("haunt:lowest:speed", number="1").notice


@pytest.mark.slow
def test_a_haunt_at_the_logs_limit_is_ended_exported_and_imported(app):
    game = House().haunt().write(1, "goal", goal="Flood the cellar").state
    record = GAME.export(game)
    record["moves"] += [{"do": "next"}] * (MAX_ENTRIES - 4)
    host = imported(Phone(app), json.dumps(record).encode())
    assert host.tap("Next turn").status == 422
    exported = host.send("tap", "end:heroes").get(f"{host.table}/record.json").data
    other = imported(Phone(app), exported)
    assert other.step == "over"
    assert other.get(f"{other.table}/record.json").data == exported


def test_a_finished_game_is_exported_and_imported_without_anyones_lock(app):
    host, ben, _cleo = haunted(app)
    briefing(ben, 1).tap("goal", goal="Flood the cellar").tap("pin", pin="4711")
    record = host.send("tap", "end:traitor").get(f"{host.table}/record.json").data
    assert b"phone" not in record
    assert b"pin" not in record
    other = imported(Phone(app), record)
    assert "The traitor wins" in other.text
    assert "Flood the cellar" in other.open(other.page.select_one("#story a")["href"]).text


def test_one_phone_runs_a_whole_table_and_a_stranger_only_watches(app):
    host = start_table(app, NAMES[:3], "betrayal").tap("Enter the house")
    host.send("tap", "wake:2").tap("haunt:none", number="5").tap("monster", monster="Moth", might="4")
    for _turn in range(3):
        host.tap("Next turn")
    assert "Turn: Monsters" in host.page.h1.text
    host.tap("attack", attacker="10", defender="1", trait="might", roll="5", against="3").tap("take:11:2")
    assert host.page.select_one("[data-seat=Ben] .might").text == "Might3"

    stranger = Phone(app).open(host.table)
    assert "Moth" in stranger.text
    assert stranger.get(f"{host.table}/briefing/0").status_code == 403
    assert not stranger.page.select("main button")


def test_a_playing_host_can_split_their_damage_during_the_turn_of_a_player_without_a_phone(app):
    host, _ben, _cleo = in_the_house(app)
    for turn in range(3):
        host.send("move", f"next:{turn}")
    host.send("move", "hurt:0:physical:2").open(host.table)
    assert host.page.select_one("#explorer-name bdi").text == "Dev"
    assert len(host.page.select(".wound button.split")) == 3
