"""A simulated game's course. Subclasses make the choices."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random

from moderator_app.games.hidden_roles.balance.seating import Seating
from moderator_app.games.hidden_roles.rules.winning import winner


class SimulatedGame(ABC):
    def __init__(self, seating: Seating, rng: Random, night_first: bool = False) -> None:
        self.seating = seating
        self.night_first = night_first
        # Only `random()` is promised to give the same numbers in every version of Python.
        self.random = rng.random
        self.alive = list(range(len(seating.roles)))
        self.lovers: tuple[int, ...] = ()
        if seating.has_lovers:
            first = self.any_of(self.alive)
            self.lovers = first, self.any_of([seat for seat in self.alive if seat != first])

    @abstractmethod
    def speak(self) -> None:
        """The talk before a vote."""

    @abstractmethod
    def vote(self) -> int: ...

    @abstractmethod
    def pick(self) -> Mapping[str, int]:
        """A night's picks, by the keys of their calls."""

    @abstractmethod
    def shoot(self, shooter: int) -> int: ...

    def play(self) -> str:
        if self.night_first and (won := self.night()):
            return won
        while True:
            self.speak()
            voted_out = self.vote()
            if voted_out in self.seating.jesters:
                return self.seating.roles[voted_out].id
            if won := self._lose({voted_out}) or self.night():
                return won

    def any_of(self, seats: Sequence[int]) -> int:
        return seats[int(self.random() * len(seats))]

    def night(self) -> str | None:
        return self._lose(self.seating.hit(self.pick(), self.alive))

    def _lose(self, leavers: set[int]) -> str | None:
        """Takes them out with their lovers and whoever they shoot, and returns the winner if there is one."""
        alive, seating = self.alive, self.seating
        shooters: list[int] = []
        while True:
            if not leavers.isdisjoint(self.lovers):
                leavers.update(self.lovers)
            for seat in leavers:
                alive.remove(seat)
            if seating.armed:
                shooters += sorted(leavers & seating.armed)
            if not (shooters and alive):
                break
            leavers = {self.shoot(shooters.pop(0))}
        if 0 < 2 * len(seating.pack.intersection(alive)) < len(alive):
            return None  # The pack is neither gone nor half the table.
        return winner(seating.role_set, seating.roles, alive, self.lovers)
