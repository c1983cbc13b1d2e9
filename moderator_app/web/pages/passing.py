"""The leader's phone goes round. Until the PIN is typed, the server shows it one card and nothing else."""

from flask import Blueprint

from moderator_app.games.game import Tap, not_now
from moderator_app.refusal import Refusal
from moderator_app.tables import cards, seats
from moderator_app.web.core.caller import Audience, Caller
from moderator_app.web.core.routing import Screen, action, screen

blueprint = Blueprint("passing", __name__)


@screen(blueprint, "pass", Audience.LEADER, detail=True)
def choose_pin(caller: Caller, who: str) -> Screen:
    return Screen("table/pin.html", {"who": who})


@action(blueprint, "pass", Audience.LEADER)
def lock(caller: Caller, tap: Tap) -> str:
    table = caller.table
    if not (caller.game.has_cards and caller.live.history) or caller.live.blind:
        raise Refusal(not_now())
    only = None if tap.word() == "all" else seats.find(table, tap.number())
    cards.pass_round(table, tap.fields.get("pin", ""), only)
    return ""


@action(blueprint, "passing", Audience.PASSING)
def pass_on(caller: Caller, tap: Tap) -> None:
    match tap.verb:
        case "open":
            cards.open_card(caller.table)
        case "next" | "skip":
            cards.pass_on(caller.table)
        case "unlock":
            cards.unlock(caller.table, tap.fields.get("pin", ""))
        case _verb:
            raise Refusal(not_now())
