"""Log entries as typed values. They turn into JSON here, and nowhere else.

An entry names a fact, or the step that it ends, so it means the same whatever the order of the screens.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, ClassVar

from moderator_app.text import Text

_KINDS: dict[str, type["Entry"]] = {}


@dataclass(frozen=True)
class Entry:
    """Defining one with a `fact` registers it. A field that stored logs may lack needs a default."""

    fact: ClassVar[str]
    # Undo neither counts nor erases it, and so applies it again to earlier states, which it may not fit.
    private: ClassVar[bool] = False
    # It cannot be repeated for ever, so a full log takes it once the game is decided.
    closing: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        if "fact" in vars(cls):
            _KINDS[cls.fact] = cls

    def undone(self, names: Sequence[str]) -> Text | None:
        """What Undo takes back. Others may be reading, so it never says who woke or was picked."""
        return None

    def for_screens(self) -> "Entry":
        """The same, at a table where phones or a TV can show the news as the leader tells it."""
        return self


@dataclass(frozen=True)
class Ended(Entry):
    fact = "step_ended"
    closing = True
    step: str


def write_entry(entry: Entry) -> dict[str, Any]:
    return {"fact": entry.fact, **vars(entry), **({"aside": True} if entry.private else {})}


def read_entry(written: dict[str, Any]) -> Entry:
    kind = _KINDS[written["fact"]]
    return kind(**{field.name: written[field.name] for field in fields(kind) if field.name in written})
