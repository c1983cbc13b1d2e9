"""Connecting, and the two kinds of transaction: reading freely, or writing one table at a time."""

from contextlib import suppress
from threading import Lock
from typing import Any

from blinker import Signal
from flask import Flask, current_app
from sqlalchemy import Select, bindparam, event, func, select
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm.attributes import set_committed_value

from moderator_app.config import Config, StartupError
from moderator_app.storage import health
from moderator_app.storage.models import Seat, Table, db

_BUSY_SECONDS = 5
# FULL, and on macOS fullfsync: a tap that was answered survives a power cut.
# secure_delete: a deleted game leaves no bytes behind.
SQLITE_PRAGMAS = (
    f"busy_timeout={1000 * _BUSY_SECONDS}",
    "synchronous=FULL",
    "fullfsync=ON",
    "foreign_keys=ON",
    "secure_delete=ON",
)
STORAGE_ERRORS = (SQLAlchemyError, health.DatabaseGone)
# After each commit, a table's code goes to this process by the signal, and to others by PostgreSQL's channel.
table_changed = Signal()
CHANNEL = "moderator_tables"

# Without the timeouts, a database that vanishes would hold the server for minutes. The URL overrides these.
_POSTGRES_DEFAULTS = {
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
}
_TABLE = select(Table).where(Table.code == bindparam("code"))
_LOCKED_TABLE = _TABLE.with_for_update()
_SEATS = select(Seat).where(Seat.code == bindparam("code")).order_by(Seat.order)


def connect(app: Flask, config: Config) -> None:
    url = config.database_url
    # Parameters hold roles and keys, which must not reach a log by way of an error.
    options: dict[str, object] = {"hide_parameters": True}
    if not config.sqlite_file:
        url = url.set(query={**_POSTGRES_DEFAULTS, **url.query})
        # A page is drawn from one snapshot. With an old game under a new version, its poll would miss news.
        options["isolation_level"] = "REPEATABLE READ"
        options["pool_pre_ping"] = True
    app.config.update(SQLALCHEMY_DATABASE_URI=url, SQLALCHEMY_ENGINE_OPTIONS=options)
    try:
        db.init_app(app)
    except ImportError:
        raise StartupError(
            "PostgreSQL needs Moderator's postgres extra. "
            'Run pip install ".[postgres]" in its checkout, or pip install "psycopg[binary]".'
        ) from None
    with app.app_context():
        event.listen(db.engine, "handle_error", health.note_damage)
        if config.sqlite_file:
            event.listen(db.engine, "connect", _set_pragmas)
            event.listen(db.engine, "checkin", _end_turn)
            app.extensions["writers_turn"] = Lock()
            # SQLite would let every user of the machine read it. If this fails, connecting says why.
            with suppress(OSError):
                config.sqlite_file.touch(mode=0o600, exist_ok=False)
            # A browser's storage makes its files anew whenever it loads them.
            if not config.pocket:
                health.watch_file(db.engine, config.sqlite_file)


def check_storage() -> None:
    """Raises if the database cannot be read, or has shown damage since the start."""
    db.session.scalar(select(Table.code).limit(1))
    if cause := health.damage.get(db.engine):
        raise health.DatabaseDamaged(cause)


def is_sqlite() -> bool:
    return db.engine.dialect.name == "sqlite"


def begin_writing() -> None:
    db.session.rollback()
    if is_sqlite():
        connection, turn = db.session.connection(), current_app.extensions["writers_turn"]
        # This process's writers queue here. SQLite would have them try again after ever longer sleeps.
        if turn.acquire(timeout=_BUSY_SECONDS):
            connection.info["turn"] = turn
        # SQLite has no row locks, so a writer takes the whole file before it reads anything.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        # A writer that has waited for a lock must see what its holder wrote.
        db.session.connection(execution_options={"isolation_level": "READ COMMITTED"})


def lock_table(code: str) -> Table | None:
    """Holds the table until the next commit or rollback, so racing taps and joins take turns."""
    begin_writing()
    return read_table(code, _LOCKED_TABLE)


def read_table(code: str, query: Select[Any] = _TABLE) -> Table | None:
    """With its seats. Ready-made queries cost half as much as `Session.get` and a lazy load."""
    session = db.session()
    connection = session.connection()
    if is_sqlite() and not connection.connection.in_transaction:
        # Left alone, sqlite3 reads each statement from a later moment, with another thread's tap between.
        connection.exec_driver_sql("BEGIN")
    table: Table | None = session.scalar(query, {"code": code})
    if table:
        set_committed_value(table, "seats", session.scalars(_SEATS, {"code": code}).all())
    return table


def commit_table(table: Table) -> None:
    """Ends the use of `table` for writing, and has the polls that wait on it checked."""
    code = table.code
    if not is_sqlite():
        db.session.execute(select(func.pg_notify(CHANNEL, code)))
    db.session.commit()
    table_changed.send(db.engine, code=code)
    if db.session.info.pop("erase", False):
        erase_deleted()


def erase_on_commit() -> None:
    """For a tap that deletes a group or a game: `commit_table` will then call `erase_deleted`."""
    db.session.info["erase"] = True


def erase_deleted() -> None:
    """Deleted rows stay in SQLite's write-ahead log until it is emptied."""
    if is_sqlite():
        db.session.connection().exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
        db.session.commit()


def _end_turn(_connection: object, record: Any) -> None:
    if turn := record.info.pop("turn", None):
        turn.release()


def _set_pragmas(connection: Any, _record: object) -> None:
    for pragma in SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
