"""Practice: a table of pretend players, with a coach on the leader's screen."""

import secrets

from flask import Blueprint, abort, request
from sqlalchemy import select
from werkzeug.wrappers import Response as BaseResponse

from moderator_app.games.shelf import FOLDERS, GAMES
from moderator_app.storage.database import begin_writing
from moderator_app.storage.models import Table, db
from moderator_app.tables import groups
from moderator_app.tables.live_table import LiveTable
from moderator_app.web.core.caller import Caller
from moderator_app.web.core.rendering import go_to
from moderator_app.web.core.visitor import phone, reachable
from moderator_app.web.pages.home import allow_new_table

blueprint = Blueprint("practice", __name__)


@blueprint.post("/practice")
@reachable
def start_practice() -> BaseResponse:
    from moderator_app.games.hidden_roles.practice.pretending import opening
    from moderator_app.games.hidden_roles.sets import SETS

    role_set = SETS.get(request.form.get("game", "bugfix")) or abort(404)
    game = GAMES[role_set.id]
    begin_writing()
    allow_new_table()
    for earlier in db.session.scalars(select(Table).where(Table.host == phone(), Table.practice)).all():
        groups.delete_table(earlier)
        begin_writing()

    names, settings, deal = opening(role_set)
    table = groups.open_table(game, phone(), secrets.token_hex(16), names)
    table.practice, table.settings = True, settings
    live = LiveTable(table, game)
    live.begin([deal])
    for seat in table.seats:
        seat.looked = table.deals
    live.commit()
    return go_to(f"/t/{table.code}")


def coach(caller: Caller) -> object:
    """For the leader's screen. A host who plays gets none, since the coach knows every role."""
    if not caller.table.practice or caller.live.blind or FOLDERS[caller.game.id] != "hidden_roles":
        return None
    from moderator_app.games.hidden_roles.practice.coach import coaching

    return coaching(caller.live.state)
