"""The servers that are measured, each on a free loopback port and an empty data folder."""

import subprocess
import sys
import zipfile
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import psutil

from tests.server import Server

CHECKOUT = Path(__file__).resolve().parents[2]
RELEASE = "13df43a"


@contextmanager
def serving(source=CHECKOUT, module="moderator_app"):
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder), command=(sys.executable, "-m", module), PYTHONPATH=str(source)) as server,
    ):
        yield server


@contextmanager
def checked_out(revision):
    command = ["git", "archive", "--format=zip", revision, "moderator_app", "static", "templates"]
    archive = subprocess.run(command, cwd=CHECKOUT, capture_output=True)
    if archive.returncode:
        raise click.ClickException(
            f"This clone lacks {revision}. Run git fetch --unshallow, or see --release."
        )
    with TemporaryDirectory() as folder:
        zipfile.ZipFile(BytesIO(archive.stdout)).extractall(folder)
        yield Path(folder)


def megabytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def processor_seconds(server):
    times = psutil.Process(server.process.pid).cpu_times()
    return times.user + times.system
