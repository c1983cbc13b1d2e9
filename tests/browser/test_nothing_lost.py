"""What is typed or tapped is saved, sent in its turn, or reported."""

import pytest
from playwright.sync_api import expect

from tests.browser.narrating import narrator, run_on
from tests.browser.room import at, button, press, seat, tap
from tests.browser.steps import until
from tests.cast import NAMES


class Delay:
    """Holds a page's requests to an address until they are let through."""

    def __init__(self, page, address):
        self.page, self.address, self.held = page, address, []
        page.route(address, lambda route: route.continue_() if self.held is None else self.held.append(route))

    def end(self):
        held, self.held = self.held, None
        for route in held:
            route.continue_()
        expect(self.page.locator("html[data-busy]")).to_have_count(0)


def rename(leader, old, new):
    seat(leader, old).locator("summary").click()
    field = seat(leader, old).get_by_role("textbox")
    field.fill(new)
    return field


def cut_off_tap(page, target):
    page.route("**/tap", lambda route: route.abort())
    target.click()
    expect(page.locator("#banner")).to_contain_text("Your tap is kept")


def stored(page):
    return page.evaluate("JSON.stringify([sessionStorage, localStorage])")


def test_a_typed_rename_is_saved_before_a_link_and_before_the_deal(room):
    leader = room.leader(NAMES)
    rename(leader, "Ada", "Adele")
    leader.get_by_role("link", name="Group and scoreboard").click()
    leader.get_by_role("link", name="Back to the table").click()
    expect(seat(leader, "Adele")).to_be_visible()
    rename(leader, "Ben", "Benno")
    rename(leader, "Cleo", "Clara")
    press(leader, "Deal")
    at(leader, "dealt")
    for name in ("Adele", "Benno", "Clara"):
        expect(seat(leader, name)).to_be_visible()


def test_a_refused_rename_stops_the_deal_until_it_is_given_up(room):
    leader = room.leader(NAMES)
    field = rename(leader, "Ada", "Ben")
    press(leader, "Deal")
    expect(leader.get_by_role("alert")).to_contain_text("Ben")
    leader.once("dialog", lambda question: question.dismiss())
    press(leader, "Deal")
    at(leader, "lobby")
    expect(field).to_have_value("Ben")
    leader.once("dialog", lambda question: question.accept())
    press(leader, "Deal")
    at(leader, "dealt")
    expect(seat(leader, "Ada")).to_be_visible()


def test_news_wipes_neither_typing_nor_a_notice(room):
    leader = room.leader(NAMES[1:])
    player = room.player(leader.url, "Ada")
    field = leader.locator(f"#{rename(leader, 'Ada', 'Ben').get_attribute('id')}")
    press(leader, "Deal")
    player.locator("details:has(#new-name) > summary").click()
    player.locator("#new-name").fill("Adele")
    player.locator("#new-name").press("Enter")
    expect(seat(leader, "Adele")).to_be_visible()
    expect(field).to_have_value("Ben")
    expect(leader.get_by_role("alert")).to_be_visible()


def test_a_player_is_told_when_the_deal_overtakes_their_typing(room):
    leader = room.leader(NAMES[1:])
    player = room.player(leader.url, "Ada")
    player.locator("details:has(#new-name) > summary").click()
    player.locator("#new-name").fill("Adele")
    press(leader, "Deal")
    expect(player.get_by_role("alert")).to_contain_text("before what you typed was saved")


def test_taps_made_during_another_are_sent_in_order(room):
    leader = room.leader(NAMES)
    # Only a group that has played has a tick beside each name.
    press(leader, "Deal")
    press(leader, "Undo")
    delay = Delay(leader, "**/seats")
    for name in ("Ada", "Ben", "Cleo"):
        leader.get_by_label(f"Here tonight: {name}").click()
    delay.end()
    expect(leader.locator('.tick[aria-pressed="false"]')).to_have_count(3)
    expect(leader.get_by_role("alert")).to_have_count(0)


def test_a_second_tap_is_not_sent_to_the_next_step_and_the_leader_is_told(room):
    leader = until(room.leader(NAMES), "discuss")
    delay = Delay(leader, "**/tap")
    button(leader, "Next").click()
    button(leader, "3:00").click()
    delay.end()
    expect(leader.get_by_role("alert")).to_contain_text("second tap was not sent")
    at(leader, "vote")


def test_a_sheet_opens_fresh_but_comes_back_as_it_was_when_refused(room):
    leader = room.leader(NAMES[:3], url="/new/betrayal")
    tap(leader, "#deal")
    total = leader.locator("#dice-total")
    tap(leader, '[data-open="dice"]')
    total.fill("99")
    leader.locator("#dice .keypad button").first.click()
    expect(leader.locator("#dice").get_by_role("alert")).to_be_visible()
    expect(total).to_have_value("99")
    leader.keyboard.press("Escape")
    expect(total).to_have_value("")


@pytest.mark.parametrize("way", ["menu", "reload"])
def test_a_kept_tap_lands_once_from_the_next_page(room, way):
    leader = until(room.leader(NAMES), "dealt")
    cut_off_tap(leader, button(leader, "Next"))
    assert "csrf" not in stored(leader)
    with leader.expect_navigation():
        leader.get_by_role("link", name="Menu").click() if way == "menu" else leader.reload()
    expect(leader.locator("#banner")).to_contain_text("Your tap is kept")
    with leader.expect_response("**/tap"):
        leader.unroute("**/tap")
    expect(leader.locator("html[data-busy]")).to_have_count(0)
    assert "/tap" not in stored(leader)
    if way == "menu":
        at(leader, "menu")
        leader.get_by_role("link", name="Back to the table").click()
    at(leader, "meet")
    expect(leader.get_by_role("alert")).to_have_count(0)


def test_a_kept_tap_outlives_its_tab(room):
    leader = until(room.leader(NAMES), "dealt")
    context, table = leader.context, leader.url
    context.set_offline(True)
    button(leader, "Next").click()
    expect(leader.locator("#banner")).to_contain_text("Your tap is kept")
    leader.close()
    context.set_offline(False)
    leader = context.new_page()
    leader.goto(table)
    at(leader, "meet")
    press(leader, "Undo")
    at(leader, "dealt")


def test_a_pick_that_misses_a_narrated_night_is_reported_on_any_page(room):
    host = narrator(room)
    press(host, "Deal")
    press(host, "Next")
    run_on(room, host, "night")
    cut_off_tap(host, host.locator("button[data-seat]:enabled").first)
    host.goto("about:blank")
    room.run_out_the_clock()
    host.unroute("**/tap")
    host.goto(f"{room.origin}/rules")
    expect(host.get_by_role("alert")).to_contain_text("that tap changed nothing")


def test_a_pin_is_never_stored_and_its_loss_is_reported(room):
    leader = until(room.leader(NAMES), "dealt")
    table = leader.url
    leader.get_by_role("link", name="Pass this phone round").click()
    leader.get_by_label("PIN").fill("4826")
    leader.route(
        "**/t/*/*", lambda route: route.abort() if route.request.method == "POST" else route.continue_()
    )
    button(leader, "Lock and pass").click()
    expect(leader.locator("#banner")).to_contain_text("No connection")
    leader.goto(f"{room.origin}/healthz")
    assert "4826" not in stored(leader)
    leader.goto(table)
    expect(leader.get_by_role("alert")).to_contain_text("may not have been sent")
