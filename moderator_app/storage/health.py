"""Faults of storage that would otherwise pass in silence: a file that is gone, and a damaged page."""

import sqlite3
from pathlib import Path
from weakref import WeakKeyDictionary

from sqlalchemy import Engine, event
from sqlalchemy.engine import ExceptionContext

# PostgreSQL's data_corrupted and index_corrupted.
_DAMAGED_STATES = ("XX001", "XX002")

# The last damage that each engine met.
damage: WeakKeyDictionary[Engine, str] = WeakKeyDictionary()


class DatabaseGone(Exception):
    """The file was deleted or replaced. SQLite would go on writing to the old one, which no restart finds."""


class DatabaseDamaged(Exception):
    pass


def watch_file(engine: Engine, path: Path) -> None:
    opened = _identity(path)

    def check(*_event: object) -> None:
        if _identity(path) != opened:
            raise DatabaseGone(f"{path} was deleted, moved or replaced")

    # Before connecting too, which would make an empty file in its place.
    event.listen(engine, "do_connect", check)
    event.listen(engine, "checkout", check)


def note_damage(context: ExceptionContext) -> None:
    error = context.original_exception
    if context.engine and is_damage(error):
        damage[context.engine] = cause_of(error)


def is_damage(error: BaseException) -> bool:
    cause = getattr(error, "orig", error)
    # The low byte is SQLite's primary code.
    in_sqlite = getattr(cause, "sqlite_errorcode", 0) & 0xFF in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
    )
    return (
        in_sqlite or getattr(cause, "sqlstate", None) in _DAMAGED_STATES or isinstance(error, DatabaseDamaged)
    )


def cause_of(error: BaseException) -> str:
    """The driver's first line. Later ones may quote a row."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
