"""The leader's phone: a Chromium with a profile on disk, so that it can be killed and started again."""

import sqlite3
from contextlib import closing, suppress

import psutil
from playwright.sync_api import Error, expect

from tests.browser.room import at, chromium_path, step
from tests.cast import NAMES

START = 90_000
# Presses a button at once, where a finger would wait out the guard against double taps.
# Gives the milliseconds until its reply is drawn.
PRESS = """(button) => new Promise((resolve) => {
  const start = performance.now();
  const drawn = () => setTimeout(resolve, 0, performance.now() - start);
  document.addEventListener("htmx:finally:request", function wait({ detail: { ctx } }) {
    if (ctx.request.submitter) drawn(), document.removeEventListener("htmx:finally:request", wait);
  });
  button.click();
})"""
WAY_ON = """() => {
  const buttons = [...document.querySelectorAll("main button:enabled")].filter((it) => it.checkVisibility());
  const labelled = (start) => buttons.find((each) => start.test(each.textContent.trim()));
  const seat = buttons.find((each) => each.dataset.seat);
  if (document.querySelector("[data-step=vote]")) seat.click();
  return labelled(/^(Deal|Next|Play again)/) ?? labelled(/^Nobody/) ?? seat;
}"""


class Leader:
    def __init__(self, chromium, profile, url, **options):
        self.chromium, self.profile, self.url = chromium, profile, url
        self.options = {"viewport": {"width": 390, "height": 844}, "locale": "en-GB"} | options
        self.context, self.faults = None, []

    def launch(self):
        self.context = self.chromium.launch_persistent_context(
            self.profile,
            executable_path=chromium_path(),
            args=["--no-proxy-server", "--disable-gpu"],
            has_touch=True,
            is_mobile=True,
            **self.options,
        )
        self.context.set_default_timeout(30_000)
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on("console", lambda m: "Content Security" in m.text and self.faults.append(m.text))
        return self

    def tab(self):
        """A new tab at the link, which may not get as far as the app."""
        self.page = self.context.new_page()
        self.page.goto(self.url)
        return self.page

    def open(self):
        return app_in(self.tab())

    @property
    def processes(self):
        mine = f"--user-data-dir={self.profile}"
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if mine in process.cmdline() and not renderers([process]):
                    return [process, *process.children(recursive=True)]
        raise LookupError("the browser is not running")

    def kill(self, processes=None):
        """With SIGKILL. Then starts the browser again, with no tab open."""
        for process in processes or self.processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.close()
        return self.launch()

    def close(self):
        with suppress(Error):
            self.context.close()


def renderers(processes):
    return [process for process in processes if "--type=renderer" in " ".join(process.cmdline())]


def tab_process(processes):
    """The one with Python in it is far the largest."""
    return max(renderers(processes), key=lambda process: process.memory_info().rss)


def app_in(page):
    """The frame with the app, once it can be used."""
    expect(page.locator("iframe")).to_be_visible(timeout=START)
    return page.locator("iframe").element_handle().content_frame()


def start_table(app, names=NAMES):
    app.locator("textarea[name=names]").fill("\n".join(names))
    app.locator("form[action$='/tables'] .primary").click()
    at(app, "lobby")
    app.wait_for_load_state()
    return app


def press(app, selector):
    return app.locator(selector).evaluate(PRESS)


def advance(app):
    """Leaves the present step of a role game, always voting out the first player who is left."""
    # Until its scripts have run, a page sends a plain form.
    app.wait_for_load_state()
    return app.evaluate(f"() => ({PRESS})(({WAY_ON})())")


def play_until(app, wanted):
    """The milliseconds that each tap took."""
    times = []
    while step(app) != wanted:
        times.append(advance(app))
        assert len(times) < 300, app.inner_text("body")
    return times


def go(app, path):
    app.goto(app.url.partition("/app/")[0] + "/app" + path)
    return app


def backup_of(app):
    script = """async (url) => {
      const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
      return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    }"""
    return bytes.fromhex(app.evaluate(script, app.url.partition("/app/")[0] + "/app/backup/file"))


def stored(app, query):
    """Asks a backup, so that the answer comes from the stored bytes."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(backup_of(app))
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return database.execute(query).fetchone()[0]
