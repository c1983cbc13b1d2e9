"""A table's settings, read as what they mean for its set and its players.

| Key | Holds |
|---|---|
| `cards` | A count for each role but the filler. Without it, the deck is the recommended one. |
| `roles` | The table's own, reworded and borrowed roles, as a record has them, in the leader's order |
| `kept` | Earlier decks of any set, newest first, each with its `game` and `cards` |
| `rules`, `options` | The house rules and the way to play, where they were chosen |
| `voice` | That of the last game dealt |
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from moderator_app.games.game import Entry, Settings
from moderator_app.games.hidden_roles.balance.estimates import recommended
from moderator_app.games.hidden_roles.flow.entries import dealt
from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.rules.deck import MAX_PLAYERS, MIN_PLAYERS, Deck, check_players
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Power, Role
from moderator_app.games.hidden_roles.sets.own import (
    BUILT_IN,
    can_be_in,
    check_number,
    deck_of,
    find_role,
    read_role,
)
from moderator_app.refusal import Refusal
from moderator_app.text import _, ngettext


@dataclass(frozen=True)
class Setup:
    role_set: RoleSet
    settings: Settings
    players: int

    @cached_property
    def written(self) -> dict[str, Role]:
        entries = (entry for entry in self.settings.get("roles", []) if can_be_in(self.role_set, entry["id"]))
        return {entry["id"]: read_role(self.role_set, entry) for entry in entries}

    @cached_property
    def recommended_cards(self) -> dict[str, int]:
        return cards_of(recommended(self.role_set, max(MIN_PLAYERS, min(self.players, MAX_PLAYERS))))

    @property
    def cards(self) -> dict[str, int]:
        return dict(self.settings.get("cards", self.recommended_cards))

    @cached_property
    def deck(self) -> Deck:
        return self.deck_with(self.cards)

    @cached_property
    def listed(self) -> tuple[Role, ...]:
        """The roles that the lobby shows: the set's, the table's own, and those borrowed for this deck."""
        own = (role_id for role_id in self.written if role_id not in BUILT_IN)
        ids = [*(role.id for role in self.role_set.roles), *own, *self.cards]
        return deck_of(self.role_set, self.written, dict.fromkeys(ids, 1)).cards

    @property
    def is_recommended(self) -> bool:
        return cards_of(self.deck) == self.recommended_cards

    @property
    def rules(self) -> HouseRules:
        return HouseRules.of({**self.role_set.house_rules, **self.settings.get("rules", {})})

    @property
    def options(self) -> Options:
        return Options(**self.settings.get("options", {}))

    def role(self, role_id: str) -> Role:
        return find_role(self.role_set, self.written, role_id)

    def deck_with(self, cards: Mapping[str, int]) -> Deck:
        filler = {self.role_set.filler.id: self.players - sum(cards.values())}
        return deck_of(self.role_set, self.written, {**cards, **filler})

    def check(self) -> None:
        """Refuses whatever stands in the way of a deal."""
        check_players(self.role_set, self.players)
        if (extra := self.deck.players - self.players) > 0:
            raise Refusal(
                ngettext(
                    "The deck has {n} card more than there are players.",
                    "The deck has {n} cards more than there are players.",
                    extra,
                )
            )
        self.deck.check()
        check_number(self.deck.roles)
        lead = self.options.lead
        unled_nights = lead.narrates or (not lead.sees_all and self.rules.first_night == "full")
        for role in self.deck.roles.values():
            if unled_nights and role.has(Power.BY_HAND):
                raise Refusal(
                    _(
                        "{role}: only a leader who sees every role can settle this pick. "
                        "Choose “I lead”, or take the role out.",
                        role=role.title,
                    )
                )

    def deal(self, names: Sequence[str], rng: Random) -> Entry:
        self.check()
        roles = self.deck.cards if self.options.paper else self.deck.deal(rng)
        position = Position.dealt(names, roles, self.deck, self.rules, self.settings.get("voice"))
        return dealt(position, self.options, rng.getrandbits(32))


def cards_of(deck: Deck) -> dict[str, int]:
    return {role.id: count for role, count in deck.counts if role.id != deck.role_set.filler.id}
