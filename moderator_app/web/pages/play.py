"""A game in progress: dealing, taps, Undo, timers and the leader's menu."""

from flask import Blueprint, Response, abort, request

from moderator_app.games.game import Tap, whole_number
from moderator_app.tables import cards, clock, seats, timers
from moderator_app.web.core.caller import Audience, Caller, find_caller
from moderator_app.web.core.downloads import record_download
from moderator_app.web.core.routing import Screen, action, screen
from moderator_app.web.core.visitor import choose_language, reachable
from moderator_app.web.pages import review
from moderator_app.web.pages.table import views

blueprint = Blueprint("play", __name__)


@action(blueprint, "deal", Audience.LEADER)
def deal(caller: Caller, tap: Tap) -> str:
    caller.live.take_unsent(tap)
    if tap.fields.get("names", "").strip():
        # Typed in the lobby, and not added before Deal was tapped.
        caller.live.require_lobby()
        review.add_typed(caller)
    caller.live.deal()
    caller.table.host_language = choose_language()
    return ""


@action(blueprint, "lobby", Audience.LEADER)
def return_to_lobby(caller: Caller, _tap: Tap) -> str:
    caller.live.return_to_lobby()
    return ""


@action(blueprint, "tap", Audience.MEMBER)
def tap(caller: Caller, tap: Tap) -> str:
    caller.live.act(caller.viewer, tap)
    return ""


@action(blueprint, "undo", Audience.LEADER)
def undo(caller: Caller, tap: Tap) -> str:
    caller.live.undo(tap.number())
    return ""


@action(blueprint, "timer", Audience.LEADER)
def timer(caller: Caller, tap: Tap) -> None:
    timers.press(caller.table, tap, caller.live.speakers)


@blueprint.get("/now")
@reachable
def now() -> Response:
    """The server's time in milliseconds, against which a phone checks its countdown."""
    return Response(str(round(clock.now() * 1000)), mimetype="text/plain")


@blueprint.post("/t/<code>/looked")
@reachable
def looked(code: str) -> Response:
    """Sent beside the page's own taps, so it draws nothing."""
    caller = find_caller(code, writing=True)
    table = caller.table
    if caller.passing:
        # The form names the seat, since the phone may have been passed on before this arrives.
        seat = seats.find(table, whole_number(request.form.get("seat", "")))
    else:
        seat = caller.seat or abort(403)
    same_deal = request.form.get("at", "").startswith(f"{table.deals}-")
    if same_deal and (caller.passing or cards.counts_turns(table, seat)):
        cards.count_turn(table, seat)
        caller.live.commit()
    return Response(status=204)


@screen(blueprint, "menu", Audience.LEADER)
def menu(caller: Caller, _detail: str) -> Screen:
    return Screen("table/menu.html", views(caller, leads=True))


@blueprint.get("/t/<code>/record.json")
@reachable
def export(code: str) -> Response:
    caller = find_caller(code)
    live = caller.live
    if not (live.is_over or (caller.leads and not live.blind)):
        abort(403)
    if live.history is None:
        abort(404)
    return record_download(caller.game, live.state, caller.table.play_id)
