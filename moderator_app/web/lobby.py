"""Before the deal: seats, joining and settings."""

from flask import Blueprint, abort

from moderator_app.games.game import Tap, not_now
from moderator_app.games.shelf import GAMES
from moderator_app.names import clean_name, name_key
from moderator_app.refusal import Refusal
from moderator_app.tables import notes, seats, tickets
from moderator_app.tables.models import Seat
from moderator_app.text import _
from moderator_app.web import review
from moderator_app.web.origin import addresses_on_offer
from moderator_app.web.routing import Drawing, action, screen
from moderator_app.web.table import table as table_screen
from moderator_app.web.visit import Audience, Visit

blueprint = Blueprint("lobby", __name__)


@action(blueprint, "seats", Audience.LEADER)
def edit_seats(visit: Visit, tap: Tap) -> None:
    if tap.verb != "release":
        visit.sitting.require_lobby()
    table = visit.table
    match tap.verb:
        case "add":
            review.add_typed(visit, required=True)
        case "numbered":
            seats.add_numbered(table)
        case "split":
            seats.split_commas(table)
        case _verb:
            _edit_seat(visit, seats.find(table, tap.number()), tap)


def _edit_seat(visit: Visit, seat: Seat, tap: Tap) -> None:
    table = visit.table
    match tap.verb:
        case "rename":
            visit.sitting.rename(seat, tap.fields.get("name", ""))
        case "up" | "down":
            seats.move(table, seat, -1 if tap.verb == "up" else 1)
        case "tick":
            seat.present = not seat.present
        case "release":
            seats.free(table, seat)
            if not table.play_id:
                tickets.void_all(table)
        case "remove":
            seats.remove(table, seat)
        case _verb:
            raise Refusal(not_now())


@screen(blueprint, "arrange", Audience.LEADER, detail=True)
def seating(visit: Visit, lifted: str) -> Drawing:
    """`lifted` is the id of the seat that waits for its new place. Anything else means none."""
    if visit.sitting.history:
        return table_screen(visit, "")
    seat = next((seat for seat in visit.table.players if str(seat.id) == lifted), None)
    return Drawing("table/arrange.html", {"lifted": seat})


@action(blueprint, "arrange", Audience.LEADER)
def arrange(visit: Visit, tap: Tap) -> str:
    visit.sitting.require_lobby()
    seat = seats.find(visit.table, tap.number())
    if tap.verb == "lift":
        return f"arrange/{seat.id}"
    seats.swap(visit.table, seat, seats.find(visit.table, tap.number(1)))
    return "arrange/seats"


@action(blueprint, "join", Audience.ANYONE, repeatable=True)
def join(visit: Visit, tap: Tap) -> str:
    if visit.sitting.history:
        raise Refusal(_("The game has begun. Ask the leader for your personal code."))
    match tap.verb:
        case "take":
            seats.claim(visit.table, seats.find(visit.table, tap.number()), visit.phone)
        case "leave":
            seats.stand_up(visit.table, visit.phone)
        case "away":
            seats.go_home(visit.table, visit.phone)
        case _verb:
            return _take_name(visit, clean_name(tap.fields.get("name", "")), tap.verb)
    return ""


def _take_name(visit: Visit, name: str, answer: str) -> str:
    """A new name in a listed seat is a better spelling or another person, and only the player knows which."""
    mine = visit.seat
    if mine is None or answer == "other" or seats.named(visit.table, name) not in (None, mine):
        seats.join(visit.table, visit.phone, name)
    elif mine.self_made or answer == "same" or name_key(name) == name_key(mine.name):
        visit.sitting.rename(mine, name)
        mine.present = True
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


@action(blueprint, "address", Audience.LEADER)
def choose_address(visit: Visit, tap: Tap) -> None:
    if tap.word() not in addresses_on_offer():
        raise Refusal(_("The server no longer has that address."))
    visit.table.address = tap.word()


@action(blueprint, "noted", Audience.ANYONE, repeatable=True)
def dismiss_note(visit: Visit, _tap: Tap) -> None:
    notes.clear(visit.table, visit.phone)


@action(blueprint, "setup", Audience.MEMBER)
def configure(visit: Visit, tap: Tap) -> None:
    visit.sitting.configure(visit.viewer, tap)


@screen(blueprint, "set", Audience.LEADER)
def sets(visit: Visit, _detail: str) -> Drawing:
    return table_screen(visit, "") if visit.sitting.history else Drawing("table/sets.html")


@action(blueprint, "set", Audience.LEADER)
def change_set(visit: Visit, tap: Tap) -> str:
    if tap.word() not in visit.game.sets:
        raise Refusal(not_now())
    visit.sitting.change_set(GAMES[tap.word()])
    return ""


@action(blueprint, "regroup", Audience.HOST, repeatable=True)
def regroup(visit: Visit, _tap: Tap) -> str:
    """Home's way into a saved group. It never ends a game in progress."""
    if visit.sitting.is_over:
        visit.sitting.return_to_lobby()
    return ""
