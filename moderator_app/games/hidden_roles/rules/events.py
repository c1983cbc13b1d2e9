"""What happened in a phase. Announcements, explanations and the story are all drawn from these."""

from collections.abc import Iterable
from dataclasses import dataclass

from moderator_app.games.hidden_roles.rules.deck import Call
from moderator_app.games.hidden_roles.rules.outcomes import HIT, Outcome
from moderator_app.games.hidden_roles.rules.power import Answer
from moderator_app.games.hidden_roles.rules.roles import Role


@dataclass(frozen=True, slots=True)
class Event:
    kind: Outcome
    seat: int
    # The pick that did it.
    call: Call | None = None
    # Who did it: the pick's holders, a shooter, or the lover who left first.
    by: tuple[int, ...] = ()
    # What the pick's holders were told. None if it asks nothing, or was blocked.
    answer: Answer | None = None
    # A player's role before a change, and after it.
    change: tuple[Role, Role] | None = None


def leavers(events: Iterable[Event]) -> dict[int, Event]:
    """In seat order, each with the first cause that applies: the pack, another hit, anything else."""

    def rank(event: Event) -> tuple[int, bool, bool]:
        return event.seat, event.kind is not HIT, not (event.call and event.call.ability.shared)

    causes: dict[int, Event] = {}
    for event in sorted((event for event in events if event.kind.leaves), key=rank):
        causes.setdefault(event.seat, event)
    return causes
