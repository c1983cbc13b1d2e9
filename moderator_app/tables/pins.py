"""The four-digit PIN that locks a shared phone or a private page."""

from moderator_app.refusal import Refusal
from moderator_app.storage.models import Table, db
from moderator_app.tables import codes
from moderator_app.tables.rate_limits import WRONG_PINS
from moderator_app.text import _

DIGITS = 4


def digest(table: Table, typed: str) -> str:
    """What is stored in a PIN's place."""
    pin = "".join(typed.split())
    if len(pin) != DIGITS or not pin.isdecimal():
        raise Refusal(_("The PIN is four digits."))
    return codes.sign("pin", table.code, str(int(pin)))


def check(table: Table, typed: str, stored: str, lock: str = "") -> None:
    """Wrong tries are counted for each `lock` of a table. Call this before changing anything."""
    counted = f"{table.code} {lock}".strip()
    WRONG_PINS.check(counted)
    if not codes.same(digest(table, typed), stored):
        WRONG_PINS.spend(counted)
        # The refusal rolls the tap back, and the count has to outlast that.
        db.session.commit()
        raise Refusal(_("That is not the PIN."))
