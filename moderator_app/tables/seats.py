"""Who sits at a table. Callers hold the table's lock."""

from collections.abc import Sequence

from sqlalchemy import select

from moderator_app.names import clean_name, name_key, refuse_namesakes
from moderator_app.names.pasted import split_at_commas
from moderator_app.refusal import Refusal
from moderator_app.storage.models import Play, Seat, Table, db
from moderator_app.tables import notes
from moderator_app.tables.notes import Note
from moderator_app.text import _

# More than any game takes: a regular group also lists those who are away tonight.
MAX_SEATS = 40


def find(table: Table, seat_id: int) -> Seat:
    for seat in table.seats:
        if seat.id == seat_id:
            return seat
    raise Refusal(_("That player is no longer at this table."))


def held_by(table: Table, phone: str) -> Seat | None:
    return next((seat for seat in table.seats if seat.phone == phone), None)


def named(table: Table, name: str) -> Seat | None:
    """The very name comes first: a table from an older version may hold two that now count as one."""
    key = name_key(name)
    alike = [seat for seat in table.seats if name_key(seat.name) == key]
    return min(alike, key=lambda seat: seat.name != name, default=None)


def add(table: Table, names: Sequence[str]) -> None:
    """A regular who was marked as away is ticked again instead of being refused as a namesake."""
    back = {
        name: seat for name in names[: MAX_SEATS + 1] if (seat := named(table, name)) and not seat.present
    }
    new = [name for name in names if name not in back]
    refuse_namesakes(new, [seat.name for seat in table.seats])
    add_unchecked(table, new)
    for seat in back.values():
        seat.present = True


def add_unchecked(table: Table, names: Sequence[str]) -> None:
    """For names that are known to differ, such as a record's."""
    if len(table.seats) + len(names) > MAX_SEATS:
        raise Refusal(_("A table lists at most {limit} names.", limit=MAX_SEATS))
    last = max((seat.order for seat in table.seats), default=0)
    table.seats.extend(Seat(name=name, order=last + n, present=True) for n, name in enumerate(names, 1))
    db.session.flush()


def add_numbered(table: Table) -> None:
    taken = {name_key(seat.name) for seat in table.seats}
    first = len(table.players) + 1
    names = (str(_("Seat {number}", number=number)) for number in range(first, first + MAX_SEATS + 1))
    add(table, [next(name for name in names if name_key(name) not in taken)])


def rename(table: Table, seat: Seat, typed: str) -> None:
    name = clean_name(typed)
    refuse_namesakes([name], [other.name for other in table.seats if other is not seat])
    seat.name = name


def remove(table: Table, seat: Seat) -> None:
    """Past scores take the seat's last name, by which they are found again if the player returns."""
    for play in db.session.scalars(select(Play).where(Play.code == table.code, Play.result.is_not(None))):
        lines = (play.result or {})["players"]
        renamed = [line | {"name": seat.name} if line["seat"] == seat.id else line for line in lines]
        play.result = (play.result or {}) | {"players": renamed}
    _tell(table, seat, Note.SEAT_REMOVED)
    table.seats.remove(seat)
    # A phone holds one seat, and may take another in this same change.
    db.session.flush()


def free(table: Table, seat: Seat) -> None:
    """The leader signs a phone out of its seat."""
    if table.play_id and seat.phone:
        seat.moved = table.deals
    _tell(table, seat, Note.SEAT_FREED)
    seat.phone, seat.self_made, seat.was_away, seat.settled = None, False, False, False


def move(table: Table, seat: Seat, by: int) -> None:
    index = table.seats.index(seat)
    table.seats.insert(max(0, index + by), table.seats.pop(index))
    for order, each in enumerate(table.seats):
        each.order = order


def put_in_order(table: Table, ids: Sequence[int]) -> None:
    """These seats change places among themselves."""
    moved = [seat for seat in table.seats if seat.id in ids]
    places = [seat.order for seat in moved]
    for seat, order in zip(sorted(moved, key=lambda seat: ids.index(seat.id)), places, strict=True):
        seat.order = order
    table.seats.sort(key=lambda seat: seat.order)


def swap(table: Table, one: Seat, other: Seat) -> None:
    one.order, other.order = other.order, one.order
    table.seats.sort(key=lambda seat: seat.order)


def with_commas(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if "," in seat.name.strip(",") and not seat.phone]


def split_commas(table: Table) -> None:
    joined = with_commas(table)
    for seat in joined:
        table.seats.remove(seat)
    add(table, [name for seat in joined for name in split_at_commas(seat.name)])


def tick(seat: Seat) -> None:
    """The leader's word on who is here outlasts any phone's claim."""
    seat.present, seat.was_away, seat.waiting = not seat.present, False, False


def _tell(table: Table, seat: Seat, note: Note) -> None:
    """Of what the leader did to a seat, unless it is the leader's own."""
    if seat.phone != table.leader:
        notes.leave(table, seat.phone, note)
