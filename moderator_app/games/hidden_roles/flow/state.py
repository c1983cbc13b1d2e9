"""A game in progress is a position and the present step. The way to lead says which step follows which."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from types import UnionType
from typing import Any, ClassVar, Generic, TypeVar

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Ended, Entry
from moderator_app.games.hidden_roles.flow.options import PACES, Options
from moderator_app.games.hidden_roles.flow.views import Card, Scene, Screen
from moderator_app.games.hidden_roles.rules.day import Ballot, Day
from moderator_app.games.hidden_roles.rules.events import Event
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.pointing import Miss
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.resolution import Picks
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.story.announcements import Announcer
from moderator_app.games.hidden_roles.story.teaching import Teaching
from moderator_app.text import Text

E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class Anytime(Entry, ABC):
    """An entry that belongs to no one step."""

    @abstractmethod
    def apply(self, state: "State") -> "State": ...


@dataclass(frozen=True)
class Deferred(Anytime, ABC):
    """One that waits for a day or night that is decided, but not complete."""

    @abstractmethod
    def settle(self, position: Position) -> Position: ...


@dataclass(frozen=True, eq=False)
class State:
    position: Position
    step: "Step[Any]"
    lead: "Lead"
    options: Options
    seed: int
    # Seats whose card is known. With paper cards the others hold stand-in roles from the same deck.
    recorded: frozenset[int]
    # The seat that leads in the host's place.
    stand_in: int | None = None
    deferred: tuple[Deferred, ...] = ()
    # How many players have been removed since this step began.
    removed: int = 0
    # From nights on phones: what players were told, and the picks that did not count.
    findings: tuple[Event, ...] = ()
    misses: tuple[Miss, ...] = ()
    # Private entries that outlast their step.
    inbox: tuple[Entry, ...] = ()

    def at(self, step: "Step[Any]", **changes: Any) -> "State":
        return replace(self, step=step, **changes)

    def received(self, kind: type[E]) -> list[E]:
        return [entry for entry in self.inbox if isinstance(entry, kind)]

    @cached_property
    def told(self) -> Position:
        """As far as the table has been told."""
        return self.step.told(self)

    @cached_property
    def known(self) -> Position:
        """As the leader knows it, with a night that waits to be read out."""
        return self.step.known(self)

    @cached_property
    def settled(self) -> Position:
        """If the phase ended here: nobody else shoots, and what was deferred follows."""
        position = self.known
        while position.shooters:
            position = position.after_shot(None)
        for entry in self.deferred:
            position = position if position.winner else entry.settle(position)
        return position

    @cached_property
    def announcer(self) -> Announcer:
        return Announcer.of(self.told, self.lead.names(self.told))

    @property
    def living(self) -> frozenset[int]:
        """As the leader knows it."""
        return self.settled.alive if self.deferred else self.known.alive

    @property
    def unrecorded(self) -> list[Role]:
        return [role for seat, role in enumerate(self.position.roles) if seat not in self.recorded]


@dataclass(frozen=True)
class Step(Generic[E], ABC):
    """Its fields are its own state. `E` is the union of its entries, and `takes` is that union too."""

    # As `<main data-step>` names it to the table.
    name: ClassVar[str]
    takes: ClassVar[type | UnionType | tuple[()]] = ()
    theme: ClassVar[str] = "day"
    # The deal and the first night.
    before_play: ClassVar[bool] = False
    # What Undo calls the end of this step or, failing that, the start of the next.
    ending: ClassVar[Text | None] = None
    beginning: ClassVar[Text | None] = None

    @abstractmethod
    def scene(self, state: State) -> Scene: ...

    def screen(self, state: State, scene: Scene) -> Screen:
        return Screen(say=scene.lines)

    def card(self, state: State, seat: int, card: Card) -> Card:
        return card

    def next(self, state: State) -> Entry | None:
        """What Next does."""
        return Ended(self.name)

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        return None

    def player_tap(self, state: State, seat: int, tap: Tap) -> Entry | None:
        return None

    def apply(self, state: State, entry: E) -> State:
        return state

    def finish(self, state: State) -> State:
        """On Next, or when its time is up."""
        return state

    def after_removal(self, state: State, seat: int) -> State:
        return state

    def after_change(self, state: State) -> State:
        """When the leader has changed a role."""
        return state

    def tells_removals(self) -> bool:
        """Whether the leader's lines begin with any players who were just removed."""
        return False

    def for_a_leader(self, state: State) -> State:
        """When the game moves to where there are no other phones. `state` already has its new lead."""
        return state

    def seconds(self, state: State) -> int | None:
        """After which it ends by itself, whoever has acted, so that its length tells nothing."""
        seconds = state.lead.seconds.get(self.name)
        return seconds and round(seconds * PACES[state.options.pace])

    def clock(self, state: State) -> int | None:
        """The seconds of a timer that starts with this step, and only rings."""
        return None

    def part(self, state: State) -> str:
        """Tells apart the moments of one step, so that a tap drawn for another is stale. It is public."""
        return "0"

    def speakers(self, state: State) -> Sequence[str]:
        return ()

    def told(self, state: State) -> Position:
        return state.position

    def known(self, state: State) -> Position:
        return state.position

    def is_open(self, state: State) -> bool:
        """Whether a day or night is decided but not complete."""
        return False

    def may_shoot(self, state: State) -> tuple[int, ...]:
        """Who is asked for a last shot next."""
        return ()

    def picks(self, state: State) -> Picks:
        """Tonight's so far."""
        return {}

    def has_met(self, key: str) -> bool:
        """Whether those of this first-night meeting have seen each other."""
        return not self.before_play

    def is_telling(self, state: State) -> bool:
        """Whether somebody is being told a secret, which Undo cannot take back."""
        return False

    def is_lost_at(self, earlier: "Step[Any]") -> Text | None:
        """What players have sent that going back to `earlier` would lose."""
        return None

    def unfinished(self, state: State) -> dict[str, Any] | None:
        """As much of the present phase as has been played, as a record has it."""
        return None


