"""A phone takes a seat, gives it back, or asks the leader for one that another phone holds."""

from flask import Blueprint, abort

from moderator_app.games.game import Tap
from moderator_app.names import clean_name, name_key
from moderator_app.refusal import Refusal
from moderator_app.tables import claims, seats
from moderator_app.tables.models import Seat
from moderator_app.text import _
from moderator_app.web.routing import Drawing, action, screen
from moderator_app.web.table import table as table_screen
from moderator_app.web.visit import Audience, Visit

blueprint = Blueprint("joining", __name__)


@action(blueprint, "join", Audience.ANYONE, repeatable=True)
def join(visit: Visit, tap: Tap) -> str:
    table = visit.table
    _require_no_play(visit)
    if visit.viewer.seat is not None:
        # A finished game still knows its players by their seats.
        visit.sitting.require_lobby()
    match tap.verb:
        case "take":
            return _take(visit, seats.find(table, tap.number()))
        case "ask":
            claims.ask_for(table, seats.find(table, tap.number()), visit.phone)
        case "cancel":
            claims.stop_asking(table, visit.phone)
        case "leave":
            claims.give_back(table, visit.phone)
        case "away":
            claims.leave(table, visit.phone)
        case "out":
            claims.sit_out(table, visit.phone)
        case _verb:
            return _take_name(visit, clean_name(tap.fields.get("name", "")), tap.verb)
    return ""


@action(blueprint, "admit", Audience.LEADER)
def admit(visit: Visit, tap: Tap) -> None:
    _require_no_play(visit)
    claims.answer(visit.table, seats.find(visit.table, tap.number()), allowed=tap.verb == "allow")


def _require_no_play(visit: Visit) -> None:
    if visit.sitting.in_play:
        raise Refusal(_("The game has begun. Ask the leader for your personal code."))


def _take(visit: Visit, seat: Seat) -> str:
    if seat.phone not in (None, visit.phone):
        return f"taken/{seat.id}"
    claims.claim(visit.table, seat, visit.phone)
    return ""


def _take_name(visit: Visit, name: str, answer: str) -> str:
    """A new name in a listed seat is a better spelling or another person, and only the player knows which."""
    mine, listed = visit.seat, seats.named(visit.table, name)
    if listed and listed is not mine:
        return _take(visit, listed)
    if mine is None or answer == "other" or visit.sitting.history:
        claims.join(visit.table, visit.phone, name)
    elif mine.self_made or answer == "same" or name_key(name) == name_key(mine.name):
        visit.sitting.rename(mine, name)
        claims.claim(visit.table, mine, visit.phone)
    else:
        return f"name/{name.encode().hex()}"
    return ""


@screen(blueprint, "name", Audience.MEMBER, detail=True)
def ask_about_name(visit: Visit, spelled: str) -> Drawing:
    try:
        name = clean_name(bytes.fromhex(spelled).decode())
    except ValueError:
        abort(404)
    if visit.seat is None or visit.sitting.history:
        return table_screen(visit, "")
    return Drawing("table/name.html", {"name": name})


@screen(blueprint, "taken", Audience.ANYONE, detail=True)
def ask_about_seat(visit: Visit, number: str) -> Drawing:
    seat = next((seat for seat in visit.table.seats if str(seat.id) == number), None)
    if seat is None or visit.sitting.in_play:
        return table_screen(visit, "")
    return Drawing("table/taken.html", {"seat_id": seat.id, "name": seat.name})
