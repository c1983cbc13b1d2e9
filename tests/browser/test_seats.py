"""Getting a seat back, in a browser."""

import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.room import HOST, at, axe_violations, button, press, seat, tap
from tests.cast import NAMES
from tests.web.phone import Phone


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


def test_a_new_phone_is_let_into_its_old_seat_and_a_newcomer_into_the_next_game(room):
    leader = room.leader(NAMES, width=360, height=640)
    room.player(leader.url, "Ada")
    new = room.phone(leader.url, width=360, height=640)
    tap(new, seat(new, "Ada"))
    at(new, "taken")
    assert axe_violations(new) == []
    press(new, "It is me")
    expect(new.locator("#asking")).to_be_visible()
    expect(button(leader, "Let it in")).to_be_in_viewport()
    press(leader, "Let it in")
    expect(new.locator("[data-me]")).to_have_text("Ada")

    leader_taps = Phone(room.server)
    leader_taps.client.set_cookie("phone", leader.context.cookies()[0]["value"], domain=HOST)
    leader_taps.open(urlsplit(leader.url).path).tap("Deal").send("tap", "draw")
    at(leader, "over")
    late = room.phone(leader.url, width=360, height=640)
    expect(button(late, "Join")).to_be_in_viewport()
    late.get_by_label("Your name").fill("Zoe")
    press(late, "Join")
    expect(leader.locator("main")).to_contain_text("Joining the next game: Zoe")


def test_the_languages_open_in_sight_at_the_foot_of_a_players_sheet(room):
    leader = room.leader(NAMES)
    player = room.player(leader.url, NAMES[0], width=360, height=480)
    tap(leader, "#deal")
    at(player, "dealt")
    tap(player, "#open-more")
    tap(player, "#languages summary")
    expect(player.locator("#languages a").last).to_be_in_viewport(ratio=1)
