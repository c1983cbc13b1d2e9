"""Which phone holds which seat. Callers hold the table's lock."""

from moderator_app.names import clean_name
from moderator_app.refusal import Refusal
from moderator_app.storage.models import Seat, Table, db
from moderator_app.tables import notes, seats
from moderator_app.tables.notes import Note
from moderator_app.text import _


def join(table: Table, phone: str, typed: str) -> None:
    """Takes the listed seat of that name if it is free, and otherwise a new one."""
    name = clean_name(typed)
    seat = seats.named(table, name)
    if seat is None:
        seats.add(table, [name])
        seat = table.seats[-1]
        seat.self_made, seat.present = True, False
    claim(table, seat, phone)


def claim(table: Table, seat: Seat, phone: str) -> None:
    if seat.phone not in (None, phone):
        raise Refusal(_("{name} is already on another phone.", name=seat.name))
    give(table, seat, phone)
    if not seat.present:
        seat.was_away = True
        # A game knows its players by their places, so none is added until it has left the table.
        seat.present, seat.waiting = not table.play_id, bool(table.play_id)


def give(table: Table, seat: Seat, phone: str) -> None:
    """A phone holds one seat, and a seat has one phone."""
    if seat.phone != phone:
        give_back(table, phone)
        notes.leave(table, seat.phone, Note.SEAT_MOVED)
        seat.phone, seat.asked_by, seat.settled = phone, None, False
    stop_asking(table, phone)
    if notes.note_for(table, phone) is not Note.NEW_RECOVERY_CODE:
        notes.clear(table, phone)


def give_back(table: Table, phone: str) -> None:
    """Leaves the phone's seat as the phone found it, unless a game on the table needs that seat."""
    seat = seats.held_by(table, phone)
    if seat is None:
        return
    seat.phone = None
    if not (table.play_id and seat.present):
        if seat.self_made:
            table.seats.remove(seat)
        elif seat.was_away:
            seat.present = False
        seat.was_away = False
    seat.settled = seat.waiting = False
    db.session.flush()


def leave(table: Table, phone: str) -> None:
    """A regular keeps the seat for another evening. Anyone else may have tapped the wrong name."""
    seat = seats.held_by(table, phone)
    if seat and seat.settled:
        seat.present = seat.waiting = False
    else:
        give_back(table, phone)


def sit_out(table: Table, phone: str) -> None:
    """For a player who has said that the seat is theirs."""
    if seat := seats.held_by(table, phone):
        seat.present = False
        leave(table, phone)


def settle(table: Table) -> None:
    """After a finished game. A name that was typed in now has a score, and so stays on the list."""
    for seat in table.players:
        seat.self_made, seat.settled = False, seat.phone is not None


def admit_waiting(table: Table) -> None:
    for seat in table.seats:
        if seat.waiting:
            seat.present, seat.waiting = True, False


def ask_for(table: Table, seat: Seat, phone: str) -> None:
    """The first request stands until it is answered, so the leader never allows one unseen."""
    if seat.phone in (None, phone):
        claim(table, seat, phone)
    elif seat.asked_by in (None, phone):
        stop_asking(table, phone)
        seat.asked_by = phone
    else:
        raise Refusal(_("Another phone is already asking for that seat. Tell the leader."))


def stop_asking(table: Table, phone: str) -> None:
    for seat in table.seats:
        if seat.asked_by == phone:
            seat.asked_by = None


def answer(table: Table, seat: Seat, allowed: bool) -> None:
    phone, seat.asked_by = seat.asked_by, None
    if phone is None:
        raise Refusal(_("Nobody is asking for that seat any more."))
    if allowed:
        give(table, seat, phone)
        claim(table, seat, phone)
    else:
        notes.leave(table, phone, Note.SEAT_REFUSED)
