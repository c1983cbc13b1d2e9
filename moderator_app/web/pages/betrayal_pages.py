"""What Betrayal's templates know of the game, and what its rules are told of the table."""

from flask import Response

from moderator_app.games.betrayal import briefings, lobby, odds, traits
from moderator_app.games.betrayal.game import Betrayal
from moderator_app.games.betrayal.haunt import ENDINGS
from moderator_app.games.betrayal.state import MONSTERS
from moderator_app.games.betrayal.taps import Unlocked, Witnessed
from moderator_app.games.game import Tap, not_now
from moderator_app.refusal import Refusal
from moderator_app.storage.models import Table
from moderator_app.tables import pins
from moderator_app.web.core.caller import Caller
from moderator_app.web.core.rendering import render
from moderator_app.web.core.table_page import TablePage


def shared_seats(table: Table) -> tuple[int, ...]:
    phones = [seat.phone for seat in table.players]
    host = phones.index(table.leader) if table.leader in phones else None
    return briefings.sharing([phone is not None for phone in phones], host)


def make_move(caller: Caller, tap: Tap) -> None:
    live = caller.live
    live.act(caller.viewer, _witnessed(caller, tap))
    if tap.verb == "character":
        character = live.state.explorers[tap.number()].character
        live.set_up(lobby.adopting(live.settings, caller.table.names, tap.number(), character))


def _witnessed(caller: Caller, tap: Tap) -> Tap:
    """The tap with what only the server knows: which phone holds each seat, or a PIN's hash."""
    table, shared = caller.table, shared_seats(caller.table)
    if caller.game.id != Betrayal.id:
        raise Refusal(not_now())
    if tap.verb == "pin" and caller.leads and tap.number() in shared:
        return Unlocked("pin", seat=tap.number(), pin=pins.digest(table, tap.fields.get("pin", "")))
    phones = tuple(seat.phone or "" for seat in table.players)
    return Witnessed(tap.verb, tap.args, tap.fields, phones, shared)


def odds_page() -> Response:
    return render(
        "betrayal/odds.html", chance=odds.haunt_chance, by_then=odds.haunted_by, attack=odds.attack_chances
    )


def _sharing(page: TablePage) -> tuple[int, ...]:
    """Only the host's own phone knows which seat is the host's."""
    return briefings.sharing([row.joined for row in page.players], page.seat if page.leads else None)


def _run_here(page: TablePage) -> list[int]:
    """The seats whose players use this phone."""
    own = [] if page.seat is None else [page.seat]
    return list(_sharing(page) or own) if page.leads else own


def _focus(page: TablePage, turn: int, chosen: int | None) -> int | None:
    """Whose tracks are on the screen. The host's follows the turn to a player without a phone."""
    if chosen is not None:
        return chosen
    follows = page.leads and turn != MONSTERS and (page.seat is None or turn in _run_here(page))
    return turn if follows else page.seat


def _splits_here(page: TablePage, focus: int | None, seat: int) -> bool:
    """Whether this phone has the buttons for that seat's damage, whoever's tracks it shows."""
    return seat in _run_here(page) or (page.leads and seat == focus)


TERMS: dict[str, object] = {
    "traits": traits.TRAIT_TITLES,
    "harms": traits.HARM_TITLES,
    "editions": odds.EDITION_TITLES,
    "haunt_rolls": odds.EDITION_RULES,
    "omens": range(1, odds.MAX_OMENS + 1),
    "sides": Betrayal.role_titles,
    "monsters": MONSTERS,
    "endings": ENDINGS,
    "victors": {"heroes": "hero", "traitor": "traitor", "nobody": "house"},
    "sharing": _sharing,
    "run_here": _run_here,
    "focus": _focus,
    "splits_here": _splits_here,
}
