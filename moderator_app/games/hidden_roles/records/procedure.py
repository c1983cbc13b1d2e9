"""Nominations and fouls. They stand at a record's top level, where release 13df43a ignores them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from moderator_app.games.game import Record
from moderator_app.games.hidden_roles.records.ballots import read_seat
from moderator_app.games.hidden_roles.rules.position import Marks, Position
from moderator_app.games.records import expect
from moderator_app.refusal import Refusal

MOST_MARKS = 500


def write_marks(position: Position, marks: Marks) -> list[dict[str, object]]:
    return [{"day": day, "name": position.names[seat]} for day, seat in marks]


def with_marks(position: Position, record: Record) -> Position:
    nominations, fouls = (
        tuple(sorted(_read(position, record.get(key)), key=lambda mark: mark[0]))
        for key in ("nominations", "fouls")
    )
    return replace(position, nominations=tuple(dict.fromkeys(nominations)), fouls=fouls)


def _read(position: Position, written: object) -> Iterator[tuple[int, int]]:
    """A record of format 1 was free to use these keys for anything, so what does not fit is passed over."""
    for mark in written[:MOST_MARKS] if isinstance(written, list) else ():
        with suppress(Refusal):
            day = expect(expect(mark, dict, "mark").get("day"), int, "day")
            if 1 <= day <= position.day:
                yield day, read_seat(position.names, mark.get("name"))
