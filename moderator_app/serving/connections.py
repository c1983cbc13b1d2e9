"""Limits on connections. uvicorn has none for a client that sends its request slowly, or never.

So the event loop puts a protocol of ours in front of uvicorn's, by asyncio's interfaces alone.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

# To take the last reply and send a whole request.
CLIENT_SECONDS = 30

# A connection's client and server, each a host and a port, as in an ASGI scope.
Ends = tuple[Any, Any]


class Connections:
    def __init__(self, most: int) -> None:
        self.most = most
        self.open: dict[Ends, _Connection] = {}

    @contextmanager
    def servers_turn(self, ends: Ends) -> Iterator[None]:
        """The client's time does not run while its request is held or served."""
        if ends in self.open:
            self.open[ends].timer.cancel()
        try:
            yield
        finally:
            if ends in self.open:
                self.open[ends].start_timer()


class LimitedLoop(asyncio.SelectorEventLoop):
    """On Windows too: the default loop there stops listening for good when one accept fails."""

    def __init__(self, connections: Connections) -> None:
        super().__init__()
        self._connections = connections

    async def create_server(self, protocol_factory: Callable[[], Any], *args: Any, **options: Any) -> Any:
        def limited() -> _Connection:
            return _Connection(protocol_factory(), self._connections)

        return await super().create_server(limited, *args, **options)


class _Connection(asyncio.Protocol):
    def __init__(self, http: asyncio.Protocol, connections: Connections) -> None:
        self._http, self._connections = http, connections

    def start_timer(self) -> None:
        self.timer = asyncio.get_running_loop().call_later(CLIENT_SECONDS, self._transport.abort)

    def connection_made(self, transport: Any) -> None:
        # A client that has already left has no address.
        client, server = (transport.get_extra_info(end) or () for end in ("peername", "sockname"))
        self._transport, self._ends = transport, (client[:2], server[:2])
        self._connections.open[self._ends] = self
        self.start_timer()
        self._http.connection_made(transport)
        if len(self._connections.open) > self._connections.most:
            transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self.timer.cancel()
        self._connections.open.pop(self._ends, None)
        self._http.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def eof_received(self) -> bool | None:
        return self._http.eof_received()

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()
