"""Copies every row of a SQLite database into an empty PostgreSQL one of the same schema."""

from sqlalchemy import Connection, func, insert, select, text

from moderator_app.config import StartupError
from moderator_app.storage.models import FormerHost, Library, Seat, SharedKey, Table, db

_ROWS_AT_A_TIME = 2000


def copy_all(source: Connection, target: Connection, key: str | None) -> None:
    """`key` signed the source's PINs and codes, and becomes the one that the target's workers share."""
    if any(target.scalar(select(func.count()).select_from(model)) for model in (Table, Library)):
        raise StartupError("That database already holds games, and was left untouched. Copy to an empty one.")
    for table in reversed(db.metadata.sorted_tables):
        target.execute(table.delete())
    for table in db.metadata.sorted_tables:
        if table is not SharedKey.__table__:
            for rows in source.execute(select(table)).mappings().partitions(_ROWS_AT_A_TIME):
                target.execute(insert(table), [dict(row) for row in rows])
    if key:
        target.execute(insert(SharedKey), {"id": 1, "key": key})
    # Past scores refer to seats that are gone, so their ids must not come again.
    last_seat = source.scalar(text("SELECT seq FROM sqlite_sequence WHERE name = 'seats'"))
    for model, last in ((Seat, last_seat), (FormerHost, source.scalar(select(func.max(FormerHost.id))))):
        if last:
            target.execute(select(func.setval(func.pg_get_serial_sequence(model.__tablename__, "id"), last)))
