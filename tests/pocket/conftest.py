import subprocess
import sys
from contextlib import closing

import pytest

from moderator_app.config import ROOT
from tests.pocket.host import Host
from tests.pocket.leader import Leader
from tests.pocket.pocket import Pocket
from tests.server import environ_with


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    """Built once, by the command of an installed wheel."""
    work = tmp_path_factory.mktemp("pocket")

    def run(*arguments, **environ):
        subprocess.run([sys.executable, "-m", *arguments], cwd=work, env=environ_with(environ), check=True)

    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--no-compile", "--quiet")
    run("pip", "install", *offline, "--target", "installed", str(ROOT))
    run("moderator_app", "pocket", "site", PYTHONPATH=str(work / "installed"))
    return work / "site"


@pytest.fixture
def host(folder):
    with Host(folder) as host:
        yield host


@pytest.fixture
def leader(browser, host, tmp_path):
    leader = Leader(browser.browser_type, tmp_path / "profile", host.url).launch()
    yield leader
    leader.close()
    assert leader.faults == []


@pytest.fixture
def pocket(tmp_path):
    with closing(Pocket(tmp_path / "pocket")) as pocket:
        yield pocket
