"""The leader's phone goes round. Until the PIN is typed, the server shows it one card and nothing else."""

from flask import Blueprint

from moderator_app.games.game import Tap, not_now
from moderator_app.refusal import Refusal
from moderator_app.tables import cards, seats
from moderator_app.web.routing import Drawing, action, screen
from moderator_app.web.visit import Audience, Visit

blueprint = Blueprint("passing", __name__)


@screen(blueprint, "pass", Audience.LEADER, detail=True)
def choose_pin(visit: Visit, who: str) -> Drawing:
    return Drawing("table/pin.html", {"who": who})


@action(blueprint, "pass", Audience.LEADER)
def lock(visit: Visit, tap: Tap) -> str:
    table = visit.table
    if not (visit.game.has_cards and visit.sitting.history) or visit.sitting.blind:
        raise Refusal(not_now())
    only = None if tap.word() == "all" else seats.find(table, tap.number())
    cards.pass_round(table, tap.fields.get("pin", ""), only)
    return ""


@action(blueprint, "passing", Audience.PASSING)
def pass_on(visit: Visit, tap: Tap) -> None:
    match tap.verb:
        case "open":
            cards.open_card(visit.table)
        case "next" | "skip":
            cards.pass_on(visit.table)
        case "unlock":
            cards.unlock(visit.table, tap.fields.get("pin", ""))
        case _verb:
            raise Refusal(not_now())
