"""A phone takes a seat, gives it back, or asks the leader for one that another phone holds."""

from flask import Blueprint, abort

from moderator_app.games.game import Tap
from moderator_app.names import clean_name, name_key
from moderator_app.refusal import Refusal
from moderator_app.storage.models import Seat
from moderator_app.tables import claims, seats
from moderator_app.text import _
from moderator_app.web.core.caller import Audience, Caller
from moderator_app.web.core.routing import Screen, action, screen
from moderator_app.web.pages.table import table as table_screen

blueprint = Blueprint("joining", __name__)


@action(blueprint, "join", Audience.ANYONE, repeatable=True)
def join(caller: Caller, tap: Tap) -> str:
    table = caller.table
    _require_no_play(caller)
    if caller.viewer.seat is not None:
        # A finished game still knows its players by their seats.
        caller.live.require_lobby()
    match tap.verb:
        case "take":
            return _take(caller, seats.find(table, tap.number()))
        case "ask":
            claims.ask_for(table, seats.find(table, tap.number()), caller.phone)
        case "cancel":
            claims.stop_asking(table, caller.phone)
        case "leave":
            claims.give_back(table, caller.phone)
        case "away":
            claims.leave(table, caller.phone)
        case "out":
            claims.sit_out(table, caller.phone)
        case _verb:
            return _take_name(caller, clean_name(tap.fields.get("name", "")), tap.verb)
    return ""


@action(blueprint, "admit", Audience.LEADER)
def admit(caller: Caller, tap: Tap) -> None:
    _require_no_play(caller)
    claims.answer(caller.table, seats.find(caller.table, tap.number()), allowed=tap.verb == "allow")


def _require_no_play(caller: Caller) -> None:
    if caller.live.in_play:
        raise Refusal(_("The game has begun. Ask the leader for your personal code."))


def _take(caller: Caller, seat: Seat) -> str:
    if seat.phone not in (None, caller.phone):
        return f"taken/{seat.id}"
    claims.claim(caller.table, seat, caller.phone)
    return ""


def _take_name(caller: Caller, name: str, answer: str) -> str:
    """A new name in a listed seat is a better spelling or another person, and only the player knows which."""
    mine, listed = caller.seat, seats.named(caller.table, name)
    if listed and listed is not mine:
        return _take(caller, listed)
    if mine is None or answer == "other" or caller.live.history:
        claims.join(caller.table, caller.phone, name)
    elif mine.self_made or answer == "same" or name_key(name) == name_key(mine.name):
        caller.live.rename(mine, name)
        claims.claim(caller.table, mine, caller.phone)
    else:
        return f"name/{name.encode().hex()}"
    return ""


@screen(blueprint, "name", Audience.MEMBER, detail=True)
def ask_about_name(caller: Caller, spelled: str) -> Screen:
    try:
        name = clean_name(bytes.fromhex(spelled).decode())
    except ValueError:
        abort(404)
    if caller.seat is None or caller.live.history:
        return table_screen(caller, "")
    return Screen("table/name.html", {"name": name})


@screen(blueprint, "taken", Audience.ANYONE, detail=True)
def ask_about_seat(caller: Caller, number: str) -> Screen:
    seat = next((seat for seat in caller.table.seats if str(seat.id) == number), None)
    if seat is None or caller.live.in_play:
        return table_screen(caller, "")
    return Screen("table/taken.html", {"seat_id": seat.id, "name": seat.name})
