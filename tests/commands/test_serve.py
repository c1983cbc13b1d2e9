import os
import re
import signal
import socket
import stat
import subprocess
import sys
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from types import SimpleNamespace

import pytest
import zxingcpp
from PIL import Image, ImageOps

from moderator_app import __version__
from moderator_app.app import MAX_BODY_BYTES
from moderator_app.commands import serve
from moderator_app.config import Config, StartupError
from tests.hosting.play import dealt_table, run
from tests.hosting.waiting import Wait
from tests.server import MODERATOR, Server, environ_with, free_port

# Root may write anywhere, until it gives that up.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override"] if hasattr(os, "geteuid") and not os.geteuid() else []
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc or Unix permissions")


@pytest.fixture
def folder(tmp_path):
    return {"MODERATOR_DATA_DIR": str(tmp_path)}


def refusal(settings, *arguments, before=()):
    """The one line with which the server declines to start."""
    command = [*before, *MODERATOR, "serve", "--host", "127.0.0.1", "--port", str(free_port()), *arguments]
    done = subprocess.run(command, env=environ_with(settings), capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    return line


@pytest.fixture(scope="module")
def first_start(tmp_path_factory):
    # The 256 open files that a macOS shell allows.
    limited = ("sh", "-c", 'ulimit -Sn 256 && exec "$@"', "sh") if os.name == "posix" else ()
    with Server(tmp_path_factory.mktemp("first"), command=(*limited, *MODERATOR)) as server:
        yield server


@on_linux
def test_a_first_start_idles_within_94_mb(first_start):
    status = Path(f"/proc/{first_start.process.pid}/status").read_text()
    assert int(re.search(r"VmRSS:\s*(\d+) kB", status)[1]) * 1024 <= 94_000_000


@on_linux
def test_only_its_owner_can_read_the_data(first_start):
    for name in ("secret_key", "moderator.db", "moderator.db-wal"):
        assert stat.S_IMODE((first_start.data_dir / name).stat().st_mode) == 0o600


def test_it_says_where_it_is(first_start):
    greeting = first_start.log.read_text()
    assert f"running at http://127.0.0.1:{first_start.port}\nOnly this machine" in greeting
    assert f"Data is kept in {first_start.data_dir}" in greeting


@on_linux
def test_it_holds_more_phones_than_the_shell_allowed_files(first_start):
    with ExitStack() as phones:
        for _phone in range(300):
            phones.enter_context(socket.create_connection(("127.0.0.1", first_start.port)))
        assert dealt_table(first_start).step == "dealt"


def test_a_huge_request_is_refused_before_its_body_is_read(first_start):
    head = "POST /import HTTP/1.1\r\nHost: table.test\r\n"
    with socket.create_connection(("127.0.0.1", first_start.port), timeout=30) as client:
        client.sendall(f"{head}Content-Length: {4 * MAX_BODY_BYTES}\r\n\r\n".encode())
        assert b" 413 " in client.recv(100)
    assert first_start.test_client().get("/", headers={"Referer": "x" * 64_000}).status_code == 431


def test_a_busy_port(first_start, folder):
    assert f"Port {first_start.port} is already in use" in refusal(folder, "--port", str(first_start.port))


def test_the_bare_command_serves_the_lan_and_prints_a_qr_code(folder, monkeypatch):
    listening = []

    def listen(_app, host, port):
        return SimpleNamespace(run=lambda: listening.append((host, port)))

    monkeypatch.setattr(serve, "Server", listen)
    monkeypatch.setattr(signal, "signal", lambda *_handling: None)
    monkeypatch.setattr(serve, "log_to_stderr", lambda: None)
    monkeypatch.setattr(serve, "lan_addresses", lambda: ["192.0.2.7", "192.0.2.8"])
    output = run(folder).stdout
    assert listening == [("0.0.0.0", 8000)]
    assert "try http://192.0.2.8:8000" in output

    # Each character is two modules, one above the other, drawn light on a dark terminal.
    lines = [line for line in output.splitlines() if "█" in line or "▀" in line]
    rows = [[255 * (each in light) for each in line] for line in lines for light in ("█▀", "█▄")]
    image = Image.frombytes("L", (len(rows[0]), len(rows)), bytes(chain(*rows)))
    assert zxingcpp.read_barcode(ImageOps.scale(image, 6, Image.NEAREST)).text == "http://192.0.2.7:8000"


@on_linux
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_lets_waiting_phones_go_and_leaves_one_whole_database_file(tmp_path, stop):
    # A test run in the background would hand down its deafness to Ctrl+C.
    listen = "import signal; signal.signal(2, signal.default_int_handler)"
    command = (sys.executable, "-c", f"{listen}; from moderator_app.cli import main; main()")
    with Server(tmp_path, command=command) as server:
        wait = Wait(server, dealt_table(server))
        assert wait.is_held()
        server.process.send_signal(stop)
        reply = wait.reply()
        assert (reply.status, reply.headers["X-Waited"]) == (204, None)
        assert server.process.wait(30) == 0
    assert [path.name for path in tmp_path.glob("moderator.db*")] == ["moderator.db"]
    assert server.log.read_text().endswith("Press Ctrl+C to stop.\n")


@on_linux
@pytest.mark.parametrize("locked", ["a new folder", "a used folder", "the database"])
def test_an_unwritable_place(tmp_path, folder, open_app, locked):
    if locked != "a new folder":
        open_app(folder)
    path = tmp_path / "moderator.db" if locked == "the database" else tmp_path
    path.chmod(0o500)
    line = refusal(folder, before=AS_A_USER)
    path.chmod(0o700)
    assert str(tmp_path) in line
    assert "MODERATOR_DATA_DIR" in line


def test_a_file_that_is_no_database_is_left_alone(tmp_path, folder):
    (tmp_path / "moderator.db").write_text("A shopping list")
    assert "file is not a database" in refusal(folder)
    assert (tmp_path / "moderator.db").read_text() == "A shopping list"


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("DATABASE_URL", "mysql://me:hunter2@127.0.0.1/games", "postgresql://user"),
        ("DATABASE_URL", "postgres://me:x@hunter2@127.0.0.1/games", "%40"),
        ("DATABASE_URL", "postgres://me:hunter2@127.0.0.1:port/games", "postgresql://user"),
        ("DATABASE_URL", "sqlite://", "sqlite:///path"),
        ("DATABASE_URL", "hunter2", "postgresql://user"),
        ("PUBLIC_URL", "games.example.org", "https://games.example.org"),
        ("PUBLIC_URL", "https://example.org/games", "no path"),
        ("PUBLIC_URL", "https://example.org:port", "no path"),
        ("TRUSTED_PROXY", "localhost", "one IP address"),
    ],
)
def test_a_bad_setting_gets_advice_and_no_password_is_echoed(folder, name, value, advice):
    with pytest.raises(StartupError, match=advice) as refused:
        Config.load(folder | {f"MODERATOR_{name}": value})
    assert "hunter2" not in str(refused.value)


