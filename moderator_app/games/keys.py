"""Keys and words as people type them in a file: in any case or width, and with stray spaces."""

import re
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from typing import Any
from unicodedata import normalize

from moderator_app.refusal import Malformed
from moderator_app.text import Text, _

_LONGEST = 80
# How alike two keys must be for one to be a slip for the other: "phase", "rulez", "house_rules".
_ALIKE = 0.8


def folded(word: str) -> str:
    return "_".join(re.split(r"[\s_-]+", normalize("NFKC", word[:_LONGEST]).strip().casefold()))


def meant(word: str, known: Collection[str]) -> str:
    """The one of `known` that `word` is but for case and spaces, or else `word`."""
    if word in known:
        return word
    alike = [each for each in known if folded(each) == folded(word)]
    return alike[0] if len(alike) == 1 else word


def with_keys(written: Mapping[str, Any], known: Collection[str]) -> dict[str, Any]:
    """`written`, with each key spelt as in `known`. Other keys stay as they are."""
    spelt: dict[str, Any] = {}
    for key, value in written.items():
        if (name := meant(key, known)) in spelt:
            raise Malformed(_("The key “{key}” appears twice in one object.", key=name[:40]))
        spelt[name] = value
    return spelt


def only_keys(written: Mapping[str, Any], known: Collection[str]) -> dict[str, Any]:
    """As `with_keys`, where any other key could have been meant to change the game."""
    spelt = with_keys(written, known)
    for key in spelt:
        if key not in known:
            raise Malformed(
                _("There is a stray key, “{key}”. The keys here are {keys}.", key=key[:40], keys=list(known))
            )
    return spelt


def refuse_slips(written: Mapping[str, Any], known: Collection[str], deciding: Iterable[str]) -> None:
    """An unknown key is passed over, unless it looks like a missing one of those that decide a game."""
    missing = [key for key in deciding if key not in written]
    for key in written.keys() - known:
        words = [folded(key), *folded(key).split("_")]
        for near in (near for word in words for near in get_close_matches(word, missing, 1, _ALIKE)):
            raise Malformed(misplaced(key, near))


def misplaced(key: str, place: str) -> Text:
    return _("The key “{key}” would be ignored. Does it belong in “{place}”?", key=key[:40], place=place)
