"""The TV as a stage. The leader needs no browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import broken_words
from tests.browser.room import seat
from tests.web.phone import Phone, start_table

CROWD = [
    f"{first} {initial}."
    for initial in "АБВГДЕ"
    for first in ("Александра", "Константин", "Maximilian", "Ян", "Святослав")
]
# What lies outside the screen or its scene, and the smallest size that a scene was given, in rem.
MEASURE = """() => {
    const root = document.documentElement;
    const spills = [...document.querySelectorAll(".scene > *, .company > *")].filter((part) => {
        const room = part.parentNode;
        const wide = part.offsetLeft < 0 || part.offsetLeft + part.offsetWidth > innerWidth;
        return wide || part.offsetHeight > room.offsetHeight + 1;
    });
    const sizes = [...document.querySelectorAll(".scene")].map((scene) => parseFloat(scene.style.fontSize));
    const scrolls = root.scrollHeight > innerHeight || root.scrollWidth > innerWidth;
    return [scrolls, spills.map((part) => part.className), Math.min(...sizes)];
}"""


def do(leader, tap, action="tap", **fields):
    leader.send(action, tap, **fields)
    assert leader.status == 200, leader.notice


def go_on(leader, wanted):
    while leader.step != wanted:
        for tap in {"pick": ["pick:nobody"], "link": ["link:0", "link:1"]}.get(leader.step, ["next"]):
            do(leader, tap)


def show(room, leader, tv):
    """Waits until the TV has the table's present version, which is the same for all who watch."""
    watcher = Phone(room.server).open(f"{leader.table}/tv")
    expect(tv.locator("#poll")).to_have_attribute("hx-get", watcher.page.select_one("#poll")["hx-get"])


def evening(leader, players):
    """Yields a name for each of the TV's fullest screens."""
    leader.tap("Deal")
    yield "dealt"
    for page in (0, 2, 4):
        do(leader, f"teach:{page}")
        yield f"lesson-{page}"
    do(leader, "next")
    yield "night"
    go_on(leader, "discuss")
    nominees = range(12 if players > 12 else 3)
    for each in nominees:
        do(leader, f"nominate:{each}")
    do(leader, "floor:1", "timer")
    yield "discuss"
    do(leader, "next")
    for each in nominees:
        do(leader, f"hands:{each}:{1 if players > 12 or each < 2 else 0}")
        if each == 1:
            yield "walk"
    do(leader, "next")
    yield "tie"
    go_on(leader, "vote")
    do(leader, "hands:0:0")
    do(leader, "hands:1:3")
    for each in nominees[2:] if players > 12 else ():
        do(leader, f"hands:{each}:1")
    do(leader, "next")
    yield "verdict"
    if leader.send("tap", "next").step == "pick":
        go_on(leader, "morning")
        do(leader, "next")
        yield "wake"
        while leader.send("tap", "beat").status == 200:
            yield "beat"
    if leader.step != "over":
        do(leader, "draw")
    yield "over"
    do(leader, "unmask")
    yield "unmasking"
    do(leader, "report")
    yield "report"


def table(room, names, game, **options):
    leader = start_table(room.server, names[:2], game)
    do(leader, "add", "seats", names="\n".join(names[2:]))
    return leader, room.phone(f"{leader.table}/tv", width=1280, height=720, **options)


def assert_fits(tv, screen, smallest):
    for width, height in ((1920, 1080), (1280, 720)):
        tv.set_viewport_size({"width": width, "height": height})
        tv.evaluate("dispatchEvent(new Event('resize'))")
        scrolls, spills, size = tv.evaluate(MEASURE)
        assert (scrolls, spills, size >= smallest) == (False, [], True), (screen, width, size)
    assert broken_words(tv) == [], screen


@pytest.mark.parametrize(("game", "players", "locale"), [("mafia", 30, "ru-RU"), ("bugfix", 5, "en-GB")])
def test_no_screen_of_an_evening_runs_off_the_tv(room, game, players, locale):
    leader, tv = table(room, CROWD[:players], game, locale=locale, reduced_motion="reduce")
    assert_fits(tv, "lobby", 0.8)
    for screen in evening(leader, players):
        show(room, leader, tv)
        assert_fits(tv, screen, 0.5)
        assert tv.evaluate("document.getAnimations().length") == 0
        if screen == "night":
            expect(tv.locator("[data-qr]")).to_have_css("filter", "brightness(0.22)")
        if screen == "discuss":
            expect(tv.locator(".speaking")).to_have_attribute("data-seat", CROWD[1])
    pages = tv.locator("#story > *")
    expect(pages.nth(1)).to_be_hidden()
    tv.keyboard.press("ArrowRight")
    expect(pages.nth(1)).to_be_visible()


def test_a_roll_call_of_thirty_fits_the_tv(room):
    leader, tv = table(room, CROWD, "mafia", locale="ru-RU")
    do(leader, "option:voting:roll", "setup")
    go_on(leader.tap("Deal"), "vote")
    for voter in range(30):
        do(leader, f"ask:{voter}:{voter % 8 + 1 if voter > 9 else 29}")
    leader.tap("Next").tap("beat").tap("beat")
    show(room, leader, tv)
    expect(tv.locator(".votes li")).to_have_count(9)
    expect(seat(tv, CROWD[29])).to_contain_class("out")
    assert_fits(tv, "verdict", 0.5)
