"""What a night's picks come to."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from moderator_app.games.hidden_roles.rules.deck import Call
from moderator_app.games.hidden_roles.rules.events import Event, Kind
from moderator_app.games.hidden_roles.rules.roles import Power, Role, Side

# The seat that each call pointed at, by the call's key. One that pointed at nobody is absent.
Picks = Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Night:
    picks: Picks = field(default_factory=dict)
    # The leader's word, which comes after every power.
    also: frozenset[int] = frozenset()
    spared: frozenset[int] = frozenset()


def resolve_night(
    roles: Sequence[Role], alive: Collection[int], calls: Sequence[Call], night: Night
) -> tuple[Event, ...]:
    """An event for each pick, in the order of the calls, and then the leader's word."""
    made = [(call, night.picks[call.key]) for call in calls if call.key in night.picks]
    holders = {call.key: {seat for seat in alive if roles[seat].id in call.held_by} for call, _seat in made}
    held = {seat for call, seat in made if call.power is Power.BLOCK}
    void = {call.key for call, _seat in made if call.power is not Power.BLOCK and holders[call.key] <= held}

    def aimed(*powers: Power) -> list[tuple[Call, int]]:
        return [(call, seat) for call, seat in made if call.power in powers and call.key not in void]

    attacked = {seat for _call, seat in aimed(Power.ATTACK)}
    poisoned = {seat for _call, seat in aimed(Power.POISON)}
    # Where several would save one player, the first call has the credit.
    saviours = {seat: call for call, seat in reversed(aimed(Power.PROTECT, Power.HEAL))}
    struck = attacked - saviours.keys() | poisoned
    hit = set(struck)
    fallen_hosts = {call.key for call, _guest in aimed(Power.SHELTER) if holders[call.key] & struck}
    for call, guest in aimed(Power.SHELTER):
        if call.key in fallen_hosts:
            hit.add(guest)
        elif guest not in poisoned:
            hit.discard(guest)
            saviours.setdefault(guest, call)
    leaving = hit - night.spared

    def outcome(call: Call, seat: int) -> Kind:
        match call.power:
            case _power if call.key in void:
                return Kind.BLOCKED
            case Power.ATTACK:
                return Kind.HIT if seat in leaving and seat not in saviours else Kind.FOILED
            case Power.POISON:
                return Kind.HIT if seat in leaving else Kind.FOILED
            case Power.INSPECT:
                return Kind.FOUND if is_sought(call, roles[seat]) else Kind.CLEARED
            case Power.BLOCK:
                return Kind.HELD if any(seat in holders[key] for key in void) else Kind.NO_EFFECT
            case Power.BY_HAND:
                return Kind.NOTED
            case Power.SHELTER if seat in leaving - struck and call.key in fallen_hosts:
                return Kind.FELL_WITH_HOST
        return Kind.SAVED if seat in attacked - hit and saviours[seat] is call else Kind.NO_EFFECT

    return (
        *(Event(outcome(call, seat), seat, call) for call, seat in made),
        *(Event(Kind.ADDED, seat) for seat in sorted(night.also - hit - night.spared)),
        *(Event(Kind.SPARED, seat) for seat in sorted(night.spared & hit)),
    )


def is_sought(call: Call, role: Role) -> bool:
    """An inspection's answer."""
    if call.ability.seeks:
        return role.id == call.ability.seeks
    return (role.side is Side.PACK) != role.disguised
