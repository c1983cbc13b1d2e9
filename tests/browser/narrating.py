"""A narrated game with one browser. The other players need none."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.room import choose, press, step, wake
from tests.cast import NAMES
from tests.web.phone import Phone


def narrator(room, **options):
    """The host's page, in a lobby that is ready to deal."""
    host = room.leader([], **options)
    choose(host, "option:host:narrator")
    host.locator("#own-name").fill(NAMES[0])
    press(host, "Join")
    for name in NAMES[1:7]:
        Phone(room.server).open(urlsplit(host.url).path).tap("Join", name=name)
    expect(host.locator("[data-seat]")).to_have_count(7)
    return host


def run_on(room, host, wanted):
    """Lets each step run out, and at a vote has the host cast the only one."""
    while (now := step(host)) != wanted:
        if now == "vote":
            press(host, NAMES[1])
        before = host.locator("main").get_attribute("data-screen")
        room.run_out_the_clock()
        wake(host)
        expect(host.locator("main")).not_to_have_attribute("data-screen", before)
