"""Data moves between two phones, and between a phone and a server."""

import gzip
import sqlite3
from contextlib import closing
from io import BytesIO

import pytest
from click.testing import CliRunner

from moderator_app.cli import main
from moderator_app.config import ROOT
from moderator_app.pocket import evening
from tests.cast import NAMES
from tests.pocket.pocket import Pocket
from tests.web.leading import until
from tests.web.phone import Phone, join, start_table
from tests.web.test_lobby import edit
from tests.web.test_moving_groups import groups_on_home
from tests.web.test_seats import standings


def restore(pocket, backup):
    return Phone(pocket).open("/backup").tap("Restore", backup=(BytesIO(backup), "backup.db"))


def command(data, *arguments):
    return CliRunner().invoke(main, arguments, env={"MODERATOR_DATA_DIR": str(data)}).stdout


def changed(backup, script):
    with closing(sqlite3.connect(":memory:")) as database:
        if backup:
            database.deserialize(backup)
        database.executescript(script)
        return database.serialize()


@pytest.fixture
def playing(pocket):
    return until(start_table(pocket, NAMES), "vote")


def test_a_backup_is_led_from_another_phone(playing, tmp_path):
    with closing(Pocket(tmp_path / "other")) as other:
        assert "is restored" in restore(other, playing.get("/backup/file").data).text
        assert Phone(other).open(playing.table).tap("Next").status == 200


def test_a_backup_opens_as_a_servers_database(playing, open_app, tmp_path):
    (tmp_path / "moderator.db").write_bytes(playing.get("/backup/file").data)
    phone = Phone(open_app({"MODERATOR_DATA_DIR": str(tmp_path)})).open("/code")
    code = command(tmp_path, "recover", playing.table.rpartition("/")[2]).strip()
    phone.post("/code", {"csrf": phone.page.select_one("[name=csrf]")["value"], "code": code})
    assert (phone.step, phone.tap("Next").status) == ("vote", 200)


def test_a_servers_backup_is_led_from_the_phone_without_its_players_phones(app, pocket, tmp_path):
    leader = start_table(app, [])
    join(app, leader, NAMES)
    leader.tap("Deal").send("pass", "lock:all", pin="1234")
    command(tmp_path, "backup", str(tmp_path / "copy.db"))
    restore(pocket, (tmp_path / "copy.db").read_bytes())
    phone = Phone(pocket).open(leader.table)
    assert (phone.step, "Pass this phone round" in phone.text) == ("dealt", True)


def test_the_first_releases_database_is_migrated(pocket):
    old = changed(b"", (ROOT / "tests/fixtures/database-0001-entries-1.sql").read_text(encoding="utf-8"))
    assert "is restored" in restore(pocket, old).text
    assert Phone(pocket).open("/").page.select("[action$=regroup], .link[href^='/t/']")


def finish(leader):
    return leader.open(leader.table).send("deal").send("tap", "draw").send("lobby")


def test_restoring_keeps_the_games_played_since_and_brings_back_a_deleted_one(pocket, frozen):
    leader = finish(start_table(pocket, NAMES))
    backup = leader.get("/backup/file").data
    frozen.advance(60)
    forget = leader.open(f"{leader.table}/group").button("Delete for good")["value"]
    edit(finish(leader.send("forget", forget)), "Ivo", "rename", name="Ivan")
    until(leader, "vote")
    other = start_table(pocket, ["Zoe"])
    for _again in range(2):
        restore(pocket, backup)
        assert (leader.open(leader.table).step, other.open().seats) == ("vote", ["Zoe"])
        assert standings(leader) == dict.fromkeys([*NAMES[:-1], "Ivan"], 2)


@pytest.mark.parametrize(("played_here", "step"), [(False, "vote"), (True, "dealt")])
def test_two_phones_games_of_one_group_are_joined(pocket, tmp_path, frozen, played_here, step):
    leader = finish(start_table(pocket, NAMES))
    with closing(Pocket(tmp_path / "other")) as other:
        start_table(other, ["Zoe", "Yan"])
        restore(other, leader.get("/backup/file").data)
        finish(leader)
        if played_here:
            leader.tap("Deal")
        frozen.advance(60)
        there = until(finish(Phone(other).open(leader.table)), "vote")
        restore(pocket, there.get("/backup/file").data)
    assert leader.open(leader.table).step == step
    assert standings(leader) == dict.fromkeys(NAMES, 3)
    assert len(groups_on_home(leader)) == 2


