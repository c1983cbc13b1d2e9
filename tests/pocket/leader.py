"""The leader's phone: a Chromium with a profile on disk, so that it can be killed and started again."""

from contextlib import suppress

import psutil
from playwright.sync_api import Error, expect

from tests.browser.room import at, chromium_path
from tests.cast import NAMES

START = 90_000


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
                if mine in process.cmdline():
                    return [process, *process.children(recursive=True)]
        return []

    def kill(self):
        processes = self.processes
        assert processes
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.close()

    def close(self):
        with suppress(Error):
            self.context.close()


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
