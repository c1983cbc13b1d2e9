"""A role is a record: a side, abilities, words and an emblem."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from moderator_app.games.hidden_roles.rules.words import AbilityWords, Wording


class Side(StrEnum):
    TOWN = "town"
    PACK = "pack"
    # Wins as the last one left.
    ALONE = "alone"
    # Wins by being voted out, and stands in nobody's way.
    JESTER = "jester"


class Power(StrEnum):
    ATTACK = "attack"
    POISON = "poison"
    PROTECT = "protect"
    HEAL = "heal"
    SHELTER = "shelter"
    INSPECT = "inspect"
    BLOCK = "block"
    LINK = "link"
    SHOT = "shot"
    BY_HAND = "by_hand"

    @property
    def is_nightly(self) -> bool:
        return self not in (Power.LINK, Power.SHOT)


@dataclass(frozen=True, slots=True)
class Ability:
    """A power as one role holds it."""

    power: Power
    # Names the pick in a record, where the role's id will not do.
    key: str | None = None
    uses: int | None = None
    # The id of the role that an inspection looks for, in place of the pack.
    seeks: str | None = None
    # Held by the whole pack, and only for use on others.
    shared: bool = False
    words: AbilityWords = field(default_factory=AbilityWords, hash=False)


@dataclass(frozen=True, slots=True)
class Role:
    id: str
    side: Side
    title: Wording = field(hash=False)
    text: Wording = field(hash=False)
    abilities: tuple[Ability, ...] = ()
    # The id of a symbol among the icons. A role without one has the symbol of its own id.
    symbol: str | None = None
    # What its holders are called together, if not by the title.
    plural: Wording | None = field(default=None, hash=False)
    # Inspections for the pack give the opposite answer.
    disguised: bool = False
    # A deck has at most one such card.
    unique: bool = False
    # What a table wrote to make or reword this role, as it stands in a record.
    written: Mapping[str, Any] | None = field(default=None, hash=False)

    @property
    def emblem(self) -> str:
        return self.symbol or self.id

    @property
    def is_single(self) -> bool:
        return self.unique or self.side in (Side.ALONE, Side.JESTER)

    def has(self, power: Power) -> bool:
        return any(ability.power is power for ability in self.abilities)
