"""Kill Doctor Lucky's one page of its own: the example board, to copy for a real one."""

from flask import Blueprint, Response

from moderator_app.web.core.visitor import reachable

blueprint = Blueprint("doctor_lucky", __name__)


@blueprint.get("/doctor_lucky/board.toml")
@reachable
def example_board() -> Response:
    # Here, so that other games start without this one.
    from moderator_app.games.doctor_lucky.board_file import EXAMPLE

    saved_as = {"Content-Disposition": 'attachment; filename="board.toml"'}
    return Response(EXAMPLE, mimetype="text/plain", headers=saved_as)