def test_a_backup_of_release_430253e_joins_the_phones_own_groups(playing, pocket):
    backup = gzip.decompress((ROOT / "tests/fixtures/release-430253e/pocket-backup.db.gz").read_bytes())
    home = restore(pocket, backup).open("/")
    friday = home.open(home.page.find(string="Friday").find_parent("a")["href"])
    assert (friday.step, playing.open().step) == ("vote", "vote")
    assert standings(friday) == dict.fromkeys(NAMES, 1)
    assert "Sniper" in start_table(pocket, NAMES, "mafia").text


def test_polls_stay_quiet_under_the_backups_key(playing, tmp_path):
    with closing(Pocket(tmp_path / "other")) as other:
        restore(other, playing.get("/backup/file").data)
        assert not Phone(other).open(playing.table).poll()


@pytest.mark.parametrize("options", [["picks:phones", "voting:phones"], ["host:narrator"]], ids=str)
def test_a_game_on_many_phones_goes_on_on_this_one(app, pocket, tmp_path, options):
    leader = start_table(app, NAMES)
    join(app, leader, NAMES)
    for option in options:
        assert leader.send("setup", f"option:{option}").status == 200
    leader.tap("Deal")
    command(tmp_path, "backup", str(tmp_path / "copy.db"))
    restore(pocket, (tmp_path / "copy.db").read_bytes())
    phone = until(Phone(pocket).open(leader.table), "pick")
    assert phone.page.select("#roles")
    assert until(phone.send("lobby"), "pick").page.select("#roles")


def test_without_pin_or_recovery_code_the_game_goes_on_and_says_so_to_its_end(pocket, app):
    leader = start_table(pocket, NAMES).tap("Deal").send("pass", "lock:all", pin="1234")
    assert leader.tap("Go on without the PIN").step == "dealt"
    assert "unlocked without its PIN" in leader.send("pass", "lock:all", pin="4321").text
    assert "without its PIN" not in leader.tap("Unlock", pin="4321").send("deal").text
    assert "unlocked without its PIN" in until(leader.undo(), "vote").text
    served = start_table(app, NAMES).tap("Deal").send("pass", "lock:all", pin="1234")
    assert (served.send("unlock").status, served.step) == (422, "passing")


def test_a_record_moves_both_ways(playing, pocket, app):
    def imported(where, record):
        phone = Phone(where).open("/").tap("Import", record=(BytesIO(record), "record.json"))
        return phone.get(f"{phone.table}/record.json").data

    record = playing.get(f"{playing.table}/record.json").data
    assert imported(pocket, imported(app, record)) == record


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda backup: b"", "not a Moderator backup"),
        (lambda backup: b'{"format": 1}', "not a Moderator backup"),
        (lambda backup: changed(b"", "CREATE TABLE songs (name)"), "not a Moderator backup"),
        (lambda backup: backup[: len(backup) // 2], "damaged"),
        (lambda backup: changed(backup, "DROP TABLE entries"), "damaged"),
        (lambda backup: changed(backup, "UPDATE alembic_version SET version_num = '9999'"), "newer"),
    ],
)
def test_a_bad_file_changes_nothing(playing, pocket, spoil, reason):
    backup = playing.get("/backup/file").data
    assert reason in restore(pocket, spoil(backup)).notice
    assert playing.get("/backup/file").data == backup


def test_a_backup_may_be_larger_than_any_other_form(playing, pocket):
    large = changed(playing.get("/backup/file").data, "CREATE TABLE more AS SELECT zeroblob(3000000)")
    assert "is restored" in restore(pocket, large).text


def test_whoever_holds_a_locked_phone_can_neither_save_nor_restore(pocket, frozen):
    leader = start_table(pocket, NAMES).tap("Deal")
    backup = leader.get("/backup/file").data
    path, fields = Phone(pocket).open("/backup").form("Restore", backup=(BytesIO(backup), "backup.db"))
    leader.send("pass", "lock:all", pin="1234")
    assert leader.get("/backup/file").status_code == Phone(pocket).post(path, fields).status == 403
    assert leader.table.endswith(pocket.bridge.playing_table())

    frozen.advance(evening.HOURS * 3600 + 1)
    assert (leader.get("/backup/file").status_code, pocket.bridge.playing_table()) == (200, None)
