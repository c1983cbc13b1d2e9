"""Reads a list of players as people paste it from chats, calendars and spreadsheets.

A reading is sure only if every piece has the shape of a name, and all that was dropped is known decoration.
Anything else is a guess, for the leader to review.
"""

from moderator_app.names import clean_name, refuse_namesakes
from moderator_app.names.pastes.reading import Reading
from moderator_app.refusal import Refusal
from moderator_app.text import _

MAX_LIST = 5000


def read_list(typed: str, column: int | None = None, adding: bool = False) -> Reading:
    """`column` picks a sheet's column. When `adding` to a table, one long name alone is usual."""
    if len(typed) > MAX_LIST:
        raise Refusal(_("That list is too long: paste at most {limit} characters.", limit=MAX_LIST))
    # Its many patterns take a phone a while to compile, and the home page does not need them.
    from moderator_app.names.pastes.reader import read_paste

    return read_paste(typed, column, adding)


def checked(found: list[str]) -> list[str]:
    names = [clean_name(name) for name in found]
    refuse_namesakes(names)
    return names


def split_at_commas(name: str) -> list[str]:
    return [clean_name(part) for part in name.split(",") if part.strip()]
