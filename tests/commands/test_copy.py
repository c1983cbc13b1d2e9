import gzip
import sqlite3
from contextlib import closing

import pytest

from moderator_app.config import ROOT
from tests.cast import NAMES
from tests.hosting.play import dealt_table, everything, play_to, query, run
from tests.web.phone import start_table
from tests.web.test_lobby import edit
from tests.web.test_seats import recovery_code


@pytest.fixture
def source(tmp_path):
    return {"MODERATOR_DATA_DIR": str(tmp_path)}


@pytest.fixture
def target(postgres):
    return {"MODERATOR_DATABASE_URL": postgres.new_database()}


def rows(storage):
    return {
        name: sorted(map(repr, found)) for name, found in everything(storage).items() if name != "shared_key"
    }


def test_every_row_arrives_and_a_game_goes_on_with_its_pin_and_its_code(open_app, source, target):
    old = open_app(source)
    leader = play_to("over", dealt_table(old)).tap("Play again")
    code = recovery_code(leader)
    leader.send("pass", "lock:all", pin="1234")
    edit(start_table(old, ["Gone"]), "Gone", "remove")
    done = run(source, "copy", target["MODERATOR_DATABASE_URL"])
    assert "Groups: 2. Games: 2." in done.stdout
    assert rows(target) == rows(source)

    new = open_app(target)
    cookie = leader.client.get_cookie("phone", domain="table.test").value
    leader.client = new.test_client()
    leader.client.set_cookie("phone", cookie, domain="table.test")
    assert recovery_code(leader.open(leader.table).tap("Unlock", pin="1234")) == code
    play_to("over", leader.open(leader.table))
    start_table(new, ["New"])
    assert query(target, "SELECT id FROM seats WHERE name = 'New'") == [(len(NAMES) + 2,)]


def test_a_released_database_is_copied_and_itself_left_as_it_was(source, target, tmp_path):
    dump = gzip.decompress((ROOT / "tests/fixtures/release-430253e/tables.sql.gz").read_bytes()).decode()
    with closing(sqlite3.connect(tmp_path / "moderator.db")) as connection:
        connection.executescript(dump)
    before = (tmp_path / "moderator.db").read_bytes()
    assert run(source | {"DATABASE_URL": target["MODERATOR_DATABASE_URL"]}, "copy").exit_code == 0
    assert (tmp_path / "moderator.db").read_bytes() == before
    count = "SELECT count(*) FROM entries"
    assert query(target, count) == query(source, count) != [(0,)]


def test_a_database_with_games_is_left_untouched(open_app, source, target):
    dealt_table(open_app(source))
    dealt_table(open_app(target))
    before = rows(target)
    assert "already holds games" in run(source, "copy", target["MODERATOR_DATABASE_URL"]).stderr
    assert rows(target) == before
