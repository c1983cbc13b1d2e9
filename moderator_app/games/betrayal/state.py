"""What a log of Betrayal replays to. A seat's left-hand neighbour is the next seat."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeVar

from moderator_app.games.betrayal.dice import Roll
from moderator_app.games.betrayal.odds import Edition
from moderator_app.games.betrayal.traits import Character, Harm, Trait
from moderator_app.games.game import Entry, not_now
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _

# The monsters' place in the turn order.
MONSTERS = -1
# Monsters, counters and wounds are numbered together, past the seats: one number names any fighter.
FIRST_ID = 10
RECENT_EVENTS = 20

T = TypeVar("T")


class Step(StrEnum):
    EXPLORE = "explore"
    NAMING = "naming"
    HAUNT = "haunt"
    OVER = "over"


class Kind(StrEnum):
    OPEN = "open"
    HIDDEN = "hidden"
    NONE = "none"


class Winner(StrEnum):
    HEROES = "heroes"
    TRAITOR = "traitor"
    NOBODY = "nobody"


@dataclass(frozen=True, slots=True)
class Explorer:
    name: str
    character: Character
    clips: Mapping[Trait, int]
    dead: bool = False

    def value(self, trait: Trait) -> int:
        return self.character.tracks[trait].value(self.clips[trait])


@dataclass(frozen=True, slots=True)
class Monster:
    name: str
    traits: Mapping[Trait, int]
    stunned: bool = False
    # Set during the monsters' turn that it misses.
    resting: bool = False

    def value(self, trait: Trait) -> int:
        return self.traits[trait]


@dataclass(frozen=True, slots=True)
class Counter:
    name: str
    value: int


@dataclass(frozen=True, slots=True)
class Wound:
    """Damage that its victim has yet to split. It can kill only if it was dealt during the haunt."""

    seat: int
    harm: Harm
    points: int
    can_kill: bool


@dataclass(frozen=True, slots=True)
class Event:
    """Always public. `symbol` names its emblem."""

    symbol: str
    text: Text
    rolls: tuple[Roll, ...] = ()


@dataclass(frozen=True, slots=True)
class Page:
    goal: str = ""
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Lock:
    """What opens a seat's briefing: the phone that held it as the haunt began, or a PIN. Both are hashes."""

    phone: str = ""
    pin: str = ""


@dataclass(frozen=True, slots=True)
class Haunt:
    number: int
    kind: Kind
    traitor: int | None
    order: tuple[int, ...]
    # The seats whose side everyone knows.
    shown: frozenset[int]
    locks: Mapping[int, Lock]
    # By the lowest seat that reads each.
    pages: Mapping[int, Page] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Trail:
    """The moves so far, newest first. A chain, so that a long game's states share their past."""

    move: Entry
    before: "Trail | None"
    # The bytes that all of them take in a record.
    size: int


@dataclass(frozen=True, slots=True)
class State:
    edition: Edition
    explorers: tuple[Explorer, ...]
    # The characters with which the game began.
    entered: tuple[Character, ...]
    turn: int = 0
    turns: int = 0
    round: int = 1
    omens: int = 0
    revealer: int | None = None
    haunt: Haunt | None = None
    monsters: Mapping[int, Monster] = field(default_factory=dict)
    counters: Mapping[int, Counter] = field(default_factory=dict)
    wounds: Mapping[int, Wound] = field(default_factory=dict)
    next_id: int = FIRST_ID
    winner: Winner | None = None
    recent: tuple[Event, ...] = ()
    milestones: tuple[Event, ...] = ()
    trail: Trail | None = field(default=None, compare=False)
    # By seat, the hashes of PINs chosen without an open briefing. They outlast an undone haunt.
    pins: Mapping[int, str] = field(default_factory=dict)
    # A seat for each time that its PIN was replaced, or chosen after the sides were dealt.
    resets: tuple[int, ...] = ()

    @property
    def step(self) -> Step:
        if self.winner:
            return Step.OVER
        if self.haunt:
            return Step.HAUNT
        return Step.EXPLORE if self.revealer is None else Step.NAMING

    @property
    def has_secrets(self) -> bool:
        return self.haunt is not None and self.haunt.kind is not Kind.NONE

    def require(self, step: Step) -> None:
        if self.step is not step:
            raise Refusal(not_now())

    def explorer(self, seat: int) -> Explorer:
        if not 0 <= seat < len(self.explorers):
            raise Refusal(_("There is no such explorer."))
        return self.explorers[seat]

    def living(self, seat: int) -> Explorer:
        explorer = self.explorer(seat)
        if explorer.dead:
            raise Refusal(_("{name} is dead.", name=explorer.name))
        return explorer

    def fighter(self, number: int) -> Explorer | Monster:
        return self.living(number) if number < FIRST_ID else present(self.monsters, number)

    def seats_from(self, first: int) -> tuple[int, ...]:
        """Every seat, going left from `first`."""
        count = len(self.explorers)
        return tuple((first + offset) % count for offset in range(count))

    def seating(self, seat: int, explorer: Explorer) -> "State":
        return replace(self, explorers=(*self.explorers[:seat], explorer, *self.explorers[seat + 1 :]))

    def telling(self, symbol: str, text: Text, *rolls: Roll, milestone: bool = False) -> "State":
        event = Event(symbol, text, rolls)
        return replace(
            self,
            recent=(event, *self.recent[: RECENT_EVENTS - 1]),
            milestones=(*self.milestones, event) if milestone else self.milestones,
        )


def present(things: Mapping[int, T], number: int) -> T:
    if number not in things:
        raise Refusal(_("That has already been dealt with."))
    return things[number]


def without(things: Mapping[int, T], number: int) -> dict[int, T]:
    return {key: thing for key, thing in things.items() if key != number}
