"""What is going on at this phone's tables right now."""

from sqlalchemy import ColumnElement, select

from moderator_app.storage.models import Play, Table, db
from moderator_app.tables import clock

# A table that was left half done must not hold back updates and backups for ever.
HOURS = 12


def _tonight() -> ColumnElement[bool]:
    return Table.touched > clock.now() - HOURS * 3600


def playing_table() -> str | None:
    """The code of the latest table with a game in progress."""
    unfinished = select(Table.code).join(Play, Play.id == Table.play_id).where(Play.result.is_(None))
    return db.session.scalar(unfinished.where(_tonight(), ~Table.practice).order_by(Table.touched.desc()))


def locked_table() -> str | None:
    """The code of a table at which the phone is going round, and so may be in a player's hands."""
    return db.session.scalar(select(Table.code).where(Table.passing.is_not(None), _tonight()))
