from collections.abc import Sequence
from random import Random

from moderator_app.games.bugfix.balance.decks import choice_of
from moderator_app.games.bugfix.deck import Deck
from moderator_app.games.bugfix.roles import Role, Winner
from moderator_app.games.hidden_roles.balance.informed import GUARD, HUNT, TRUST, InformedGame
from moderator_app.games.hidden_roles.balance.seating import Seating

__all__ = ["GUARD", "HUNT", "TRUST", "Game"]


class Game(InformedGame):
    """Names each pick by its role."""

    def __init__(self, roles: Sequence[Role], rng: Random) -> None:
        deck = choice_of(Deck.of(roles)).deck
        super().__init__(Seating(deck, [deck.roles[role] for role in roles]), rng)
        self.roles = roles

    @property
    def tested(self) -> set[int]:
        return self.inspected.setdefault(Role.TESTER, set())

    @tested.setter
    def tested(self, seats: set[int]) -> None:
        self.inspected[Role.TESTER] = seats

    def play(self) -> Winner:
        return Winner(super().play())

    def pick(self) -> dict[str, int]:
        return {Role.BUG if key == Winner.BUGS else Role(key): seat for key, seat in super().pick().items()}

    def night(self) -> str | None:
        picks = {Winner.BUGS if role == Role.BUG else role: seat for role, seat in self.pick().items()}
        return self._lose(self.seating.hit(picks, self.alive))
