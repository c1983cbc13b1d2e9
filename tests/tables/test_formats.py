"""What earlier versions stored still opens, and what later ones store is left alone."""

import json
import sqlite3
from contextlib import closing

import pytest

from moderator_app.config import StartupError
from moderator_app.tables import log
from tests.cast import NAMES
from tests.fixtures.make import DATABASE, FOLDER, RECORD, RECORDS, phone_of
from tests.hosting.play import dealt_table, everything, imported, play_to, query, run, storage_of
from tests.web.phone import Phone


def named(path):
    return path.name


def load(dump, folder):
    with closing(sqlite3.connect(folder / "moderator.db")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    return {"MODERATOR_DATA_DIR": str(folder)}


def test_this_version_has_its_fixtures():
    assert DATABASE.exists(), "See tests/fixtures/make.py"


@pytest.mark.parametrize("dump", sorted(FOLDER.glob("database-*.sql")), ids=named)
def test_a_database_opens_whole_and_plays_on(dump, tmp_path, open_app):
    storage = load(dump, tmp_path)
    app = open_app(storage)
    for table, rows in everything(storage).items():
        assert len(rows) == dump.read_text(encoding="utf-8").count(f'INSERT INTO "{table}"'), table
    for code, game in query(storage, "SELECT code, game FROM tables WHERE game != 'bugfix'"):
        assert Phone(app).get(f"/t/{code}/record.json").json == json.loads(RECORDS[game].read_bytes())
    [(code, title)] = query(storage, "SELECT code, title FROM tables WHERE game = 'bugfix'")
    leader, ada = (phone_of(app, who).open(f"/t/{code}") for who in ("leader", "Ada"))
    assert (title, leader.step, leader.seats) == ("Пятница", "vote", NAMES)
    assert ada.role == leader.get(f"/t/{code}/record.json").json["players"][0]["role"]

    story = leader.open(f"/t/{code}/group").page.select_one("[href^='/story/']")["href"]
    assert leader.get(story).status_code == 200
    assert leader.get(f"{story}/record.json").json["phases"] == json.loads(RECORD.read_bytes())["phases"]
    play_to("over", leader.open(f"/t/{code}"))


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*-record-*.json")), ids=named)
def test_a_record_opens_whole(app, path):
    leader = imported(Phone(app), path.read_bytes())
    assert leader.step == "over"
    exported = leader.get(f"{leader.table}/record.json").json
    assert exported == json.loads(RECORDS[exported["game"]].read_bytes())


@pytest.mark.parametrize("path", sorted(FOLDER.glob("bugfix-record-*.json")), ids=named)
def test_a_bugfix_record_replays(path):
    assert json.loads(run({}, "replay", "--json", path).stdout)["winner"] == "team"


def test_a_newer_database_is_refused_untouched(storage, open_app):
    dealt_table(open_app(storage))
    query(storage, "UPDATE alembic_version SET version_num = '9999'")
    before = everything(storage)
    with pytest.raises(StartupError, match="newer Moderator"):
        open_app(storage)
    for command in (["recover"], ["prune", "--yes"]):
        assert "newer Moderator" in run(storage, *command).stderr
    assert everything(storage) == before
    assert query(storage, "SELECT version_num FROM alembic_version") == [("9999",)]


def test_not_a_byte_of_a_newer_sqlite_file_changes(tmp_path, open_app):
    storage = load(DATABASE, tmp_path)
    query(storage, "UPDATE alembic_version SET version_num = '9999'")
    before = (tmp_path / "moderator.db").read_bytes()
    with pytest.raises(StartupError, match="newer Moderator"):
        open_app(storage)
    assert (tmp_path / "moderator.db").read_bytes() == before


def test_a_newer_entry_is_refused_with_the_reason(app, monkeypatch):
    leader = dealt_table(app)
    query(storage_of(app), "UPDATE entries SET format = format + 1")
    monkeypatch.setattr(log, "_replays", {})
    assert "saved by a newer Moderator" in leader.open().text


def test_a_newer_record_is_refused_with_the_reason(app):
    newer = json.loads(RECORD.read_bytes()) | {"format": 999}
    assert "reads records of format" in imported(Phone(app), json.dumps(newer).encode()).notice
