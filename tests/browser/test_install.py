"""What a secure origin adds, and what stands in for it on plain HTTP."""

import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser.room import at, button, peek, press, seat, tap
from tests.browser.steps import follow
from tests.cast import NAMES

CACHED = """async () => {
    const found = {};
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const key of await cache.keys()) found[key.url] = await (await cache.match(key)).text();
    }
    return found;
}"""
# Headless Chromium has no screen to keep on, so this notes each lock that is asked for.
WAKE_LOCKS = """window.locks = [];
navigator.wakeLock.request = async () => {
    locks.push({ released: false, release() { this.released = true; } });
    return locks.at(-1);
};"""


def installed(page):
    page.evaluate("navigator.serviceWorker.ready")
    page.reload()
    return page


def test_chromium_finds_the_app_installable(room):
    page = installed(room.phone(room.secure_origin))
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
    icons = page.request.get(f"{room.secure_origin}/manifest.webmanifest").json()["icons"]
    assert "maskable" in [icon["purpose"] for icon in icons]
    apple = {"src": page.locator("[rel=apple-touch-icon]").get_attribute("href"), "sizes": "180x180"}
    for icon in (*icons, apple):
        image = Image.open(io.BytesIO(page.request.get(room.secure_origin + icon["src"]).body()))
        assert "{}x{}".format(*image.size) == icon["sizes"]


def test_home_rules_and_cards_open_offline_and_no_secret_is_cached(room):
    leader = installed(room.leader(NAMES, url=room.secure_origin))
    table = leader.url
    press(leader, "Deal")
    leader.goto(room.secure_origin)
    cached = leader.evaluate(CACHED)
    assert not any(table[-6:] in url + body or "Hana" in body for url, body in cached.items())

    room.server.stop()
    for path, words in (("/", "Start table"), ("/rules", "Travel manager"), ("/cards", "Leader’s sheet")):
        leader.goto(room.secure_origin + path)
        expect(leader.locator("main")).to_contain_text(words)
        expect(leader.locator("html")).to_have_css("background-color", "rgb(20, 22, 31)")
    leader.goto(table)
    expect(leader.locator("[data-step]")).to_have_count(0)
    room.server.start()
    at(leader, "dealt")


def test_the_offline_copy_of_home_says_that_it_cannot_start_a_table_until_the_server_is_back(room):
    page = installed(room.phone(room.secure_origin))
    warning = page.locator("#away")
    expect(warning).to_have_count(0)
    room.server.stop()
    page.reload()
    expect(warning).to_be_in_viewport()
    page.get_by_label("Players").fill("Ada, Ben")
    button(page, "Start table").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be started without the server")
    expect(page.locator("html[data-busy]")).to_have_count(0)
    room.server.start()
    expect(warning).to_be_hidden()
    button(page, "Start table").click()
    expect(seat(page, "Ben")).to_be_visible()


def test_the_screen_is_kept_on_during_a_game_only(room):
    leader = room.leader(NAMES, url=room.secure_origin, script=WAKE_LOCKS)
    held = "locks.filter(lock => !lock.released).length"
    assert leader.evaluate(held) == 0
    press(leader, "Deal")
    press(leader, "Next")
    assert leader.evaluate(held) == 1
    leader.evaluate("locks.at(-1).release(); document.dispatchEvent(new Event('visibilitychange'))")
    press(leader, "Undo")
    assert leader.evaluate(held) == 1
    press(leader, "Undo")
    at(leader, "lobby")
    assert leader.evaluate(held) == 0


def test_on_plain_http_a_silent_video_keeps_the_screen_on_unless_it_is_switched_off(room):
    leader = room.leader(NAMES)
    player = room.phone(leader.url)
    tap(player, seat(player, "Ada"))
    press(leader, "Deal")
    follow(player, "dealt")
    peek(player)
    expect(leader.locator("video")).to_have_js_property("paused", False)
    video = player.locator("video")
    expect(video).to_have_js_property("readyState", 4)
    expect(video).to_be_visible()
    assert video.evaluate("video => [video.paused, video.muted, video.loop]") == [False, False, False]
    video.evaluate("video => { video.currentTime = video.duration - 2; }")
    player.wait_for_function("() => document.querySelector('video').currentTime < 2")
    button(player, "History and rules").click()
    player.get_by_label("Keep the screen on").uncheck()
    expect(video).to_have_js_property("paused", True)
