"""A player's card as a QR code, for a phone that cannot reach this one."""

from itertools import groupby

from flask import Blueprint, Response, abort, request

from moderator_app.games.faces import Face
from moderator_app.games.game import Tap
from moderator_app.pocket.card_link import Deal, fragment
from moderator_app.storage.models import Play, Seat, db
from moderator_app.tables import cards, codes
from moderator_app.web.core.caller import Audience, Caller, find_caller
from moderator_app.web.core.routing import Screen, action, screen
from moderator_app.web.core.visitor import choose_language, reachable

blueprint = Blueprint("card", __name__)


def _seat(caller: Caller, seat_id: str) -> Seat:
    if not caller.is_among(Audience.LEADER) or caller.live.blind:
        abort(403)
    dealt = caller.table.players if caller.game.has_cards and caller.live.history else []
    return next((seat for seat in dealt if str(seat.id) == seat_id), None) or abort(404)


def _face(caller: Caller, seat: Seat) -> Face | None:
    return caller.game.card_face(caller.live.state, caller.table.players.index(seat))


def _link(caller: Caller, seat: Seat) -> str:
    table, face = caller.table, _face(caller, seat) or abort(404)
    started = db.session.get_one(Play, table.play_id).started
    deal = Deal(caller.game.id, cards.deal_mark(table), int(started // 60))
    choose_language()
    longest = deal.longest(table.names, filter(None, (_face(caller, each) for each in table.players)))
    seed = codes.sign("card", str(table.play_id), str(seat.id))
    folder = request.url_root.removesuffix("/").rpartition("/")[0]
    return f"{folder}/card.html#{fragment(deal.packed(seat.name, face), longest, seed)}"


@screen(blueprint, "card", Audience.LEADER, detail=True)
def card(caller: Caller, seat_id: str) -> Screen:
    seat = _seat(caller, seat_id)
    # Made here too, so that a card with too many words is refused in words.
    drawn = bool(_face(caller, seat) and _link(caller, seat))
    return Screen("pocket/qr.html", {"seat": seat.id, "guest": seat.name, "drawn": drawn})


@action(blueprint, "card", Audience.LEADER)
def scanned(caller: Caller, tap: Tap) -> str:
    cards.count_turn(caller.table, _seat(caller, tap.word()))
    return ""


@blueprint.get("/t/<code>/card/<seat_id>/qr.svg")
@reachable
def card_qr(code: str, seat_id: str) -> Response:
    caller = find_caller(code)
    return Response(_qr_svg(_link(caller, _seat(caller, seat_id))), mimetype="image/svg+xml")


def _qr_svg(link: str) -> str:
    """The library's own SVG, and its search for the best mask, take seconds on a large code."""
    import qrcode

    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L, mask_pattern=0)
    address, mark, digits = link.partition("#")
    code.add_data(address + mark, optimize=0)
    code.add_data(digits, optimize=0)
    rows = code.get_matrix()
    path = "".join(
        f"M0 {y}.5"
        + "".join(f"h{len(list(run))}" if dark else f"m{len(list(run))} 0" for dark, run in groupby(row))
        for y, row in enumerate(rows)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {len(rows)} {len(rows)}">'
        # Its own paper, since a browser that forces dark colours takes away the page's.
        f'<rect width="100%" height="100%" fill="#fff"/>'
        f'<path d="{path}" stroke="#000" shape-rendering="crispEdges"/></svg>'
    )
