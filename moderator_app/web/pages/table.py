"""The table's own page, which differs for each viewer, its TV view, and the poll that keeps them live."""

from functools import lru_cache

from flask import Blueprint, Response, request
from werkzeug.wrappers import Response as BaseResponse

from moderator_app.games.shelf import FOLDERS
from moderator_app.tables import cards, groups, seats
from moderator_app.web.core.assets import build, url
from moderator_app.web.core.caller import Audience, Caller, find_caller
from moderator_app.web.core.origin import addresses_on_offer, public_origin
from moderator_app.web.core.routing import Screen, redraw, screen
from moderator_app.web.core.shared import once
from moderator_app.web.core.visitor import reachable
from moderator_app.web.pages import practice

blueprint = Blueprint("table", __name__)


def views(caller: Caller, leads: bool = False, seat: int | None = None) -> dict[str, object]:
    """What a table's screen may draw of its game."""
    game, table, state = caller.game, caller.table, caller.live.state
    if state is None:
        return {"lobby": game.lobby_view(caller.live.settings, table.names)}
    return {
        "public": once(game.public_view, state),
        "mine": None if seat is None else game.seat_view(state, seat),
        "guide": game.leader_view(state) if leads else None,
        "coach": practice.coach(caller) if leads else None,
    }


@screen(blueprint, "", Audience.ANYONE)
def table(caller: Caller, _detail: str) -> Screen:
    if caller.passing:
        return _passing(caller)
    context = views(caller, caller.leads, caller.viewer.seat)
    if caller.live.history:
        return Screen(f"{FOLDERS[caller.game.id]}/{'leader' if caller.leads else 'player'}.html", context)
    if caller.leads:
        return Screen("table/lobby.html", context | _lobby(caller))
    last = groups.finished_plays(caller.table, 1) if caller.seat else ()
    return Screen("table/join.html", context | {"last_story": last and url(f"/story/{last[0].id}")})


def _lobby(caller: Caller) -> dict[str, object]:
    own = caller.live.leaders_seat
    return {
        "commas": [seat.name for seat in seats.with_commas(caller.table)],
        "addresses": addresses_on_offer(),
        "returning": caller.table.deals > 0,
        "own_seat_id": own and own.id,
    }


def _passing(caller: Caller) -> Screen:
    table, queue = caller.table, cards.queue(caller.table)
    context = views(caller, seat=queue[0] if queue and cards.is_open(table) else None)
    unseen = [seat.name for seat in table.players if not (seat.phone or cards.turns(table, seat))]
    return Screen("table/passing.html", context | {"waiting": len(queue), "unseen": unseen})


@screen(blueprint, "tv", Audience.ANYONE)
def tv(caller: Caller, _detail: str) -> Screen:
    folder = FOLDERS[caller.game.id] if caller.live.history else "table"
    return Screen(f"{folder}/tv.html", views(caller))


@blueprint.get("/t/<code>/poll")
@reachable
def poll(code: str) -> BaseResponse:
    """Reached only with news: see `quiet_polls`."""
    if not request.args.get("v", "").startswith(build()):
        return Response(status=204, headers={"HX-Refresh": "true"})
    on = request.args.get("on", "")
    return redraw(find_caller(code, as_tv=on == "tv"), on)


@blueprint.get("/t/<code>/qr.svg")
@reachable
def join_qr(code: str) -> Response:
    table = find_caller(code).table
    return qr_image(f"/t/{table.code}", table.address)


def qr_image(path: str, address: str | None = None) -> Response:
    return Response(_qr_svg(public_origin(address) + url(path)), mimetype="image/svg+xml")


@lru_cache(maxsize=32)
def _qr_svg(link: str) -> bytes:
    # Imported late, for the pocket edition's start.
    import qrcode
    from qrcode.image.svg import SvgPathFillImage

    return bytes(qrcode.make(link, image_factory=SvgPathFillImage, border=3).to_string())
