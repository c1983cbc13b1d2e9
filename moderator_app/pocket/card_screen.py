"""A player's card as a QR code, for a phone that cannot reach this one."""

import re
from itertools import groupby

from flask import Blueprint, Response, abort, request

from moderator_app.games.game import Tap
from moderator_app.games.shelf import FOLDERS
from moderator_app.tables import cards, codes
from moderator_app.tables.models import Seat
from moderator_app.web.pages import render
from moderator_app.web.routing import Drawing, action, screen
from moderator_app.web.table import views
from moderator_app.web.table_page import TablePage
from moderator_app.web.visit import Audience, Visit, open_visit
from moderator_app.web.visitor import choose_language, reachable

blueprint = Blueprint("card", __name__)


def _seat(visit: Visit, seat_id: str) -> Seat:
    if not visit.is_among(Audience.LEADER) or visit.sitting.blind:
        abort(403)
    dealt = visit.table.players if visit.game.has_cards and visit.sitting.history else []
    return next((seat for seat in dealt if str(seat.id) == seat_id), None) or abort(404)


def _link(visit: Visit, seat: Seat, colours: list[str]) -> str | None:
    """None for a seat whose card is on paper."""
    # With its parsers, this would slow every start.
    from moderator_app.pocket.card_link import Face, fragment, read_face

    template = f"{FOLDERS[visit.game.id]}/card.html"
    table, page, faces = visit.table, TablePage(visit, ""), {}
    for index, each in enumerate(table.players):
        drawn = render(template, 200, None, page=page, **views(visit, seat=index))
        faces[each.id] = read_face(drawn.get_data(as_text=True), Face(choose_language(), each.name, colours))
    if not (face := faces[seat.id]):
        return None
    longest = max(len(each or b"") for each in faces.values())
    seed = codes.sign("card", str(table.play_id), str(seat.id))
    folder = request.url_root.removesuffix("/").rpartition("/")[0]
    return f"{folder}/card.html#{fragment(face, longest, seed)}"


@screen(blueprint, "card", Audience.LEADER, detail=True)
def card(visit: Visit, seat_id: str) -> Drawing:
    seat = _seat(visit, seat_id)
    return Drawing(
        "pocket/qr.html", {"seat": seat.id, "guest": seat.name, "drawn": bool(_link(visit, seat, []))}
    )


@action(blueprint, "card", Audience.LEADER)
def scanned(visit: Visit, tap: Tap) -> str:
    cards.count_turn(visit.table, _seat(visit, tap.word()))
    return ""


@blueprint.get("/t/<code>/card/<seat_id>/qr.svg")
@reachable
def card_qr(code: str, seat_id: str) -> Response:
    visit = open_visit(code)
    colours = re.findall(r"[0-9a-f]{6}", request.args.get("colours", ""))[:4]
    return Response(
        _qr_svg(_link(visit, _seat(visit, seat_id), colours) or abort(404)), mimetype="image/svg+xml"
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
        f'<path d="{path}" stroke="#000" shape-rendering="crispEdges"/></svg>'
    )
