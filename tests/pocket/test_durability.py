"""No answered tap is lost, and none is doubled."""

import time
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.room import at, button, step
from tests.pocket.leader import PRESS, advance, app_in, go, press, start_table, stored, tab_process

ENTRIES = "SELECT count(*) FROM entries"
BEGIN = f"(button) => void ({PRESS})(button).then(() => (window.answered = true))"


@pytest.fixture
def dealt(leader, host):
    app = start_table(leader.open())
    host.stop()
    advance(app)
    return app


def back_or_forth(app):
    """Either adds one entry to the log."""
    return "#next" if step(app) == "dealt" else "form[action$='/undo'] button"


def test_kills_at_any_moment(leader, dealt, request):
    chance, app, entries = Random(11), dealt, 1
    for number in range(request.config.getoption("kills")):
        times = [press(app, back_or_forth(app)) for _tap in range(3)]
        entries += 3
        # By turns the whole browser, and the tab alone.
        processes = [tab_process(leader.processes)] if number % 2 else leader.processes
        app.locator(back_or_forth(app)).evaluate(BEGIN)
        time.sleep(chance.uniform(0, 1.2) * min(times) / 1000)
        answered = app.evaluate("window.answered")
        app = leader.kill(processes).open()
        expect(app.locator("html[data-busy]")).to_have_count(0)
        found = stored(app, ENTRIES)
        print(f"Kill {number + 1}: answered {bool(answered)}, stored {found > entries}")
        assert found in ([entries + 1] if answered else [entries, entries + 1])
        assert (step(app) == "dealt") == bool(found % 2)
        entries = found


def test_one_tab_leads_and_the_pin_lock_holds_in_the_next(leader, dealt):
    dealt.get_by_role("link", name="Pass this phone round").click()
    dealt.locator("#pin").fill("4821")
    button(dealt, "Lock and pass").click()
    at(dealt, "passing")
    first, second = leader.page, leader.tab()
    expect(second.locator("#status")).to_contain_text("open in another tab")
    button(second, "Use it here").click()
    expect(first.locator("#status")).to_contain_text("open in another tab")
    expect(first.locator("iframe")).to_have_count(0)

    app = app_in(second)
    at(app, "passing")
    at(go(app, app.url.partition("/app")[2] + "/menu"), "passing")
    expect(go(app, "/backup/file").locator("main")).to_contain_text("Unlock it with the PIN")


def refuse_writes(page):
    """For as long as this page lives, whatever connection it opens: as in Safari, when iOS drops one."""
    worker = page.workers[-1]
    worker.evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "UnknownError") };
    }""")
    return worker


def test_a_lost_connection_to_storage_is_made_anew_and_the_tap_lands_once(leader, dealt):
    refuse_writes(leader.page)
    with leader.page.expect_event("load"):
        dealt.locator("#next").click()
    app = app_in(leader.page)
    at(app, "meet")
    assert stored(app, ENTRIES) == 2


def test_a_tap_that_cannot_be_stored_says_so_and_can_be_made_again(leader, dealt, host):
    page, bar = leader.page, leader.page.locator("#bar")
    origin = {"origin": f"http://localhost:{host.port}"}
    # As after a reload that did not help.
    page.evaluate("localStorage.setItem(location.pathname + ' lost', 'yes')")
    page.reload()
    dealt = app_in(page)
    worker = refuse_writes(page)
    press(dealt, "#next")
    expect(bar).to_contain_text("the browser refused to store it")
    at(dealt, "dealt")
    worker.evaluate("void (IDBObjectStore.prototype.put = put)")
    press(dealt, "#next")
    expect(bar).to_be_hidden()
    assert stored(dealt, ENTRIES) == 2

    # Chromium asks how much room there is only now and then, and always after a start.
    page = leader.kill().context.new_page()
    devtools = leader.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    app = leader.open()
    before = app.inner_text("main")
    press(app, "#next")
    expect(leader.page.locator("#bar")).to_contain_text("storage is full")
    assert (app.inner_text("main"), stored(app, ENTRIES)) == (before, 2)
    devtools.send("Storage.overrideQuotaForOrigin", origin)
    press(app, "#next")
    assert stored(app, ENTRIES) == 3


def test_a_tab_that_was_overtaken_cannot_write(browser, host, folder):
    """The lock tells a tab that it has lost its turn, but a frozen one hears that late."""
    script = """async (url) => {
      const { Store, Overtaken } = await import(url);
      const [frozen, next] = [await new Store("test").load(), await new Store("test").load()];
      const save = (store, size, ...pieces) => store.save({ size, written: [...pieces.entries()] }, "{}");
      await save(next, 16385, new Uint8Array(16384).fill(1), Uint8Array.of(1));
      await save(next, 2, Uint8Array.of(1, 2));
      const refused = await save(frozen, 1, Uint8Array.of(9)).catch((error) => error instanceof Overtaken);
      return [refused, [...(await new Store("test").load()).file]];
    }"""
    (store,) = folder.glob("shell/*/store.js")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{host.url}card.html")
        assert page.evaluate(script, host.url + store.relative_to(folder).as_posix()) == [True, [1, 2]]
