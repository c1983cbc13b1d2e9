"""A double tap presses one thing, a sheet saves all that shows, and any page works after any other."""

from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from tests.browser.room import at, button, press, seat, tap
from tests.browser.steps import until
from tests.cast import NAMES

# Whether a tap on Next would reach it.
UNDER_NEXT = """() => {
    const { x, y } = document.getElementById("next").getBoundingClientRect();
    return document.elementFromPoint(x + 20, y + 20).closest("#next") !== null;
}"""
STYLES = """() => [...document.styleSheets]
    .filter((sheet) => matchMedia(sheet.media.mediaText || "all").matches)
    .map((sheet) => sheet.href)"""


class Rows:
    """A sheet with a form for each row, and a server for it that refuses the word "no"."""

    def __init__(self, page):
        self.page, self.saved = page, {"one": "", "two": ""}
        page.route("**/row", self.answer)
        page.evaluate(
            "text => htmx.swap({ text, target: '#page', swap: 'outerMorph', sourceElement: document.body })",
            self.html(),
        )
        button(page, "Open").click()

    def html(self):
        forms = "".join(
            f'<form id="form-{row}" hx-post="/row"><input id="{row}" name="{row}" value="{value}">'
            f"<button data-save>Save {row}</button></form>"
            for row, value in self.saved.items()
        )
        return (
            '<div id="page"><main data-screen="rows"><h1>Rows</h1><button data-open="rows">Open</button>'
            f'</main><dialog id="rows">{forms}<button data-close>Close</button></dialog></div>'
        )

    def answer(self, route):
        ((row, (value,)),) = parse_qs(route.request.post_data).items()
        if value != "no":
            self.saved[row] = value
        route.fulfill(status=422 if value == "no" else 200, body=self.html(), headers={"X-Moderator": "1"})

    def fill(self, **values):
        for row, value in values.items():
            self.page.locator(f"#{row}").fill(value)


@pytest.mark.parametrize("way", ["Save one", "Save two", "Close", "Escape"])
def test_a_sheet_with_several_forms_saves_them_all_however_it_is_left(room, way):
    rows = Rows(page := room.phone("/rules"))
    rows.fill(one="Ada", two="Ben")
    page.keyboard.press(way) if way == "Escape" else button(page, way).click()
    for row, value in (("one", "Ada"), ("two", "Ben")):
        expect(page.locator(f"#{row}")).to_have_attribute("value", value)
    expect(page.locator("#rows")).to_be_hidden()
    assert rows.saved == {"one": "Ada", "two": "Ben"}


def test_a_sheet_comes_back_with_the_row_that_was_refused(room):
    rows = Rows(page := room.phone("/rules"))
    rows.fill(one="Ada", two="no")
    with page.expect_response(lambda reply: reply.status == 422):
        button(page, "Close").click()
    expect(page.locator("#two")).to_be_visible()
    expect(page.locator("#two")).to_have_value("no")
    assert rows.saved == {"one": "Ada", "two": ""}


@pytest.mark.parametrize("change", ["step", "page", "sheet"])
def test_after_any_change_of_screen_a_second_tap_presses_nothing(room, change):
    leader = until(room.leader(NAMES), "dealt")
    # The deal's own shield runs on the real clock, and its end would take the next one down too.
    expect(leader.locator("html[data-settling]")).to_have_count(0)
    leader.clock.install(time=0)
    leader.clock.pause_at(1000)
    if change == "step":
        tap(leader, "#next")
    elif change == "sheet":
        tap(leader, "#open-roster")
        tap(leader, "#roster [data-close]")
    else:
        # The shield of a new page ends by itself, so its animation is held too.
        leader.context.new_cdp_session(leader).send("Animation.setPlaybackRate", {"playbackRate": 0})
        leader.reload()
    assert not leader.evaluate(UNDER_NEXT)
    leader.clock.run_for(400)
    assert leader.evaluate(UNDER_NEXT)


def test_a_double_tap_does_not_take_back_a_switch(room):
    leader = room.leader(NAMES)
    press(leader, "Deal")
    press(leader, "Undo")
    tick = leader.get_by_label("Here tonight: Ada")
    tick.dblclick()
    tap(leader, leader.get_by_label("Here tonight: Ben"))
    expect(leader.get_by_label("Here tonight: Ben")).to_have_attribute("aria-pressed", "false")
    expect(tick).to_have_attribute("aria-pressed", "false")


def test_a_page_that_is_swapped_in_has_the_styles_and_scripts_of_one_loaded_whole(room):
    leader = until(room.leader(NAMES), "dealt")
    leader.reload()
    press(leader, "Undo")
    at(leader, "lobby")
    leader.evaluate("() => { navigator.share = async ({ url }) => (window.shared = url); }")
    tap(leader, "#share")
    assert leader.evaluate("shared") == leader.url
    swapped = leader.evaluate(STYLES)
    leader.reload()
    assert swapped == leader.evaluate(STYLES)


def test_a_count_of_hands_survives_a_closed_tab(room):
    leader = until(room.leader(NAMES), "vote")
    for name in ("Ben", "Ben", "Gus"):
        seat(leader, name).click()
    context, table = leader.context, leader.url
    leader.close()
    leader = context.new_page()
    leader.goto(table)
    expect(seat(leader, "Ben").locator(".count")).to_have_text("2")
    expect(leader.locator("#next")).to_contain_text("Ben")


def test_the_finger_that_holds_the_eye_scrolls_a_long_view_to_its_end(room):
    names = [f"Guest {number}" for number in range(30)]
    leader = until(room.leader(names, width=320, height=400), "discuss")
    eye, last = leader.locator("#hold"), leader.locator("#peek li").last
    eye.hover()
    x, y = (eye.bounding_box()[axis] + 20 for axis in "xy")
    touch = leader.context.new_cdp_session(leader)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    expect(leader.get_by_text("Slide your finger")).to_be_in_viewport()
    expect(last).not_to_be_in_viewport()
    for down in (40, 120, 200):
        touch.send(
            "Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [{"x": x, "y": y + down}]}
        )
    expect(last).to_be_in_viewport()
    expect(last).to_be_visible()
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(last).to_be_hidden()
