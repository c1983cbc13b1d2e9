"""Reads an owner's board from TOML. Every fault names its place and its cause."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache
from importlib.resources import files
from itertools import product
from typing import Any

from moderator_app.games.doctor_lucky.board import Board
from moderator_app.games.keys import with_keys
from moderator_app.games.records import expect, located
from moderator_app.names import stored_key, stored_name
from moderator_app.refusal import Malformed, Refusal
from moderator_app.text import Text, _

MAX_BOARD_BYTES = 16_000
MAX_SPACES = 64
KEYS = ("name", "spaces", "start", "route", "doors", "passages", "sight")
EXAMPLE = files(__package__).joinpath("example.toml").read_text(encoding="utf-8")

# tomllib's time and memory grow with the square of a dotted key's length.
_DEEP_KEY = re.compile(r"(?:\.++[^.\n]++){50}")
_FENCE = re.compile(r"(?m)^```\w* *$")
# Before Python 3.14 the place of a syntax error is in its message only.
_PLACE = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")


def read_board(typed: str) -> Board:
    # What editors and chats add. A fence's line stays, so that line numbers match what was pasted.
    source = re.sub("\r\n?", "\n", typed).replace("\xa0", " ").removeprefix("\ufeff")
    source = _FENCE.sub("", source)
    if len(source.encode(errors="replace")) > MAX_BOARD_BYTES:
        raise Refusal(_("A board file is at most {limit} KB.", limit=MAX_BOARD_BYTES // 1000))
    return _read(source)


@lru_cache(maxsize=32)
def _read(source: str) -> Board:
    document = _parse(source)
    if not document:
        raise Malformed(_("The board is empty. Paste its text or choose a file."))
    document = with_keys(document, KEYS)
    for key in document:
        if key not in KEYS:
            raise Malformed(_("A board has no key “{key}”. Its keys are {keys}.", key=key[:40], keys=KEYS))
    for key in ("spaces", "route", "doors"):
        if key not in document:
            raise Malformed(_("The board lacks the key “{key}”.", key=key))

    spaces = _spaces(document)
    route = _route(document, spaces)
    doors, passages = (_groups(document, key, spaces, pairs=True) for key in ("doors", "passages"))
    lines = _groups(document, "sight", spaces, pairs=False)
    with located("start"):
        start = _find(spaces, document["start"]) if "start" in document else route[0]
    with located("name"):
        name = _name(document["name"]) if document.get("name") else ""
    board = Board(
        name=name,
        spaces=tuple(spaces.values()),
        start=start,
        route=route,
        neighbours=tuple(near - {space} for space, near in enumerate(_linked(len(spaces), doors + passages))),
        sight=_linked(len(spaces), doors + lines),
        source=source,
    )
    with located("doors"):
        _check_connected(board)
    return board


def _parse(source: str) -> dict[str, Any]:
    too_deep = Malformed(_("This file nests too deeply to be a board."))
    if _DEEP_KEY.search(source):
        raise too_deep
    try:
        return tomllib.loads(source)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        place, cause = _syntax_fault(source, str(error))
    with located(place):
        raise Malformed(cause)


def _syntax_fault(source: str, message: str) -> tuple[Text, Text]:
    cause = _(
        "This is not valid TOML ({cause}). Check the quotes, commas and brackets.",
        cause=_PLACE.sub("", message)[:80],
    )
    found = _PLACE.search(message)
    if not found or not found[1]:
        return _("At the end of the file"), cause
    line, column = int(found[1]), int(found[2])
    if set(source.split("\n")[line - 1]) & set("“”„«»‘"):
        cause = _('Put names in straight quotes, like "Hall", not in curly ones.')
    return _("Line {line}, column {column}", line=line, column=column), cause


def _items(document: dict[str, Any], key: str) -> Iterator[tuple[Text, object]]:
    for number, item in enumerate(expect(document.get(key, []), list, key), 1):
        # A group's first name makes it easy to find in a long list.
        first = item[0] if isinstance(item, list) and item else None
        if isinstance(first, str):
            yield _("{key}, item {number} ({first}…)", key=key, number=number, first=first[:20]), item
        else:
            yield _("{key}, item {number}", key=key, number=number), item


def _name(written: object) -> str:
    if not isinstance(written, str):
        raise Malformed(_("A name in quotes belongs here."))
    return stored_name(written)


def _spaces(document: dict[str, Any]) -> dict[str, str]:
    """Each space's name, under the key by which other spellings find it."""
    spaces: dict[str, str] = {}
    for place, item in _items(document, "spaces"):
        with located(place):
            name = _name(item)
            if stored_key(name) in spaces:
                raise _twice(name)
            if len(spaces) == MAX_SPACES:
                raise Refusal(_("A board has at most {limit} spaces.", limit=MAX_SPACES))
            spaces[stored_key(name)] = name
    return spaces


def _route(document: dict[str, Any], spaces: dict[str, str]) -> tuple[int, ...]:
    route: list[int] = []
    for place, item in _items(document, "route"):
        with located(place):
            route.append(_find(spaces, item, route))
    if len(route) < 2:
        with located("route"):
            raise Malformed(_("The Doctor needs at least two numbered rooms."))
    return tuple(route)


def _groups(document: dict[str, Any], key: str, spaces: dict[str, str], pairs: bool) -> list[list[int]]:
    groups = []
    for place, item in _items(document, key):
        with located(place):
            if not isinstance(item, list) or len(item) < 2 or (pairs and len(item) > 2):
                raise Malformed(
                    _("A list of two spaces belongs here.")
                    if pairs
                    else _("A list of two or more spaces belongs here.")
                )
            group: list[int] = []
            for written in item:
                group.append(_find(spaces, written, group))
            groups.append(group)
    return groups


def _find(spaces: dict[str, str], written: object, taken: Sequence[int] = ()) -> int:
    name = _name(written)
    key = stored_key(name)
    if key not in spaces:
        for close in get_close_matches(key, spaces, n=1):
            raise Malformed(
                _("“{name}” is not in “spaces”. Did you mean “{close}”?", name=name, close=spaces[close])
            )
        raise Malformed(_("“{name}” is not in “spaces”.", name=name))
    space = list(spaces).index(key)
    if space in taken:
        raise _twice(name)
    return space


def _twice(name: str) -> Malformed:
    return Malformed(_("“{name}” is listed twice.", name=name))


def _linked(count: int, groups: list[list[int]]) -> tuple[frozenset[int], ...]:
    """For each space: itself, and all that share a group with it."""
    linked = [{space} for space in range(count)]
    for group in groups:
        for one, other in product(group, group):
            linked[one].add(other)
    return tuple(map(frozenset, linked))


def _check_connected(board: Board) -> None:
    reached = board.distances(board.start)
    for space, name in enumerate(board.spaces):
        if space not in reached:
            raise Malformed(
                _("No way leads from “{start}” to “{name}”.", start=board.spaces[board.start], name=name)
            )
