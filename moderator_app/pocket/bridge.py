"""Stands where a server and a browser's cookie jar would: the worker hands it each request of the page."""

import json
from http.cookies import SimpleCookie
from pathlib import Path

from flask import Flask
from jinja2 import ModuleLoader
from sqlalchemy import URL
from werkzeug.test import EnvironBuilder, run_wsgi_app

from moderator_app.app import create_app
from moderator_app.config import ROOT, Config
from moderator_app.pocket import backup, card_screen, evening
from moderator_app.storage.models import db
from moderator_app.tables import log

COMPILED_TEMPLATES = ROOT / "compiled_templates"

Headers = list[tuple[str, str]]


def pocket_app(database: Path) -> Flask:
    # Given no key, the app keeps one in the database, so a backup carries it along.
    app = create_app(Config(URL.create("sqlite", database=str(database)), None, on_lan=False, pocket=True))
    app.register_blueprint(backup.blueprint)
    app.register_blueprint(card_screen.blueprint)
    if COMPILED_TEMPLATES.is_dir():
        app.jinja_env.loader = ModuleLoader(COMPILED_TEMPLATES)
    return app


class Bridge:
    """`mount` is the app's whole address. `cookies` is JSON, which the worker stores with the database."""

    def __init__(self, database: str, mount: str, cookies: str) -> None:
        self._database, self._mount = Path(database), mount
        self._jar: dict[str, str] = json.loads(cookies)
        self.app = pocket_app(self._database)

    @property
    def cookies(self) -> str:
        return json.dumps(self._jar)

    def answer(self, method: str, url: str, headers: str, body: bytes) -> tuple[int, Headers, bytes]:
        path, _mark, query = url.removeprefix(self._mount).partition("#")[0].partition("?")
        cookie = "; ".join(f"{name}={value}" for name, value in self._jar.items())
        environ = EnvironBuilder(
            path,
            self._mount,
            query,
            method,
            headers=[*map(tuple, json.loads(headers)), ("Cookie", cookie)],
            data=bytes(body),
        ).get_environ()
        chunks, status, replied = run_wsgi_app(self.app, environ, buffered=True)
        # A service worker's reply cannot set a cookie.
        for line in replied.getlist("Set-Cookie"):
            self._jar |= {name: morsel.coded_value for name, morsel in SimpleCookie(line).items()}
        replied.remove("Set-Cookie")
        if policy := replied.get("Content-Security-Policy"):
            replied["Content-Security-Policy"] = policy.replace(
                "frame-ancestors 'none'", "frame-ancestors 'self'"
            )
        return int(status[:3]), list(replied), b"".join(chunks)

    def replace(self, database: bytes) -> None:
        """Starts again on what was last stored, when a tap could not be."""
        with self.app.app_context():
            db.engine.dispose()
        log.forget_replays()
        self._database.write_bytes(database)
        self.app = pocket_app(self._database)

    def check(self) -> None:
        """Raises unless the home page can be drawn from this phone's data."""
        status, _headers, _body = self.answer("GET", f"{self._mount}/", "[]", b"")
        if status != 200:
            raise RuntimeError(f"The home page was answered with {status}")

    def playing_table(self) -> str | None:
        with self.app.app_context():
            return evening.playing_table()
