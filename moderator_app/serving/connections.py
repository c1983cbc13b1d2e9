"""Limits on connections. uvicorn has none for a client that sends its request slowly, or never."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

# To take the last reply and send a whole request.
CLIENT_SECONDS = 30

# The two ends of a connection, each a host and a port.
Ends = tuple[tuple[str, int], tuple[str, int]]


class Connections:
    def __init__(self, most: int) -> None:
        self._most = most
        self._open: dict[Ends, tuple[asyncio.Transport, asyncio.TimerHandle]] = {}

    def protocol(self) -> type[asyncio.Protocol]:
        """uvicorn's own, extended by asyncio's callbacks alone."""
        opened, closed = self._opened, self._closed

        class Limited(H11Protocol):
            def connection_made(self, transport: Any) -> None:
                super().connection_made(transport)
                # A client that has already left has no address.
                client, server = (transport.get_extra_info(end) or () for end in ("peername", "sockname"))
                self._ends: Any = client[:2], server[:2]
                opened(self._ends, transport)

            def connection_lost(self, exc: Exception | None) -> None:
                closed(self._ends)
                super().connection_lost(exc)

        return Limited

    @contextmanager
    def servers_turn(self, ends: Ends) -> Iterator[None]:
        """The client's time does not run while its request is held or served."""
        if ends in self._open:
            self._open[ends][1].cancel()
        try:
            yield
        finally:
            if ends in self._open:
                self._start_clock(ends, self._open[ends][0])

    def _opened(self, ends: Ends, transport: asyncio.Transport) -> None:
        if len(self._open) < self._most:
            self._start_clock(ends, transport)
        else:
            transport.abort()

    def _closed(self, ends: Ends) -> None:
        if ends in self._open:
            self._open.pop(ends)[1].cancel()

    def _start_clock(self, ends: Ends, transport: asyncio.Transport) -> None:
        self._open[ends] = transport, asyncio.get_running_loop().call_later(CLIENT_SECONDS, transport.abort)
