"""Why a phase ended as it did. Secret until the game is over."""

from collections import Counter
from collections.abc import Iterator, Sequence

from moderator_app.games.hidden_roles.rules.events import Event, Kind, leavers
from moderator_app.games.hidden_roles.rules.notice import Notice, Phase
from moderator_app.games.hidden_roles.rules.position import Marks
from moderator_app.games.hidden_roles.rules.roles import Power
from moderator_app.games.hidden_roles.rules.words import fill
from moderator_app.text import Text, _

_WHY = {
    Kind.HIT: _("{name} was attacked ({role})."),
    Kind.FELL_WITH_HOST: _("{name} was a guest, and fell with the host ({role})."),
    Kind.SAVED: _("{name} was attacked, and saved ({role})."),
    Kind.BLOCKED: _("A block stopped this pick: {role} → {name}."),
    Kind.NOTED: _("For the leader to settle: {role} → {name}."),
    Kind.ADDED: _("{name} leaves by the leader’s word."),
    Kind.SPARED: _("{name} stays by the leader’s word."),
    Kind.FOLLOWED_LOVER: _("{name} followed their lover, {other}."),
    Kind.SHOT: _("{name} took the last shot, fired by {other}."),
}
_ASIDES = (Kind.SAVED, Kind.SPARED, Kind.BLOCKED, Kind.NOTED)


def explain(names: Sequence[str], events: Sequence[Event]) -> tuple[Text, ...]:
    """The leavers, then whatever else bore on a night."""
    quiet = not any(event.call and event.call.power in (Power.ATTACK, Power.POISON) for event in events)
    lines = tuple(lines_for(names, events))
    return (_("Nobody was attacked."), *lines) if quiet else lines


def lines_for(names: Sequence[str], events: Sequence[Event]) -> Iterator[Text]:
    asides = (
        event for kind in _ASIDES for event in sorted(events, key=lambda e: e.seat) if event.kind is kind
    )
    for event in (*leavers(events).values(), *asides):
        if event.kind in _WHY:
            role = event.call.title if event.call else ""
            other = "" if event.by is None else names[event.by]
            yield fill(_line(event), name=names[event.seat], role=role, other=other)


def marks_of(names: Sequence[str], notice: Notice, nominations: Marks, fouls: Marks) -> Iterator[Text]:
    """A day's nominations and fouls, which are no secret."""
    for line, marks in ((_("Nominated: {names}."), nominations), (_("Fouls: {names}."), fouls)):
        counts = Counter(seat for day, seat in marks if notice.phase is Phase.DAY and day == notice.number)
        if counts:
            yield fill(
                line,
                names=[names[seat] + (f" ×{count}" if count > 1 else "") for seat, count in counts.items()],
            )


def _line(event: Event) -> Text:
    call, usual = event.call, _WHY[event.kind]
    if call and event.kind is Kind.SAVED:
        return call.ability.words.saved or usual
    if call and event.kind in (Kind.HIT, Kind.FELL_WITH_HOST):
        return call.ability.words.left or (
            _("{name} was poisoned ({role}).") if call.power is Power.POISON else usual
        )
    return usual
