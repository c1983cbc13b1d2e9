"""Whatever is pasted, uploaded or typed gets a table or a reason. Under test the app raises, never a 500."""

import json
import re
from itertools import count
from urllib.parse import quote_from_bytes

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from werkzeug import Response
from werkzeug.test import create_environ

from moderator_app.config import ROOT
from moderator_app.games.shelf import GAMES
from tests.cast import NAMES
from tests.hosting.play import dealt_table, imported, play_to
from tests.web.phone import Phone, start_table

AWKWARD = [
    *("\0", "\ud800", "\udfff", "\ufeff", "\u202e", "\u2028", "\x85", "\U0010ffff", "\u0301", "²", "٣"),
    *("9" * 5000, "2147483648", "-1", "1e999", "{name}", "%s", "<b>", "\\", "'", ""),
]
LIST_PARTS = [*'\n\r\t,;:"@<>()[]-•|/ ', "1. ", " and ", "Name", "[12:30] ", "a@b.co", "（", *NAMES[:3]]
TEXT = st.lists(st.sampled_from(AWKWARD + LIST_PARTS) | st.text(max_size=4), max_size=14).map("".join)

RECORDS = [json.loads(path.read_bytes()) for path in sorted((ROOT / "tests/fixtures").glob("*.json"))]
WORDS = sorted(set(re.findall(r'"(\w+)"', json.dumps(RECORDS))))
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 12)
    | st.sampled_from([2**31, 2**63, 10**400, -(10**400), *AWKWARD])
    | st.floats()
    | st.sampled_from(WORDS),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS + AWKWARD), inner, max_size=3)
    ),
    max_leaves=4,
)

_addresses = count()


def new_phone(app):
    """At an address of its own, so that no limit answers before the reader does."""
    return Phone(app, address=f"2001:db8:{next(_addresses):x}::1")


def post_raw(phone, path, fields):
    """The test client cannot encode a lone surrogate, but a client can send its bytes."""
    body = "&".join(
        f"{key}={quote_from_bytes(value.encode(errors='surrogatepass'))}" for key, value in fields.items()
    )
    return phone.post(path, body, headers={"Content-Type": "application/x-www-form-urlencoded"})


def answered(phone):
    assert phone.status in (200, 422)
    assert bool(phone.notice) == (phone.status == 422)
    return phone.status == 200


def places_in(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from places_in(value[key])


@st.composite
def damaged_records(draw):
    record = json.loads(json.dumps(draw(st.sampled_from(RECORDS))))
    parent, key = draw(st.sampled_from(list(places_in(record))))
    if draw(st.integers(0, 4)):
        parent[key] = draw(JSON)
    else:
        del parent[key]
    return json.dumps(record).encode()


@settings(max_examples=120)
@given(typed=TEXT)
@example(typed="Ada\0,Ben\ud800")
def test_any_name_list(app, typed):
    phone = new_phone(app).open("/")
    if answered(post_raw(phone, *phone.form("Start table", names=typed))):
        assert all(0 < len(name) <= 40 and "\0" not in name for name in phone.seats)


@settings(max_examples=150)
@given(data=damaged_records())
@example(data=b"")
@example(data=b"\x89PNG\r\n\x1a\n\0\0")
@example(data=b'{"format": 1' + b"0" * 5000 + b"}")
@example(data=b'{"format": 1, "game": "\\ud800"}')
@example(data=b'{"format": 1, "game": "\\u0000", "\\udc00": 1, "\\udc00": 2}')
@example(data=json.dumps(RECORDS[0]).encode("utf-16"))
@example(data=json.dumps(RECORDS[0]).replace("Ada", "A\\u0000da").encode())
def test_any_record(app, data):
    phone = imported(new_phone(app), data)
    if answered(phone):
        exported = phone.get(f"{phone.table}/record.json")
        assert exported.json["game"] in GAMES
        assert imported(phone, exported.data).status == 200


LOBBY_VERBS = ["seats add", "seats rename:1", "join ", "join take", "title ", "setup bugs", "setup rule:tie"]
GAME_VERBS = [
    "tap count",
    "tap remove",
    "tap pick",
    "timer start",
    "forget game",
    "pass pass:all",
    "pass seat",
]


@pytest.mark.parametrize("step", ["lobby", "vote"])
def test_awkward_text_in_any_field_of_a_tables_forms(app, step):
    leader = start_table(app, NAMES) if step == "lobby" else play_to(step, dealt_table(app))
    for each in LOBBY_VERBS if step == "lobby" else GAME_VERBS:
        action, verb = each.split(" ")
        for text in ("\0", "A\0\ud800", "²", "9" * 5000, "2147483648", "999999999", "{name}"):
            stamp = {field["name"]: field["value"] for field in leader.page.select("[name=csrf], [name=at]")}
            fields = dict.fromkeys(["name", "names", "votes", "seat", "role", "pin", "on"], text)
            post_raw(leader, f"{leader.table}/{action}", fields | stamp | {"do": f"{verb}:{text}"})
            answered(leader)
            if leader.step == "names":
                leader.open()
    assert leader.open().step == step


@pytest.mark.parametrize("host", ["a:b", "[:::]", "localhost:99999", "", "a." * 2500], ids=lambda h: h[:16])
def test_a_host_header_that_names_no_host_counts_as_this_machine(app, host):
    # Without the test client, which would choke on it first.
    environ = create_environ(f"{start_table(app, []).table}/qr.svg", "http://localhost:8000")
    odd, usual = (Response.from_app(app, environ | more) for more in ({"HTTP_HOST": host}, {}))
    assert (odd.status_code, odd.data) == (200, usual.data)
