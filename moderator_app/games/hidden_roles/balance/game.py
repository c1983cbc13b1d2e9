"""A simulated game's course, by the engine's own rules. Subclasses make the choices."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from random import Random

from moderator_app.games.hidden_roles.balance.seating import Seating
from moderator_app.games.hidden_roles.rules.changes import changed
from moderator_app.games.hidden_roles.rules.deck import SECOND, Call
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.night import Night
from moderator_app.games.hidden_roles.rules.power import Actor, Aim, Question
from moderator_app.games.hidden_roles.rules.powers import LINK
from moderator_app.games.hidden_roles.rules.resolution import Made, work_out
from moderator_app.games.hidden_roles.rules.roles import Role, Trait
from moderator_app.games.hidden_roles.rules.winning import winner


class SimulatedGame(ABC):
    def __init__(self, seating: Seating, rng: Random, rules: HouseRules) -> None:
        self.seating, self.rules, self.role_set = seating, rules, seating.deck.role_set
        self.dealt = self.roles = seating.roles
        self.last_standing: Sequence[Role] = self.dealt
        # Only `random()` is promised to give the same numbers in every version of Python.
        self.random = rng.random
        self.alive = list(range(len(seating.roles)))
        self.used: dict[str, int] = {}
        self.spent: set[str] = set()
        self.lives_spent: list[int] = []
        self.pardoned: list[int] = []
        self.picks: dict[str, int] = {}
        self.victims: list[int] = []
        self.voted_out: tuple[int, ...] = ()
        self.avenging = False
        self.lovers: tuple[int, ...] = ()
        self.model: int | None = None
        for holder, power in seating.first_picks:
            first = self.any_of(self.alive) if power is LINK else holder
            other = self.any_of([seat for seat in self.alive if seat != first])
            self.lovers, self.model = ((first, other), self.model) if power is LINK else (self.lovers, other)

    @abstractmethod
    def speak(self) -> None:
        """The talk before a vote."""

    @abstractmethod
    def vote(self) -> int: ...

    @abstractmethod
    def choose(self, call: Call, actor: Actor) -> int | None: ...

    @abstractmethod
    def learn(self, night: Night, made: Made) -> None: ...

    @abstractmethod
    def shoot(self, shooter: int) -> int: ...

    def play(self) -> str:
        won = self.night() if self.rules.first_night == "full" else None
        while not won:
            won = self.day() or self.night()
        return won

    def day(self) -> str | None:
        self.speak()
        seat = self.vote()
        role = self.roles[seat]
        if role.pardons > self.pardoned.count(seat):
            self.pardoned.append(seat)
            self.voted_out = ()
        else:
            self.voted_out = (seat,)
        return role.id if seat in self.seating.jesters else self._lose(set(self.voted_out))

    def pick(self) -> dict[str, int]:
        """A night's picks, by the keys of their calls."""
        alive, last_night = self.alive, self.picks
        self.picks, self.victims = {}, []
        for call, actor in self.seating.calls:
            key, ability = call.key, call.ability
            idle = actor.seats.isdisjoint(alive) or key in self.spent or not ability.power.points
            if (
                idle
                or (key == SECOND and ability.shared and not self.avenging)
                or (seat := self.choose(call, actor)) is None
            ):
                continue
            aim = Aim(seat, actor.seats, self.rules, ability.words, last_night.get(key), self.victims)
            if ability.power.objection(aim) or (ability.shared and seat in self.victims):
                others = [
                    each for each in alive if each != seat and not (ability.shared and each in actor.seats)
                ]
                aim.seat = self.any_of(others) if others else seat
                if aim.seat == seat or ability.power.objection(aim):
                    continue
            self.picks[key] = aim.seat
            if ability.shared:
                self.victims.append(aim.seat)
        return self.picks

    def night(self) -> str | None:
        picks, alive, seating = self.pick(), self.alive, self.seating
        calls = [
            (call, sorted(holders))
            for call, actor in seating.calls
            if (call.key in picks or not (call.ability.power.points or call.key in self.spent))
            and (holders := actor.seats.intersection(alive))
        ]
        has_life = [seat for seat, lives in seating.lives.items() if lives > self.lives_spent.count(seat)]
        night, made = work_out(self.roles, alive, calls, picks, has_life, self.voted_out)
        self.lives_spent += night.spent_lives
        for call, pick in made:
            power, uses = call.ability.power, call.ability.uses
            if uses:
                self.used[call.key] = self.used.get(call.key, 0) + 1
            ends = (
                isinstance(power, Question) and not pick.void and power.is_spent_by(power.answer(night, pick))
            )
            if ends or (uses and self.used[call.key] == uses):
                self.spent.add(call.key)
        self.learn(night, made)
        self.avenging = False
        return self._lose(night.hit, night.turning)

    def votes_of(self, seat: int) -> int:
        lost = seat in self.pardoned and self.dealt[seat].has(Trait.LOSES_VOTE_BY_PARDON)
        return 0 if lost else self.dealt[seat].votes

    def any_of(self, seats: Sequence[int]) -> int:
        return seats[int(self.random() * len(seats))]

    def _lose(self, leavers: set[int], turning: Collection[int] = ()) -> str | None:
        """Takes them out with their lovers and whoever they shoot, and returns the winner if there is one."""
        alive, seating = self.alive, self.seating
        shooters: list[int] = []
        gone: list[int] = []
        while True:
            if not leavers.isdisjoint(self.lovers):
                leavers.update(self.lovers)
            for seat in leavers:
                alive.remove(seat)
            gone += leavers
            if seating.armed:
                shooters += sorted(leavers & seating.armed)
            if not (shooters and alive):
                break
            leavers = {self.shoot(shooters.pop(0))}
        self.avenging = self.avenging or not seating.avenged.isdisjoint(gone)
        if seating.deck.can_change and (
            changes := changed(seating.deck, self.roles, alive, turning, self.model)
        ):
            self.seating = seating = seating.after(changes)
            self.roles = seating.roles
        if not seating.allies and 0 < 2 * len(seating.pack.intersection(alive)) < len(alive):
            return None  # The pack is neither gone nor half the table.
        if not self.role_set.published:
            self.last_standing = [self.roles[seat] for seat in gone]
        return winner(self)
