"""One-time codes that move a seat, or the lead, to another phone."""

import secrets

from sqlalchemy import delete, select

from moderator_app.refusal import Refusal
from moderator_app.storage.models import Seat, Table, Ticket, db
from moderator_app.tables import claims, clock, codes, hosts, notes, seats
from moderator_app.tables.notes import Note
from moderator_app.text import _

TICKET_SECONDS = 300


def issue(table: Table, seat: Seat | None) -> None:
    """Only the newest ticket to a place works."""
    seat_id = seat.id if seat else None
    db.session.execute(delete(Ticket).where(Ticket.code == table.code, Ticket.seat_id == seat_id))
    ticket = Ticket(code=table.code, seat_id=seat_id, salt=secrets.token_hex(16))
    ticket.id, ticket.expires = _id(code_of(ticket)), clock.now() + TICKET_SECONDS
    db.session.add(ticket)


def code_of(ticket: Ticket) -> str:
    return codes.signed_code(codes.TICKET_CODE, "ticket", ticket.salt)


def by_code(code: str) -> Ticket | None:
    return db.session.get(Ticket, _id(code))


def latest(table: Table, seat: Seat | None) -> Ticket | None:
    return db.session.scalar(
        select(Ticket).where(Ticket.code == table.code, Ticket.seat_id == (seat.id if seat else None))
    )


def is_open(ticket: Ticket) -> bool:
    return ticket.used_by is None and ticket.expires > clock.now()


def redeem(table: Table, ticket: Ticket, phone: str, with_secrets: bool = False) -> None:
    ticket.used_by = phone
    if ticket.seat_id is None:
        pass_lead(table, phone, with_secrets)
        return
    seat = seats.find(table, ticket.seat_id)
    held = seats.held_by(table, phone)
    if table.play_id and held and held.present and held is not seat:
        raise Refusal(
            _("This phone already plays as {name}. One phone cannot see two cards.", name=held.name)
        )
    if table.play_id and seat.phone != phone:
        seat.moved = table.deals
    claims.give(table, seat, phone)


def pass_lead(table: Table, phone: str, with_secrets: bool = False) -> None:
    """The old phone loses the lead, and with it every ticket that it has seen."""
    if phone != table.leader:
        notes.leave(table, table.leader, Note.LEAD_LOST)
        notes.leave(table, phone, Note.NEW_RECOVERY_CODE)
        # Whoever comes to see every secret in mid-game is made known to the table.
        if with_secrets:
            table.lead_moved = table.deals
            if (seat := seats.held_by(table, phone)) and seat.present:
                seat.led = table.deals
    if table.stand_in:
        # The host, who plays, can bring this about, so the whole table is told.
        if seat := seats.held_by(table, table.stand_in):
            seat.moved = table.deals
        table.stand_in = phone
    else:
        hosts.move(table, phone)
    table.passing = None
    table.taps += 1
    void_all(table)


def void_all(table: Table) -> None:
    """Used tickets stay: a phone that lost the reply to its tap will ask again."""
    db.session.execute(delete(Ticket).where(Ticket.code == table.code, Ticket.used_by.is_(None)))


def _id(code: str) -> str:
    return codes.sign("ticket id", code)
