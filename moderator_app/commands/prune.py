"""`moderator prune`: deletes tables that nobody uses any more. Nothing else deletes by age."""

import sys
import time

import click
from sqlalchemy import delete, func, select

from moderator_app.commands.storage import opened_storage
from moderator_app.storage.database import begin_writing, erase_deleted
from moderator_app.storage.models import Play, Table, db
from moderator_app.tables import clock

BATCH = 100


@click.command()
@click.option(
    "--days",
    default=365,
    show_default=True,
    type=click.IntRange(1, 36500),
    help="Only tables with no tap for this many days.",
)
@click.option("--yes", is_flag=True, help="Delete without asking.")
def prune(days: int, yes: bool) -> None:
    """Delete idle tables with their games and scores, after asking. Safe while serving."""
    idle = Table.touched < clock.now() - days * 86400
    with opened_storage():
        codes = db.session.scalars(select(Table.code).where(idle)).all()
        games = db.session.scalar(select(func.count()).select_from(Play).join(Table).where(idle))
        # No transaction stays open while a person thinks.
        db.session.rollback()
        click.echo(f"Tables with no tap for {days} days: {len(codes)}. Their games: {games}.")
        if not codes or not (yes or _confirmed()):
            click.echo(
                "Nothing was deleted." + (" To delete without a question, add --yes." if codes else "")
            )
            return
        deleted = 0
        with click.progressbar(range(0, len(codes), BATCH), file=sys.stderr) as starts:
            for start in starts:
                began = time.monotonic()
                begin_writing()
                # Still idle: a group may have come back since the count.
                batch = delete(Table).where(Table.code.in_(codes[start : start + BATCH]), idle)
                deleted += db.session.connection().execute(batch).rowcount
                db.session.commit()
                # SQLite does not queue writers, so taps get in only while this stands back.
                time.sleep(time.monotonic() - began)
        erase_deleted()
        click.echo(f"Tables deleted: {deleted}.")


def _confirmed() -> bool:
    try:
        return click.confirm("Delete them for good?")
    except click.Abort:
        click.echo()
        return False
