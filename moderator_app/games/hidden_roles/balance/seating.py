"""What all the simulated games of one deck share, worked out once for each way that its roles can lie."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.power import Actor, Question
from moderator_app.games.hidden_roles.rules.powers import SHOT
from moderator_app.games.hidden_roles.rules.roles import Role, Trait
from moderator_app.games.hidden_roles.rules.sides import Side

_REMEMBERED = 500


def model_rules(deck: Deck, rules: HouseRules) -> HouseRules:
    """The set's usual rules, but for the two that move the odds most."""
    return replace(deck.role_set.usual_rules, first_night=rules.first_night, ending=rules.ending)


class Seating:
    def __init__(self, deck: Deck, roles: Sequence[Role] | None = None) -> None:
        self.deck = deck
        self.roles = roles = roles or deck.cards
        self.pack, self.allies, self.jesters = (
            frozenset(seat for seat, role in enumerate(roles) if role.side is side)
            for side in (Side.PACK, Side.ALLY, Side.JESTER)
        )
        self.armed, self.avenged, self.scapegoats = (
            frozenset(seat for seat, role in enumerate(roles) if role.has(what))
            for what in (SHOT, Trait.AVENGED, Trait.LEAVES_FOR_A_TIE)
        )
        self.lives = {seat: role.lives for seat, role in enumerate(roles) if role.lives}
        self.first_picks = [
            (seat, role.first_pick.power) for seat, role in enumerate(roles) if role.first_pick
        ]
        self.open = [seat for seat, role in enumerate(roles) if role.votes != 1 and role.side is Side.TOWN]
        self.calls = [
            (
                call,
                Actor(
                    call.key,
                    call.role.side,
                    frozenset(s for s, role in enumerate(roles) if role.id in call.held_by),
                ),
            )
            for call in deck.calls
        ]
        town = [(call, actor) for call, actor in self.calls if actor.side is Side.TOWN]
        self.investigators = [
            actor for call, actor in town if isinstance(call.power, Question) and not call.ability.seeks
        ]
        self.guards = frozenset(seat for call, actor in town if call.power.guards for seat in actor.seats)
        self._changed: dict[tuple[tuple[int, str], ...], Seating] = {}

    def after(self, changes: Mapping[int, Role]) -> "Seating":
        key = tuple((seat, role.id) for seat, role in changes.items())
        if key not in self._changed:
            if len(self._changed) > _REMEMBERED:
                self._changed.clear()
            self._changed[key] = Seating(
                self.deck, [changes.get(seat, role) for seat, role in enumerate(self.roles)]
            )
        return self._changed[key]
