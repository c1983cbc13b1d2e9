"""An update is taken whole, and between games."""

import gzip
import json
import re
import shutil
from hashlib import sha256

from playwright.sync_api import expect

from moderator_app.storage.schema import REVISIONS
from tests.browser.room import at, button
from tests.pocket.leader import START, advance, app_in, go, play_until, start_table, stored

MIGRATION = f"""
from alembic import op
revision, down_revision = "9999", "{REVISIONS[-1]}"
def upgrade():
    op.execute("UPDATE tables SET title = 'Migrated'")
""".encode()
VERSION = "SELECT version_num FROM alembic_version"
WAITING = "async () => Boolean(await caches.match(location.pathname + 'next'))"


def publish_next_version(folder, migration=MIGRATION):
    """The same files and one more, which holds a migration."""
    index = [["moderator_app/storage/migrations/versions/9999_next.py", len(migration)]]
    body = gzip.compress(json.dumps(index).encode() + b"\n" + migration)
    (folder / "runtime/next.bin").write_bytes(body)
    page = (folder / "index.html").read_text()
    listed = re.search(r'id="release"[^>]*>(.*)</script>', page)[1]
    release = json.loads(listed) | {"build": "next"}
    release["packs"].append("runtime/next")
    added = {"url": "runtime/next", "packed": "runtime/next.bin", "size": len(body), "type": "text/plain"}
    release["files"].append(added | {"sha256": sha256(body).hexdigest()})
    (folder / "index.html").write_text(page.replace(listed, json.dumps(release)))


def test_a_broken_download_is_resumed_and_an_update_waits_for_the_end_of_the_game(leader, host, tmp_path):
    host.stop()
    host.folder = shutil.copytree(host.folder, tmp_path / "site")
    host.start().withheld.append("stdlib")
    page = leader.tab()
    expect(page.locator("#status")).to_contain_text("The download stopped", timeout=60_000)
    host.withheld[:], host.asked[:] = ["next.bin"], []
    button(page, "Try again").click()
    app = start_table(app_in(page))
    assert [path for path in host.asked if path.endswith(".bin") and "stdlib" not in path] == []

    publish_next_version(host.folder)
    with page.expect_response(re.compile("next.bin")):
        page.evaluate("dispatchEvent(new Event('online'))")
    advance(app)
    assert not page.evaluate(WAITING)

    host.withheld.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    while not page.evaluate(WAITING):
        page.wait_for_timeout(50)
    host.stop()
    page.reload()
    app = app_in(page)
    at(app, "dealt")
    assert stored(app, VERSION) == REVISIONS[-1]

    play_until(app, "over")
    go(app, "/")
    with page.expect_event("load"):
        button(page, "Update now").click()
    app = app_in(page)
    expect(app.get_by_text("Migrated")).to_be_visible()
    assert (stored(app, VERSION), page.url) == ("9999", host.url)
    page.reload()
    app = app_in(page)
    assert stored(app, "SELECT count(*) FROM plays WHERE result IS NOT NULL") == 1


def test_an_update_that_cannot_start_leaves_the_working_app_and_its_data(leader, host, tmp_path):
    host.stop()
    host.folder = shutil.copytree(host.folder, tmp_path / "site")
    host.start()
    go(start_table(leader.open()), "/")
    page = leader.page
    publish_next_version(host.folder, MIGRATION + b"    raise RuntimeError('a faulty release')")
    page.evaluate("dispatchEvent(new Event('online'))")
    button(page, "Update now").click()
    expect(page.locator("#bar")).to_contain_text("could not start", timeout=START)
    host.stop()
    page.reload()
    app = app_in(page)
    expect(app.get_by_text("Ada, Ben")).to_be_visible()
    assert stored(app, VERSION) == REVISIONS[-1]
