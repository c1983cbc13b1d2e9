"""The servers that are measured, each on a free loopback port and an empty data folder."""

import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.server import Server

CHECKOUT = Path(__file__).resolve().parents[2]


@contextmanager
def serving(module="moderator_app"):
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder), command=(sys.executable, "-m", module)) as server,
    ):
        yield server


def megabytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def processor_seconds(server):
    times = psutil.Process(server.process.pid).cpu_times()
    return times.user + times.system
