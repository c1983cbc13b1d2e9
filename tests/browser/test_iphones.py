"""WebKit's rules for sound, the screen and downloads, imitated in Chromium: the calls and their order."""

import pytest
from playwright.sync_api import expect

from tests.browser.narrating import narrator
from tests.browser.room import button, choose, press
from tests.browser.steps import until
from tests.cast import NAMES

SPEECH = """window.heard = [];
let allowed = false;
speechSynthesis.speak = (line) => {
    allowed ||= window.event?.type === "click";
    if (allowed && line.text) heard.push(line.text), line.dispatchEvent(new Event("start"));
};"""
SILENT_SWITCH = """navigator.audioSession = { type: "auto" };
window.tones = [];
OscillatorNode.prototype.start = () => tones.push(navigator.audioSession.type);
OscillatorNode.prototype.stop = () => {};"""
INSTALLED = "navigator.standalone = true;"
LOCK = """navigator.wakeLock.request = async () => {
    if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    return (window.lock = { released: false, release() {} });
};"""
SLOW_SHARE = """window.shared = [];
navigator.share = async ({ files: [file] }) => {
    if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    shared.push([file.name, file.size > 0]);
};"""


def test_the_narrator_speaks_from_the_deal_on_and_asks_for_a_tap_after_a_reload(room):
    host = narrator(room, script=SPEECH)
    lines = host.locator("[data-narrate] p")
    request = host.get_by_text("so that this phone may speak")
    press(host, "Deal")
    assert host.evaluate("heard") == lines.all_text_contents() != []
    expect(request).to_be_hidden()

    press(host, "Next")
    room.run_out_the_clock()
    host.reload()
    assert host.evaluate("heard") == []
    request.click()
    assert host.evaluate("heard") == lines.all_text_contents() != []

    host.reload()
    request.click()
    assert host.evaluate("heard") == []


def test_the_bell_passes_the_silent_switch_and_music_is_left_alone_until_a_timer_runs(room):
    leader = until(room.leader(NAMES, script=SILENT_SWITCH), "discuss")
    assert leader.evaluate("navigator.audioSession.type") == "auto"
    leader.clock.install()
    choose(leader, "speakers:30")
    leader.clock.fast_forward(31_000)
    assert set(leader.evaluate("tones")) == {"playback"}


@pytest.mark.parametrize(("version", "offered"), [("17_5", True), ("18_4", False)])
def test_wake_lock_is_asked_for_in_a_tap_and_not_trusted_where_it_fails(room, version, offered):
    agent = f"Mozilla/5.0 (iPhone; CPU iPhone OS {version} like Mac OS X) AppleWebKit/605.1.15"
    leader = room.leader(NAMES, url=room.secure_origin, script=INSTALLED + LOCK, user_agent=agent)
    press(leader, "Deal")
    switch = leader.locator("label", has=leader.locator("#switch-awake"))
    expect(switch).to_have_js_property("hidden", False)
    button(leader, "Roster").click()
    assert leader.evaluate("lock.released") is False
    expect(switch).to_be_visible(visible=offered)


def test_an_installed_app_shares_a_download_or_says_why_it_cannot(room):
    leader = until(room.leader(NAMES, script=INSTALLED), "dealt")
    leader.on("download", lambda download: room.faults.append(download.url))
    leader.get_by_role("link", name="Menu").click()
    leader.locator("#more > summary").click()
    link = leader.get_by_role("link", name="Download the record")
    link.click()
    expect(leader.get_by_role("alert")).to_contain_text("only over HTTPS")
    leader.evaluate(f"() => {{ {SLOW_SHARE} }}")
    link.click()
    expect(leader.get_by_role("alert")).to_contain_text("Tap the link again")
    link.click()
    assert leader.evaluate("shared") == [["bugfix-record.json", True]]


@pytest.mark.parametrize("url", ["/", "/new/betrayal", "/new/doctor_lucky"])
def test_no_field_of_a_lobby_is_small_enough_to_zoom_the_page(room, url):
    fields = room.leader(NAMES[:4], url=url).locator("input:not([type=hidden]), textarea, select")
    assert (
        min(fields.evaluate_all("all => all.map(each => parseFloat(getComputedStyle(each).fontSize))")) >= 16
    )


def test_a_browser_without_the_has_selector_is_told_that_it_is_too_old(room):
    page = room.phone()
    notice = page.get_by_text("This browser is too old")
    expect(notice).to_be_hidden()
    styles = room.server.test_client().get("/static/css/base.css").text.replace(":has(", ":unknown(")
    page.route("**/css/base.*", lambda route: route.fulfill(body=styles, content_type="text/css"))
    page.reload()
    expect(notice).to_be_in_viewport()
