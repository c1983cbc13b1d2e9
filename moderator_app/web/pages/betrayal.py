"""Betrayal's routes. Each imports the game when it is asked for, so that other games start without it."""

from functools import cache

from flask import Blueprint, Response, request
from flask.blueprints import BlueprintSetupState
from werkzeug.local import LocalProxy

from moderator_app.games.game import Tap
from moderator_app.web.core.caller import Audience, Caller
from moderator_app.web.core.routing import Screen, action, screen
from moderator_app.web.core.visitor import reachable
from moderator_app.web.pages.table import table as table_screen

blueprint = Blueprint("betrayal", __name__)


@cache
def _template_terms() -> dict[str, object]:
    from moderator_app.web.pages.betrayal_pages import TERMS

    return TERMS


@blueprint.record_once
def _share_terms(setup: BlueprintSetupState) -> None:
    setup.app.jinja_env.globals["betrayal"] = LocalProxy(_template_terms)


@blueprint.get("/betrayal/odds")
@reachable
def haunt_odds() -> Response:
    from moderator_app.web.pages.betrayal_pages import odds_page

    return odds_page()


@screen(blueprint, "explorer", Audience.MEMBER, detail=True)
def explorer(caller: Caller, seat: str) -> Screen:
    """The table's own screen, turned to one explorer. It is how the host runs a player without a phone."""
    drawn = table_screen(caller, "")
    focus = {str(index): index for index in range(len(caller.table.players))}.get(seat)
    return Screen(drawn.template, drawn.context | {"chosen": focus})


@action(blueprint, "move", Audience.MEMBER)
def move(caller: Caller, tap: Tap) -> str | None:
    """Unlike the table's `tap`, it stays on its screen, until the turn is passed."""
    from moderator_app.web.pages.betrayal_pages import make_move

    make_move(caller, tap)
    return "" if tap.verb == "next" else None


# A briefing's audience is one seat's reader, whom `Door` checks.


@screen(blueprint, "briefing", Audience.ANYONE, detail="<int:seat>")
def briefing(caller: Caller, seat: str) -> Screen:
    from moderator_app.web.pages.betrayal_briefing import Door

    return Door(caller, seat).draw()


@action(blueprint, "briefing/<int:seat>", Audience.ANYONE, redirects=False)
def use_briefing(caller: Caller, tap: Tap) -> str | None:
    from moderator_app.web.pages.betrayal_briefing import Door

    assert request.view_args
    Door(caller, str(request.view_args["seat"])).take(tap)
    return "" if tap.verb == "unmask" else None
