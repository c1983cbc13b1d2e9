"""The recipe in docs/hosting.md, with only its ports and certificate paths changed."""

import re
import shlex
import shutil
import socket
import ssl
import subprocess
from http.client import HTTPSConnection

import pytest
import zxingcpp
from PIL import Image, ImageDraw

from moderator_app.config import ROOT
from moderator_app.storage.models import RateCount, db
from moderator_app.tables import clock, codes
from moderator_app.tables.rate_limits import WRONG_CODES_BY_ADDRESS
from tests.cast import NAMES
from tests.hosting.play import dealt_table, imported, move_on, play_to
from tests.hosting.waiting import Wait
from tests.server import Server, client_over, free_port, wait_for
from tests.web.leading import personal_link
from tests.web.phone import Phone, join, start_table

NAME = "games.example.org"
FORGED = {
    "Host": "evil.test",
    "X-Forwarded-Host": "evil.test",
    "X-Forwarded-Proto": "http",
    "X-Forwarded-Port": "81",
    "X-Forwarded-For": "127.0.0.99",
    "X_Forwarded_For": "127.0.0.99",
    "X-Real-IP": "127.0.0.99",
    "Forwarded": "for=127.0.0.99;host=evil.test;proto=http",
}
TEMPORARY = "".join(f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))


class Proxy:
    def __init__(self, folder, server):
        self.folder, self.server, self.port = folder, server, free_port()

    def connect(self, address="127.0.0.1"):
        connection = HTTPSConnection(NAME)
        plain = socket.create_connection(("127.0.0.1", self.port), 30, (address, 0))
        trusting = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        connection.sock = trusting.wrap_socket(plain, server_hostname=NAME)
        return connection

    def test_client(self):
        return client_over(self.connect)


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (nginx and shutil.which("openssl")):
        pytest.skip("needs nginx and openssl")
    folder = tmp_path_factory.mktemp("proxy")
    doc = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    [recipe] = re.findall(r"(?s)```nginx\n(.*?)```", doc)
    [arguments] = re.findall(rf"(?m)^moderator serve --host 127.0.0.1 (.*{NAME}.*)$", doc)
    certify = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -days 1"
    subject = f"-subj /CN={NAME} -addext subjectAltName=DNS:{NAME}"
    subprocess.run(
        ["openssl", *certify.split(), *subject.split()], cwd=folder, check=True, capture_output=True
    )

    with Server(folder, *shlex.split(arguments)) as server:
        proxy, log = Proxy(folder, server), folder / "nginx.log"
        for written, here in {
            "listen 443": f"listen 127.0.0.1:{proxy.port}",
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            f"/etc/letsencrypt/live/{NAME}": str(folder),
        }.items():
            assert written in recipe
            recipe = recipe.replace(written, here)
        # Around it, the logging that a distribution turns on.
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid nginx.pid; error_log {log}; events {{}}"
            f"http {{ access_log {log}; {TEMPORARY}\n{recipe} }}"
        )
        with log.open("ab") as output:
            process = subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf"], stderr=output)
        try:
            wait_for((folder / "nginx.pid").exists, process, log)
            yield proxy
        finally:
            process.terminate()
            process.wait()


def scanned(reply):
    modules = [(int(x), int(y)) for x, y in re.findall(r"M(\d+),(\d+)H", reply.text)]
    image = Image.new("L", (6 * (max(max(modules)) + 5),) * 2, 255)
    for x, y in modules:
        ImageDraw.Draw(image).rectangle((6 * x, 6 * y, 6 * x + 5, 6 * y + 5), fill=0)
    return zxingcpp.read_barcode(image).text


def exhaust_guesses(open_app, server, address):
    """Leaves an address one wrong code short of its limit."""
    with open_app({"MODERATOR_DATA_DIR": str(server.data_dir)}).app_context():
        key = f"{WRONG_CODES_BY_ADDRESS.name}:{codes.sign('allowance', address)}"
        db.session.add(RateCount(key=key, until=int(clock.now()) + 600, used=WRONG_CODES_BY_ADDRESS.most - 1))
        db.session.commit()


