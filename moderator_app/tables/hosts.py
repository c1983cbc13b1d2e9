"""Which phone a group belongs to, and which phones may have it back."""

from sqlalchemy import delete, select

from moderator_app.storage.models import FormerHost, Table, db


def move(table: Table, phone: str) -> None:
    """A group that comes back to a phone forgets the borrowed ones that it has been on since."""
    if phone == table.host:
        return
    if earlier := _entry(table, phone):
        db.session.execute(delete(FormerHost).where(FormerHost.code == table.code, FormerHost.id >= earlier))
    else:
        db.session.add(FormerHost(code=table.code, phone=table.host))
    table.host = phone
    # The people at the table are the same, whatever the new phone speaks.
    table.language = table.language or table.host_language


def was_host(table: Table, phone: str) -> bool:
    return _entry(table, phone) is not None


def has_former(table: Table) -> bool:
    return db.session.scalar(select(FormerHost.id).where(FormerHost.code == table.code).limit(1)) is not None


def forget_former(table: Table) -> None:
    """For a phone that was lost or given away."""
    db.session.execute(delete(FormerHost).where(FormerHost.code == table.code))


def _entry(table: Table, phone: str) -> int | None:
    return db.session.scalar(
        select(FormerHost.id).where(FormerHost.code == table.code, FormerHost.phone == phone)
    )
