"""Several phones at one table, each with its own cookies."""

import io
import re
import shutil
import sqlite3
from contextlib import closing

import zxingcpp
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

HOST = "table.test"
expect.set_options(timeout=15_000)


def chromium_path():
    """None stands for Playwright's own. The headless shell is a fifth quicker, having no toolbar to draw."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


class Room:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.origin = f"http://{HOST}:{server.port}"
        self.secure_origin = f"http://localhost:{server.port}"
        self.contexts, self.faults = [], []

    def phone(self, url="/", width=390, height=844, script=None, **options):
        options = {"has_touch": True, "is_mobile": width < 900, "locale": "en-GB"} | options
        context = self.browser.new_context(viewport={"width": width, "height": height}, **options)
        context.set_default_timeout(20_000)
        if script:
            context.add_init_script(script)
        self.contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda m: "Content Security Policy" in m.text and self.faults.append(m.text))
        page.goto(url if "://" in url else self.origin + url)
        return page

    def leader(self, names, url="/", **options):
        page = self.phone(url, **options)
        page.locator("textarea[name=names]").fill("\n".join(names))
        page.locator("form[action='/tables'] button").click()
        at(page, "lobby")
        # The step shows before the rest of the page has arrived.
        page.wait_for_load_state()
        return page

    def player(self, url, name, **options):
        page = self.phone(url, **options)
        page.locator("#join input[name=name]").fill(name)
        tap(page, "#join button")
        expect(page.locator("[data-me]")).to_have_text(name)
        return page

    def run_out_the_clock(self):
        """Ends a narrated step now, where a table would wait for it."""
        with closing(sqlite3.connect(self.server.data_dir / "moderator.db")) as database, database:
            database.execute("UPDATE tables SET due = 1 WHERE due IS NOT NULL")

    def close(self):
        for context in self.contexts:
            context.close()


def step(page):
    return page.locator("main").get_attribute("data-step")


def at(page, name):
    expect(page.locator("main")).to_have_attribute("data-step", name)


def button(page, label):
    return page.get_by_role("button", name=re.compile(f"^{re.escape(label)}"))


def seat(page, name):
    return page.locator(f'main [data-seat="{name}"]')


def settled(page):
    """A person would wait out the double-tap guard, which over a whole game takes longer than the game."""
    page.evaluate("document.documentElement.removeAttribute('data-settling')")


def tap(page, target):
    """Presses a button, given as a locator or a selector, and waits until its reply is drawn."""
    settled(page)
    (page.locator(target) if isinstance(target, str) else target).click()
    expect(page.locator("html[data-busy]")).to_have_count(0)


def press(page, label):
    tap(page, button(page, label))


def choose(page, value):
    """Presses the button with this value, unfolding its section first."""
    target = page.locator(f'button[value="{value}"]')
    target.wait_for(state="attached")
    while (folded := page.locator("details:not([open])", has=target)).count():
        folded.first.locator("summary").first.click()
    tap(page, target)


def wake(*pages):
    """Polls now instead of within two seconds."""
    for page in pages:
        page.evaluate("import(document.querySelector('[src*=\"/poll.\"]').src).then(poll => poll.pollNow())")


def scan(page):
    """The link in the QR code, read from the screen's pixels as a camera would."""
    code = page.locator("[data-qr]")
    code.evaluate("image => image.decode()")
    code.scroll_into_view_if_needed()
    (found,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    return found.text


def peek(page):
    """Holds the card, and returns its role and its words."""
    page.locator("[data-hold]").hover()
    page.mouse.down()
    face = page.locator("[data-role]")
    expect(face).to_be_visible()
    seen = face.get_attribute("data-role"), face.inner_text()
    page.mouse.up()
    expect(face).to_be_hidden()
    return seen


def axe_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate(
        "axe.run({resultTypes: ['violations'], preload: false}).then(all => all.violations)"
    )
    return [(violation["id"], node["html"][:160]) for violation in found for node in violation["nodes"]]


def overflow(page):
    """How many pixels the page is wider than the phone."""
    return page.evaluate("document.documentElement.scrollWidth") - page.viewport_size["width"]
