from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from sqlalchemy import event, func, select

from moderator_app.app import create_app
from moderator_app.config import Config
from moderator_app.storage.database import read_table
from moderator_app.storage.models import Seat, db
from tests.cast import NAMES
from tests.hosting.play import code_of, dealt_table, everything, run, storage_of
from tests.web.leading import personal_link, until
from tests.web.phone import join, start_table


def test_a_page_is_drawn_from_one_moment_while_another_worker_writes(storage, open_app):
    app = open_app(storage)
    leader = start_table(app, NAMES)
    with app.app_context(), ThreadPoolExecutor(1) as other_worker:
        read_table(code_of(leader))
        other_worker.submit(leader.send, "seats", "add", names="Jo").result()
        assert db.session.scalar(select(func.count(Seat.id))) == len(NAMES)
    assert leader.seats == [*NAMES, "Jo"]


def test_a_poll_with_no_news_is_one_statement(app):
    leader = start_table(app, NAMES)
    ada, statements = join(app, leader, ["Ada"])["Ada"], []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    assert not ada.poll()
    assert len(statements) == 1


def test_a_deleted_table_takes_all_its_rows_along(app):
    leader = dealt_table(app).tap("Ada")
    assert all(everything(storage_of(app))[table] for table in ("seats", "plays", "entries", "tickets"))
    leader.send("delete")
    assert {table for table, rows in everything(storage_of(app)).items() if rows} <= {
        "allowances",
        "shared_key",
    }


@pytest.mark.parametrize("way", ["the group", "the game", "prune"])
def test_what_is_deleted_leaves_no_name_in_any_file(open_app, tmp_path, frozen, way):
    storage = {"MODERATOR_DATA_DIR": str(tmp_path)}
    leader = until(start_table(open_app(storage), [*NAMES[1:], "Zenobia"]), "discuss")
    # A seat keeps its name when one game goes, so there the trace to look for is the deal.
    trace = b'"tester"' if way == "the game" else b"Zenobia"

    def traces():
        return sum(path.read_bytes().count(trace) for path in tmp_path.glob("moderator.db*"))

    play = everything(storage)["plays"][0].id
    assert traces()
    if way == "prune":
        frozen.advance(400 * 86400)
        run(storage, "prune", "--yes")
    else:
        leader.send(*(["delete"] if way == "the group" else ["forget", f"forget:{play}"]))
    assert everything(storage)["plays"] == []
    assert traces() == 0


@pytest.mark.parametrize(("pocket", "journal"), [(False, "wal"), (True, "delete")])
def test_sqlite_commits_to_the_disk_and_in_a_browser_to_one_file(tmp_path, pocket, journal):
    app = create_app(replace(Config.load({"MODERATOR_DATA_DIR": str(tmp_path)}), pocket=pocket))
    with app.app_context():
        with db.engine.connect() as connection:
            pragmas = ("journal_mode", "synchronous", "fullfsync")
            assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas] == [
                journal,
                2,
                1,
            ]
        db.engine.dispose()


def test_no_cookie_address_or_personal_code_is_stored(app):
    leader = dealt_table(app, address="192.0.2.7")
    ticket = personal_link(leader, "Ada").removeprefix("/k/")
    stored = repr(everything(storage_of(app)))
    for secret in (leader.client.get_cookie("phone", "table.test").value, "192.0.2.7", ticket):
        assert secret not in stored
