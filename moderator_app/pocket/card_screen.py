"""A player's card as a QR code, for a phone that cannot reach this one."""

import re
from itertools import groupby

from flask import Blueprint, Response, abort, request

from moderator_app.games.game import Tap
from moderator_app.games.shelf import FOLDERS
from moderator_app.storage.models import Seat
from moderator_app.tables import cards, codes
from moderator_app.web.core.caller import Audience, Caller, find_caller
from moderator_app.web.core.rendering import render
from moderator_app.web.core.routing import Screen, action, screen
from moderator_app.web.core.table_page import TablePage
from moderator_app.web.core.visitor import choose_language, reachable
from moderator_app.web.pages.table import views

blueprint = Blueprint("card", __name__)


def _seat(caller: Caller, seat_id: str) -> Seat:
    if not caller.is_among(Audience.LEADER) or caller.live.blind:
        abort(403)
    dealt = caller.table.players if caller.game.has_cards and caller.live.history else []
    return next((seat for seat in dealt if str(seat.id) == seat_id), None) or abort(404)


def _link(caller: Caller, seat: Seat, colours: list[str]) -> str | None:
    """None for a seat whose card is on paper."""
    # With its parsers, this would slow every start.
    from moderator_app.pocket.card_link import Face, fragment, read_face

    template = f"{FOLDERS[caller.game.id]}/card.html"
    table, page, faces = caller.table, TablePage(caller, ""), {}
    for index, each in enumerate(table.players):
        drawn = render(template, 200, None, page=page, **views(caller, seat=index))
        faces[each.id] = read_face(drawn.get_data(as_text=True), Face(choose_language(), each.name, colours))
    if not (face := faces[seat.id]):
        return None
    longest = max(len(each or b"") for each in faces.values())
    seed = codes.sign("card", str(table.play_id), str(seat.id))
    folder = request.url_root.removesuffix("/").rpartition("/")[0]
    return f"{folder}/card.html#{fragment(face, longest, seed)}"


@screen(blueprint, "card", Audience.LEADER, detail=True)
def card(caller: Caller, seat_id: str) -> Screen:
    seat = _seat(caller, seat_id)
    return Screen(
        "pocket/qr.html", {"seat": seat.id, "guest": seat.name, "drawn": bool(_link(caller, seat, []))}
    )


@action(blueprint, "card", Audience.LEADER)
def scanned(caller: Caller, tap: Tap) -> str:
    cards.count_turn(caller.table, _seat(caller, tap.word()))
    return ""


@blueprint.get("/t/<code>/card/<seat_id>/qr.svg")
@reachable
def card_qr(code: str, seat_id: str) -> Response:
    caller = find_caller(code)
    colours = re.findall(r"[0-9a-f]{6}", request.args.get("colours", ""))[:4]
    return Response(
        _qr_svg(_link(caller, _seat(caller, seat_id), colours) or abort(404)), mimetype="image/svg+xml"
    )


def _qr_svg(link: str) -> str:
    """The library's own SVG, and its search for the best mask, take seconds on a code this large."""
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
