"""Tables whose phones are all open, each following the game as its page does."""

import asyncio
from dataclasses import dataclass, field
from itertools import dropwhile, pairwise
from random import Random
from statistics import median
from time import perf_counter

from moderator_app.serving.waits import HOLD_SECONDS
from tests.benchmark.one_table import NAMES
from tests.benchmark.phones import POLL_SECONDS, Leader, Phone, Player, read_story
from tests.benchmark.report import progress
from tests.benchmark.servers import megabytes, processor_seconds
from tests.hosting.play import query

PLAYERS = 10
TAP_SECONDS = (2, 8)
FAILURES = (OSError, EOFError, RuntimeError)
_STORED = (
    "SELECT count(*), count(DISTINCT CASE WHEN result IS NOT NULL THEN id END)"
    " FROM plays JOIN entries ON play_id = id WHERE code = :code"
)


@dataclass
class Run:
    taps: list = field(default_factory=list)
    lags: list = field(default_factory=list)
    errors: list = field(default_factory=list)
    megabytes: list = field(default_factory=list)
    cores: float = 0
    left_behind: int = 0
    lost: int = 0
    resent: int = 0
    games: int = 0

    def __str__(self):
        return f"{len(self.taps):,} taps, {len(self.lags):,} steps shown, {self.cores:.2f} of a core"


def p99(values):
    return sorted(values)[int(0.99 * len(values))]


def lags_of(pages, taps):
    """For each page that brings a new step, the time since the tap that ended the step before.

    Both are (time, moment) pairs, and the first page is the one that the phone began with.
    """
    unseen = [tap for tap in taps if tap[0] > pages[0][0]]
    for (_shown, before), (shown, now) in pairwise(pages):
        if now != before:
            unseen = list(dropwhile(lambda tap, before=before: tap[1] == before, unseen))
            yield shown - unseen[0][0]
            unseen = list(dropwhile(lambda tap, now=now: tap[1] != now, unseen))


