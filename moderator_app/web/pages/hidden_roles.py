"""The public pages of each set of roles, and what the sets' templates share."""

from functools import cache

from flask import Blueprint, Response, abort, request
from flask.blueprints import BlueprintSetupState
from markupsafe import Markup

from moderator_app.config import ROOT
from moderator_app.games.game import whole_number
from moderator_app.games.hidden_roles.balance.estimates import recommended
from moderator_app.games.hidden_roles.lobby.odds import known_odds
from moderator_app.games.hidden_roles.records.marks import LONGEST_NOTE
from moderator_app.games.hidden_roles.rules.deck import MAX_PLAYERS, MIN_PLAYERS, Deck
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.sets import BUGFIX, SETS
from moderator_app.games.hidden_roles.steps.night_on_a_call import LONGEST_MESSAGE
from moderator_app.games.hidden_roles.story.rule_book import credit, rule_book
from moderator_app.refusal import Refusal
from moderator_app.text import number
from moderator_app.web.core.assets import asset
from moderator_app.web.core.caller import find_caller
from moderator_app.web.core.rendering import render
from moderator_app.web.core.visitor import reachable
from moderator_app.web.pages import printing
from moderator_app.web.pages.decks import deck_at

blueprint = Blueprint("hidden_roles", __name__)

USUAL_PLAYERS = 9
_USE = Markup('<svg class="icon" aria-hidden="true"><use href="{}#emblem"/></svg>')


def emblem(name: str, inline: bool = False) -> Markup:
    """A secret one is `inline`, since a request for its file would tell who holds it."""
    return _drawn(name) if inline else _USE.format(asset(f"emblems/{name}.svg"))


@cache
def _drawn(name: str) -> Markup:
    source = (ROOT / "static" / "emblems" / f"{name}.svg").read_text(encoding="utf-8")
    return Markup('<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">') + Markup(
        source.partition(">")[2].strip()
    )


@blueprint.record_once
def _share_with_templates(setup: BlueprintSetupState) -> None:
    setup.app.jinja_env.filters["points"] = lambda hundredths: number(hundredths / 100)
    setup.app.jinja_env.globals.update(
        SETS=SETS,
        LONGEST_NOTE=LONGEST_NOTE,
        LONGEST_MESSAGE=LONGEST_MESSAGE,
        emblem=emblem,
        known_odds=known_odds,
        credit=credit,
    )


@blueprint.get("/rules", defaults={"game": BUGFIX.id})
@blueprint.get("/rules/<game>")
@reachable
def rules(game: str = BUGFIX.id) -> Response:
    """With `table`, the rules of the deck that is there."""
    role_set, table = SETS.get(game) or abort(404), request.args.get("table")
    every_role = Deck.of(role_set, [(role, 1) for role in role_set.roles])
    deck, chosen = deck_at(find_caller(table)) if table else (every_role, role_set.usual_rules)
    return render("hidden_roles/rules.html", deck=deck, book=rule_book(deck, chosen), table=table)


@blueprint.get("/cards", defaults={"game": BUGFIX.id})
@blueprint.get("/cards/<game>")
@reachable
def cards(game: str = BUGFIX.id) -> Response:
    role_set, table = SETS.get(game) or abort(404), request.args.get("table")
    deck, chosen = deck_at(find_caller(table)) if table else (None, role_set.usual_rules)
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
    return recommended(role_set, whole_number(request.args.get("players") or str(USUAL_PLAYERS)))


@blueprint.get("/cards/sheet.css")
@reachable
def sheet_styles() -> Response:
    """The CSP allows no inline style, so the chosen sizes come as a stylesheet."""
    return Response(printing.Sheet.chosen(request.args).css(), mimetype="text/css")
