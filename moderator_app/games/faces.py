"""What a secret card shows, as data. A game's template draws it, and so does the page that a link opens."""

from collections.abc import Sequence
from dataclasses import dataclass

from moderator_app.text import Text


@dataclass(frozen=True, slots=True)
class Design:
    """The part that is the same on every card of a role. `emblem` names a file in static/emblems."""

    role: str
    emblem: str
    title: Text | str
    text: Text | str


@dataclass(frozen=True, slots=True)
class Face:
    design: Design
    goal: Text | str
    notes: Sequence[Text | str]


@dataclass(frozen=True, slots=True)
class CardBook:
    """What a game's cards can show that is known before any table is opened."""

    designs: Sequence[Design] = ()
    lines: Sequence[Text | str] = ()