def test_a_hosts_port_is_taken_by_the_bare_command_too(folder, monkeypatch):
    listening = []
    monkeypatch.setattr(serve, "Server", lambda *at: SimpleNamespace(run=lambda: listening.append(at[2])))
    monkeypatch.setattr(signal, "signal", lambda *_handling: None)
    monkeypatch.setattr(serve, "log_to_stderr", lambda: None)
    monkeypatch.setattr(serve, "lan_addresses", list)
    for arguments in ([], ["serve"], ["serve", "--port", "9000"]):
        run(folder | {"PORT": "8123"}, *arguments)
    assert listening == [8123, 8123, 9000]


def test_a_hosts_database_url_is_taken_unless_it_would_hide_games(folder, open_app):
    hosted = folder | {"DATABASE_URL": "postgres://me@127.0.0.1/games"}
    assert Config.load(hosted).place == "postgresql://127.0.0.1/games"
    assert Config.load(hosted | {"MODERATOR_DATABASE_URL": "postgres://127.0.0.1/own"}).place.endswith("/own")
    open_app(folder)
    assert Config.load(hosted).sqlite_file


def test_it_tells_its_version():
    assert run({}, "--version").stdout == f"moderator, version {__version__}\n"


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_postgresql_without_the_extra(scheme, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    url = f"{scheme}://127.0.0.1:{free_port()}/games"
    assert 'pip install ".[postgres]"' in run({"MODERATOR_DATABASE_URL": url}, "recover").stderr


def test_a_wrong_postgresql_password_is_not_echoed(postgres):
    url = f"postgres://moderator:hunter2@127.0.0.1:{postgres.port}/postgres?password=hunter2"
    line = refusal({"MODERATOR_DATABASE_URL": url})
    assert "password authentication failed" in line
    assert "hunter2" not in line
