"""A table's deck: its roles' own screens, its chances and its file."""

from flask import Blueprint, Response, abort

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.views import PublicView
from moderator_app.games.hidden_roles.lobby.decks import write_deck
from moderator_app.games.hidden_roles.lobby.odds import estimated_odds
from moderator_app.games.hidden_roles.lobby.view import LobbyView
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.records import dump_record
from moderator_app.web.core.caller import Audience, Caller, find_caller
from moderator_app.web.core.downloads import attachment
from moderator_app.web.core.rendering import render
from moderator_app.web.core.routing import Screen, action, screen
from moderator_app.web.core.visitor import reachable
from moderator_app.web.pages.table import table as table_screen
from moderator_app.web.pages.table import views

blueprint = Blueprint("decks", __name__)


def deck_at(caller: Caller) -> tuple[Deck, HouseRules]:
    """Everyone at the table may know these, in the lobby and in play."""
    shown = views(caller)
    view = shown.get("lobby") or shown.get("public")
    if not isinstance(view, LobbyView | PublicView):
        abort(404)
    return view.deck, view.rules


@screen(blueprint, "role", Audience.LEADER, detail=True)
def role(caller: Caller, which: str) -> Screen:
    """`which` is "new", or a role's id in hexadecimal, since an id can be in any script."""
    lobby = views(caller).get("lobby")
    if isinstance(lobby, LobbyView):
        row = next((row for row in lobby.rows if row.role.id.encode().hex() == which), None)
        if row or which == "new":
            return Screen("hidden_roles/role.html", {"lobby": lobby, "row": row})
    # The game has begun meanwhile, or the role is gone.
    return table_screen(caller, "")


@action(blueprint, "role", Audience.LEADER)
def edit_role(caller: Caller, tap: Tap) -> str:
    caller.live.configure(caller.viewer, tap)
    return ""


@blueprint.get("/t/<code>/odds")
@reachable
def odds(code: str) -> Response:
    """Asked for once the lobby is shown, since it may take a simulation."""
    lobby = views(_led(code)).get("lobby")
    if not isinstance(lobby, LobbyView) or lobby.obstacle:
        return Response(status=204)
    return render("hidden_roles/odds.html", odds=estimated_odds(lobby))


@blueprint.get("/t/<code>/deck.json")
@reachable
def deck_file(code: str) -> Response:
    deck, _rules = deck_at(_led(code))
    return attachment(dump_record(write_deck(deck)), "application/json", f"{deck.role_set.id}-deck.json")


def _led(code: str) -> Caller:
    caller = find_caller(code)
    return caller if caller.leads else abort(403)
