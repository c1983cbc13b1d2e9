"""Before the deal: seats, joining and settings."""

from flask import Blueprint

from moderator_app.games.game import Tap, not_now
from moderator_app.games.shelf import GAMES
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
            seats.tick(seat)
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


@action(blueprint, "regroup", Audience.ANYONE, repeatable=True)
def regroup(visit: Visit, _tap: Tap) -> str:
    """Home's way into a group that is this phone's, or was. It never ends a game in progress."""
    visit.sitting.take_back(visit.phone)
    if visit.sitting.is_over:
        visit.sitting.return_to_lobby()
    return ""
