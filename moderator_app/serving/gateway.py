"""From uvicorn to Flask. A request gets a thread only once it has arrived whole and has stopped waiting."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterable
from io import BytesIO
from typing import Any, NamedTuple
from wsgiref.types import WSGIEnvironment

from flask import Flask
from werkzeug.test import run_wsgi_app

from moderator_app.serving.connections import Connections
from moderator_app.serving.lanes import Lane
from moderator_app.serving.waits import Outcome, Waits
from moderator_app.web.core.quiet_polls import QUIET_HEADERS, read_poll
from moderator_app.web.core.shared import SHARED, Shared

MAX_HEADER_BYTES = 64_000
# For an app that sets no limit of its own.
MAX_READ_BYTES = 1_024_000
_SLOW_SECONDS = 0.1

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class Reply(NamedTuple):
    status: int
    headers: Iterable[tuple[str, str]]
    body: bytes = b""


class _Batch(NamedTuple):
    """A table's polls that have news, and wait to be answered together."""

    polls: list[WSGIEnvironment]
    replies: asyncio.Task[list[Reply]]


class Gateway:
    """An ASGI app."""

    def __init__(self, app: Flask, connections: Connections, waits: Waits | None) -> None:
        self._app, self._connections, self._waits = app, connections, waits
        # Apart, so that a tap never queues behind the pages that earlier taps have set off.
        self._taps, self._pages = Lane("tap"), Lane("page")
        self._batches: dict[str, _Batch] = {}

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if reply := await self._answer(scope, receive):
            headers = [(name.encode("latin1"), value.encode("latin1")) for name, value in reply.headers]
            await send({"type": "http.response.start", "status": reply.status, "headers": headers})
            await send({"type": "http.response.body", "body": reply.body})

    def close(self) -> None:
        self._taps.close()
        self._pages.close()

    async def _answer(self, scope: Message, receive: Receive) -> Reply | None:
        """None if the client has hung up."""
        if sum(len(name) + len(value) for name, value in scope["headers"]) > MAX_HEADER_BYTES:
            return Reply(431, [("Content-Type", "text/plain")], b"The request's headers are too large.")
        environ = _environ(scope)
        if not await _read_body(environ, receive, self._app.config["MAX_CONTENT_LENGTH"] or MAX_READ_BYTES):
            return None
        with self._connections.servers_turn((scope["client"], scope["server"])):
            if self._waits and (poll := read_poll(environ)) and poll.waits:
                # With the body read, all that is left to receive is the hang-up.
                match await self._waits.hold(poll, receive()):
                    case Outcome.HUNG_UP:
                        return None
                    case Outcome.QUIET:
                        return Reply(204, [*QUIET_HEADERS, ("X-Waited", "1")])
                    case Outcome.CLOSING:
                        return Reply(204, QUIET_HEADERS)
                    case Outcome.NEWS:
                        return await self._news(poll.code, environ)
            return await self._serve(environ)

    async def _serve(self, environ: WSGIEnvironment) -> Reply:
        lane = self._taps if environ["REQUEST_METHOD"] == "POST" else self._pages
        place = tuple(environ["PATH_INFO"].split("/")[1:3])
        # An import is known to be slow, so nothing waits to find that out.
        return await lane.run(place, lambda: self._run(environ), 0 if place == ("import",) else _SLOW_SECONDS)

    async def _news(self, code: str, environ: WSGIEnvironment) -> Reply:
        """Tables are served in the order of their news. One that has to wait gets only its latest."""
        if code not in self._batches:
            self._batches[code] = _Batch([], asyncio.create_task(self._answer_batch(code)))
        polls, replies = self._batches[code]
        place = len(polls)
        polls.append(environ)
        return (await asyncio.shield(replies))[place]

    async def _answer_batch(self, code: str) -> list[Reply]:
        polls = self._batches[code].polls

        def answer_all() -> list[Reply]:
            common = {SHARED: Shared()}
            return [self._run(poll | common) for poll in polls]

        return await self._pages.run(("t", code), answer_all, _SLOW_SECONDS, lambda: self._batches.pop(code))

    def _run(self, environ: WSGIEnvironment) -> Reply:
        body, status, headers = run_wsgi_app(self._app, environ, buffered=True)
        return Reply(int(status[:3]), headers, b"".join(body))


def _environ(scope: Message) -> WSGIEnvironment:
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin1"),
        "QUERY_STRING": scope["query_string"].decode("latin1"),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": "http",
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for raw_name, raw_value in scope["headers"]:
        name, value = raw_name.decode("latin1").upper(), raw_value.decode("latin1")
        # X_Forwarded_For would pass for X-Forwarded-For. Chunks are joined before the app sees them.
        if "_" not in name and name != "TRANSFER-ENCODING":
            key = (name if name in ("CONTENT-TYPE", "CONTENT-LENGTH") else f"HTTP_{name}").replace("-", "_")
            comma = "; " if name == "COOKIE" else ","
            environ[key] = environ[key] + comma + value if key in environ else value
    return environ


async def _read_body(environ: WSGIEnvironment, receive: Receive, limit: int) -> bool:
    """False if the client hung up. Of a body past the limit the app gets the length, to word its refusal."""
    declared, body, more = int(environ.get("CONTENT_LENGTH", 0)), bytearray(), True
    while more and max(declared, len(body)) <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            return False
        body += message["body"]
        more = message["more_body"]
    environ["CONTENT_LENGTH"], environ["wsgi.input"] = str(max(declared, len(body))), BytesIO(body)
    return True
