"""What all the simulated games of one deck share, worked out once."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from moderator_app.games.hidden_roles.rules.deck import Call, Deck
from moderator_app.games.hidden_roles.rules.night import is_sought
from moderator_app.games.hidden_roles.rules.roles import Power, Role, Side


@dataclass(frozen=True, slots=True)
class Actor:
    """A call, with the seats that hold it."""

    key: str
    power: Power
    side: Side
    seats: frozenset[int]
    uses: int | None
    # For an inspection, the seats that give a yes.
    finds: frozenset[int]
    # An inspection of the town's that looks for the pack.
    investigates: bool


class Seating:
    def __init__(self, deck: Deck, roles: Sequence[Role] | None = None) -> None:
        self.role_set = deck.role_set
        self.roles = roles or deck.cards
        self.pack = self._on(Side.PACK)
        self.jesters = self._on(Side.JESTER)
        self.armed = frozenset(seat for seat, role in enumerate(self.roles) if role.has(Power.SHOT))
        self.has_lovers = deck.has(Power.LINK)
        self.actors = tuple(map(self._actor, deck.calls))
        self.investigators = tuple(actor for actor in self.actors if actor.investigates)
        self.suspects = frozenset().union(*(actor.finds for actor in self.investigators))
        guarding = (Power.PROTECT, Power.SHELTER)
        guards = (actor for actor in self.actors if actor.side is Side.TOWN and actor.power in guarding)
        self.guards = frozenset().union(*(actor.seats for actor in guards))

    def hit(self, picks: Mapping[str, int], alive: Collection[int]) -> set[int]:
        """Who leaves. It skips the events that a real night needs, and a test holds it to `Position`."""
        blocked: set[int] = set()
        attacked, saved, poisoned, guests = set(), set(), set(), []
        # Blockers are called first.
        for actor in self.actors:
            if (seat := picks.get(actor.key)) is None:
                continue
            if actor.power is Power.BLOCK:
                blocked.add(seat)
            elif blocked and blocked.issuperset(actor.seats.intersection(alive)):
                continue
            elif actor.power is Power.ATTACK:
                attacked.add(seat)
            elif actor.power is Power.POISON:
                poisoned.add(seat)
            elif actor.power is Power.SHELTER:
                guests.append((actor.seats, seat))
            elif actor.power is not Power.INSPECT:
                saved.add(seat)
        hit = attacked - saved | poisoned
        for hosts, guest in guests:
            if hosts & hit:
                hit.add(guest)
            elif guest not in poisoned:
                hit.discard(guest)
        return hit

    def _on(self, side: Side) -> frozenset[int]:
        return frozenset(seat for seat, role in enumerate(self.roles) if role.side is side)

    def _actor(self, call: Call) -> Actor:
        seats = frozenset(seat for seat, role in enumerate(self.roles) if role.id in call.held_by)
        inspects = call.power is Power.INSPECT
        finds = frozenset(seat for seat, role in enumerate(self.roles) if inspects and is_sought(call, role))
        investigates = inspects and call.role.side is Side.TOWN and not call.ability.seeks
        return Actor(call.key, call.power, call.role.side, seats, call.ability.uses, finds, investigates)
