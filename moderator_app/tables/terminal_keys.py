"""The one-time key in the QR code that the server prints.

A browser keeps its cookie by address, so at a new address a leader's phone is a stranger. Whoever sees the
terminal could read the database too, and may therefore bring groups over.
"""

import secrets
from collections.abc import Sequence

from sqlalchemy import delete, func, or_, select

from moderator_app.games.shelf import GAMES
from moderator_app.refusal import Refusal
from moderator_app.storage.database import begin_writing, lock_table
from moderator_app.storage.models import FormerHost, Table, TerminalKey, db
from moderator_app.tables import clock, codes, libraries
from moderator_app.tables.live_table import LiveTable
from moderator_app.text import _

KEY_SECONDS = 12 * 3600
MOST_LEADERS = 5
SPENT = _("That QR code has been used or has run out. Start the server again for a new one.")


def issue() -> str:
    """Only the newest key works."""
    key = secrets.token_urlsafe(12)
    begin_writing()
    db.session.execute(delete(TerminalKey).where(TerminalKey.used_by.is_(None)))
    db.session.add(TerminalKey(id=_id(key), expires=clock.now() + KEY_SECONDS))
    db.session.commit()
    return key


def open_since(key: str) -> float | None:
    """When the key was printed, if it still works."""
    found = db.session.get(TerminalKey, _id(key))
    if found is None or found.used_by or found.expires <= clock.now():
        return None
    return found.expires - KEY_SECONDS


def stranded_leaders(site: str, since: float) -> dict[str, Sequence[Table]]:
    """The latest hosts with a cookie for another host name and no tap `since`, each with their groups."""
    latest = select(Table.host).where(or_(Table.site.is_(None), Table.site != site), ~Table.practice)
    latest = latest.group_by(Table.host).order_by(func.max(Table.touched).desc()).limit(MOST_LEADERS)
    groups = {host: _tables_of(host) for host in db.session.scalars(latest).all()}
    # A cookie has one site, though groups that an earlier version stored have none.
    return {
        host: tables
        for host, tables in groups.items()
        if not any(table.site == site or table.touched > since for table in tables)
    }


def redeem(key: str, phone: str, site: str, host: str | None) -> None:
    """Spends the key, and gives `phone` the groups of `host`. Safe to repeat after a lost reply."""
    begin_writing()
    found = db.session.get(TerminalKey, _id(key), with_for_update=True)
    if found and found.used_by == phone:
        return
    if found is None or open_since(key) is None:
        raise Refusal(SPENT)
    found.used_by = phone
    moving = [table.code for table in _tables_of(host)] if host else []
    if host:
        libraries.hand_over(host, phone)
    db.session.commit()
    for code in moving:
        if table := lock_table(code):
            live = LiveTable(table, GAMES[table.game])
            live.move_to_site(phone, site)
            live.commit()


def is_admitted(phone: str) -> bool:
    """Whether this phone has used a key, or has been given a group."""
    ways = (
        select(TerminalKey.id).where(TerminalKey.used_by == phone),
        select(Table.code).where(Table.host == phone),
        select(FormerHost.code).where(FormerHost.phone == phone),
    )
    return any(db.session.scalar(way.limit(1)) for way in ways)


def _tables_of(host: str) -> Sequence[Table]:
    own = select(Table).where(Table.host == host, ~Table.practice)
    return db.session.scalars(own.order_by(Table.touched.desc())).all()


def _id(key: str) -> str:
    return codes.sign("terminal key", key)
