"""Threads that run one job at a time, first come first served, and start the next beside one that is slow.

Side by side, quick jobs would only fight over the interpreter, and a busy server would get less done.
"""

import asyncio
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

THREADS = 4
# A tap gives up the interpreter at each SQL call. Beside a slow job it would wait 5 ms each time.
_SWITCH_SECONDS = 0.0002

T = TypeVar("T")
# The start of a path, such as ("t", code).
Place = tuple[str, ...]


class _Switching:
    """Switching often costs a tenth of the processor, so it lasts only as long as some job is slow."""

    def __init__(self) -> None:
        self._slow_jobs, self._usual = 0, sys.getswitchinterval()

    @contextmanager
    def often(self) -> Iterator[None]:
        self._count(1)
        try:
            yield
        finally:
            self._count(-1)

    def _count(self, change: int) -> None:
        self._slow_jobs += change
        sys.setswitchinterval(_SWITCH_SECONDS if self._slow_jobs else self._usual)


_switching = _Switching()


class Lane:
    def __init__(self, name: str) -> None:
        self._threads, self._turn = ThreadPoolExecutor(THREADS, name), asyncio.Lock()
        self._slow: dict[Place, asyncio.Future[Any]] = {}

    async def run(
        self,
        place: Place,
        job: Callable[[], T],
        patience: float,
        starting: Callable[[], object] = lambda: None,
    ) -> T:
        """A job is slow after `patience` seconds.

        One place has one thread at most, so however slow it is, it leaves the others free.
        """
        while True:
            async with self._turn:
                if not (earlier := self._slow.get(place)):
                    starting()
                    running = asyncio.get_running_loop().run_in_executor(self._threads, job)
                    await asyncio.wait([running], timeout=patience)
                    break
            await asyncio.wait([earlier])
        if running.done():
            return running.result()
        self._slow[place] = running
        running.add_done_callback(lambda _running: self._slow.pop(place))
        with _switching.often():
            return await running

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
