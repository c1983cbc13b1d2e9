"""A poll with no news is answered from one indexed read, ahead of Flask. The real server can also hold it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import parse_qsl
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask
from werkzeug.http import parse_cookie

from moderator_app.storage.database import STORAGE_ERRORS
from moderator_app.storage.models import db
from moderator_app.tables import codes, news
from moderator_app.web.core.shared import SHARED
from moderator_app.web.core.table_page import version
from moderator_app.web.core.visitor import PHONE_COOKIE, phone_id

QUIET_HEADERS = (("Cache-Control", "no-store"),)

_PATH = re.compile(f"/t/([{codes.ALPHABET}]{{{codes.TABLE_CODE}}})/poll")


@dataclass(frozen=True, slots=True)
class Poll:
    code: str
    phone: str
    known: str
    waits: bool

    def is_current(self, table: news.Versions, key: str) -> bool:
        """Time that has run out counts as news: the poll's route then ends the step."""
        seen = news.seen_by(table, table.seats, self.phone)
        return not table.is_due and self.known == version(key, self.code, *seen)


def read_poll(environ: WSGIEnvironment) -> Poll | None:
    path = environ["REQUEST_METHOD"] == "GET" and _PATH.fullmatch(environ.get("PATH_INFO", ""))
    if not path:
        return None
    query = dict(parse_qsl(environ.get("QUERY_STRING", "")))
    phone = phone_id(parse_cookie(environ).get(PHONE_COOKIE, ""))
    return Poll(path[1], phone, query.get("v", ""), query.get("wait") == "1")


def init_app(app: Flask) -> None:
    with app.app_context():
        engine = db.engine
    flask_app = app.wsgi_app

    def is_quiet(poll: Poll) -> bool:
        # An error is left to the poll's route, which words it.
        with suppress(*STORAGE_ERRORS):
            table = news.read_versions(engine, [poll.code]).get(poll.code)
            return table is not None and poll.is_current(table, app.config["SECRET_KEY"])
        return False

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # A server that shares a drawing between polls has just read their versions itself.
        if SHARED not in environ and (poll := read_poll(environ)) and is_quiet(poll):
            start_response("204 No Content", list(QUIET_HEADERS))
            return []
        return flask_app(environ, start_response)

    app.wsgi_app = answer  # type: ignore[method-assign]
