import socket
from contextlib import closing

import pytest

from tests.server import Server

HEALTH = b"GET /healthz HTTP/1.1\r\nHost: table.test\r\n"


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as server:
        yield server


def dial(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=30)


def stays_open(server):
    with closing(server.connect()) as connection:
        connection.request("GET", "/healthz")
        reply = connection.getresponse()
        assert reply.status == 200
        return not reply.will_close


def test_a_phone_that_stalls_mid_request_holds_up_nobody(server):
    with dial(server) as stalled:
        stalled.sendall(b"POST /tables HTTP/1.1\r\nContent-Length: 100\r\n\r\nnames=")
        assert stays_open(server)


def test_requests_sent_back_to_back_are_all_answered(server):
    with dial(server) as client:
        client.sendall((HEALTH + b"\r\n") * 4 + HEALTH + b"Connection: close\r\n\r\n")
        assert client.makefile("rb").read().count(b"HTTP/1.1 200") == 5
