"""Getting a seat back, in a browser."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.room import at, press, seat, tap
from tests.cast import NAMES


def test_a_personal_code_leaves_the_screen_when_it_runs_out(room):
    leader = room.leader(NAMES)
    table = leader.url.rpartition("/")[2]
    leader.clock.install()
    press(leader, "Deal")
    tap(leader, seat(leader, "Eli"))
    at(leader, "invite")
    expect(leader.locator("[data-qr]")).to_be_visible()
    with closing(sqlite3.connect(room.server.data_dir / "moderator.db")) as database, database:
        database.execute("UPDATE tickets SET expires = 1 WHERE code = ?", [table])
    leader.clock.fast_forward("05:02")
    expect(leader.locator("main")).to_contain_text("The code has run out")
    expect(leader.locator("[data-qr]")).to_have_count(0)
