"""What all games' records share: the envelope, its limits and the wording of faults."""

import gzip
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import TypeVar

from moderator_app.games.game import Record
from moderator_app.games.keys import meant, with_keys
from moderator_app.games.shelf import GAMES
from moderator_app.refusal import Malformed, Refusal
from moderator_app.text import Text, _

FORMAT = 1
# The games that also have a later format.
_NEWEST = {"bugfix": 3, "mafia": 3, "werewolf": 3}
MAX_RECORD_BYTES = 200_000
# A full log of votes by players with the longest names comes to 1 MB.
MAX_UNPACKED_BYTES = 2_000_000
MAX_NESTING = 12
GZIP = b"\x1f\x8b"
_WHOLE = re.compile(r"(-?\d{1,15})(\.0*)?")

T = TypeVar("T")

_KINDS: dict[type, Text] = {
    dict: _("“{key}” must be an object."),
    list: _("“{key}” must be a list."),
    str: _("“{key}” must be text."),
    int: _("“{key}” must be a whole number."),
    bool: _("“{key}” must be true or false."),
}


def dump_record(record: Record) -> bytes:
    """The most readable form that `load_record` will take: indented, on one line, or gzipped."""
    for indent, colon in ((1, ": "), (None, ":")):
        data = json.dumps(record, ensure_ascii=False, indent=indent, separators=(",", colon)).encode()
        if len(data) <= MAX_RECORD_BYTES:
            return data
    return gzip.compress(data)


def load_record(data: bytes) -> Record:
    if len(data) > MAX_RECORD_BYTES:
        raise Refusal(_("A record is at most {limit} KB.", limit=MAX_RECORD_BYTES // 1000))
    if data.startswith(GZIP):
        data = _unpacked(data)
    too_deep = Refusal(_("A record nests at most {limit} levels deep.", limit=MAX_NESTING))
    try:
        record = json.loads(data, object_pairs_hook=_without_repeats)
        # A lone surrogate is valid JSON, but can be neither stored nor shown.
        json.dumps(record, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise Malformed(
            _(
                "This is not valid JSON: see line {line}, column {column}.",
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    except ValueError:
        raise Malformed(_("This is not a JSON file in UTF-8.")) from None
    except RecursionError:
        raise too_deep from None
    if not isinstance(record, dict):
        raise Malformed(_("A record is a JSON object."))
    if _nests_deeper(record, MAX_NESTING):
        raise too_deep
    record = with_keys(record, ("format", "game"))
    game = meant(expect(record.get("game"), str, "game"), GAMES)
    if game not in GAMES:
        raise Refusal(_("This version of Moderator does not know the game “{game}”.", game=game[:40]))
    known, written = range(FORMAT, _NEWEST.get(game, FORMAT) + 1), expect(record.get("format"), int, "format")
    if written not in known:
        raise Refusal(_("This version of Moderator reads records of format {known} only.", known=list(known)))
    return record | {"format": written, "game": game}


def expect(value: object, kind: type[T], key: str) -> T:
    """A whole number may be written as 2.0 or "2", as spreadsheets and people do."""
    if kind is int and isinstance(value, float | str) and (digits := _WHOLE.fullmatch(str(value).strip())):
        value = int(digits[1])
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise Malformed(Text(_KINDS[kind].message, {"key": key}))
    return value


@contextmanager
def located(place: Text | str) -> Iterator[None]:
    """Puts the place in front of any refusal."""
    try:
        yield
    except Refusal as refusal:
        raise type(refusal)(_("{place}: {reason}", place=place, reason=refusal.reason)) from None


def _unpacked(data: bytes) -> bytes:
    try:
        data = gzip.GzipFile(fileobj=BytesIO(data)).read(MAX_UNPACKED_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise Malformed(_("This gzipped file is damaged.")) from None
    if len(data) > MAX_UNPACKED_BYTES:
        raise Refusal(_("A record unpacks to at most {limit} KB.", limit=MAX_UNPACKED_BYTES // 1000))
    return data


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise Malformed(_("The key “{key}” appears twice in one object.", key=repr(key[:40])[1:-1]))
        found[key] = value
    return found


def _nests_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_nests_deeper(item, levels - 1) for item in inner)
