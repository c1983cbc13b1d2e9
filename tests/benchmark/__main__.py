"""python -m tests.benchmark: each measure beside its target, on loopback."""

import asyncio
from types import SimpleNamespace

import click

from moderator_app.serving.server import claim_connections
from tests.benchmark import archive, convention, imports, large_table, one_table
from tests.benchmark.report import Report
from tests.benchmark.servers import serving

ROWS = {
    "sizes": one_table.page_weights,
    "taps": one_table.taps_and_memory,
    "long": one_table.long_game,
    "large": large_table.every_power,
    "stored": archive.stored_games,
    "import": imports.tap_beside_an_import,
    "lag": convention.lag,
    "talk": convention.talk,
    "load": convention.load,
}


@click.command(context_settings={"show_default": True})
@click.argument("rows", nargs=-1, type=click.Choice(list(ROWS)))
@click.option("--rounds", type=click.IntRange(10, 20_000), default=1000, help="Taps and polls to time.")
@click.option("--games", type=click.IntRange(100, 1_000_000), default=100_000, help="Games to store.")
@click.option(
    "--tables", type=click.IntRange(2, 400), default=200, help="Tables that play. Half as many talk."
)
@click.option("--seconds", type=click.IntRange(2, 3600), default=300, help="Length of the load.")
def main(rows, **sizes):
    """Measure the given rows, or all of them, which takes about 13 minutes."""
    # The phones need as many open files as the server.
    claim_connections()
    report = Report()
    with serving() as server:
        for row in rows or ROWS:
            asyncio.run(ROWS[row](report, server, SimpleNamespace(**sizes)))
    click.echo(f"Targets missed: {len(report.missed)}")


main()
