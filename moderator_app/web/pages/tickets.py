"""Getting in by code: to a table, to a lost seat, or to the lead."""

from flask import Blueprint, Response, abort, current_app, request
from werkzeug.wrappers import Response as BaseResponse

from moderator_app.games.game import Tap, not_now
from moderator_app.refusal import Refusal
from moderator_app.storage.database import lock_table
from moderator_app.storage.models import Seat, Table, Ticket, db
from moderator_app.tables import cards, clock, codes, seats, tickets
from moderator_app.text import _
from moderator_app.web.core.caller import (
    Audience,
    Caller,
    check_guessing,
    count_wrong_guess,
    find_caller,
    lock_live_table,
    note_presence,
)
from moderator_app.web.core.errors import status_of
from moderator_app.web.core.rendering import go_to, render
from moderator_app.web.core.routing import Screen, action, screen
from moderator_app.web.core.visitor import phone, reachable
from moderator_app.web.pages.table import qr_image

blueprint = Blueprint("tickets", __name__)

LEAD = "lead"
_SPENT = _("This code has been used or has run out. Ask the leader for a new one.")


def _place(caller: Caller, place: str) -> Seat | None:
    """A seat's id, or LEAD. A host who plays can offer only the lead, for when the stand-in's phone dies."""
    if not caller.is_among(Audience.LEADER_OR_HOST if place == LEAD else Audience.LEADER):
        abort(403)
    if place == LEAD:
        return None
    return next((seat for seat in caller.table.seats if str(seat.id) == place), None) or abort(404)


@action(blueprint, "invite", Audience.LEADER_OR_HOST)
def issue(caller: Caller, tap: Tap) -> str:
    seat = _place(caller, tap.word())
    if seat and current_app.config["MODERATOR"].pocket:
        return f"card/{seat.id}"
    tickets.issue(caller.table, seat)
    return f"invite/{tap.word()}"


@screen(blueprint, "invite", Audience.LEADER_OR_HOST, detail=True)
def invitation(caller: Caller, place: str) -> Screen:
    seat = _place(caller, place)
    ticket = tickets.latest(caller.table, seat)
    return Screen(
        "table/invite.html",
        {
            "place": place,
            "guest": seat and seat.name,
            "ticket": codes.grouped(tickets.code_of(ticket)) if ticket and tickets.is_open(ticket) else None,
            "issued": ticket and int(ticket.expires),
            "left_ms": ticket and round((ticket.expires - clock.now()) * 1000),
            "joined": bool(seat and seat.phone),
            "used": bool(ticket and ticket.used_by),
            "minutes": tickets.TICKET_SECONDS // 60,
        },
    )


@blueprint.get("/t/<code>/invite/<place>/qr.svg")
@reachable
def invitation_qr(code: str, place: str) -> Response:
    caller = find_caller(code)
    ticket = tickets.latest(caller.table, _place(caller, place)) or abort(404)
    return qr_image(f"/k/{tickets.code_of(ticket)}", caller.table.address)


@action(blueprint, "unlock", Audience.PASSING)
def unlock_without_pin(caller: Caller, _tap: Tap) -> str:
    """A server's leader has `moderator recover`. The pocket edition's has only this phone."""
    if not current_app.config["MODERATOR"].pocket:
        raise Refusal(not_now())
    cards.unlock_without_pin(caller.table)
    return ""


def _find_ticket(code: str) -> Ticket:
    ticket = tickets.by_code(code)
    check_guessing(db.session.get(Table, ticket.code) if ticket else None)
    if ticket is None:
        count_wrong_guess()
    if ticket is None or not (tickets.is_open(ticket) or ticket.used_by == phone()):
        raise Refusal(_SPENT)
    return ticket


@blueprint.get("/k/<code>")
@reachable
def offer(code: str) -> BaseResponse:
    """Changes nothing and shows no role: a chat app's preview may be what asks."""
    ticket = _find_ticket(code)
    if ticket.used_by:
        return go_to(f"/t/{ticket.code}")
    table = db.session.get_one(Table, ticket.code)
    guest = None if ticket.seat_id is None else seats.find(table, ticket.seat_id).name
    player = None if guest else _living_player(Caller(table))
    return render(
        "home/ticket.html", path=f"/k/{code}", guest=guest, player=player, table=table.code, code=None
    )


def _living_player(caller: Caller) -> str | None:
    """This phone's name, if it is still in a game whose secrets the lead would show it."""
    seat, live = caller.viewer.seat, caller.live
    if seat is None or not live.leader_sees_secrets or caller.game.is_out(live.state, seat):
        return None
    return caller.table.names[seat]


@blueprint.post("/k/<code>")
@reachable
def accept(code: str) -> BaseResponse:
    live = lock_live_table(_find_ticket(code).code)
    # Read again under the lock: of two phones that race for a ticket, one finds it used.
    ticket = _find_ticket(code)
    if not ticket.used_by:
        live.redeem(ticket, phone())
        note_presence(live.table)
        live.commit()
    return go_to(f"/t/{ticket.code}")


@blueprint.route("/tv", methods=["GET", "POST"], endpoint="enter_tv_code", defaults={"tv": True})
@blueprint.route("/code", methods=["GET", "POST"], defaults={"tv": False})
@reachable
def enter_code(tv: bool) -> BaseResponse:
    if request.method != "POST":
        return render("home/code.html", tv=tv)
    try:
        code = codes.tidy(request.form.get("code", ""))
        check_guessing(_table_behind(code))
        if reply := _follow(code, tv):
            return reply
        count_wrong_guess()
        if len(code) == codes.RECOVERY_CODE:
            raise Refusal(_("That code opens nothing. A recovery code changes whenever the lead moves."))
        raise Refusal(
            _("That code opens nothing. Check it letter by letter: codes have no vowels or digits.")
        )
    except Refusal as refusal:
        return render("home/code.html", status_of(refusal), refusal.reason, tv=tv)


def _table_behind(code: str) -> Table | None:
    ticket = tickets.by_code(code)
    start = ticket.code if ticket else code[: codes.TABLE_CODE]
    return db.session.get(Table, start) if codes.is_code(start, codes.TABLE_CODE) else None


def _follow(code: str, tv: bool) -> BaseResponse | None:
    """The three kinds of code differ in length."""
    if codes.is_code(code, codes.TABLE_CODE) and db.session.get(Table, code) is not None:
        return go_to(f"/t/{code}/tv" if tv else f"/t/{code}")
    if codes.is_code(code, codes.TICKET_CODE) and tickets.by_code(code):
        return go_to(f"/k/{code}")
    if codes.is_code(code, codes.RECOVERY_CODE) and (table := lock_table(code[: codes.TABLE_CODE])):
        return _recover(Caller(table), code)
    return None


def _recover(caller: Caller, code: str) -> BaseResponse | None:
    table = caller.table
    if codes.same(code, codes.recovery_code(table.code, table.leader)):
        if "sure" not in request.form and (player := _living_player(caller)):
            return render(
                "home/ticket.html", path="/code", guest=None, player=player, table=table.code, code=code
            )
        caller.live.pass_lead(phone())
        note_presence(table)
        caller.live.commit()
    return go_to(f"/t/{table.code}") if table.leader == phone() else None
