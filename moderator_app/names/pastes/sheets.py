"""Rows of a spreadsheet: the columns headed as names, or else the one that looks most like them."""

import csv
import re

from moderator_app.names.pastes.lists import NAME_HEADER
from moderator_app.names.pastes.pieces import ADDRESS, BRACKETED_ADDRESS, bare, is_plain, judge
from moderator_app.names.pastes.reading import Reading, joined
from moderator_app.names.pastes.words import says_absent

Rows = list[list[str]]

_NAME = re.compile(r"\b(?:names?|surname|имя|фамилия|фио|зовут)\b", re.IGNORECASE)
_NAME_PART = re.compile(r"(?:first|last|given|family) name|surname|фамилия", re.IGNORECASE)
_ANSWER = re.compile(
    r"going|coming|playing|attend|rsvp|response|status|прид[её]|ид[её]т|участ", re.IGNORECASE
)
_MOST_COLUMNS = 40
_HEADER_WITHIN = 4


def read_sheet(lines: list[str], column: int | None) -> Reading | None:
    # A quoted cell may run over a line's end.
    ended = [f"{line}\n" for line in lines]
    for delimiter in "\t;,|":
        parsed = csv.reader(ended, delimiter=delimiter, skipinitialspace=True)
        rows = [[cell.strip() for cell in row] for row in parsed]
        for number, row in enumerate(rows[:-1][:_HEADER_WITHIN]):
            if len(row) > 1 and (headed := _headed(row)):
                reading = _read_rows(rows[number + 1 :], row, headed, column)
                above = [cell for row in rows[:number] for cell in row if _is_name(cell)]
                reading.others += above
                return reading
        if _is_table(rows, delimiter) and not any(map(BRACKETED_ADDRESS.search, lines)):
            return _read_rows(rows, [], [], column)
    return None


def _headed(row: list[str]) -> list[int]:
    """The columns that a header gives to names. "Guests" beside "Name" is a count."""
    titles = [(place, cell) for place, cell in enumerate(row) if len(cell) < 40 and ":" not in cell]
    exact = [place for place, cell in titles if NAME_HEADER.fullmatch(cell)]
    named = [place for place, cell in titles if _NAME.search(cell)]
    return [place for place in exact if place in named] or exact or named


def _is_name(cell: str) -> bool:
    return (
        not ADDRESS.fullmatch(cell)
        and cell not in ("x", "X")
        and is_plain(name := bare(cell))
        and _spelt(name)
    )


def _spelt(name: str) -> bool:
    return any(map(str.isalpha, name))


def _is_table(rows: Rows, delimiter: str) -> bool:
    if len(rows) < 2 or min(map(len, rows)) < 2:
        return False
    if delimiter == "\t":
        return True
    # A list has commas too, so a table needs a column that cannot be one of players.
    if len(set(map(len, rows))) > 1:
        return False
    columns = [cells for cells in zip(*rows, strict=True) if all(cells)]
    surnames_first = delimiter == "," and len(rows[0]) == 2
    repeats = not surnames_first and any(len(set(cells)) < len(cells) for cells in columns)
    return repeats or any(not any(map(_holds_name, cells)) for cells in columns)


def _holds_name(cell: str) -> bool:
    return not ADDRESS.fullmatch(cell) and cell not in ("x", "X") and any(map(_spelt, judge(cell).names))


def _read_rows(rows: Rows, header: list[str], headed: list[int], chosen: int | None) -> Reading:
    width = min(max(map(len, [header, *rows])), _MOST_COLUMNS)
    named = {place: [cell for cell in _cells(rows, place) if _is_name(cell)] for place in range(width)}
    named = {place: cells for place, cells in named.items() if cells}
    filled = [place for place in range(width) if any(map(_spelt, _cells(rows, place)))]
    best = max(named, key=lambda place: len(set(named[place])), default=next(iter(filled), 0))
    in_parts = any(_NAME_PART.fullmatch(header[place]) for place in headed)
    places = (headed[:3] if in_parts else headed[:1]) or [best]
    if chosen in filled and chosen != places[0]:
        places = [chosen]
    answers = next((p for p, title in enumerate(header) if _ANSWER.search(title) and p not in headed), None)
    reading = joined(_read_row(row, places, answers) for row in rows)
    reading.sure &= chosen is None and (len(headed) == 1 or in_parts if headed else len(named) < 2)
    reading.tied = not headed and len(named) > 1
    reading.others += [bare(cell) for place in named if place not in places for cell in named[place]]
    reading.columns = {place: _title(rows, header, place) for place in filled}
    reading.column = places[0]
    return reading


def _cells(rows: Rows, place: int) -> list[str]:
    return [row[place] for row in rows if place < len(row)]


def _read_row(row: list[str], places: list[int], answers: int | None) -> Reading:
    cell = " ".join(row[place] for place in places if place < len(row))
    if not cell.strip():
        # Somebody may have written in the wrong column.
        return Reading(sure=not any(map(_is_name, row)))
    reading = judge(cell)
    reading.sure &= "\n" not in cell
    answer = row[answers] if answers is not None and answers < len(row) else ""
    if says_absent(answer) and answer.casefold() != "maybe":
        return Reading(others=reading.names + reading.others, sure=False)
    return reading


def _title(rows: Rows, header: list[str], place: int) -> str:
    if place < len(header) and header[place]:
        return header[place][:40]
    return ", ".join([cell[:20] for cell in _cells(rows, place) if cell][:2]) + "…"
