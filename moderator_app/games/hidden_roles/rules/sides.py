"""The sides, and what the rules need to know of a card."""

from enum import StrEnum
from typing import Protocol

from moderator_app.games.hidden_roles.rules.words import Wording


class Side(StrEnum):
    TOWN = "town"
    PACK = "pack"
    # Wins with the pack, but is not of it.
    ALLY = "ally"
    # Wins as the last one left.
    ALONE = "alone"
    # Wins by being voted out, and stands in nobody's way.
    JESTER = "jester"


class Card(Protocol):
    """A role, as a power sees it."""

    @property
    def id(self) -> str: ...
    @property
    def title(self) -> Wording: ...
    @property
    def side(self) -> Side: ...
    @property
    def disguised(self) -> bool: ...
    @property
    def cursed(self) -> bool: ...
