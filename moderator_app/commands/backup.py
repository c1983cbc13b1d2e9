"""`moderator backup`: one consistent copy of the database, even while it is being played on."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote, urlencode

import click
from sqlalchemy import URL

from moderator_app.commands.storage import existing_config


@click.command()
@click.argument("target", default=".", type=click.Path(path_type=Path))
def backup(target: Path) -> None:
    """Copy the database to the new file TARGET, or into the folder TARGET. Safe while serving."""
    # The app is not built: that would migrate the database, and a backup is what comes before an upgrade.
    config = existing_config()
    try:
        if target.is_dir():
            target /= f"moderator-{datetime.now():%Y%m%d-%H%M%S}.{'db' if config.sqlite_file else 'dump'}"
        if target.exists():
            raise click.ClickException(f"{target} already exists. A backup overwrites nothing.")
        # The file gets its name only when whole, so a failed run leaves nothing that looks like a backup.
        with TemporaryDirectory(prefix=".moderator-", dir=target.parent) as folder:
            draft = Path(folder) / "backup"
            draft.touch(mode=0o600)
            if config.sqlite_file:
                copy_sqlite(config.sqlite_file, draft)
            else:
                _dump_postgres(config.database_url, draft)
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise click.ClickException(f"Cannot back up to {target}: {cause}.") from None
    click.echo(f"Saved {target} ({target.stat().st_size // 1000} KB). It holds every role: keep it private.")


def copy_sqlite(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as connection:
        connection.execute("VACUUM INTO ?", [str(target)])


def _dump_postgres(url: URL, target: Path) -> None:
    program = shutil.which("pg_dump")
    if program is None:
        raise click.ClickException("Backing up PostgreSQL needs pg_dump on PATH. Install its client tools.")
    parts = {"host": url.host, "port": url.port, "user": url.username, "dbname": url.database, **url.query}
    # The password goes in the environment, since anyone can list a process's arguments.
    password = parts.pop("password", url.password)
    environ = os.environ | ({"PGPASSWORD": str(password)} if password else {})
    address = "postgresql://?" + urlencode({k: v for k, v in parts.items() if v}, True, quote_via=quote)
    command = [program, "--format=custom", "--no-password", f"--file={target}", f"--dbname={address}"]
    done = subprocess.run(command, env=environ, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise click.ClickException(f"No backup was made. {done.stderr.strip()}")
