"""Games stored by release 13df43a open at the same position, with the same secrets, and play on."""

import json
import sqlite3
from contextlib import closing
from functools import reduce
from random import Random

import pytest

from moderator_app.games.game import Tap
from moderator_app.games.records import load_record
from moderator_app.games.shelf import GAMES
from moderator_app.storage.models import Table, db
from moderator_app.tables import log
from moderator_app.web.core.visitor import phone_id
from tests.cast import NAMES
from tests.fixtures.make import phone_of
from tests.release.chance import CLOCK, any_move
from tests.release.stored import (
    DUMP,
    FACTS,
    PIN,
    app_in,
    as_released,
    less_stale_votes,
    position_of,
    screens_of,
    unpacked,
)

RELEASED = json.loads(unpacked(FACTS))
LOGS, STOPS = RELEASED["logs"], RELEASED["stops"]
BY_HAND = ("removal-at-morning", "passing", "speeches", "briefings", "character")
HOST = phone_id("the-fixture-phone-of-leader")

pytestmark = pytest.mark.usefixtures("frozen")


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    """One app serves all the tests, since each plays at a table of its own."""
    folder = tmp_path_factory.mktemp("release")
    with closing(sqlite3.connect(folder / "moderator.db")) as connection:
        connection.executescript(unpacked(DUMP))
    app = app_in(folder)
    app.testing = True
    yield app
    with app.app_context():
        db.engine.dispose()


def opened(app, code, length=None):
    """A table's game, its state after `length` entries or all of them, and its seats' phones."""
    with app.app_context():
        table = db.session.get(Table, code)
        game = GAMES[table.game]
        state = log.replay(game, table.play_id, length or table.length).state
        return game, state, tuple(seat.phone or "" for seat in table.players)


def host_at(app, name):
    return phone_of(app, "leader").open(f"/t/{STOPS[name]['code']}")


# The quick tier takes the first log of each way to play.
@pytest.mark.parametrize(
    "name", [name if name.endswith("-1") else pytest.param(name, marks=pytest.mark.slow) for name in LOGS]
)
def test_every_entry_leads_to_the_same_position(stored, name):
    released = {}
    for length, change in enumerate(LOGS[name]["changes"], 1):
        game, state, phones = opened(stored, LOGS[name]["code"], length)
        released |= change
        released = less_stale_votes(released)
        assert as_released(position_of(game, state, len(phones)), released) == released, f"entry {length}"
    _names, _settings, entries = game.restore(load_record(json.dumps(released["record"]).encode()))
    imported = reduce(game.apply, entries[1:], game.begin(entries[0]))
    assert position_of(game, imported, len(phones))["scores"] == released["scores"]


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in STOPS if name not in BY_HAND])
def test_a_table_opens_where_it_stopped_and_plays_on(stored, name):
    code, released = STOPS[name]["code"], STOPS[name]["position"]
    assert screens_of(stored, code) == STOPS[name]["screens"]
    if released:
        game, state, phones = opened(stored, code)
        assert as_released(position_of(game, state, len(phones)), released) == released
    if not released or released["scores"]:
        assert host_at(stored, name).send("deal").status == 200

    game, state, phones = opened(stored, code)
    rng = Random(name)
    moves = (any_move(game, state, phones, rng) for _ in range(1000))
    viewer, tap, _entry = next(move for move in moves if type(move[1]) is Tap and move[1] != CLOCK)
    seat = game.stand_in(state) if viewer.leads else viewer.seat
    who = "leader" if seat is None or phones[seat] == HOST else NAMES[seat]
    phone = phone_of(stored, who).open(f"/t/{code}")
    assert phone.send("tap", ":".join((tap.verb, *tap.args)), **tap.fields).status == 200, phone.notice

    game, state, phones = opened(stored, code)
    for _ in range(2000):
        if game.scores(state):
            break
        state = game.apply(state, any_move(game, state, phones, rng)[2])
    assert len(game.scores(state)) == len(phones)


def test_a_removal_on_the_morning_screen_still_comes_before_that_night(stored):
    """The release voided the removed Team lead's review, so the Bugs' target left too."""
    released = STOPS["removal-at-morning"]["position"]
    host = host_at(stored, "removal-at-morning")
    record = host.get(f"{host.table}/record.json").json
    assert as_released(record, released["record"]) == released["record"]
    assert [next(iter(phase)) for phase in record["phases"]] == ["day", "remove", "night"]
    assert [host.send("tap", "next").step for _tap in range(2)] == ["morning", "discuss"]
    game, state, _phones = opened(stored, STOPS["removal-at-morning"]["code"])
    assert len(game.public_view(state).alive) == 7


def test_a_phone_that_was_going_round_goes_on_and_takes_its_pin(stored):
    host = host_at(stored, "passing")
    assert (host.step, host.role) == ("passing", None)
    assert host.send("passing", "open").role == STOPS["passing"]["position"]["cards"][4][0]
    assert host.send("passing", "unlock", pin="1111").step == "passing"
    assert host.send("passing", "unlock", pin=PIN).step == "dealt"


def test_paused_speeches_go_on_with_the_same_speaker(stored):
    host = host_at(stored, "speeches")
    assert "Ben" in host.page.select_one(".timer").text
    assert "Cleo" in host.send("timer", "resume").send("timer", "pass").page.select_one(".timer").text


def test_briefings_open_to_the_same_phones_and_pins(stored):
    table = f"/t/{STOPS['briefings']['code']}"
    assert "Blow it out" in phone_of(stored, "Ben").open(f"{table}/briefing/1").html
    assert "Blow it out" not in phone_of(stored, "Cleo").get(f"{table}/briefing/1").text
    locked = phone_of(stored, "leader").open(f"{table}/briefing/3")
    assert "Keep the candle lit" not in locked.html + locked.tap("pin", pin="1111").html
    assert "Keep the candle lit" in locked.tap("pin", pin=PIN).html


def test_a_typed_character_enters_the_house_with_its_player(stored):
    host_at(stored, "character").send("deal")
    game, state, _phones = opened(stored, STOPS["character"]["code"])
    assert game.export(state)["players"][1]["character"]["name"] == "The Lodger"
