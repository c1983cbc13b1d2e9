"""Who has turned their card, and the leader's phone going round for those who have none."""

from hashlib import sha256

from moderator_app.games.game import not_now
from moderator_app.refusal import Refusal
from moderator_app.storage.models import Seat, Table
from moderator_app.tables import codes, pins

# Past this a count says nothing more.
MOST_TURNS = 99


def turns(table: Table, seat: Seat) -> int:
    """How often this deal's card was turned."""
    return seat.turns if seat.looked == table.deals else 0


def deal_mark(table: Table) -> str:
    """Tells a card that was taken away from those of other deals. It outlasts a restored backup."""
    digest = sha256(str(table.play_id).encode()).digest()
    return "".join(codes.ALPHABET[byte % len(codes.ALPHABET)] for byte in digest[:3])


def counts_turns(table: Table, seat: Seat) -> bool:
    """On a player's own phone only the first turn counts once play has begun: later ones would be tells."""
    return table.length == 1 or not turns(table, seat)


def count_turn(table: Table, seat: Seat) -> None:
    seat.turns, seat.looked = min(turns(table, seat) + 1, MOST_TURNS), table.deals


def pass_round(table: Table, pin: str, only: Seat | None = None) -> None:
    """Locks the leader's pages. A round that was broken off goes on with those who have not looked."""
    phoneless = [seat for seat in table.players if not seat.phone] or table.players
    chosen = [only] if only else [seat for seat in phoneless if not turns(table, seat)] or phoneless
    queue = [index for index, seat in enumerate(table.players) if seat in chosen]
    table.passing = {"pin": pins.digest(table, pin), "queue": queue, "open": False}


def queue(table: Table) -> list[int]:
    """The players who wait for the phone, as indexes. The first may be holding it."""
    return list(table.passing["queue"]) if table.passing else []


def is_open(table: Table) -> bool:
    return bool(table.passing and table.passing["open"])


def open_card(table: Table) -> None:
    table.passing = _round(table) | {"open": True}


def pass_on(table: Table) -> None:
    table.passing = _round(table) | {"queue": queue(table)[1:], "open": False}


def unlock(table: Table, pin: str) -> None:
    pins.check(table, pin, (table.passing or {})["pin"])
    table.passing = None


def unlock_without_pin(table: Table) -> None:
    """Every screen of this game will say so, even after another deal and its Undo."""
    table.passing, table.forced_in = None, table.play_id


def _round(table: Table) -> dict[str, object]:
    if not table.passing or not queue(table):
        raise Refusal(not_now())
    return table.passing
