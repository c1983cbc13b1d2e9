"""Measures with one request at a time. The two sides of a ratio take turns, so drift hits both alike."""

import json
from random import Random
from statistics import mean, median

from tests.benchmark.phones import BaselinePhone, Leader, Phone, Player
from tests.benchmark.report import progress
from tests.benchmark.servers import megabytes, serving

NAMES = [
    *("Ada", "Benedict", "Cleo", "Devika", "Elias", "Fay", "Gustav", "Hana", "Ivo", "Jonathan"),
    *("Katerina", "Lev", "Maximilian", "Noor", "Olga", "Priya", "Quentin", "Rosa", "Sam", "Tomasz"),
]


async def take_turns(label, rounds, *requests):
    replies = [[await request() for request in requests] for _round in progress(range(rounds), label)]
    return list(zip(*replies, strict=True))


def seconds(replies):
    return [reply.seconds for reply in replies]


async def page_weights(report, server, _sizes):
    home, role = await _kilobytes(server)
    report.row("Leader's first page, all bytes", home, 40, " KB")
    report.row("Player, from scan to role, all bytes", role, 50, " KB")


async def _kilobytes(server):
    visitor = Phone(server.port)
    home = (await visitor.show("/", htmx=False)).size + await visitor.download()
    leader = await Leader(server.port).start_table(NAMES[:9], Random(0))
    player = Player(server.port)
    size = (await player.show(leader.table, htmx=False)).size + await player.download()
    size += (await player.join(leader.table, NAMES[0]))[1].size + await player.download()
    await leader.tap()
    size += (await player.follow()).size + await player.download()
    assert player.find('data-role="(.*?)"')
    return home / 1000, size / 1000


async def taps_and_memory(report, server, sizes):
    fresh = megabytes(server)
    leader = await Leader(server.port).start_table(NAMES[:13], Random(0))
    for name in NAMES[:13]:
        player = Player(server.port)
        await player.join(leader.table, name)
    with serving(module="tests.benchmark.baseline") as baseline:
        bare = BaselinePhone(baseline.port)
        await take_turns("Warming up", sizes.rounds // 10, leader.tap, bare.tap)
        taps, least = await take_turns("Taps", sizes.rounds, leader.tap, bare.tap)
        largest, ending = _largest(taps)
        detail = f"{ending:.1f} KB for the tap that brings the post-mortem" if ending else ""
        report.row("A tap's largest reply during play", largest, 5, " KB", detail)
        report.ratio("A tap against the baseline", *_means(taps, least), 2)

        player.hang_up()
        await player.poll()
        polls, least = await take_turns("Polls", sizes.rounds, player.poll, bare.poll)
        assert {reply.status for reply in polls} == {204}
        report.ratio("A poll with no news against the baseline", *_means(polls, least), 1.1)
    report.row("Idle memory, after those games", megabytes(server), 94, " MB", f"{fresh:.0f} MB at start")


def _largest(replies):
    """In KB, during play and at a game's end."""
    return [
        max((reply.size for reply in replies if ('data-step="over"' in reply.text) == over), default=0) / 1000
        for over in (False, True)
    ]


def _means(*series):
    return [mean(seconds(replies)) for replies in series]


async def long_game(report, server, sizes):
    firsts, lasts, endings = [], [], []
    for seed in progress(range(max(1, sizes.rounds // 66)), "Long games"):
        old, new = [await Leader(server.port).start_table(NAMES, Random(seed)) for _table in range(2)]
        await new.tap()
        *_earlier, last, ending = await _play_long(old)
        lasts.append(last)
        endings.append(ending)
        firsts.append(await new.tap())
    first, last, ending = (median(seconds(taps)) for taps in (firsts, lasts, endings))
    detail = f"{1000 * last:.2f} ms against {1000 * first:.2f}; the ending {ending / first:.1f}×"
    report.row(f"Tap {old.taps - 1} of a game of 20 against its first", last / first, 1.5, "×", detail)


async def _play_long(leader):
    """The longest way to lose: one innocent leaves a day, with no card shown, and nobody at night."""
    await leader.press("setup", "rule:reveal:never")
    await leader.tap()
    dealt = json.loads((await leader.ask(f"{leader.table}/record.json")).text)["players"]
    innocents = [seat for seat, player in enumerate(dealt) if player["role"] != "bug"]
    replies = []
    while leader.step != "over":
        replies.append(await leader.tap(innocents.pop() if leader.step == "vote" else None, picks="Nobody"))
    return replies
