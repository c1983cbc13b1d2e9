"""What happened to a phone's place at the table while somebody else was tapping. One note a phone."""

from enum import StrEnum

from moderator_app.storage.models import Table

_MOST = 60


class Note(StrEnum):
    SEAT_FREED = "freed"
    SEAT_REMOVED = "removed"
    SEAT_MOVED = "moved"
    SEAT_REFUSED = "refused"
    GAME_GIVEN_UP = "given_up"
    LEAD_LOST = "lead_lost"
    NEW_RECOVERY_CODE = "recovery"


def note_for(table: Table, phone: str) -> Note | None:
    kind = (table.notes or {}).get(phone)
    return Note(kind) if kind else None


def leave(table: Table, phone: str | None, note: Note) -> None:
    if phone:
        clear(table, phone)
        table.notes = dict([*(table.notes or {}).items(), (phone, note.value)][-_MOST:])


def clear(table: Table, phone: str) -> None:
    if note_for(table, phone):
        table.notes = {other: kind for other, kind in (table.notes or {}).items() if other != phone}


def clear_all(table: Table, note: Note) -> None:
    table.notes = {phone: kind for phone, kind in (table.notes or {}).items() if kind != note} or None
