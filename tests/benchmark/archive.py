"""Taps on a database that holds many finished games."""

import secrets
import sqlite3
from contextlib import closing
from random import Random
from statistics import mean

from tests.benchmark.one_table import NAMES, seconds, take_turns
from tests.benchmark.phones import Leader
from tests.benchmark.report import progress
from tests.benchmark.servers import serving

GAMES_A_GROUP = 10
FEW = 100


async def stored_games(report, _server, sizes):
    with serving() as small, serving() as large:
        await _compare(report, small, large, sizes.games, sizes.rounds)


async def _compare(report, small, large, games, rounds):
    leaders = []
    for server, count in ((small, FEW), (large, games)):
        model = await Leader(server.port).start_table(NAMES[:10], Random(0))
        while model.step != "over":
            await model.tap()
        multiply(server.data_dir / "moderator.db", count)
        leaders.append(await Leader(server.port).start_table(NAMES[:10], Random(0)))
    few, many = await take_turns("Taps beside stored games", rounds, *(leader.tap for leader in leaders))
    report.ratio(
        f"A tap with {games:,} stored games against {FEW}", mean(seconds(many)), mean(seconds(few)), 1.2
    )


def multiply(path, games):
    """Copies the one finished game, with its group and its log. Keys are random, as real ones are."""
    with closing(sqlite3.connect(path)) as database, database:
        database.row_factory = sqlite3.Row
        (table,), seats, (play,), entries = (
            [dict(row) for row in database.execute(f"SELECT * FROM {name}")]
            for name in ("tables", "seats", "plays", "entries")
        )

        def insert(name, rows):
            gaps = ", ".join(f":{column}" for column in rows[0])
            database.executemany(f"INSERT INTO {name} VALUES ({gaps})", rows)

        ids = sorted(secrets.token_urlsafe(12) for _game in range(games))
        for start in progress(range(0, games, GAMES_A_GROUP), f"Storing {games:,} games"):
            code, key = f"{start:08}", secrets.token_hex(16)
            insert("tables", [table | {"code": code, "opening": key, "host": key, "play_id": ids[start]}])
            insert("seats", [seat | {"id": None, "code": code} for seat in seats])
            for play_id in ids[start : start + GAMES_A_GROUP]:
                insert("plays", [play | {"id": play_id, "code": code}])
                insert("entries", [entry | {"play_id": play_id} for entry in entries])
