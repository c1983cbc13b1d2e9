"""Limits on guessing and on opening tables, counted in the database so that all workers share them."""

from dataclasses import dataclass
from math import ceil

from sqlalchemy import delete, select, text

from moderator_app.refusal import Refusal
from moderator_app.storage.models import RateCount, db
from moderator_app.tables import clock, codes
from moderator_app.text import ngettext

# SQLite and PostgreSQL agree on this spelling, which SQLAlchemy has only per dialect.
_SPEND = text(
    "INSERT INTO allowances (key, until, used) VALUES (:key, :until, 1)"
    " ON CONFLICT (key) DO UPDATE SET"
    " used = CASE WHEN allowances.until > :now THEN allowances.used + 1 ELSE 1 END,"
    " until = CASE WHEN allowances.until > :now THEN allowances.until ELSE excluded.until END"
)
_KEPT_SECONDS = 60


class TooMany(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class RateLimit:
    name: str
    most: int
    seconds: int

    def check(self, who: str) -> None:
        now = clock.now()
        spent = RateCount.key == self._key(who), RateCount.used >= self.most, RateCount.until > now
        if until := db.session.scalar(select(RateCount.until).where(*spent)):
            raise TooMany(
                ngettext(
                    "Too many tries. Wait {n} minute and try again.",
                    "Too many tries. Wait {n} minutes and try again.",
                    ceil((until - now) / 60),
                )
            )

    def spend(self, who: str) -> None:
        now = int(clock.now())
        db.session.execute(_SPEND, {"key": self._key(who), "now": now, "until": now + self.seconds})
        # Only windows that nobody has reopened for a while, and never waiting for another worker's rows.
        old = select(RateCount.key).where(RateCount.until < now - _KEPT_SECONDS)
        db.session.execute(delete(RateCount).where(RateCount.key.in_(old.with_for_update(skip_locked=True))))

    def _key(self, who: str) -> str:
        # Hashed, so that no address is stored.
        return f"{self.name}:{codes.sign('allowance', who)}"


# An office or a convention shares one address, so its limits are far above one phone's.
TABLES_BY_PHONE = RateLimit("tables/phone", 30, 3600)
TABLES_BY_ADDRESS = RateLimit("tables/address", 300, 3600)
WRONG_CODES_BY_PHONE = RateLimit("codes/phone", 20, 600)
WRONG_CODES_BY_ADDRESS = RateLimit("codes/address", 300, 600)
WRONG_PINS = RateLimit("pins", 5, 120)


def count_new_table(phone: str, address: str) -> None:
    for limit, who in ((TABLES_BY_PHONE, phone), (TABLES_BY_ADDRESS, address)):
        limit.check(who)
        limit.spend(who)