def guess(front, address, headers=None):
    return Phone(front, address=address).get("/t/BCDFGH", headers=headers).status_code


def test_a_game_is_played_through_it(proxy):
    leader = start_table(proxy, [])
    players = join(proxy, leader, NAMES)
    play_to("over", leader)
    assert all(player.poll() and player.step == "over" for player in players.values())


def test_a_wait_is_held_through_it_and_answered_by_a_tap(proxy):
    leader = start_table(proxy, NAMES)
    wait = Wait(proxy, join(proxy, leader, ["Ada"])["Ada"])
    assert wait.is_held(1)
    move_on(leader)
    assert wait.brings("dealt")


def test_a_large_upload_is_refused_in_the_apps_own_words(proxy):
    phone = imported(Phone(proxy), bytes(3_000_000))
    assert (phone.status, "too much to send at once" in phone.reply.text) == (413, True)


@pytest.mark.parametrize("headers", [{}, FORGED], ids=["honest", "forged"])
@pytest.mark.parametrize("way", ["through it", "around it"])
def test_links_and_cookies_follow_the_public_url(proxy, way, headers):
    leader = start_table(proxy if way == "through it" else proxy.server, NAMES)
    # The test client would withhold its cookie from another host.
    cookie = {"Cookie": f"phone={leader.client.get_cookie('phone', 'table.test').value}"}

    def fetch(path, more):
        connection = proxy.connect() if way == "through it" else proxy.server.connect()
        try:
            connection.request("GET", path, headers=headers | more)
            reply = connection.getresponse()
            reply.text = reply.read().decode()
            return reply
        finally:
            connection.close()

    assert scanned(fetch(f"{leader.table}/qr.svg", cookie)) == f"https://{NAME}{leader.table}"
    assert f"{NAME}/code" in fetch(leader.table, cookie).text
    link = personal_link(leader, None)
    assert scanned(fetch(f"{leader.path}/qr.svg", cookie)) == f"https://{NAME}{link}"
    assert {"Secure", "HttpOnly"} <= set(fetch("/", {}).headers["Set-Cookie"].split("; "))
    assert fetch(leader.table.lower(), {}).headers["Location"] == leader.table


def test_limits_count_the_phones_own_address_whatever_it_claims(proxy, open_app):
    exhaust_guesses(open_app, proxy.server, "127.0.0.2")
    assert guess(proxy, "127.0.0.3", {"X-Forwarded-For": "127.0.0.2"}) == 404
    assert guess(proxy, "127.0.0.2", FORGED) == 404
    assert guess(proxy, "127.0.0.2", FORGED) == 429
    # On loopback the server cannot tell a visitor from a proxy, so this one claims nothing.
    assert guess(proxy.server, "127.0.0.2") == 429
    assert guess(proxy, "127.0.0.3", {"X-Forwarded-For": "127.0.0.2"}) == 404


def test_of_any_proxy_only_its_own_last_entry_is_believed(tmp_path, open_app):
    with Server(tmp_path, "--trusted-proxy", "*") as server:
        exhaust_guesses(open_app, server, "127.0.0.2")
        claims = ["127.0.0.7, 127.0.0.2", "127.0.0.8, 127.0.0.2:5000", "127.0.0.2, 127.0.0.3"]
        assert [guess(server, "127.0.0.1", {"X-Forwarded-For": each}) for each in claims] == [404, 429, 404]


def test_it_logs_no_ticket_even_while_the_app_is_down(proxy):
    link = personal_link(dealt_table(proxy), "Ada")
    assert Phone(proxy).get(link).status_code == 200
    proxy.server.stop()
    assert Phone(proxy).get(link).status_code == 502
    proxy.server.start()
    assert link not in (proxy.folder / "nginx.log").read_text()
