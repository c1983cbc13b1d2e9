"""Taps at one table while another imports the longest record that each game takes."""

import asyncio
import json
from random import Random
from statistics import median

from tests.benchmark.one_table import NAMES, seconds
from tests.benchmark.phones import Leader, Phone
from tests.benchmark.report import progress
from tests.benchmark.servers import CHECKOUT

LIMITS = {"phases": 1500, "moves": 2999, "steps": 2999}
ROLES = [*["bug"] * 4, "travel_manager", "team_lead", "tester", "hr", *["developer"] * 12]


def longest_records(phases, moves, steps):
    def fixture(game):
        return json.loads((CHECKOUT / f"tests/fixtures/{game}-record-1.json").read_bytes())

    # Each day is tied twice, by name, and so sends nobody home.
    tie = {NAMES[0]: NAMES[2:4], NAMES[1]: NAMES[4:6]}
    players = [{"name": name, "role": role} for name, role in zip(NAMES, ROLES, strict=True)]
    days = [{"day": [tie, tie]}, {"night": {"tester": NAMES[0]}}] * (phases // 2)
    return {
        "Bugfix": {"format": 1, "game": "bugfix", "players": players, "phases": days},
        "Betrayal": fixture("betrayal") | {"moves": [{"do": "next"}] * moves, "briefings": []},
        "Doctor Lucky": fixture("doctor_lucky")
        | {"rules": {}, "steps": ["doctor 8", "turn 2", *["end"] * (steps - 2)]},
    }


async def tap_beside_an_import(report, server, sizes):
    for game, record in progress(longest_records(**LIMITS).items(), "Imports"):
        slowest, usual, alone = await _measure(server, record, sizes.rounds)
        detail = f"{1000 * slowest:.0f} ms against {1000 * alone:.1f}, the median tap {usual / alone:.1f}×"
        report.row(f"Slowest tap beside a {game} import", slowest / alone, 10, "×", detail)


async def _measure(server, record, rounds):
    """The median of each import's slowest tap, the median of all its taps, and that of taps alone."""
    leader = await Leader(server.port).start_table(NAMES[:10], Random(0))
    data, alone, beside = json.dumps(record, separators=(",", ":")), [], []
    for _import in range(max(1, rounds // 200)):
        alone += [await leader.tap() for _tap in range(min(rounds, 40))]
        other = Phone(server.port)
        await other.show("/", htmx=False)
        importing = asyncio.create_task(other.ask("/import", other.stamp, record=data))
        beside.append([await leader.tap()])
        while not importing.done():
            beside[-1].append(await leader.tap())
        assert "hx-redirect" in (await importing).headers
    slowest = median(max(seconds(taps)) for taps in beside)
    return slowest, median(tap.seconds for taps in beside for tap in taps), median(seconds(alone))
