"""The values that pass between a table and a game. Import them from `game.py`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, TypeVar

from moderator_app.refusal import Malformed, Refusal
from moderator_app.text import Text, _

# All three are stored or exported as JSON.
Entry = dict[str, Any]
Settings = dict[str, Any]
Record = dict[str, Any]

S = TypeVar("S")


@dataclass(frozen=True, slots=True)
class Viewer:
    """A phone may lead, hold a seat, do both (a host who plays) or neither (a TV)."""

    leads: bool = False
    seat: int | None = None
    # Whether the table has phones or a TV on which news can be shown.
    has_screens: bool = False


@dataclass(frozen=True, slots=True)
class Tap:
    """A pressed button, such as `pick:3`, with the other fields of its form."""

    verb: str
    args: tuple[str, ...] = ()
    fields: Mapping[str, str] = field(default_factory=dict)
    uploads: Mapping[str, bytes] = field(default_factory=dict, kw_only=True)

    @classmethod
    def of(
        cls, button: str, fields: Mapping[str, str] | None = None, uploads: Mapping[str, bytes] | None = None
    ) -> "Tap":
        verb, *args = button.split(":")
        return cls(verb, tuple(args), fields or {}, uploads=uploads or {})

    def file(self, name: str) -> bytes:
        """An upload, or a field of that name."""
        return self.uploads.get(name) or self.fields.get(name, "").encode(errors="replace")

    def text(self, name: str) -> str:
        try:
            return self.file(name).decode("utf-8-sig")
        except UnicodeDecodeError:
            raise Refusal(_("That file is not UTF-8 text. Save it as UTF-8 and try again.")) from None

    def word(self, index: int = 0) -> str:
        return self.args[index] if index < len(self.args) else ""

    def number(self, index: int = 0) -> int:
        return whole_number(self.word(index))


def whole_number(typed: str) -> int:
    digits = typed.strip()
    if not digits.isdecimal() or len(digits) > 9:
        raise Malformed(_("“{typed}” is not a whole number.", typed=digits[:20]))
    return int(digits)


def not_now() -> Text:
    return _("That cannot be done at this step.")


class Undo(Enum):
    NO = auto()
    QUIET = auto()
    WARN = auto()


@dataclass(frozen=True, slots=True)
class Score:
    """One player's line on the scoreboard. `role` is a key of the game's `role_titles`."""

    role: str
    won: bool
    # For a role of the table's own, which `role_titles` cannot know.
    title: str | None = None
    # In hundredths, in a game that has them: all the player's points, and the judge's extra among those.
    points: int | None = None
    extra: int | None = None
