"""python -m tests.pocket.benchmark: the pocket edition's measures beside their targets, in Chromium."""

import json
import subprocess
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import sync_playwright

from tests.benchmark.archive import multiply
from tests.benchmark.report import Report, progress
from tests.pocket.host import PATH, Host
from tests.pocket.leader import (
    Leader,
    advance,
    app_in,
    backup_of,
    go,
    play_until,
    start_table,
    stored,
    tab_process,
)
from tests.server import MODERATOR, Server

STORED_GAMES = 500
# The shipped runtime and its compiled standard library, from the same cache, with no app.
BARE = {
    "bare.html": """<script>
      new Worker("bare.js", { type: "module" }).onmessage = () => dispatchEvent(new Event("usable"));
    </script>""",
    "bare.js": """const release = RELEASE;
      const { loadPyodide } = await import(`./${release.runtime}pyodide.mjs`);
      await loadPyodide({
        indexURL: new URL(release.runtime, location).href,
        stdLibURL: release.stdlib,
        lockFileContents: { info: release.lock, packages: {} },
      });
      postMessage("ready");""",
}
KEEP = """async ([name, text, type]) => {
  const scope = new URL(".", location).href;
  const reply = new Response(text, { headers: { "Content-Type": type } });
  await (await caches.open(scope)).put(scope + name, reply);
}"""
WATCH = """window.usable = new Promise((resolve) => {
  const now = () => resolve(performance.now());
  addEventListener("usable", now);
  document.addEventListener("load", ({ target }) => target.tagName === "IFRAME" && now(), true);
})"""


def first_download(report, leader, host):
    leader.open()
    files = {path.removeprefix(PATH) or "index.html" for path in host.asked if path.startswith(PATH)}
    size = sum((host.folder / name).stat().st_size for name in files)
    report.row("Pocket: first download", size / 1e6, 10, " MB", "from a host that compresses nothing")


def starts(report, leader, rounds):
    release = json.dumps(json.loads(leader.page.locator("#release").text_content()))
    for name, text in BARE.items():
        kind = "text/html" if name.endswith("html") else "text/javascript"
        leader.page.evaluate(KEEP, [name, text.replace("RELEASE", release), kind])
    leader.context.add_init_script(WATCH)
    seconds = {"": [], "bare.html": []}
    for _round in progress(range(rounds), "Starts"):
        for name, times in seconds.items():
            leader.page.close()
            leader.page = leader.context.new_page()
            leader.page.goto(leader.url + name)
            times.append(leader.page.evaluate("usable") / 1000)
    report.ratio("Pocket: offline start / bare runtime", *map(median, seconds.values()), 2)


def memory(leader):
    """Of the tab's process, in which the worker and its WebAssembly heap live."""
    leader.context.new_cdp_session(leader.page).send("HeapProfiler.collectGarbage")
    return tab_process(leader.processes).memory_full_info().uss / 1e6


def games(report, leader, served, count):
    leader.page.goto(leader.url)
    times = {start_table(app_in(leader.page)): [], start_table(served): []}
    used = []
    for _game in progress(range(count), "Games"):
        for app, taps in times.items():
            taps += [advance(app), *play_until(app, "over")]
        used.append(memory(leader))
    report.ratio("Pocket: tap / served tap", *(median(taps) / 1000 for taps in times.values()), 3)
    detail = f"{used[-1]:.0f} MB against {used[0]:.0f} MB"
    report.row(f"Pocket: memory after {count} games / after one", used[-1] / used[0], 1.2, "×", detail)


def stored_games(report, phones, work, count):
    """Two phones take turns: one has no games, and the other a backup of many."""
    source = start_table(phones[0].open())
    advance(source)
    play_until(source, "over")
    (work / "many.db").write_bytes(backup_of(source))
    multiply(work / "many.db", count)
    full = go(phones[0].page.frames[-1], "/backup")
    full.locator("#backup").set_input_files(work / "many.db")
    full.locator("#restore").evaluate("fold => fold.querySelector('button').click()")
    full.wait_for_url("**/restored", timeout=600_000)
    assert stored(full, "SELECT count(*) FROM plays") >= count
    phones[0].page.close()
    apps = [start_table(go(phone.open(), "/")) for phone in phones]
    times = [[], []]
    for _tap in progress(range(200), "Taps beside stored games"):
        for app, taps in zip(apps, times, strict=True):
            taps.append(advance(app) / 1000)
    report.ratio(f"Pocket: tap with {count} stored games / with none", *map(median, times), 1.2)


def measure(report, work, folder, rounds, count):
    def phone(name, url):
        return closing(Leader(playwright.chromium, work / name, url).launch())

    with sync_playwright() as playwright, Host(folder) as host:
        with phone("full", host.url) as full, phone("empty", host.url) as empty:
            stored_games(report, [full, empty], work, STORED_GAMES)
        host.asked.clear()
        with phone("pocket", host.url) as leader:
            first_download(report, leader, host)
            host.stop()
            starts(report, leader, rounds)
            with Server(work) as server, phone("served", f"http://localhost:{server.port}/") as other:
                games(report, leader, other.tab(), count)


@click.command(context_settings={"show_default": True})
@click.option("--folder", type=click.Path(exists=True, path_type=Path), help="Measure this build.")
@click.option("--starts", "rounds", type=click.IntRange(1, 100), default=7, help="Starts to time.")
@click.option("--games", "count", type=click.IntRange(2, 100), default=10, help="Games to play.")
def main(folder, rounds, count):
    """Measure the pocket edition against the bare runtime and the served app, in about three minutes."""
    report = Report()
    with TemporaryDirectory() as work:
        if not folder:
            folder = Path(work) / "site"
            subprocess.run([*MODERATOR, "pocket", folder], check=True)
        measure(report, Path(work), folder, rounds, count)
    click.echo(f"Targets missed: {len(report.missed)}")


if __name__ == "__main__":
    main()