async def lag(report, server, sizes):
    samples = max(1, sizes.rounds // 66)
    held, asked = [await _lag(server, samples, waits) for waits in (True, False)]
    report.ratio("Last of 11 phones, against asking every 2 s", held, asked, 0.1)


async def _lag(server, samples, waits):
    leader, *players = await _seat(server, 0, PLAYERS + 1, waits=waits)
    rng, lags, onlooker = Random(0), [], Phone(server.port)
    await onlooker.show(leader.table, htmx=False)
    following = [asyncio.create_task(each.keep_following(rng.uniform(0, POLL_SECONDS))) for each in players]
    await asyncio.sleep(POLL_SECONDS)
    for _sample in progress(range(samples), "Following the leader"):
        # People do not tap in step with anybody's polls.
        await asyncio.sleep(rng.uniform(0, min(POLL_SECONDS, 2 * max(lags, default=0))))
        while True:
            began = perf_counter()
            await leader.tap()
            answered = perf_counter()
            # A night pick is no news to the table.
            if (await onlooker.poll()).status == 200:
                break
        async with asyncio.timeout(30):
            while min(player.shown for player in players) < began:
                await asyncio.sleep(0.01)
        lags.append(max(player.shown for player in players) - answered)
    await _stop(following)
    return median(lags)


async def talk(report, server, sizes):
    """A phone asks once in each hold, so the phones start during one and are measured during the next."""
    tables, seconds = sizes.tables // 2, min(sizes.seconds, HOLD_SECONDS)
    phones = [phone for table in await _seat_all(server, tables, played=0) for phone in table]
    rng = Random(0)

    async def cores(waits, start):
        for phone in phones:
            phone.waits = waits
        following = [asyncio.create_task(phone.keep_following(rng.uniform(0, start))) for phone in phones]
        await asyncio.sleep(start)
        before = processor_seconds(server)
        await asyncio.sleep(seconds)
        used = processor_seconds(server) - before
        await _stop(following)
        return used / seconds

    held, asked = await cores(True, seconds), await cores(False, POLL_SECONDS)
    # A run too short for the system's 10 ms ticks counts as one tick.
    ratio, detail = held / (asked or 0.01 / seconds), f"{held:.3f} of a core against {asked:.3f}"
    report.row(f"Processor, {tables} talking, against asking every 2 s", ratio, 0.2, "×", detail)


async def load(report, server, sizes):
    run = await _play(server, await _seat_all(server, sizes.tables, played=30), sizes.seconds)
    name = f"{sizes.tables} tables, {sizes.seconds} s"
    report.row(f"{name}: errors", len(run.errors), 0, "", str(run))
    detail = f"{run.resent} sent again, {run.games} games finished"
    report.row(f"{name}: taps lost or doubled", run.lost, 0, "", detail)
    report.row(f"{name}: phones left behind", run.left_behind, 0)
    for what, measure, limit in (("median", median, 150), ("p99", p99, None), ("slowest", max, None)):
        report.row(f"{name}: tap, {what}", 1000 * measure(run.taps or [0]), None, " ms")
        report.row(f"{name}: tap to a player's page, {what}", 1000 * measure(run.lags or [0]), limit, " ms")
    settled, last = run.megabytes[sizes.seconds // 5], run.megabytes[-1]
    report.row(
        f"{name}: memory, end against 1/5", last / settled, 1.1, "×", f"{settled:.0f} to {last:.0f} MB"
    )


async def _seat_all(server, tables, played):
    return [await _seat(server, table, PLAYERS, played) for table in progress(range(tables), "Seating")]


async def _seat(server, table, count, played=0, waits=True):
    """Tables do not keep in step, so each is dealt and then played for up to `played` taps."""
    rng = Random(table)
    # All come from one address, and may be more than it is allowed.
    query(_storage(server), "DELETE FROM allowances")
    leader = await Leader(server.port).start_table([], rng)
    players = [Player(server.port) for _player in range(count)]
    for player, name in zip(players, NAMES, strict=False):
        await player.join(leader.table, name)
    for _tap in range(1 + rng.randint(0, played)):
        await leader.tap()
    for phone in (*players, leader):
        phone.waits = waits
        await phone.follow()
        phone.hang_up()
    return [leader, *players]


async def _play(server, tables, seconds):
    run = Run()

    async def follow(phone, delay):
        while True:
            try:
                await phone.keep_following(delay)
            except FAILURES as error:
                run.errors.append(error)
                delay = POLL_SECONDS

    async def lead(leader, rng):
        tap_at = perf_counter() + rng.uniform(0, sum(TAP_SECONDS) / 2)
        while max(tap_at, perf_counter()) < end:
            # A tap drops the page's poll, and its reply starts the next.
            following = asyncio.create_task(follow(leader, 0))
            await asyncio.sleep(tap_at - perf_counter())
            await _stop([following])
            tap_at += rng.uniform(*TAP_SECONDS)
            try:
                run.taps.append((await leader.tap()).seconds)
                await read_story(leader)
            except FAILURES as error:
                run.errors.append(error)
                leader.hang_up()
        leader.hang_up()

    async def watch():
        before, began = processor_seconds(server), perf_counter()
        for _second in progress(range(seconds), "Playing"):
            await asyncio.sleep(1)
            run.megabytes.append(megabytes(server))
        run.cores = (processor_seconds(server) - before) / (perf_counter() - began)

    rng = Random(0)
    everyone = [player for _leader, *players in tables for player in players]
    for player in everyone:
        player.moments = [(perf_counter(), player.moment)]
    following = [asyncio.create_task(follow(player, rng.uniform(0, POLL_SECONDS))) for player in everyone]
    await asyncio.sleep(POLL_SECONDS)
    end = perf_counter() + seconds
    await asyncio.gather(watch(), *(lead(table[0], Random(n)) for n, table in enumerate(tables)))
    # A server that has fallen behind is given the time to catch up: a late page is not a lost one.
    sent = None
    while sent != (sent := sum(len(player.moments) for player in everyone)):
        await asyncio.sleep(POLL_SECONDS + 0.5)
    await _stop(following)
    for leader, *players in tables:
        for player in players:
            run.lags += lags_of(player.moments, leader.moments)
            run.left_behind += (await player.poll()).status != 204
            player.hang_up()
    for leader, *_players in tables:
        [(stored, games)] = query(_storage(server), _STORED, code=leader.table.removeprefix("/t/"))
        run.lost, run.games = run.lost + abs(leader.taps - stored), run.games + games
        run.resent += leader.resent
    return run


def _storage(server):
    return {"MODERATOR_DATA_DIR": str(server.data_dir)}


async def _stop(tasks):
    for task in tasks:
        task.cancel()
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome
