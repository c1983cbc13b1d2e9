"""Hears which tables have changed: in this process and, on PostgreSQL, in every other."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

from flask import Flask
from sqlalchemy import Engine

from moderator_app.storage.database import CHANNEL, table_changed
from moderator_app.storage.models import db

_RETRY_SECONDS = 1


@contextmanager
def listening(app: Flask, changed: Callable[[str], object]) -> Iterator[None]:
    """`changed` gets a table's code, on any thread."""
    with app.app_context():
        engine = db.engine
    stop = Event()
    if engine.dialect.name == "postgresql":
        Thread(target=_listen, args=(engine, changed, stop), name="listener", daemon=True).start()
    try:
        with table_changed.connected_to(lambda _engine, code: changed(code), engine):
            yield
    finally:
        stop.set()


def _listen(engine: Engine, changed: Callable[[str], object], stop: Event) -> None:
    import psycopg

    arguments, options = engine.dialect.create_connect_args(engine.url)
    while not stop.is_set():
        # Requests report an outage. Until it ends, the sweep of held polls stands in for this.
        with suppress(psycopg.Error), psycopg.connect(*arguments, **options, autocommit=True) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            while not stop.is_set():
                for notice in connection.notifies(timeout=_RETRY_SECONDS):
                    if not stop.is_set():
                        changed(notice.payload)
        stop.wait(_RETRY_SECONDS)
