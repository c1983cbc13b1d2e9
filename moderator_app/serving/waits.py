"""Polls that are held until their phone has news. All of it runs on the event loop but the reading."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto

from flask import Flask

from moderator_app.serving.listener import listening
from moderator_app.storage.database import STORAGE_ERRORS
from moderator_app.storage.models import db
from moderator_app.tables import news
from moderator_app.web.core.quiet_polls import Poll

# Under the 30 s after which the most impatient proxies give up.
HOLD_SECONDS = 25.0
# Finds what nobody announced: a command, a second server on SQLite, a lost notification, an outage.
SWEEP_SECONDS = 0.5
TICK_SECONDS = 0.05


class Outcome(Enum):
    NEWS = auto()
    QUIET = auto()
    # The database cannot be read. The app will say why.
    UNKNOWN = auto()
    HUNG_UP = auto()
    CLOSING = auto()


@dataclass
class _Watch:
    """The polls held for one table, and the versions against which all of them have been checked."""

    polls: dict[asyncio.Future[Outcome], Poll] = field(default_factory=dict)
    versions: news.Versions | None = None


class Waits:
    def __init__(self, app: Flask) -> None:
        self._app, self._key = app, app.config["SECRET_KEY"]
        with app.app_context():
            self._engine = db.engine
        self._watches: dict[str, _Watch] = {}
        self._to_read: set[str] = set()
        self._nudged = asyncio.Event()
        self._closed = False

    async def hold(self, poll: Poll, hang_up: Awaitable[object]) -> Outcome:
        """The time runs from the request alone, so that its end tells nothing of what others did."""
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[Outcome] = loop.create_future()
        gone = asyncio.ensure_future(hang_up)
        gone.add_done_callback(lambda _gone: _settle(outcome, Outcome.HUNG_UP))
        timer = loop.call_later(HOLD_SECONDS, _settle, outcome, Outcome.QUIET)
        watch = self._watches.setdefault(poll.code, _Watch())
        watch.polls[outcome] = poll
        if not (watch.versions and poll.is_current(watch.versions, self._key)):
            # The phone may be behind, or ahead of what was last read.
            watch.versions = None
            self._read_again(poll.code)
        try:
            return Outcome.CLOSING if self._closed else await outcome
        finally:
            gone.cancel()
            timer.cancel()
            del watch.polls[outcome]

    async def watch(self, closing: Callable[[], bool]) -> None:
        """Until `closing()`, and then lets every poll go."""
        loop, swept = asyncio.get_running_loop(), 0.0
        try:
            with listening(self._app, lambda code: loop.call_soon_threadsafe(self._read_again, code)):
                while not closing():
                    with suppress(TimeoutError):
                        async with asyncio.timeout(TICK_SECONDS):
                            await self._nudged.wait()
                    if loop.time() - swept >= SWEEP_SECONDS:
                        swept = loop.time()
                        await self._sweep()
                    await self._check()
        finally:
            self._closed = True
            self._release(set(self._watches), Outcome.CLOSING)

    def _read_again(self, code: str) -> None:
        if code in self._watches:
            self._to_read.add(code)
            self._nudged.set()

    async def _sweep(self) -> None:
        self._watches = {code: watch for code, watch in self._watches.items() if watch.polls}
        touched = {}
        if self._watches:
            with suppress(*STORAGE_ERRORS):
                touched = await asyncio.to_thread(news.read_touched, self._engine, list(self._watches))
        for code, watch in self._watches.items():
            if not watch.versions or watch.versions.touched != touched.get(code):
                self._to_read.add(code)

    async def _check(self) -> None:
        due = {code for code, w in self._watches.items() if w.polls and w.versions and w.versions.is_due}
        codes, self._to_read = (self._to_read | due) & self._watches.keys(), set()
        self._nudged.clear()
        if not codes:
            return
        # A poll that arrives during the read may be ahead of it, so it is left to the next one.
        held = {code: set(self._watches[code].polls) for code in codes}
        try:
            found = await asyncio.to_thread(news.read_versions, self._engine, codes)
        except STORAGE_ERRORS:
            self._release(codes, Outcome.UNKNOWN)
            return
        for code in codes:
            self._compare(code, found.get(code), held[code])

    def _compare(self, code: str, versions: news.Versions | None, held: set[asyncio.Future[Outcome]]) -> None:
        watch = self._watches[code]
        watch.versions = versions
        for outcome, poll in watch.polls.items():
            if versions and poll.is_current(versions, self._key):
                continue
            if outcome in held:
                _settle(outcome, Outcome.NEWS)
            else:
                watch.versions = None
                self._read_again(code)

    def _release(self, codes: set[str], how: Outcome) -> None:
        for code in codes:
            self._watches[code].versions = None
            for outcome in self._watches[code].polls:
                _settle(outcome, how)


def _settle(outcome: asyncio.Future[Outcome], how: Outcome) -> None:
    if not outcome.done():
        outcome.set_result(how)
