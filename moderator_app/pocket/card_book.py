"""What the card page knows by heart, so that a link need only name it: every built-in role and usual line.

A key follows a role's id or a line's English, so it holds when the host has a newer version than the phone.
"""

from base64 import b64encode
from functools import cache
from hashlib import sha256

from moderator_app.config import ROOT
from moderator_app.games.faces import Design
from moderator_app.games.shelf import GAMES
from moderator_app.text import Text, speaking


def _key(*parts: str) -> str:
    return b64encode(sha256(" ".join(parts).encode()).digest()[:3]).decode()


def _english(*words: object) -> tuple[str, ...]:
    with speaking("en"):
        return tuple(map(str, words))


def _parts(design: Design) -> tuple[object, ...]:
    return design.role, design.emblem, design.title, design.text


@cache
def _known(game: str) -> set[tuple[str, ...]]:
    book = GAMES[game].card_book()
    return {_english(*_parts(each)) for each in book.designs} | {_english(each) for each in book.lines}


def design_entry(game: str, design: Design) -> list[str]:
    return [game, *map(str, _parts(design))]


def design_in_link(game: str, design: Design) -> str | list[str]:
    """Its key or, for a role that a table wrote or reworded, all of it."""
    known = _english(*_parts(design)) in _known(game)
    return _key(game, design.role) if known else design_entry(game, design)


def line_in_link(game: str, line: Text | str) -> str | list[str]:
    return _key(*_english(line)) if _english(line) in _known(game) else [str(line)]


def whole_book() -> dict[str, object]:
    """In the present language. Every phone fetches all of it, so the host learns nobody's role."""
    books = {game: GAMES[game].card_book() for game in GAMES if GAMES[game].has_cards}
    emblems = sorted((ROOT / "static" / "emblems").glob("*.svg"))
    return {
        "designs": {
            _key(game, each.role): design_entry(game, each) for game in books for each in books[game].designs
        },
        "lines": {_key(*_english(line)): [str(line)] for book in books.values() for line in book.lines},
        "emblems": {path.stem: path.read_text(encoding="utf-8").strip() for path in emblems},
    }
