"""Records, read into and written from the release's positions."""

from collections.abc import Sequence

from moderator_app.games.bugfix.position import Position
from moderator_app.games.bugfix.roles import CALLS, Role
from moderator_app.games.game import Entry, Record
from moderator_app.games.hidden_roles.records import reading, restoring, writing
from moderator_app.games.hidden_roles.sets import BUGFIX
from moderator_app.games.hidden_roles.views.replay import as_json
from moderator_app.refusal import Malformed
from moderator_app.text import _

CALL_KEYS = {role: call.key for role, call in CALLS.items()}


def read_record(record: Record) -> list[Position]:
    """As format 1, which is all that these shapes can hold."""
    return list(map(Position.of, reading.read_record(record | {"format": 1, "game": BUGFIX.id})))


def write_record(position: Position) -> Record:
    return writing.write_record(position.engine)


def read_role(written: str) -> Role:
    try:
        return Role(written)
    except ValueError:
        reason = _(
            "There is no role “{role}”. The roles are: {roles}.", role=written[:40], roles=", ".join(Role)
        )
        raise Malformed(reason) from None


def log_of(position: Position) -> list[Entry]:
    return restoring.log_of(position.engine)


def summary(positions: Sequence[Position]) -> dict[str, object]:
    return as_json([position.engine for position in positions], record_format=1)
