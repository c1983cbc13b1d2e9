"""The public pages of each set of roles, and what the sets' templates share."""

from collections.abc import Iterable

from flask import Blueprint, Response, abort, request
from flask.blueprints import BlueprintSetupState
from markupsafe import Markup

from moderator_app.games.game import whole_number
from moderator_app.games.hidden_roles.balance.estimates import recommended
from moderator_app.games.hidden_roles.rules.deck import MAX_PLAYERS, MIN_PLAYERS, Deck, check_players
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.sets import BUGFIX, SETS
from moderator_app.games.hidden_roles.views.leader import ROOM_ON_NEXT
from moderator_app.games.hidden_roles.views.odds import known_odds
from moderator_app.games.hidden_roles.views.rule_book import credit, rule_book
from moderator_app.games.hidden_roles.views.wording import goal
from moderator_app.refusal import Refusal
from moderator_app.web.core.caller import find_caller
from moderator_app.web.core.rendering import icon, render
from moderator_app.web.core.visitor import reachable
from moderator_app.web.pages import printing
from moderator_app.web.pages.decks import deck_at

blueprint = Blueprint("hidden_roles", __name__)

USUAL_PLAYERS = 9

# The file in static/icons that holds each emblem. All others are in own.svg.
_SPRITES = {role.emblem: role_set.id for role_set in SETS.values() for role in role_set.roles}


def emblem(name: str) -> Markup:
    return icon(name, _SPRITES.get(name, "own"))


def one_emblem_a_file(deck: Deck) -> Iterable[str]:
    return {_SPRITES.get(role.emblem): role.emblem for role in deck.roles.values()}.values()


@blueprint.record_once
def _share_with_templates(setup: BlueprintSetupState) -> None:
    setup.app.jinja_env.globals.update(
        SETS=SETS,
        ROOM_ON_NEXT=ROOM_ON_NEXT,
        emblem=emblem,
        one_emblem_a_file=one_emblem_a_file,
        known_odds=known_odds,
        credit=credit,
        goal=goal,
    )


@blueprint.get("/rules", defaults={"game": BUGFIX.id})
@blueprint.get("/rules/<game>")
@reachable
def rules(game: str = BUGFIX.id) -> Response:
    """With `table`, the rules of the deck that is there."""
    role_set, table = SETS.get(game) or abort(404), request.args.get("table")
    every_role = Deck.of(role_set, [(role, 1) for role in role_set.roles])
    deck, chosen = deck_at(find_caller(table)) if table else (every_role, HouseRules.of(role_set.house_rules))
    return render("hidden_roles/rules.html", deck=deck, book=rule_book(deck, chosen), table=table)


@blueprint.get("/cards", defaults={"game": BUGFIX.id})
@blueprint.get("/cards/<game>")
@reachable
def cards(game: str = BUGFIX.id) -> Response:
    role_set, table = SETS.get(game) or abort(404), request.args.get("table")
    deck, chosen = deck_at(find_caller(table)) if table else (None, HouseRules.of(role_set.house_rules))
    sheet, book, notice = None, None, None
    try:
        deck = deck or _deck_asked_for(role_set)
        deck.check()
        sheet, book = printing.Sheet.chosen(request.args), rule_book(deck, chosen)
    except Refusal as refusal:
        notice = refusal.reason
    return render(
        "hidden_roles/cards.html",
        422 if notice else 200,
        notice,
        role_set=deck.role_set if deck else role_set,
        deck=deck,
        sheet=sheet,
        book=book,
        table=table,
        asked=request.args,
        player_counts=range(MIN_PLAYERS, MAX_PLAYERS + 1),
        usual_players=USUAL_PLAYERS,
    )


def _deck_asked_for(role_set: RoleSet) -> Deck:
    """`bugs` is the size of the pack, and each `with` is one more role."""
    players = whole_number(request.args.get("players") or str(USUAL_PLAYERS))
    check_players(role_set, players)
    if "bugs" not in request.args:
        return recommended(role_set, players)
    counts = {role.id: 1 for role in role_set.roles[:-1] if role.id in request.args.getlist("with")}
    counts[role_set.pack_role.id] = min(whole_number(request.args["bugs"]), players)
    return Deck.filled(role_set, players, **counts)


@blueprint.get("/cards/sheet.css")
@reachable
def sheet_styles() -> Response:
    """The CSP allows no inline style, so the chosen sizes come as a stylesheet."""
    return Response(printing.Sheet.chosen(request.args).css(), mimetype="text/css")
