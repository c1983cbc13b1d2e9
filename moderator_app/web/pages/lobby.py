"""Before the deal: seats, joining and settings."""

from flask import Blueprint

from moderator_app.games.game import Tap, not_now
from moderator_app.games.shelf import GAMES
from moderator_app.refusal import Refusal
from moderator_app.storage.models import Seat
from moderator_app.tables import notes, seats, tickets
from moderator_app.text import LANGUAGES, _
from moderator_app.web.core.caller import Audience, Caller
from moderator_app.web.core.origin import addresses_on_offer
from moderator_app.web.core.routing import Screen, action, screen
from moderator_app.web.pages import review
from moderator_app.web.pages.table import table as table_screen

blueprint = Blueprint("lobby", __name__)


@action(blueprint, "seats", Audience.LEADER)
def edit_seats(caller: Caller, tap: Tap) -> None:
    if tap.verb != "release":
        caller.live.require_lobby()
    table = caller.table
    match tap.verb:
        case "add":
            review.add_typed(caller, required=True)
        case "numbered":
            seats.add_numbered(table)
        case "split":
            seats.split_commas(table)
        case _verb:
            _edit_seat(caller, seats.find(table, tap.number()), tap)


def _edit_seat(caller: Caller, seat: Seat, tap: Tap) -> None:
    table = caller.table
    match tap.verb:
        case "rename":
            caller.live.rename(seat, tap.fields.get("name", ""))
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
def seating(caller: Caller, lifted: str) -> Screen:
    """`lifted` is the id of the seat that waits for its new place. Anything else means none."""
    if caller.live.history:
        return table_screen(caller, "")
    seat = next((seat for seat in caller.table.players if str(seat.id) == lifted), None)
    return Screen("table/arrange.html", {"lifted": seat})


@action(blueprint, "arrange", Audience.LEADER)
def arrange(caller: Caller, tap: Tap) -> str:
    caller.live.require_lobby()
    seat = seats.find(caller.table, tap.number())
    if tap.verb == "lift":
        return f"arrange/{seat.id}"
    seats.swap(caller.table, seat, seats.find(caller.table, tap.number(1)))
    return "arrange/seats"


@action(blueprint, "address", Audience.LEADER)
def choose_address(caller: Caller, tap: Tap) -> None:
    if tap.word() not in addresses_on_offer():
        raise Refusal(_("The server no longer has that address."))
    caller.table.address = tap.word()


@action(blueprint, "aloud", Audience.LEADER, repeatable=True)
def choose_language_read_aloud(caller: Caller, tap: Tap) -> None:
    caller.table.language = tap.word() if tap.word() in LANGUAGES else None


@action(blueprint, "noted", Audience.ANYONE, repeatable=True)
def dismiss_note(caller: Caller, _tap: Tap) -> None:
    notes.clear(caller.table, caller.phone)


@action(blueprint, "setup", Audience.MEMBER)
def configure(caller: Caller, tap: Tap) -> None:
    caller.live.configure(caller.viewer, tap)


@screen(blueprint, "set", Audience.LEADER)
def sets(caller: Caller, _detail: str) -> Screen:
    return table_screen(caller, "") if caller.live.history else Screen("table/sets.html")


@action(blueprint, "set", Audience.LEADER)
def change_set(caller: Caller, tap: Tap) -> str:
    if tap.word() not in caller.game.sets:
        raise Refusal(not_now())
    caller.live.change_set(GAMES[tap.word()])
    return ""


@action(blueprint, "regroup", Audience.ANYONE, repeatable=True)
def regroup(caller: Caller, _tap: Tap) -> str:
    """Home's way into a group that is this phone's, or was. It never ends a game in progress."""
    caller.live.take_back(caller.phone)
    if caller.live.is_over:
        caller.live.return_to_lobby()
    return ""
