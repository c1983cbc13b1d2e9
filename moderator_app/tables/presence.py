"""Where a table's phones and screens are."""

from moderator_app.storage.models import Table
from moderator_app.tables import clock, codes

_MOST_NETWORKS = 40
# A TV draws only when there is news, and a discussion can be long.
_TV_SECONDS = 3600
_TV_NOTED_EVERY = 600


def note_tap(table: Table, phone: str, site: str, address: str) -> None:
    """For a phone that leads or sits at the table."""
    if phone == table.host:
        table.site = site
    if not is_played_from(table, address):
        table.networks = [*(table.networks or ()), _hashed(table, address)][-_MOST_NETWORKS:]


def is_played_from(table: Table, address: str) -> bool:
    return _hashed(table, address) in (table.networks or ())


def has_tv(table: Table) -> bool:
    """As of the table's last change, so that a page never differs from another of the same version."""
    return table.tv_seen is not None and table.touched - table.tv_seen < _TV_SECONDS


def should_note_tv(table: Table) -> bool:
    return table.tv_seen is None or clock.now() - table.tv_seen > _TV_NOTED_EVERY


def note_tv(table: Table) -> None:
    table.tv_seen = clock.now()


def _hashed(table: Table, address: str) -> str:
    return codes.sign("network", table.code, address)[:12]


def has_screens(table: Table) -> bool:
    """Whether anything but the leader's phone shows the table's news."""
    return has_tv(table) or any(seat.phone not in (None, table.leader) for seat in table.players)
