"""Every screen, under each condition that a phone or a person may bring."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import DOUBLE_TEXT, WIDE_NAMES, broken_on_small_phones, restored
from tests.browser.room import at, axe_violations, overflow, settled
from tests.browser.steps import until
from tests.browser.tour import TOURS
from tests.cast import NAMES

LONG_NAMES = [f"{letter}{'Wolfeschlegelsteinhausen' * 2}"[:40] for letter in "ABCDEFGHIJKLMNOPQRST"]
TOO_SMALL = """() => [...document.querySelectorAll("button, .button, .link, summary, select, textarea")]
    .filter(each => each.checkVisibility() && each.offsetHeight < (each.dataset.seat ? 56 : 48))
    .map(each => each.outerHTML)"""
MOVING = "document.getAnimations().filter(each => !each.animationName?.startsWith('veil'))"

# Each walk has its names, its phone, and the other shapes in which each screen is measured.
WALKS = {
    "english": (WIDE_NAMES["en-GB"], {}, {"double text": (360, 640, DOUBLE_TEXT), "landscape": (640, 360)}),
    "russian, dark, 320 px, 20 long names": (
        LONG_NAMES,
        {"locale": "ru-RU", "color_scheme": "dark", "width": 320, "height": 568},
        {},
    ),
}


def misfits(page):
    wider = overflow(page)
    return [*page.evaluate(TOO_SMALL), *[f"{wider} px too wide"] * (wider > 0)]


@pytest.mark.parametrize("walk", WALKS)
@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_fits_has_large_targets_and_passes_axe(room, tour, walk):
    names, options, shapes = WALKS[walk]
    faults = {}
    for screen, page in tour(room, names, reduced_motion="reduce", **options):
        settled(page)
        faults[screen] = [*axe_violations(page), *page.evaluate(MOVING), *misfits(page)]
        with restored(page) as change:
            if names is not LONG_NAMES:
                faults[screen] += broken_on_small_phones(page, change)
            for name, shape in shapes.items():
                change(*shape)
                faults[f"{screen}, {name}"] = misfits(page)
    assert not any(faults.values()), "\n".join(
        f"{screen}: {each}" for screen in faults for each in faults[screen]
    )


@pytest.mark.parametrize("locale", ["en-GB", "ru-RU"])
def test_thirteen_names_fit_a_small_phone_without_scrolling_and_keep_their_places(room, locale):
    leader = room.leader(
        [*NAMES, "Jonathan", "Katerina", "Lev", "Maximilian"], width=360, height=640, locale=locale
    )
    places = set()
    for step in ("meet", "discuss", "vote", "pick"):
        assert until(leader, step).evaluate("document.documentElement.scrollHeight") <= 640, step
        places.add(tuple(round(side) for side in leader.locator('[data-seat="Lev"]').bounding_box().values()))
    assert len(places) == 1


def test_a_game_can_be_led_by_keyboard_with_focus_kept_and_each_step_spoken(room):
    leader = room.leader(NAMES, width=1024, height=768)
    leader.locator("#deal").press("Enter")
    expect(leader.locator("h1")).to_be_focused()
    leader.locator("#next").focus()
    for role in ("Bugs", "Travel manager", "Team lead", "Tester", "HR"):
        leader.keyboard.press("Enter")
        expect(leader.locator("#spoken")).to_contain_text(f"{role}, wake up")
        expect(leader.locator("#next")).to_be_focused()
    leader.keyboard.press("Enter")
    expect(leader.locator("#spoken")).to_contain_text("HR, close your eyes")
    leader.keyboard.press("Enter")
    at(leader, "discuss")
