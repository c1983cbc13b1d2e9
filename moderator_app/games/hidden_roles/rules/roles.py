"""A role is a record: a side, abilities, traits, words and an emblem."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from moderator_app.games.hidden_roles.rules.power import Power
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.rules.words import AbilityWords, Wording
from moderator_app.text import Text


class Trait(Enum):
    """What a role does without a pick."""

    # Its holders meet on the first night.
    MEETS = auto()
    # It is shown the pack on the first night.
    KNOWS_PACK = auto()
    # It needs closed eyes at a real table.
    PEEKS = auto()
    # Each day opens with whether a living neighbour is in the pack.
    GROWLS = auto()
    LOSES_VOTE_BY_PARDON = auto()
    LEAVES_FOR_A_TIE = auto()
    TURNS_WHEN_ATTACKED = auto()
    TURNS_WHEN_PACK_IS_GONE = auto()
    # If it leaves, the pack has a second pick on the next night.
    AVENGED = auto()


@dataclass(frozen=True, slots=True)
class Ability:
    """A power as one role holds it."""

    power: Power
    # Names the pick in a record, where the role's id will not do.
    key: str | None = None
    uses: int | None = None
    # The id of the role that an inspection looks for, in place of the pack.
    seeks: str | None = None
    # Held by the whole pack.
    shared: bool = False
    words: AbilityWords = field(default_factory=AbilityWords, hash=False)


@dataclass(frozen=True, slots=True)
class Role:
    id: str
    side: Side
    title: Wording = field(hash=False)
    text: Wording = field(hash=False)
    abilities: tuple[Ability, ...] = ()
    traits: tuple[Trait, ...] = ()
    # Checks for the pack give the opposite answer.
    disguised: bool = False
    lives: int = 0
    pardons: int = 0
    # With any other number than one, the card lies face up.
    votes: int = 1
    # It becomes the set's role with this power, once no living player of the town has the power.
    follows: Power | None = None
    # A deck has at most one such card.
    unique: bool = False
    # The name of its picture, if that is not its id.
    symbol: str | None = None
    # What its holders are called together, if not by the title.
    plural: Wording | None = field(default=None, hash=False)
    # Other names by which tables know it, with commas between.
    known_as: Text | None = field(default=None, hash=False)
    # What a table wrote to make or reword this role, as it stands in a record.
    written: Mapping[str, Any] | None = field(default=None, hash=False)

    @property
    def emblem(self) -> str:
        return self.symbol or self.id

    @property
    def is_own(self) -> bool:
        return self.written is not None and "side" in self.written

    @property
    def is_single(self) -> bool:
        alone = self.side in (Side.ALONE, Side.JESTER)
        return self.unique or alone or any(ability.power.single for ability in self.abilities)

    @property
    def cursed(self) -> bool:
        return Trait.TURNS_WHEN_ATTACKED in self.traits

    @property
    def first_pick(self) -> Ability | None:
        """One that is made once, on the first night."""
        return next((ability for ability in self.abilities if ability.power.names_at_first), None)

    def has(self, what: Power | Trait) -> bool:
        return what in self.traits or any(ability.power is what for ability in self.abilities)
