"""The order in which a busy server takes its jobs."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from threading import Event

from moderator_app.serving.lanes import Lane

LONG = 30


def run(coroutine):
    """On a thread of its own, since Playwright may have left its event loop running on this one."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, coroutine).result()


def test_a_burst_from_one_table_waits_in_the_queue_once():
    arrivals, served = [("t", "BURST")] * 10 + [("t", str(number)) for number in range(10)], []

    async def serve():
        with closing(Lane("test")) as lane:
            await asyncio.gather(*(lane.run(each, partial(served.append, each), LONG) for each in arrivals))

    run(serve())
    assert served == arrivals


def test_a_slow_job_holds_up_its_own_place_alone_and_makes_threads_switch_sooner():
    usual, finish, served = sys.getswitchinterval(), Event(), []

    async def serve():
        with closing(Lane("test")) as lane:
            slow = asyncio.create_task(lane.run(("import",), partial(finish.wait, LONG), 0))
            behind = asyncio.create_task(lane.run(("import",), partial(served.append, "behind"), LONG))
            await asyncio.sleep(0)
            assert await lane.run(("t", "OTHER"), sys.getswitchinterval, LONG) < usual
            assert served == []
            finish.set()
            await asyncio.gather(slow, behind)

    run(serve())
    assert (served, sys.getswitchinterval()) == (["behind"], usual)
