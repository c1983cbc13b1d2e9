import pytest

from tests.browser.room import Room
from tests.server import Server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def server(shared_server):
    """It holds earlier tests' tables too. A test may stop it, or start it with other settings."""
    environ = dict(shared_server.environ)
    yield shared_server.start()
    if shared_server.environ != environ:
        shared_server.stop()
        shared_server.environ = environ


@pytest.fixture
def room(browser, server):
    room = Room(browser, server)
    yield room
    room.close()
    assert room.faults == []
