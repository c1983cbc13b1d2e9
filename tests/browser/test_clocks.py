"""Countdowns and dates."""

import re

from playwright.sync_api import expect

from tests.browser.room import choose, press
from tests.browser.steps import until
from tests.cast import NAMES

# Every run of the clock reports the same time left, as two quick replies can.
SAME_TIME_LEFT = """document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
    ctx.text = ctx.text.replace(/data-left="\\d+"/, 'data-left="29999"');
});
window.rings = 0;
navigator.vibrate = () => rings++;"""
# Replies read as if they had been a minute on their way.
LATE = """document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
    ctx.text = ctx.text.replace(/data-left="(\\d+)"/, (_, left) => `data-left="${+left + 60000}"`);
});"""


def test_each_speaker_gets_a_fresh_clock_and_a_bell(room):
    leader = until(room.leader(NAMES, script=SAME_TIME_LEFT), "discuss")
    leader.clock.install()
    choose(leader, "speakers:30")
    for rings in (1, 2):
        expect(leader.get_by_role("timer")).not_to_have_text("0:00")
        leader.clock.fast_forward(31_000)
        expect(leader.get_by_role("timer")).to_have_text("0:00")
        assert leader.evaluate("rings") == rings
        press(leader, "Pass the floor")


def test_a_timer_that_starts_later_runs_on_a_watching_phone(room):
    leader = until(room.leader(NAMES), "discuss")
    watcher = room.phone(leader.url)
    choose(leader, "start:180")
    face = watcher.get_by_role("timer")
    expect(face).not_to_have_text(face.inner_text())


def test_a_clock_from_a_slow_reply_is_put_right(room):
    leader = until(room.leader(NAMES, script=LATE), "discuss")
    choose(leader, "start:180")
    expect(leader.get_by_role("timer")).to_have_text(re.compile(r"^2:"))


def test_a_date_is_that_of_the_readers_evening(room):
    leader = room.leader(NAMES, timezone_id="America/Los_Angeles")
    leader.goto(f"{leader.url}/group")
    leader.evaluate(
        """() => {
            const time = '<time datetime="2026-03-08T04:30:00+00:00" data-local>2026-03-08</time>';
            document.querySelector("main").insertAdjacentHTML("beforeend", time);
            document.dispatchEvent(new Event("htmx:after:settle"));
        }"""
    )
    expect(leader.locator("time")).to_have_text("Mar 7, 2026")
