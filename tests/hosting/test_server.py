"""The server's limits, and what one client can and cannot do to the others."""

import socket
from contextlib import ExitStack, closing, suppress
from io import BytesIO

import pytest

from tests.hosting.play import dealt_table, move_on
from tests.hosting.waiting import moderator_with
from tests.server import Server, wait_for
from tests.web.phone import Phone

HEALTH = b"GET /healthz HTTP/1.1\r\nHost: table.test\r\n"
HALF_A_TAP = b"POST /tables HTTP/1.1\r\nHost: table.test\r\nContent-Length: 100\r\n\r\nnames="
MOST = 30
# Any request with "?slow" keeps its thread busy for as long as a file exists.
SMALL_AND_SLOW = f"""
import os
from moderator_app.web.core import quiet_polls
server.MAX_CONNECTIONS, connections.CLIENT_SECONDS = {MOST}, 3
def init_app(app, init_app=quiet_polls.init_app):
    init_app(app)
    @app.before_request
    def dawdle():
        from flask import request
        while "slow" in request.args and os.path.exists("slow"):
            sum(range(10_000))
quiet_polls.init_app = init_app
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), command=moderator_with(SMALL_AND_SLOW)) as server:
        yield server
    assert "ERROR" not in server.log.read_text()


def dial(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=30)


def health(server):
    return server.test_client().get("/healthz").status_code


def test_one_connection_serves_pages_and_quiet_polls(server):
    leader = dealt_table(server)
    cookie = {"Cookie": f"phone={leader.client.get_cookie('phone', 'table.test').value}"}
    with closing(server.connect()) as connection:
        for path, status in [(leader.page.select_one("#poll")["hx-get"], 204), (leader.table, 200)] * 2:
            connection.request("GET", path, headers=cookie)
            reply = connection.getresponse()
            reply.read()
            assert (reply.status, reply.will_close) == (status, False)


def test_requests_sent_back_to_back_are_all_answered(server):
    with dial(server) as client:
        client.sendall((HEALTH + b"\r\n") * 4 + HEALTH + b"Connection: close\r\n\r\n")
        assert client.makefile("rb").read().count(b"HTTP/1.1 200") == 5


def test_phones_that_stall_hold_up_nobody_and_are_hung_up_on(server):
    with ExitStack() as stack:
        stalled = {dial(server): sent for sent in [b"", HEALTH, HEALTH + b"\r\n" + HEALTH, *[HALF_A_TAP] * 5]}
        for phone, sent in stalled.items():
            stack.enter_context(phone).sendall(sent)
        assert dealt_table(server).step == "dealt"
        for phone, sent in stalled.items():
            assert phone.makefile("rb").read().count(b"HTTP/1.1") == sent.count(HEALTH + b"\r\n")


def test_sending_a_byte_now_and_then_buys_no_time(server):
    with dial(server) as phone:
        phone.sendall(HEALTH + b"Referer: ")
        phone.settimeout(0.2)
        for _byte in range(150):
            with suppress(TimeoutError):
                try:
                    phone.sendall(b"x")
                    assert phone.recv(1) == b""
                except ConnectionError:
                    pass
                return
    pytest.fail("The connection stayed open.")


def test_past_the_limit_on_connections_a_request_is_refused_until_some_close(server):
    with ExitStack() as crowd:
        for _phone in range(MOST):
            crowd.enter_context(dial(server))
        assert health(server) == 503
    wait_for(lambda: health(server) == 200, server.process, server.log)


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_slow_requests_at_one_table_do_not_stop_another(server, method):
    slow, other, flag = dealt_table(server), dealt_table(server), server.data_dir / "slow"
    path, form = (slow.table, None) if method == "GET" else slow.form("Next")
    cookie = f"phone={slow.client.get_cookie('phone', 'table.test').value}"
    headers = {"Cookie": cookie, "Content-Type": "application/x-www-form-urlencoded"}
    flag.touch()
    with ExitStack() as stack:
        stack.callback(flag.unlink, missing_ok=True)
        phones = [stack.enter_context(closing(server.connect())) for _phone in range(6)]
        for phone in phones:
            phone.request(method, f"{path}?slow", form and f"csrf={form['csrf']}", headers)
        assert move_on(other).open().step == "meet"
        flag.unlink()
        assert {phone.getresponse().status for phone in phones} == {200 if method == "GET" else 409}


@pytest.mark.parametrize("htmx", [True, False])
def test_a_photo_sent_as_a_record_is_refused_in_the_phones_language(server, htmx):
    phone = Phone(server, language="ru").open("/")
    form = {
        "csrf": phone.page.select_one("[name=csrf]")["value"],
        "record": (BytesIO(bytes(3_000_000)), "a.jpg"),
    }
    assert phone.post("/import", form, htmx=htmx).status == 413
    assert "Слишком" in phone.reply.text or "слишком" in phone.reply.text


@pytest.mark.parametrize(("pieces", "status"), [(2, 403), (300, 413)])
def test_a_body_sent_in_chunks_has_the_same_limit(server, pieces, status):
    with closing(server.connect()) as connection:
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        connection.request("POST", "/tables", iter([b"x" * 1000] * pieces), form)
        assert connection.getresponse().status == status
