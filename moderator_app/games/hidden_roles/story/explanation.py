"""Why a phase ended as it did. Secret until the game is over."""

from collections import Counter
from collections.abc import Iterator, Sequence

from moderator_app.games.hidden_roles.rules import outcomes
from moderator_app.games.hidden_roles.rules.events import Event, leavers
from moderator_app.games.hidden_roles.rules.facts import Marks
from moderator_app.games.hidden_roles.rules.words import fill
from moderator_app.text import Text, _

# After the leavers. Any other outcome follows these.
_FIRST = (outcomes.SAVED, outcomes.SPARED, outcomes.BLOCKED)


def explain(names: Sequence[str], events: Sequence[Event]) -> tuple[Text, ...]:
    """The leavers, then whatever else bore on a night."""
    quiet = not any(event.call and event.call.power.lethal for event in events)
    lines = tuple(lines_for(names, events))
    return (_("Nobody was attacked."), *lines) if quiet else lines


def lines_for(names: Sequence[str], events: Sequence[Event]) -> Iterator[Text]:
    def place(event: Event) -> tuple[int, bool, int]:
        return (
            _FIRST.index(event.kind) if event.kind in _FIRST else len(_FIRST),
            bool(event.change),
            event.seat,
        )

    others = sorted((event for event in events if not event.kind.leaves), key=place)
    for event in (*leavers(events).values(), *others):
        if line := _line(event):
            role = event.change[1].title if event.change else event.call.title if event.call else ""
            yield fill(line, name=names[event.seat], role=role, other=names[event.by[0]] if event.by else "")


def marks_of(names: Sequence[str], day: int, nominations: Marks, fouls: Marks) -> Iterator[Text]:
    """A day's nominations and fouls, which are no secret."""
    for line, marks in ((_("Nominated: {names}."), nominations), (_("Fouls: {names}."), fouls)):
        if counts := Counter(seat for when, seat in marks if max(when, 1) == day):
            yield fill(line, names=[names[seat] + (f" ×{n}" if n > 1 else "") for seat, n in counts.items()])


def _line(event: Event) -> Text | None:
    call, usual = event.call, event.kind.why
    if call and event.kind is outcomes.SAVED:
        return call.ability.words.saved or usual
    if call and event.kind.leaves:
        return call.ability.words.left or call.power.left or usual
    return usual
