"""A tap in the largest game, with every power, against one in a usual game of Bugfix."""

from random import Random
from statistics import mean

from moderator_app.games.hidden_roles.sets import SETS
from moderator_app.games.hidden_roles.sets.catalogue import offered
from tests.benchmark.one_table import NAMES, seconds, take_turns
from tests.benchmark.phones import Leader, Player

THIRTY = [*NAMES, *(f"{name} B." for name in NAMES[:10])]


async def every_power(report, server, sizes):
    usual, large = [await _table(server, names) for names in (NAMES[:9], THIRTY)]
    for role in _a_role_for_each_power():
        await large.press("setup", f"cards:{role}:1")
    await large.press("setup", "role", title="Wizard", side="town", power="by_hand")
    await take_turns("Warming up", sizes.rounds // 10, usual.tap, large.tap)
    small, big = await take_turns("Large table", sizes.rounds, usual.tap, large.tap)
    report.ratio(
        "A tap with 30 players and every power against 9", mean(seconds(big)), mean(seconds(small)), 1.5
    )


def _a_role_for_each_power():
    bugfix = SETS["bugfix"]
    first = {}
    for role in offered(bugfix).values():
        for ability in role.abilities:
            first.setdefault(ability.power, role.id)
    return [role for role in dict.fromkeys(first.values()) if role != bugfix.pack_role.id]


async def _table(server, names):
    """Every seat has a phone, so that each tap has to work out who hears of it."""
    leader = await Leader(server.port).start_table(names, Random(0))
    for name in names:
        player = Player(server.port)
        await player.join(leader.table, name)
        player.hang_up()
    await leader.show(leader.table, htmx=False)
    return leader
