"""WebKitGTK and Firefox, through Selenium. Each driver is one phone, with cookies of its own."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

ENGINES = ("webkit", "firefox")
# 127.0.0.1, spelled so that neither engine counts it as secure. WebKit cannot be told of `table.test`.
INSECURE_HOST = "[::ffff:7f00:1]"
_PASTE = """arguments[0].value = arguments[1];
arguments[0].dispatchEvent(new Event("input", { bubbles: true }));"""
_WHILE_REDRAWN = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchElementException,
    StaleElementReferenceException,
)


def _program(name):
    return shutil.which(name) or pytest.skip(f"needs {name} on PATH: see .ci/install")


@contextmanager
def _display():
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "800x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit():
    """Its window is at least 447 px wide, and its driver cannot press Enter."""
    program = _program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with _display() as display:
        environ = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        service = webdriver.WebKitGTKService(program, env=environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(450, 900)
            yield driver


@contextmanager
def firefox():
    service = webdriver.FirefoxService(_program("geckodriver"))
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or _program("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(450, 900)
        yield driver


class Phone:
    """A driver with steps that wait for the page. Selectors are CSS."""

    def __init__(self, driver, patience=60):
        self.driver = driver
        self._waiting = WebDriverWait(driver, patience, 0.05, _WHILE_REDRAWN)

    def until(self, ready, what=""):
        return self._waiting.until(lambda _driver: ready(), what)

    def open(self, url):
        self.driver.get(url)
        return self

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def find(self, selector):
        """The first match that is on show."""
        return self.until(lambda: self._shown(selector), selector)

    def click(self, selector):
        def clicked():
            if target := self._shown(f":root:not([data-settling]) :is({selector}):not(:disabled)"):
                self.run("arguments[0].scrollIntoView({block: 'center'})", target)
                target.click()
            return target

        self.until(clicked, selector)
        return self

    def tap(self, selector):
        """Presses a button, and waits until its reply is drawn."""
        self.click(selector).until(lambda: not self._all("html[data-busy]"), f"a reply to {selector}")
        return self

    def type(self, selector, words):
        """Pastes them, since WebKit's driver drops line breaks."""
        self.run(_PASTE, self.find(selector), words)
        return self

    def at(self, step):
        self.find(f'main[data-step="{step}"]')
        return self

    def sees(self, selector, words):
        self.until(
            lambda: any(words in each.get_property("textContent") for each in self._all(selector)), words
        )
        return self

    @property
    def step(self):
        return self.until(lambda: self.run("return document.querySelector('main').dataset.step"))

    def _all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def _shown(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].find((each) => each.checkVisibility())"
        return self.run(script, selector)


@pytest.fixture(params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture
def new_phone(engine):
    """Opens a URL in a new browser of each engine in turn."""
    with ExitStack() as drivers:
        start = {"webkit": webkit, "firefox": firefox}[engine]
        yield lambda url: Phone(drivers.enter_context(start())).open(url)
