"""A game in progress: dealing, taps, Undo, timers and the leader's menu."""

from flask import Blueprint, Response, abort, request

from moderator_app.games.game import Tap, whole_number
from moderator_app.tables import cards, clock, seats, timers
from moderator_app.web import review
from moderator_app.web.downloads import record_download
from moderator_app.web.routing import Drawing, action, screen
from moderator_app.web.table import views
from moderator_app.web.visit import Audience, Visit, open_visit
from moderator_app.web.visitor import reachable

blueprint = Blueprint("play", __name__)


@action(blueprint, "deal", Audience.LEADER)
def deal(visit: Visit, tap: Tap) -> str:
    visit.sitting.take_unsent(tap)
    if tap.fields.get("names", "").strip():
        # Typed in the lobby, and not added before Deal was tapped.
        visit.sitting.require_lobby()
        review.add_typed(visit)
    visit.sitting.deal()
    return ""


@action(blueprint, "lobby", Audience.LEADER)
def return_to_lobby(visit: Visit, _tap: Tap) -> str:
    visit.sitting.return_to_lobby()
    return ""


@action(blueprint, "tap", Audience.MEMBER)
def tap(visit: Visit, tap: Tap) -> str:
    visit.sitting.act(visit.viewer, tap)
    return ""


@action(blueprint, "undo", Audience.LEADER)
def undo(visit: Visit, tap: Tap) -> str:
    visit.sitting.undo(tap.number() if tap.args else None)
    return ""


@action(blueprint, "timer", Audience.LEADER)
def timer(visit: Visit, tap: Tap) -> None:
    timers.press(visit.table, tap, visit.sitting.speakers)


@blueprint.get("/now")
@reachable
def now() -> Response:
    """The server's time in milliseconds, against which a phone checks its countdown."""
    return Response(str(round(clock.now() * 1000)), mimetype="text/plain")


@blueprint.post("/t/<code>/looked")
@reachable
def looked(code: str) -> Response:
    """Sent beside the page's own taps, so it draws nothing."""
    visit = open_visit(code, writing=True)
    table = visit.table
    if visit.passing:
        # The form names the seat, since the phone may have been passed on before this arrives.
        seat = seats.find(table, whole_number(request.form.get("seat", "")))
    else:
        seat = visit.seat or abort(403)
    same_deal = request.form.get("at", f"{table.deals}-").startswith(f"{table.deals}-")
    if same_deal and (visit.passing or cards.counts_turns(table, seat)):
        cards.count_turn(table, seat)
        visit.sitting.commit()
    return Response(status=204)


@screen(blueprint, "menu", Audience.LEADER)
def menu(visit: Visit, _detail: str) -> Drawing:
    return Drawing("table/menu.html", views(visit, leads=True))


@blueprint.get("/t/<code>/record.json")
@reachable
def export(code: str) -> Response:
    visit = open_visit(code)
    sitting = visit.sitting
    if not (sitting.is_over or (visit.leads and not sitting.blind)):
        abort(403)
    if sitting.history is None:
        abort(404)
    return record_download(visit.game, sitting.state)
