"""The `informed` model: blind play, but for investigators who speak up. docs/balance.md gives the reasons."""

from collections.abc import Collection, Mapping
from random import Random

from moderator_app.games.hidden_roles.balance.game import SimulatedGame
from moderator_app.games.hidden_roles.balance.seating import Actor, Seating
from moderator_app.games.hidden_roles.rules.roles import Power, Side

TRUST = 0.8  # A day's vote follows a living investigator who has spoken.
GUARD = 0.8  # Each of the town's guards spends a night on that investigator.
HUNT = 0.5  # The pack attacks that investigator although a guard is still in the game.
HEAL = 0.5  # A healer saves a victim who is neither themselves nor that investigator.
HUNCH = 0.2  # One of the town attacks or poisons although nobody has been named.


class InformedGame(SimulatedGame):
    """Cards are shown on leaving, so everyone knows which roles are still in."""

    def __init__(self, seating: Seating, rng: Random, night_first: bool = False) -> None:
        super().__init__(seating, rng, night_first)
        self.inspected: dict[str, set[int]] = {}
        self.used: dict[str, int] = {}
        # The investigators who have spoken, and with them all whose results they have told.
        self.speakers: set[int] = set()
        self.told: set[int] = set()
        # Whom the pack has found by an inspection of its own.
        self.marked: set[int] = set()

    def speak(self) -> None:
        """An investigator tells all on finding a suspect or clearing half the table, and daily after that."""
        alive = self.alive
        for actor in self.seating.investigators:
            if holders := actor.seats.intersection(alive):
                known = self.inspected.setdefault(actor.key, set()).intersection(alive)
                enough = known & actor.finds or 2 * (len(known) + len(holders)) >= len(alive)
                if enough or holders & self.speakers:
                    self.speakers |= holders
                    self.told |= known | holders

    def vote(self) -> int:
        # An investigator who has left is proved by their card.
        if not self.told or (not self.speakers.isdisjoint(self.alive) and self.random() >= TRUST):
            return self.any_of(self.alive)
        return self._suspect(())

    def shoot(self, shooter: int) -> int:
        side = self.seating.roles[shooter].side
        if side is Side.PACK:
            return self._outside(self._spared_by_pack())
        return self._suspect(()) if side is Side.TOWN else self.any_of(self.alive)

    def pick(self) -> Mapping[str, int]:
        alive, picks = self.alive, dict[str, int]()
        exposed = min(self.speakers.intersection(alive), default=None) if self.speakers else None
        blocked: set[int] = set()
        for actor in self.seating.actors:
            if actor.seats.isdisjoint(alive) or (actor.uses and self.used.get(actor.key) == actor.uses):
                continue
            if actor.power is Power.INSPECT:
                seat = self._inspect(actor, blocked)
            elif actor.side is Side.PACK:
                seat = self._for_pack(actor, exposed)
            elif actor.side is Side.TOWN:
                seat = self._for_town(actor, exposed, picks)
            else:
                seat = min(actor.seats) if actor.power is Power.PROTECT else self._other_than(actor.seats)
            if seat is not None:
                picks[actor.key] = seat
                if actor.uses:
                    self.used[actor.key] = self.used.get(actor.key, 0) + 1
                if actor.power is Power.BLOCK:
                    blocked.add(seat)
        return picks

    def _inspect(self, actor: Actor, blocked: set[int]) -> int | None:
        inspected = self.inspected.setdefault(actor.key, set())
        known = inspected | (self.seating.pack if actor.side is Side.PACK else actor.seats)
        unknown = [seat for seat in self.alive if seat not in known]
        if not unknown:
            return None
        seat = self.any_of(unknown)
        if not (blocked and blocked.issuperset(actor.seats.intersection(self.alive))):
            inspected.add(seat)
            if actor.side is Side.PACK and seat in actor.finds:
                self.marked.add(seat)
        return seat

    def _for_pack(self, actor: Actor, exposed: int | None) -> int:
        alive, spared = self.alive, self._spared_by_pack()
        if actor.power is Power.PROTECT:
            return self.any_of([seat for seat in alive if seat in self.seating.pack])
        if exposed is not None and exposed not in spared:
            unguarded = actor.power is not Power.ATTACK or self.seating.guards.isdisjoint(alive)
            if unguarded or self.random() < HUNT:
                return exposed
            return self._outside(spared | {exposed})
        if self.marked and (marked := self.marked.intersection(alive) - spared):
            return min(marked)
        return self._outside(spared)

    def _for_town(self, actor: Actor, exposed: int | None, picks: Mapping[str, int]) -> int | None:
        if actor.power is Power.PROTECT or actor.power is Power.SHELTER:
            if exposed is not None and self.random() < GUARD:
                return exposed
            return self._other_than(actor.seats if actor.power is Power.SHELTER else ())
        if actor.power is Power.HEAL:
            victim = picks.get(self.seating.role_set.pack)
            return victim if victim in actor.seats or victim == exposed or self.random() < HEAL else None
        if actor.power is Power.BLOCK or self._named(actor.seats) or self.random() < HUNCH:
            return self._suspect(actor.seats)
        return None

    def _named(self, but: Collection[int]) -> list[int]:
        named = (self.told & self.seating.suspects) - self.speakers
        return sorted(named.intersection(self.alive).difference(but)) if named else []

    def _suspect(self, but: Collection[int]) -> int:
        """Whom the town would be rid of, going by what it has been told."""
        if named := self._named(but):
            return self.any_of(named)
        # With the pack gone only loners are sought, and an inspection does not tell them from the town.
        trusted = self.speakers if self.seating.pack.isdisjoint(self.alive) else self.told
        doubted = [seat for seat in self.alive if seat not in trusted and seat not in but]
        return self.any_of(doubted) if doubted else self._other_than(self.speakers.union(but))

    def _spared_by_pack(self) -> frozenset[int]:
        pack = self.seating.pack
        return pack if pack.isdisjoint(self.lovers) else pack.union(self.lovers)

    def _outside(self, spared: Collection[int]) -> int:
        """Somebody outside the pack, and if possible none of the others whom it would spare."""
        alive, pack = self.alive, self.seating.pack
        chosen = [seat for seat in alive if seat not in spared]
        return self.any_of(chosen or [seat for seat in alive if seat not in pack] or alive)

    def _other_than(self, never: Collection[int]) -> int:
        while (seat := self.any_of(self.alive)) in never and not set(never).issuperset(self.alive):
            pass
        return seat


class BlindGame(InformedGame):
    """The `blind` model: the town's investigators never speak."""

    def speak(self) -> None:
        return
