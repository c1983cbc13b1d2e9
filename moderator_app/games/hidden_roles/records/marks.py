"""Nominations, fouls and reminders. They stand at the top level, where older readers pass over them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from moderator_app.games.game import Record
from moderator_app.games.hidden_roles.records.ballots import read_seat
from moderator_app.games.hidden_roles.rules.facts import Marks
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.keys import with_keys
from moderator_app.games.records import expect, located
from moderator_app.names import visible
from moderator_app.refusal import Refusal
from moderator_app.text import _

MOST_MARKS = 500
LONGEST_NOTE = 200
KEYS = ("nominations", "fouls", "reminders")


def check_marks(count: int) -> None:
    if count > MOST_MARKS:
        raise Refusal(
            _("A game has at most {limit} each of nominations, fouls and reminders.", limit=MOST_MARKS)
        )


def clean_note(typed: str) -> str:
    text = " ".join(visible(typed).split())
    if len(text) > LONGEST_NOTE:
        raise Refusal(_("A note has at most {limit} characters.", limit=LONGEST_NOTE))
    return text


def write_marks(position: Position) -> dict[str, list[dict[str, object]]]:
    def listed(marks: Marks) -> list[dict[str, object]]:
        return [{"day": day, "name": position.names[seat]} for day, seat in marks]

    reminders = [
        {"day": day, "name": position.names[seat], "text": text} for day, seat, text in position.reminders
    ]
    return {
        "nominations": listed(position.nominations),
        "fouls": listed(position.fouls),
        "reminders": reminders,
    }


def with_marks(position: Position, record: Record) -> Position:
    nominations, fouls, reminders = (sorted(_read(position, record, key), key=lambda m: m[0]) for key in KEYS)
    return replace(
        position,
        nominations=tuple(dict.fromkeys((day, seat) for day, seat, _text in nominations if day)),
        fouls=tuple((day, seat) for day, seat, _text in fouls),
        reminders=tuple(
            (day, seat, clean_note(text)) for day, seat, text in reminders if isinstance(text, str)
        ),
    )


def _read(position: Position, record: Record, key: str) -> Iterator[tuple[int, int, Any]]:
    """Formats 1 and 2 were free to use these keys for anything, so there what does not fit is passed over."""
    strict, written = record["format"] >= 3, record.get(key) or []
    marks = expect(written, list, key) if strict or isinstance(written, list) else []
    check_marks(len(marks))
    first = int(position.rules.first_night == "meet")
    for each in marks:
        with located(key) if strict else suppress(Refusal):
            mark = with_keys(expect(each, dict, "mark"), ("day", "name", "text"))
            day, seat = expect(mark.get("day"), int, "day"), read_seat(position.names, mark.get("name"))
            # A club's points count every foul, even one under a day that the game did not reach.
            if strict or first <= day <= position.day:
                yield max(first, min(day, position.day)), seat, mark.get("text")
