"""One Chromium for all browser tests, since Playwright starts only once in a process."""

from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.room import HOST, chromium_path


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if not chromium_path() and not Path(playwright.chromium.executable_path).exists():
            pytest.skip("no Chromium on PATH and none of Playwright's: run `playwright install chromium`")
        # Loopback counts as secure, which would hide what plain HTTP on a LAN lacks.
        arguments = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server", "--disable-gpu"]
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=arguments)
        yield browser
        browser.close()
