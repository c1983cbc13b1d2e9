"""A night while it is worked out. Powers meet only through the statuses here, never by each other's names."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto

from moderator_app.games.hidden_roles.rules.sides import Card, Side


class Stage(IntEnum):
    """The order in which powers take effect. Spare lives, falls and the leader's word come after them all."""

    # Always works. Any later pick is void if all its holders are blocked.
    BLOCK = auto()
    ACT = auto()
    # Saves whoever has no other saviour.
    SHELTER = auto()
    # Sees who is still attacked.
    DEFLECT = auto()


@dataclass(slots=True, eq=False)
class Pick:
    key: str
    seat: int
    # The living players who hold it, in seat order.
    holders: Sequence[int]
    # Made by the whole pack.
    shared: bool = False
    # The id of the role that a check looks for, in place of the pack.
    seeks: str | None = None
    # Whether its holders go to the player, and so can be seen there.
    visits: bool = True
    always_works: bool = False
    void: bool = False


@dataclass(slots=True)
class Night:
    roles: Sequence[Card]
    alive: Collection[int]
    picks: Sequence[Pick]
    # Whom the latest day's vote removed.
    voted_out: Sequence[int] = ()

    blocked: set[int] = field(default_factory=set)
    attacks: list[Pick] = field(default_factory=list)
    # Where several would save one player, the first has the credit.
    saved: dict[int, Pick] = field(default_factory=dict)
    poisoned: set[int] = field(default_factory=set)
    # Each takes an attack off the player whom it points at, and on to its holder.
    shields: list[Pick] = field(default_factory=list)
    converted: set[int] = field(default_factory=set)
    # Each one's player leaves if its holder is hit.
    guests: list[Pick] = field(default_factory=list)
    framed: set[int] = field(default_factory=set)
    silenced: set[int] = field(default_factory=set)
    accused: list[int] = field(default_factory=list)

    # What came of it. `landed` holds the attacks that nothing stopped.
    landed: list[Pick] = field(default_factory=list)
    stood_in: set[int] = field(default_factory=set)
    turning: set[int] = field(default_factory=set)
    spent_lives: set[int] = field(default_factory=set)
    fallen_hosts: list[Pick] = field(default_factory=list)
    hit: set[int] = field(default_factory=set)
    leaving: set[int] = field(default_factory=set)

    def is_attacked(self, seat: int) -> bool:
        return any(attack.seat == seat for attack in self.attacks)

    def seems_guilty(self, seat: int) -> bool:
        role = self.roles[seat]
        return seat in self.framed or (role.side is Side.PACK) != role.disguised

    def visitors(self, pick: Pick) -> Sequence[int]:
        if not pick.visits:
            return ()
        free = [seat for seat in pick.holders if pick.always_works or seat not in self.blocked]
        return free[:1] if pick.shared else free

    def settle(self, has_life: Collection[int]) -> None:
        """Works out who is hit, once every power has acted."""
        saved = self.saved
        reaching = [attack for attack in self.attacks if attack.seat not in saved]
        if self.shields:
            reaching = [each for each in reaching if all(each.seat != shield.seat for shield in self.shields)]
            self.stood_in = {seat for shield in self.shields for seat in shield.holders if seat not in saved}
        for attack in reaching:
            if attack.shared and (attack.seat in self.converted or self.roles[attack.seat].cursed):
                self.turning.add(attack.seat)
            else:
                self.landed.append(attack)
        struck = self.stood_in.union([attack.seat for attack in self.landed])
        if has_life:
            self.spent_lives = struck.intersection(has_life)
        self.hit = hit = struck - self.spent_lives | self.poisoned
        self.fallen_hosts = [host for host in self.guests if not hit.isdisjoint(host.holders)]
        for host in self.fallen_hosts:
            hit.add(host.seat)
            if saved.get(host.seat) is host:
                # A fallen host saved nobody, so the attack is what the guest left by.
                self.landed += [attack for attack in self.attacks if attack.seat == host.seat]
        self.leaving = hit


def neighbours(alive: Collection[int], seat: int) -> set[int]:
    """The nearest living player on each side."""
    others = sorted(other for other in alive if other != seat)
    clockwise = sorted(others, key=lambda other: other < seat)
    return {*clockwise[:1], *clockwise[-1:]}
