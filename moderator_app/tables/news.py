"""Which of a table's versions a phone sees, and reading them without the game."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import Engine, bindparam, func, select

from moderator_app.storage.models import Seat, Table
from moderator_app.tables import timers


class SeatVersion(NamedTuple):
    phone: str | None
    id: int
    version: int


class Versions(NamedTuple):
    """The columns of a table on which a poll depends, under the same names."""

    leader: str
    passing: bool
    public_version: int
    leader_version: int
    due: float | None
    touched: float
    seats: list[SeatVersion]

    @property
    def is_due(self) -> bool:
        return timers.is_due(self.due, self.touched)


_VERSIONS = (
    select(Table.code, func.coalesce(Table.stand_in, Table.host), Table.passing.is_not(None))
    .add_columns(Table.public_version, Table.leader_version, Table.due, Table.touched)
    .add_columns(Seat.phone, Seat.id, Seat.version)
    .outerjoin(Seat)
    .where(Table.code.in_(bindparam("codes", expanding=True)))
)
_TOUCHED = select(Table.code, Table.touched).where(Table.code.in_(bindparam("codes", expanding=True)))


def seen_by(
    table: Table | Versions, seats: Iterable[Seat | SeatVersion], phone: str
) -> tuple[int, int | None, tuple[int, int] | None]:
    """The public version, the leader's and a seat's. A phone that is being passed round has no seat."""
    leads = table.leader == phone
    own = next(((seat.id, seat.version) for seat in seats if seat.phone == phone), None)
    return (
        table.public_version,
        table.leader_version if leads else None,
        None if leads and table.passing else own,
    )


def read_touched(engine: Engine, codes: Collection[str]) -> dict[str, float]:
    """When each table last changed. Much cheaper than its versions, which need every seat."""
    with engine.connect() as connection:
        return {row.code: row.touched for row in connection.execute(_TOUCHED, {"codes": list(codes)})}


def read_versions(engine: Engine, codes: Collection[str]) -> dict[str, Versions]:
    """In one statement, and so of one moment. A table that does not exist is left out."""
    with engine.connect() as connection:
        rows = connection.execute(_VERSIONS, {"codes": list(codes)}).all()
    found: dict[str, Versions] = {}
    for code, leader, passing, public, leaders, due, touched, phone, seat, version in rows:
        if code not in found:
            found[code] = Versions(leader, passing, public, leaders, due, touched, [])
        if phone:
            found[code].seats.append(SeatVersion(phone, seat, version))
    return found
