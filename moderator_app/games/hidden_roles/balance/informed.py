"""The `informed` model: blind play, but for investigators who speak up. docs/balance.md gives the reasons."""

from collections.abc import Collection
from random import Random

from moderator_app.games.hidden_roles.balance.game import SimulatedGame
from moderator_app.games.hidden_roles.balance.seating import Seating
from moderator_app.games.hidden_roles.rules.deck import Call
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.night import Night
from moderator_app.games.hidden_roles.rules.power import Actor, Question
from moderator_app.games.hidden_roles.rules.resolution import Made
from moderator_app.games.hidden_roles.rules.sides import Side

TRUST = 0.8  # A day's vote follows a living investigator who has spoken.
GUARD = 0.8  # Each of the town's guards spends a night on that investigator.
HUNT = 0.5  # The pack attacks that investigator although a guard is still in the game.
HUNCH = 0.2  # One of the town attacks or poisons although nobody has been named.
PUSH = 0.3  # The votes that an accusation adds decide the day.
TIE = 0.15  # A day's first ballot ties, where somebody leaves in a tie's place.


class InformedGame(SimulatedGame):
    """Cards are shown on leaving, so everyone knows which roles are still in. It is each power's `Mind`."""

    def __init__(self, seating: Seating, rng: Random, rules: HouseRules) -> None:
        super().__init__(seating, rng, rules)
        # By the call's key: those of whom it has learnt something. The town's also found these guilty.
        self.inspected: dict[str, set[int]] = {}
        self.guilty: set[int] = set()
        # The investigators who have spoken, and with them all whose results they have told.
        self.speakers: set[int] = set()
        self.told: set[int] = set(seating.open)
        # Whom the pack has found by an inspection of its own.
        self.marked: set[int] = set()
        self.silenced: Collection[int] = ()
        self.accused: Collection[int] = ()

    def speak(self) -> None:
        """An investigator tells all on finding a suspect or clearing half the table, and daily after that."""
        alive = self.alive
        for actor in self.seating.investigators:
            if holders := actor.seats.intersection(alive).difference(self.silenced):
                known = self.inspected.setdefault(actor.key, set()).intersection(alive)
                enough = known & self.guilty or 2 * (len(known) + len(holders)) >= len(alive)
                if enough or holders & self.speakers:
                    self.speakers |= holders
                    self.told |= known | holders

    def vote(self) -> int:
        for seats, probability in ((self.seating.scapegoats, TIE), (self.accused, PUSH)):
            if seats and (living := sorted(set(seats).intersection(self.alive))) and self.chance(probability):
                return self.any_of(living)
        self.told.update(seat for seat in self.pardoned if self.dealt[seat].side is Side.TOWN)
        # An investigator who has left is proved by their card.
        if not self.told or (not self.speakers.isdisjoint(self.alive) and not self.chance(TRUST)):
            return self.any_of(self.alive)
        return self._suspect(())

    def shoot(self, shooter: int) -> int:
        side = self.roles[shooter].side
        if side is Side.PACK:
            return self._outside(self._spared_by_pack())
        return self._suspect(()) if side is Side.TOWN else self.any_of(self.alive)

    def choose(self, call: Call, actor: Actor) -> int | None:
        return call.ability.power.simulate(self, actor)

    def learn(self, night: Night, made: Made) -> None:
        self.silenced, self.accused = night.silenced, night.accused
        for call, pick in made:
            if isinstance(power := call.ability.power, Question) and not pick.void:
                cleared, suspected = power.deduce(night, pick)
                self.inspected.setdefault(call.key, set()).update(cleared, suspected)
                if call.role.side is Side.PACK:
                    self.marked.update(suspected)
                elif call.role.side is Side.TOWN and not call.ability.seeks:
                    self.guilty.update(suspected)

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def friend(self, actor: Actor, not_self: bool = False) -> int | None:
        if actor.side is Side.PACK:
            return self.any_of([seat for seat in self.alive if seat in self.seating.pack])
        if actor.side is not Side.TOWN:
            return min(actor.seats.intersection(self.alive))
        if (exposed := self._exposed()) is not None and self.chance(GUARD):
            return exposed
        return self._other_than(actor.seats if not_self else ())

    def enemy(self, actor: Actor, can_be_saved: bool = False) -> int | None:
        if actor.side is Side.TOWN:
            return self._suspect(actor.seats)
        if actor.side is not Side.PACK:
            return self._other_than(actor.seats)
        alive, spared, exposed = self.alive, self._spared_by_pack(), self._exposed()
        if exposed is not None and exposed not in spared:
            unguarded = not can_be_saved or self.seating.guards.isdisjoint(alive)
            return exposed if unguarded or self.chance(HUNT) else self._outside(spared | {exposed})
        if self.marked and (marked := self.marked.intersection(alive) - spared):
            return min(marked)
        return self._outside(spared)

    def has_grounds(self, actor: Actor) -> bool:
        return actor.side is not Side.TOWN or bool(self._named(actor.seats)) or self.chance(HUNCH)

    def stranger(self, actor: Actor) -> int | None:
        known = self.inspected.get(actor.key, set()) | (
            self.seating.pack if actor.side is Side.PACK else actor.seats
        )
        unknown = [seat for seat in self.alive if seat not in known]
        return self.any_of(unknown) if unknown else None

    def is_precious(self, actor: Actor, seat: int) -> bool:
        return seat in actor.seats or seat == self._exposed()

    def victim(self) -> int | None:
        return self.victims[0] if self.victims else None

    def _exposed(self) -> int | None:
        return min(self.speakers.intersection(self.alive), default=None) if self.speakers else None

    def _named(self, but: Collection[int]) -> list[int]:
        named = (self.told & self.guilty) - self.speakers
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
