import shutil

import pytest
from playwright.sync_api import expect

from moderator_app.config import ROOT
from tests.browser.room import HOST, at, button, peek, press, seat, tap, wake
from tests.browser.steps import follow, until, vote_out
from tests.cast import NAMES

HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def drop_request(route):
    route.abort()


def drop_reply(route):
    route.fetch(url=route.request.url.replace(HOST, "127.0.0.1"), headers=route.request.all_headers())
    route.abort()


def bad_gateway(route):
    route.fulfill(status=502, body="<h1>502 Bad Gateway</h1>")


def dead_tunnel(route):
    route.fulfill(status=404, body="<h1>Tunnel not found</h1>")


def hotel_wifi(route):
    route.fulfill(status=200, body="<main>Please sign in</main>")


def seated(room):
    leader = room.leader(NAMES)
    player = room.phone(leader.url)
    tap(player, seat(player, "Ada"))
    return leader, player


@pytest.mark.parametrize("fault", [drop_request, drop_reply, bad_gateway, dead_tunnel, hotel_wifi])
def test_a_tap_is_kept_until_it_lands_exactly_once(room, fault):
    leader = until(room.leader(NAMES), "dealt")
    leader.route("**/tap", fault, times=3)
    button(leader, "Next").click()
    expect(button(leader, "Next")).to_have_attribute("aria-busy", "true")
    expect(leader.locator("#banner")).to_contain_text("Your tap is kept")
    expect(leader.locator(".say")).to_contain_text("Bugs, wake up")
    expect(leader.locator("#banner")).to_be_empty()
    expect(leader.locator(".notice")).to_have_count(0)
    press(leader, "Undo")
    at(leader, "dealt")


def test_a_proxys_own_page_neither_replaces_ours_nor_stops_the_news(room):
    leader, player = seated(room)
    player.route("**/poll?*", dead_tunnel)
    wake(player)
    expect(player.locator("#banner")).to_contain_text("No connection")
    at(player, "lobby")
    press(leader, "Deal")
    player.unroute("**/poll?*")
    at(player, "dealt")


def test_a_tap_that_a_proxy_finds_too_large_is_not_sent_for_ever(room):
    leader = room.leader(NAMES)
    leader.route("**/deal", lambda route: route.fulfill(status=413, body="<h1>nginx</h1>"))
    press(leader, "Deal")
    expect(leader.get_by_role("alert")).to_contain_text("too much to send")
    at(leader, "lobby")


def test_roles_and_cards_stay_at_hand_while_the_server_restarts(room):
    leader, player = seated(room)
    press(leader, "Deal")
    follow(player, "dealt")
    room.server.stop()
    button(leader, "Next").click()
    for page in (leader, player):
        expect(page.locator("#banner")).to_contain_text("No connection")
    button(leader, "Roster").click()
    leader.get_by_text("Roles: for your eyes only").click()
    expect(leader.locator("#roles li").first).to_contain_text(peek(player)[1].splitlines()[0])
    expect(leader.get_by_text("Night order")).to_be_visible()
    room.server.start()
    for page in (leader, player):
        at(page, "meet")
        expect(page.locator("#banner")).to_be_empty()


def test_a_page_in_the_background_catches_up_on_return(room):
    leader, player = seated(room)
    player.evaluate(HIDE, True)
    vote_out(leader, "Ivo")
    until(leader, "pick")
    at(player, "lobby")
    player.evaluate(HIDE, False)
    at(player, "night")


def test_an_upgrade_reaches_phones_in_mid_game(room, tmp_path):
    leader, player = seated(room)
    press(leader, "Deal")
    follow(player, "dealt")
    role = peek(player)[0]
    room.server.stop()
    button(leader, "Next").click()
    newer = tmp_path / "newer"
    for folder in ("moderator_app", "static", "templates"):
        shutil.copytree(ROOT / folder, newer / folder)
    with (newer / "static/css/base.css").open("a") as styles:
        styles.write("h1 { color: rgb(1, 2, 3); }")
    room.server.environ["PYTHONPATH"] = str(newer)
    room.server.start()
    for page in (leader, player):
        expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
        at(page, "meet")
    assert peek(player)[0] == role


def test_what_is_being_typed_survives_other_peoples_joins(room):
    leader = room.leader(["Anna"])
    names = leader.get_by_label("Names to add")
    names.fill("Ben, anna")
    leader.locator("h1").click()
    room.player(leader.url, "Cleo")
    expect(seat(leader, "Cleo")).to_be_visible()
    expect(names).to_have_value("Ben, anna")
