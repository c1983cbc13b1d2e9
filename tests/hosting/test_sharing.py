"""`moderator serve --share`, with a stand-in for cloudflared as the only program on PATH."""

import os
import re
import signal
import sys
from pathlib import Path

import psutil
import pytest

from tests.cast import NAMES
from tests.commands.test_serve import refusal
from tests.hosting.play import imported
from tests.server import Server, wait_for
from tests.web.phone import Phone

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-in is a script")
RECORD = Path(__file__).parents[1] / "fixtures" / "bugfix-record-1.json"


@pytest.fixture
def settings(tmp_path):
    program = tmp_path / "bin" / "cloudflared"
    program.parent.mkdir()
    program.write_text(f"#!{sys.executable}\n{Path(__file__).with_name('cloudflared.py').read_text()}")
    program.chmod(0o700)
    return {"PATH": str(program.parent), "MODERATOR_DATA_DIR": str(tmp_path)}


@pytest.fixture
def server(tmp_path, settings):
    server = Server(tmp_path, "--share", **settings).start()
    yield server
    server.process.terminate()
    assert server.process.wait(30) == 0
    assert not any(psutil.pid_exists(pid) for pid, _origin in tunnels(server))


def tunnels(server):
    lines = (server.data_dir / "tunnels").read_text().splitlines()
    return [(int(pid), origin) for pid, origin in map(str.split, lines)]


def phone_at(server, start):
    phone = Phone(server)
    phone.options["base_url"] = f"https://start-{start}.trycloudflare.com"
    return phone


def scanning(server, start):
    link = re.compile(rf"https://start-{start}.trycloudflare.com(/\?key=\S+)")
    wait_for(lambda: link.search(server.log.read_text()), server.process, server.log)
    return phone_at(server, start).open(link.search(server.log.read_text())[1])


def test_links_carry_the_tunnels_address_and_only_the_leader_starts_tables(server):
    assert tunnels(server)[0][1] == f"http://127.0.0.1:{server.port}"
    assert "passes through Cloudflare" in server.log.read_text()
    late = scanning(server, 1)
    leader = scanning(server, 1).tap("Lead from this phone")
    forms = [leader.form("Start table"), leader.form("Practice"), leader.form("Import")]
    leader.tap("Start table", names="\n".join(NAMES))
    link = leader.page.select_one("[data-link]")["data-link"]
    assert link == f"https://start-1.trycloudflare.com{leader.table}"

    assert "has been used" in late.tap("Lead from this phone").notice
    token = {"csrf": late.open(leader.table).page.select_one("[name=csrf]")["value"]}
    for path, fields in forms:
        with RECORD.open("rb") as record:
            assert "Only this server’s leader" in late.post(path, fields | token | {"record": record}).text
    assert "Ada" not in late.open("/").text
    assert "You are in" in late.open(leader.table).tap("Ada").text
    assert imported(leader, RECORD.read_bytes()).status == 200


def test_a_tunnel_that_dies_is_started_again_and_the_game_follows(server):
    leader = scanning(server, 1).tap("Lead from this phone").tap("Start table", names="\n".join(NAMES))
    leader.tap("Deal")
    os.kill(tunnels(server)[0][0], signal.SIGKILL)
    moved = scanning(server, 2).tap("Bring them").open(leader.table)
    assert moved.step == "dealt"
    assert "start-2.trycloudflare.com/code" in moved.open(f"{moved.table}/menu").text
    assert "has moved to https://start-2" in server.log.read_text()
    assert "/k/" not in server.log.read_text()


def test_without_the_program_it_says_where_to_get_it(settings, tmp_path):
    assert "cloudflared/releases" in refusal(settings | {"PATH": str(tmp_path)}, "--share")


def test_offline_it_gives_the_cause(settings, tmp_path):
    server = Server(tmp_path, "--share", OFFLINE="1", **settings)
    server.launch()
    assert server.process.wait(60) == 1
    assert re.search("got no address.*no such host", server.log.read_text())
