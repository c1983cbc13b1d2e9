"""Tables stored by release 430253e open where they stopped and play to the end, by their pages alone."""

import csv
import gzip
import json
import sqlite3
from contextlib import closing
from io import BytesIO
from pathlib import Path

import pytest

from moderator_app.app import create_app
from moderator_app.config import Config
from moderator_app.storage.models import db
from tests.cast import NAMES
from tests.web.phone import Phone, start_table

FOLDER = Path(__file__).parents[1] / "fixtures" / "release-430253e"
FACTS = json.loads(gzip.decompress((FOLDER / "facts.json.gz").read_bytes()))
STOPS = FACTS["stops"]
DECK = {"Mafioso": 1, "Spy": 1, "Inspector": 1, "Снайпер": 1, "Gunner": 1, "Hermit": 1, "Cupid": 1}

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("frozen")]


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    """One app serves all the tests, since each plays at a table of its own."""
    folder = tmp_path_factory.mktemp("release")
    with closing(sqlite3.connect(folder / "moderator.db")) as connection:
        connection.executescript(gzip.decompress((FOLDER / "tables.sql.gz").read_bytes()).decode())
    app = create_app(Config.load({"MODERATOR_DATA_DIR": str(folder)}))
    app.testing = True
    yield app
    with app.app_context():
        db.engine.dispose()


def phone_at(app, who, path):
    phone = Phone(app)
    phone.client.set_cookie("phone", f"the-fixture-phone-of-{who}", domain="table.test")
    return phone.open(path)


def as_released(found, released):
    """`found`, less the keys that the release did not write."""
    if isinstance(found, dict) and isinstance(released, dict):
        return {key: as_released(found[key], released[key]) for key in released if key in found}
    if isinstance(found, list) and isinstance(released, list) and len(found) == len(released):
        return list(map(as_released, found, released))
    return found


class Evening:
    """The phones at one stored table. They vote out the first living player, and pick nobody at night."""

    def __init__(self, app, stop, clock):
        self.path, self.clock = f"/t/{stop['code']}", clock
        self.phones = {who: phone_at(app, who, self.path) for who in stop["screens"]}
        self.seated = dict(zip(NAMES, map(self.phones.get, stop["holders"]), strict=True))
        self.leader = next(phone for phone in self.phones.values() if phone.page.select("[href$='/menu']"))
        self.tv = Phone(app)

    @property
    def alive(self):
        seats = self.tv.open(f"{self.path}/tv").page.select("main [data-seat]:not(.out)")
        return [seat["data-seat"] for seat in seats]

    @property
    def winners(self):
        _header, *rows = csv.reader(self.leader.get(f"{self.path}/scores.csv").text.splitlines())
        return sorted(row[0] for row in rows if row[-1] == "1")

    def play_to_the_end(self):
        for _tap in range(400):
            if self.leader.step == "over":
                return
            self._move_on()
            assert self.leader.status == 200, self.leader.text
        pytest.fail(f"The game is stuck at: {self.leader.text}")

    def _move_on(self):
        leader = self.leader
        if leader.step == "succession":
            phones = (phone.open() for phone in self.seated.values())
            self.leader = next(phone for phone in phones if offers(phone, "Take the lead"))
            self.leader.tap("Take the lead")
        elif leader.step == "vote":
            self._vote()
        elif ends_by_itself(leader) or not press(leader, "next", "Next", "Nobody", *choices(leader)):
            self._wait()

    def _vote(self):
        leader = self.leader
        if leader.page.select("[data-tally]"):
            seat = leader.page.select_one("[data-vote]")["data-vote"]
            leader.tap("Next", votes=" ".join([seat] * len(self.alive)))
        elif counts := leader.page.select("button[value^='hands:']"):
            leader.tap(counts[-1]["value"])
        elif leader.page.select("button[value^='ask:'], button[value^='confirm']") or offers(leader, "Next"):
            assert press(leader, *choices(leader), "Next")
        else:
            for phone in map(self.seated.get, self.alive):
                if phone.open().step == "vote":
                    press(phone, *choices(phone))
            self._wait()

    def _wait(self):
        """For a step that the narrator's clock ends. The clock pauses itself if nobody taps for long."""
        self.clock.advance(300)
        press(self.leader.open(), "resume")


def choices(phone):
    return [seat["data-seat"] for seat in phone.page.select("main button[data-seat]:not([disabled])")]


def offers(phone, label):
    try:
        return bool(phone.button(label))
    except LookupError:
        return False


def ends_by_itself(leader):
    return (offers(leader, "pause") or offers(leader, "resume")) and not offers(leader, "Next")


def press(phone, *labels):
    """Presses the first of these that is on offer, if any is."""
    label = next((label for label in labels if offers(phone, label)), None)
    return label and phone.tap(label)


def cards(leader):
    counts = {row.bdi.text: int(row.b.text) for row in leader.page.select(".deck li")}
    return {title: count for title, count in counts.items() if count and title != "Citizen"}


@pytest.mark.parametrize("name", STOPS)
def test_a_table_opens_where_it_stopped_and_plays_to_the_end(stored, frozen, name):
    stop = STOPS[name]
    evening, released = Evening(stored, stop, frozen), stop["record"]
    # On a call the leader now has one screen for the whole night.
    screens = stop["screens"] | ({"leader": ["pick", None]} if name == "on-a-call-own-answer" else {})
    assert {who: [phone.step, phone.role] for who, phone in evening.phones.items()} == screens
    assert evening.alive == stop["alive"]
    assert evening.winners == (stop["winners"] or [])
    download = evening.leader.get(f"{evening.path}/record.json")
    assert download.status_code == stop["download"]
    if stop["download"] == 200:
        found = download.json
        # The release left out a night that was under way.
        found["phases"] = found["phases"][: len(released["phases"])]
        assert as_released(found, released) == released

    evening.play_to_the_end()
    record = evening.leader.get(f"{evening.path}/record.json")
    assert record.status_code == 200
    if released:
        settled = released["phases"][:-1]
        assert as_released(record.json["players"], released["players"]) == released["players"]
        assert as_released(record.json["phases"][: len(settled)], settled) == settled


@pytest.mark.parametrize("name", [name for name in STOPS if STOPS[name]["winners"] is not None])
def test_a_finished_games_record_imports_with_the_same_winners(app, name):
    file = BytesIO(json.dumps(STOPS[name]["record"]).encode())
    leader = Phone(app).open("/").tap("Import", record=(file, "record.json"))
    assert leader.step == "over"
    _header, *rows = csv.reader(leader.get(f"{leader.table}/scores.csv").text.splitlines())
    assert sorted(row[0] for row in rows if row[-1] == "1") == STOPS[name]["winners"]


def test_a_lobby_keeps_its_own_roles_and_its_saved_deck(stored):
    leader = phone_at(stored, "leader", f"/t/{FACTS['lobby']}")
    assert cards(leader) == DECK
    assert cards(leader.tap("Use the recommended deck")) != DECK
    assert cards(leader.tap(leader.page.select_one("button[value^='use:']")["value"])) == DECK
    assert leader.tap("Deal").step == "dealt"


def test_a_deck_file_loads(app):
    file = BytesIO((FOLDER / "deck.json").read_bytes())
    assert cards(start_table(app, NAMES, "mafia").tap("Load the deck", deck=(file, "deck.json"))) == DECK
