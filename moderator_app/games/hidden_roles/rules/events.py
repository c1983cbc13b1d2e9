"""What happened in a phase. Announcements, explanations and the story are all drawn from these."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from moderator_app.games.hidden_roles.rules.deck import Call


class Kind(Enum):
    # What came of a pick. Each pick has exactly one of these.
    HIT = auto()
    FOILED = auto()
    SAVED = auto()
    FELL_WITH_HOST = auto()
    FOUND = auto()
    CLEARED = auto()
    HELD = auto()
    BLOCKED = auto()
    NOTED = auto()
    NO_EFFECT = auto()
    # The leader's word on a night.
    ADDED = auto()
    SPARED = auto()
    # The other ways out.
    VOTED_OUT = auto()
    FOLLOWED_LOVER = auto()
    SHOT = auto()
    REMOVED = auto()


_LEAVING = frozenset(
    {Kind.HIT, Kind.FELL_WITH_HOST, Kind.ADDED, Kind.VOTED_OUT, Kind.FOLLOWED_LOVER, Kind.SHOT, Kind.REMOVED}
)


@dataclass(frozen=True, slots=True)
class Event:
    kind: Kind
    seat: int
    # The pick that did it, or the player: a shooter, or the lover who left first.
    call: Call | None = None
    by: int | None = None


def leavers(events: Iterable[Event]) -> dict[int, Event]:
    """In seat order, each with the first cause that applies: the pack, another hit, anything else."""

    def rank(event: Event) -> tuple[int, bool, bool]:
        return event.seat, event.kind is not Kind.HIT, not (event.call and event.call.ability.shared)

    causes: dict[int, Event] = {}
    for event in sorted((event for event in events if event.kind in _LEAVING), key=rank):
        causes.setdefault(event.seat, event)
    return causes
