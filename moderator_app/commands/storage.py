"""The database, for commands that work on it beside the server."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import click
from sqlalchemy.exc import DBAPIError

from moderator_app.app import create_app
from moderator_app.config import Config, StartupError
from moderator_app.storage.health import DatabaseGone, cause_of
from moderator_app.storage.models import db


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except StartupError as error:
        raise click.ClickException(str(error)) from None
    except (DBAPIError, DatabaseGone, sqlite3.Error) as error:
        raise click.ClickException(f"The database is unavailable: {cause_of(error)}.") from None


def existing_config() -> Config:
    """A mistyped folder must not pass for a server with no games."""
    with plain_errors():
        config = Config.load()
    if config.sqlite_file and not config.sqlite_file.exists():
        raise click.ClickException(
            f"There is no database at {config.place}. Run this with the server's MODERATOR_* settings."
        )
    return config


@contextmanager
def opened_storage() -> Iterator[None]:
    with plain_errors(), create_app(existing_config()).app_context():
        try:
            yield
        finally:
            db.session.close()
            db.engine.dispose()
