"""Data moves between two phones, and between a phone and a server."""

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
