"""The table's own page, which differs for each viewer, its TV view, and the poll that keeps them live."""

from functools import lru_cache

from flask import Blueprint, Response, request
from werkzeug.wrappers import Response as BaseResponse

from moderator_app.games.shelf import FOLDERS
from moderator_app.tables import cards, groups, seats
from moderator_app.web import practice
from moderator_app.web.assets import build, url
from moderator_app.web.origin import addresses_on_offer, public_origin
from moderator_app.web.routing import Drawing, redraw, screen
from moderator_app.web.visit import Audience, Visit, open_visit
from moderator_app.web.visitor import reachable

blueprint = Blueprint("table", __name__)


def views(visit: Visit, leads: bool = False, seat: int | None = None) -> dict[str, object]:
    """What a table's screen may draw of its game."""
    game, table, state = visit.game, visit.table, visit.sitting.state
    if state is None:
        return {"lobby": game.lobby_view(visit.sitting.settings, table.names)}
    return {
        "public": game.public_view(state),
        "mine": None if seat is None else game.seat_view(state, seat),
        "guide": game.leader_view(state) if leads else None,
        "coach": practice.coach(visit) if leads else None,
    }


@screen(blueprint, "", Audience.ANYONE)
def table(visit: Visit, _detail: str) -> Drawing:
    if visit.passing:
        return _passing(visit)
    context = views(visit, visit.leads, visit.viewer.seat)
    if visit.sitting.history:
        return Drawing(f"{FOLDERS[visit.game.id]}/{'leader' if visit.leads else 'player'}.html", context)
    if visit.leads:
        return Drawing("table/lobby.html", context | _lobby(visit))
    last = groups.finished_plays(visit.table, 1) if visit.seat else ()
    return Drawing("table/join.html", context | {"last_story": last and url(f"/story/{last[0].id}")})


def _lobby(visit: Visit) -> dict[str, object]:
    own = visit.sitting.leaders_seat
    return {
        "commas": [seat.name for seat in seats.with_commas(visit.table)],
        "addresses": addresses_on_offer(),
        "returning": visit.table.deals > 0,
        "own_seat_id": own and own.id,
    }


def _passing(visit: Visit) -> Drawing:
    table, queue = visit.table, cards.queue(visit.table)
    context = views(visit, seat=queue[0] if queue and cards.is_open(table) else None)
    unseen = [seat.name for seat in table.players if not (seat.phone or cards.turns(table, seat))]
    return Drawing("table/passing.html", context | {"waiting": len(queue), "unseen": unseen})


@screen(blueprint, "tv", Audience.ANYONE)
def tv(visit: Visit, _detail: str) -> Drawing:
    folder = FOLDERS[visit.game.id] if visit.sitting.history else "table"
    return Drawing(f"{folder}/tv.html", views(visit))


@blueprint.get("/t/<code>/poll")
@reachable
def poll(code: str) -> BaseResponse:
    """Reached only with news: see `quiet_polls`."""
    if not request.args.get("v", "").startswith(build()):
        return Response(status=204, headers={"HX-Refresh": "true"})
    on = request.args.get("on", "")
    return redraw(open_visit(code, as_tv=on == "tv"), on)


@blueprint.get("/t/<code>/qr.svg")
@reachable
def join_qr(code: str) -> Response:
    table = open_visit(code).table
    return qr_image(f"/t/{table.code}", table.address)


def qr_image(path: str, address: str | None = None) -> Response:
    return Response(_qr_svg(public_origin(address) + url(path)), mimetype="image/svg+xml")


@lru_cache(maxsize=32)
def _qr_svg(link: str) -> bytes:
    # Imported late, for the pocket edition's start.
    import qrcode
    from qrcode.image.svg import SvgPathFillImage

    return bytes(qrcode.make(link, image_factory=SvgPathFillImage, border=3).to_string())
