"""Brings a database up to this version's schema."""

import time
from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text
from sqlalchemy.exc import DBAPIError, OperationalError

from moderator_app.config import Config, StartupError
from moderator_app.storage.health import cause_of
from moderator_app.storage.models import Base

MIGRATIONS = Path(__file__).parent / "migrations"
# Files are named after their revisions, which count up. That spares a routine start from loading Alembic.
REVISIONS = sorted(path.name.split("_")[0] for path in MIGRATIONS.glob("versions/*.py"))
VERSION_TABLE = (
    "CREATE TABLE alembic_version"
    " (version_num VARCHAR(32) NOT NULL, CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num))"
)
_MIGRATION_LOCK = 0x6D6F64


def migrate(engine: Engine, config: Config) -> None:
    try:
        if not _is_current(engine):
            _upgrade(engine)
        with engine.connect() as connection:
            if config.pocket:
                # A browser's storage saves whole files, so each commit must be in the one file.
                connection.exec_driver_sql("PRAGMA journal_mode=DELETE")
            elif config.sqlite_file:
                _use_write_ahead_log(connection)
            # Finds a read-only database now, and not at the first tap.
            connection.execute(text("DELETE FROM alembic_version WHERE 1 = 0"))
    except DBAPIError as error:
        raise StartupError(
            f"Cannot open the database at {config.place}: {cause_of(error)}. "
            "Check MODERATOR_DATA_DIR or MODERATOR_DATABASE_URL."
        ) from None
    finally:
        # Drops the connection on which foreign keys were turned off.
        engine.dispose()


def _is_current(engine: Engine) -> bool:
    with engine.connect() as connection:
        if not inspect(connection).has_table("alembic_version"):
            return False
        revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is not None and revision not in REVISIONS:
        raise StartupError(
            "This database was made by a newer Moderator and was left untouched. Upgrade Moderator."
        )
    return bool(revision == REVISIONS[-1])


def _use_write_ahead_log(connection: Connection) -> None:
    # Of servers that start together, SQLite fails all but one here at once, whatever the busy timeout.
    for tries_left in reversed(range(50)):
        try:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            return
        except OperationalError as error:
            if not tries_left or "locked" not in cause_of(error):
                raise
            time.sleep(0.1)


def _upgrade(engine: Engine) -> None:
    """One transaction under a lock: a worker that waits for it finds nothing left to do."""
    with engine.connect() as connection:
        if connection.dialect.name == "sqlite":
            # Altering a table recreates it, and with foreign keys on that would delete its children.
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execution_options(isolation_level="READ COMMITTED")
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
        if inspect(connection).has_table("alembic_version"):
            _run_migrations(connection)
        else:
            _create(connection)
        connection.commit()


def _create(connection: Connection) -> None:
    """A new database is made from the models. Loading Alembic would cost the server 14 MB for good."""
    Base.metadata.create_all(connection, checkfirst=False)
    connection.execute(text(VERSION_TABLE))
    connection.execute(text("INSERT INTO alembic_version VALUES (:latest)"), {"latest": REVISIONS[-1]})


def _run_migrations(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config as AlembicConfig

    alembic = AlembicConfig(attributes={"connection": connection})
    alembic.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(alembic, "head")