@dataclass(frozen=True, slots=True)
class Poll:
    """A day's vote so far."""

    ballots: tuple[Ballot, ...] = ()
    # Counts its fresh starts.
    round: int = 0


class Lead(ABC):
    """A way to lead. Steps ask it where the table goes next, and never which way it is."""

    # Knows every role. Otherwise powers are used on phones.
    sees_all = True
    # This phone speaks the lines.
    narrates = False
    needs_phones = False
    # Every player uses the leading phone, so it is nobody's own.
    shares_phone = False
    # Fouls have consequences, so the leader's screen always shows them.
    keeps_fouls = False
    # For a way that is played with one set, one deck and one number of players.
    only_set: str | None = None
    cards: Mapping[str, int] | None = None
    players: int | None = None
    # By a step's name.
    seconds: ClassVar[Mapping[str, int]] = {}

    @abstractmethod
    def after_deal(self, state: State) -> State: ...

    @abstractmethod
    def begin_day(self, state: State) -> State: ...

    @abstractmethod
    def begin_vote(self, state: State, poll: Poll) -> State: ...

    @abstractmethod
    def after_tie(self, state: State, poll: Poll) -> State: ...

    @abstractmethod
    def after_vote(self, state: State, poll: Poll, day: Day, staged: bool) -> State: ...

    @abstractmethod
    def begin_evening(self, state: State) -> State:
        """Once a day is complete."""

    @abstractmethod
    def begin_night(self, state: State) -> State: ...

    @abstractmethod
    def shooters(self, position: Position, asked: frozenset[int]) -> tuple[int, ...]:
        """Who is asked for a last shot next."""

    @abstractmethod
    def begin_shot(self, state: State, asked: frozenset[int], turn: int) -> State: ...

    @abstractmethod
    def end(self, state: State) -> State: ...

    @abstractmethod
    def teaching(self, rules: HouseRules) -> Teaching: ...

    def begin_play(self, state: State) -> State:
        return (
            self.begin_night(state) if state.position.rules.first_night == "full" else self.begin_day(state)
        )

    def rules(self, chosen: HouseRules) -> HouseRules:
        return chosen

    def names(self, position: Position) -> Sequence[Wording]:
        """How the players are called aloud."""
        return position.names

    def settled(self, options: Options) -> Options:
        return options

    def refuses(self, role: Role, rules: HouseRules) -> Text | None:
        """Why this role cannot be played in this way."""
        return None

    def must_decide(self, state: State) -> bool:
        """Whether a vote that falls on nobody is taken again."""
        return False

    def may_undo(self, before: State, state: State) -> bool:
        return True

    def foul(self, state: State, foul: Entry) -> Entry:
        """With whatever follows from it."""
        return foul

    def takes(self, tap: Tap) -> bool:
        """Whether whoever holds the leading phone may make this kind of tap."""
        return True

    def screen(self, state: State, scene: Scene) -> Screen:
        return state.step.screen(state, scene)
