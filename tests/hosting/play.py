"""Playing on without caring who wins, and looking at what was stored."""

import os
from contextlib import contextmanager, suppress
from io import BytesIO

from click.testing import CliRunner
from sqlalchemy import NullPool, create_engine, text

from moderator_app.cli import main
from moderator_app.config import Config
from moderator_app.storage.models import Base
from tests.cast import NAMES
from tests.web.phone import start_table

NO_DATABASE = "its disk is full or its database is away"


def next_form(leader):
    """The path and fields of a tap that adds exactly one entry to a log."""
    match leader.step:
        case "lobby":
            return leader.form("Deal")
        case "over":
            return leader.form("Play again")
        case "vote":
            return leader.form("Next", votes=leader.page.select_one("[data-vote]")["data-vote"])
    for label in ("next", "Next"):
        with suppress(LookupError):
            return leader.form(label)
    seat = leader.page.select_one("main button[data-seat]:not([disabled])")
    return leader.form(seat["data-seat"] if seat else "Nobody")


def move_on(leader):
    leader.post(*next_form(leader))
    assert leader.status == 200, leader.reply.text
    return leader


def play_to(step, leader):
    while leader.step != step:
        move_on(leader)
    return leader


def dealt_table(app, **phone):
    return move_on(start_table(app, NAMES, **phone))


def imported(phone, data):
    return phone.open("/").tap("Import", record=(BytesIO(data), "record.json"))


def position(phone):
    return phone.page.select_one("[name=at]")["value"]


def code_of(phone):
    return phone.table.removeprefix("/t/")


def storage_of(app):
    config = app.config["MODERATOR"]
    if config.sqlite_file:
        return {"MODERATOR_DATA_DIR": str(config.sqlite_file.parent)}
    return {"MODERATOR_DATABASE_URL": config.database_url.render_as_string(hide_password=False)}


@contextmanager
def connected(storage):
    with create_engine(Config.load(storage).database_url, poolclass=NullPool).begin() as connection:
        yield connection


def query(storage, sql, **values):
    with connected(storage) as connection:
        result = connection.execute(text(sql), values)
        return result.all() if result.returns_rows else None


def everything(storage):
    with connected(storage) as connection:
        return {
            table.name: connection.execute(table.select().order_by(*table.primary_key)).all()
            for table in Base.metadata.sorted_tables
        }


def whole_taps(storage, code):
    """The taps stored for a table, once its counters, its logs and its scores are seen to agree."""
    [(taps, length, current)] = query(
        storage, "SELECT taps, length, play_id FROM tables WHERE code = :c", c=code
    )
    plays = query(
        storage,
        "SELECT id, result IS NOT NULL, count(sequence), max(sequence) FROM plays"
        " LEFT JOIN entries ON play_id = id WHERE code = :c GROUP BY id",
        c=code,
    )
    for play, scored, entries, last in plays:
        assert entries == last + 1
        assert entries == length if play == current else scored
    assert sum(entries for _play, _scored, entries, _last in plays) == taps
    return taps


def run(storage, *arguments, **more):
    """A `moderator` command, in this process. An exception that it lets out fails the test."""
    unset = dict.fromkeys(name for name in os.environ if name.startswith("MODERATOR_"))
    return CliRunner().invoke(
        main, list(map(str, arguments)), env=unset | storage, catch_exceptions=False, **more
    )
