"""Small values, as people type them and as records hold them."""

import re
import unicodedata
from enum import StrEnum
from typing import TypeVar

from moderator_app.games.keys import meant
from moderator_app.refusal import Malformed, Refusal
from moderator_app.text import Text, _

E = TypeVar("E", bound=StrEnum)


def plain(typed: str) -> str:
    """Full-width digits and the various minus signs become ASCII."""
    return re.sub("[−–—]", "-", unicodedata.normalize("NFKC", typed[:200])).strip()


def read_number(typed: str, label: Text, blank: int | None = None) -> int:
    """Takes "12", "#12", "12." and "+2". Only a field with a `blank` value may stay empty."""
    if not typed.strip() and blank is not None:
        return blank
    found = re.fullmatch(r"(?:#|no\.?)?\s*([+-]?)\s*(\d{1,9})\.?", plain(typed), re.IGNORECASE)
    if not found:
        raise Malformed(_("{label}: type a whole number.", label=label))
    return int(found[1] + found[2])


def within(number: int, low: int, high: int, label: Text) -> int:
    if not low <= number <= high:
        raise Refusal(_("{label}: the number must be from {low} to {high}.", label=label, low=low, high=high))
    return number


def one_of(kind: type[E], word: object) -> E:
    word = meant(word, list(kind)) if isinstance(word, str) else word
    for member in kind:
        if member == word:
            return member
    raise Malformed(_("“{word}” is not one of: {known}.", word=str(word)[:20], known=", ".join(kind)))
