"""Files that leave the app."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO
from typing import Any

from flask import Response

from moderator_app.games.game import Game
from moderator_app.games.records import GZIP, dump_record
from moderator_app.tables import seasons

# What spreadsheets take for the start of a formula, with the full-width forms that some accept too.
_FORMULA = tuple("=+-@\t\r\n＝＋－＠")


def record_download(game: Game[Any], state: object, play_id: str | None) -> Response:
    data = dump_record(game.export(state) | seasons.in_record(play_id))
    if data.startswith(GZIP):
        return attachment(data, "application/gzip", f"{game.id}-record.json.gz")
    return attachment(data, "application/json", f"{game.id}-record.json")


def csv_download(rows: Iterable[Sequence[object]], filename: str) -> Response:
    text = StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([_as_text(cell) for cell in row] for row in rows)
    # Excel reads UTF-8 only after a byte order mark.
    return attachment(text.getvalue().encode("utf-8-sig"), "text/csv", filename)


def _as_text(cell: object) -> str | float:
    if isinstance(cell, int | float):
        return cell
    # Where the list separator is a semicolon, a spreadsheet may start a new cell after one.
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(_FORMULA) else part for part in str(cell).split(";")
    )


def attachment(body: bytes, mimetype: str, filename: str) -> Response:
    return Response(
        body, mimetype=mimetype, headers={"Content-Disposition": f'attachment; filename="{filename}"'}
    )
