"""`moderator copy`: from SQLite to PostgreSQL."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from sqlalchemy import URL, Engine, func, select

from moderator_app.app import create_app
from moderator_app.commands.backup import copy_sqlite
from moderator_app.commands.storage import existing_config, plain_errors
from moderator_app.config import Config, database_url
from moderator_app.storage.copying import copy_all
from moderator_app.storage.models import Play, Table, db


@click.command()
@click.argument("url", envvar="DATABASE_URL")
def copy(url: str) -> None:
    """Copy the SQLite database to the empty PostgreSQL database at URL, or at $DATABASE_URL."""
    config = existing_config()
    with plain_errors(), TemporaryDirectory() as folder:
        target = replace(config, database_url=database_url("The URL", url))
        if config.sqlite_file is None or target.sqlite_file:
            raise click.ClickException(
                f"This copies SQLite to PostgreSQL, not {config.place} to {target.place}."
            )
        # One moment of the source. An older one is migrated here, and itself left as it is.
        moment = Path(folder, "moderator.db")
        copy_sqlite(config.sqlite_file, moment)
        source = replace(config, database_url=URL.create("sqlite", database=str(moment)))
        # A key from the environment stays there, and out of the database.
        key = None if os.environ.get("MODERATOR_SECRET_KEY") else config.secret_key
        with _engine(source) as old, _engine(target) as new, old.connect() as rows, new.begin() as written:
            copy_all(rows, written, key)
            groups, games = (written.scalar(select(func.count()).select_from(each)) for each in (Table, Play))
    click.echo(f"Copied to {target.place}. Groups: {groups}. Games: {games}.")
    click.echo("To serve from there, set MODERATOR_DATABASE_URL to that URL.")


@contextmanager
def _engine(config: Config) -> Iterator[Engine]:
    with create_app(config).app_context():
        engine = db.engine
    try:
        yield engine
    finally:
        engine.dispose()
