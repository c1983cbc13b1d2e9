"""The app on uvicorn. Flask runs on a few threads, and polls that wait for news are held without one."""

import asyncio
import gc
import socket
import sys
from contextlib import ExitStack, suppress

import uvicorn
from flask import Flask

from moderator_app.serving.connections import Connections, LimitedLoop
from moderator_app.serving.gateway import MAX_HEADER_BYTES, Gateway
from moderator_app.serving.waits import Waits

MAX_CONNECTIONS = 5000
KEEP_ALIVE_SECONDS = 10
# Connections past the limit, which are only told so.
_REFUSED = 50
# For the database, templates and logs.
_SPARE_FILES = 64
_CLOSING_SECONDS = 5
_COLLECT_AFTER_OBJECTS = 10_000


class Server:
    def __init__(self, app: Flask, host: str, port: int) -> None:
        """Raises OSError if it cannot listen there."""
        self._sockets = _listen(host, port)
        most = claim_connections()
        self._connections = Connections(most + _REFUSED)
        self._waits = Waits(app) if "MODERATOR" in app.config else None
        self._gateway = Gateway(app, self._connections, self._waits)
        config = uvicorn.Config(
            self._gateway,
            interface="asgi3",
            http="h11",
            ws="none",
            lifespan="off",
            workers=1,
            log_config=None,
            log_level="error",
            # A URL may be a ticket.
            access_log=False,
            server_header=False,
            proxy_headers=False,
            limit_concurrency=most + 1,
            h11_max_incomplete_event_size=2 * MAX_HEADER_BYTES,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=_CLOSING_SECONDS,
        )
        self._uvicorn = uvicorn.Server(config)

    def run(self) -> None:
        """Until Ctrl+C or SIGTERM. Requests that are being served are finished first."""
        # A full collection stops every thread. So it leaves out all that was imported, and comes seldom.
        gc.freeze()
        gc.set_threshold(_COLLECT_AFTER_OBJECTS)
        try:
            with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=self._new_loop) as runner:
                runner.run(self._serve())
        finally:
            self._gateway.close()

    def _new_loop(self) -> LimitedLoop:
        return LimitedLoop(self._connections)

    async def _serve(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            if self._waits:
                tasks.create_task(self._waits.watch(lambda: self._uvicorn.should_exit))
            await self._uvicorn.serve(self._sockets)


def _listen(host: str, port: int) -> list[socket.socket]:
    """`create_server` leaves out SO_REUSEADDR on Windows, where it would hide that the port is busy."""
    # "::" stands for every address, of both kinds.
    name = None if host in ("::", "*") else host.strip("[]")
    found = socket.getaddrinfo(name, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
    with ExitStack() as opened:
        sockets = [
            opened.enter_context(socket.create_server(address, family=family))
            for family, _kind, _protocol, _name, address in dict.fromkeys(found)
        ]
        for listener in sockets:
            # Inherited by each connection. Without it a reply's body waits 40 ms behind its headers.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        opened.pop_all()
    return sockets


def claim_connections() -> int:
    """A shell usually allows 256 or 1,024 open files, and past that the database could not open its own."""
    if sys.platform == "win32":
        # There is no poll(), and select() fails past some 500 sockets.
        return 400
    import resource

    spare = _REFUSED + _SPARE_FILES
    wanted = MAX_CONNECTIONS + spare
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < wanted:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < wanted else wanted, hard))
        return resource.getrlimit(resource.RLIMIT_NOFILE)[0] - spare
    return MAX_CONNECTIONS
