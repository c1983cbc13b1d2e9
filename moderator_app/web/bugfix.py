"""Bugfix's own pages, and the wording that its templates need."""

from flask import Blueprint, Response, request
from flask.blueprints import BlueprintSetupState

from moderator_app.games.bugfix import guide, narration, wording
from moderator_app.games.bugfix.balance.estimates import recommended
from moderator_app.games.bugfix.deck import MAX_PLAYERS, MIN_PLAYERS, Deck, check_players
from moderator_app.games.bugfix.roles import NIGHT_ORDER, SPECIALS, Role, side
from moderator_app.games.game import whole_number
from moderator_app.refusal import Refusal
from moderator_app.web import printing
from moderator_app.web.pages import render
from moderator_app.web.visitor import reachable

blueprint = Blueprint("bugfix", __name__)

USUAL_PLAYERS = 9


@blueprint.record_once
def _share_wording(setup: BlueprintSetupState) -> None:
    setup.app.jinja_env.globals["bugfix"] = {
        "roles": tuple(Role),
        "night_order": NIGHT_ORDER,
        "specials": SPECIALS,
        "player_counts": range(MIN_PLAYERS, MAX_PLAYERS + 1),
        "side": side,
        "titles": wording.ROLE_TITLES,
        "call_titles": wording.CALL_TITLES,
        "powers": wording.ROLE_POWERS,
        "goals": wording.GOALS,
        "sides": wording.SIDE_TITLES,
        "endings": wording.ENDINGS,
        "epilogues": wording.EPILOGUES,
        "announce": narration.announce,
        "room_on_next": guide.ROOM_ON_NEXT,
        "heading": narration.heading,
    }


@blueprint.get("/rules")
@reachable
def rules() -> Response:
    return render("bugfix/rules.html", table=_table_to_return_to())


@blueprint.get("/cards")
@reachable
def cards() -> Response:
    deck, sheet, notice = None, None, None
    try:
        players = whole_number(request.args.get("players") or str(USUAL_PLAYERS))
        check_players(players)
        deck, sheet = _deck_to_print(players), printing.Sheet.chosen(request.args)
    except Refusal as refusal:
        notice = refusal.reason
    status = 422 if notice else 200
    return render(
        "bugfix/cards.html",
        status,
        notice,
        deck=deck,
        sheet=sheet,
        asked=request.args,
        usual_players=USUAL_PLAYERS,
        table=_table_to_return_to(),
    )


def _table_to_return_to() -> str:
    """An installed app has no Back button of its own."""
    code = request.args.get("table", "")
    return code if code.isascii() and code.isalpha() else ""


def _deck_to_print(players: int) -> Deck:
    """The lobby links here with its own deck."""
    if "bugs" not in request.args:
        return recommended(players)
    specials = frozenset(role for role in SPECIALS if role in request.args.getlist("with"))
    deck = Deck(players, whole_number(request.args["bugs"]), specials)
    deck.check()
    return deck


@blueprint.get("/cards/sheet.css")
@reachable
def sheet_styles() -> Response:
    """The CSP allows no inline style, so the chosen sizes come as a stylesheet."""
    return Response(printing.Sheet.chosen(request.args).css(), mimetype="text/css")
