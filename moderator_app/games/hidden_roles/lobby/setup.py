"""A table's settings, read as what they mean for its set and its players.

| Key | Holds |
|---|---|
| `cards` | A count for each role but the filler. Without it, the deck is a named one. |
| `named` | Which of those, if not the recommended one. It follows the number of players. |
| `roles` | The table's own, reworded and borrowed roles, as a record has them, in the leader's order |
| `kept` | Earlier decks of any set, newest first, each with its `game` and `cards` |
| `rules`, `options` | The house rules and the way to play, where they were chosen |
| `voice` | That of the last game dealt |
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from random import Random

from moderator_app.games.game import Settings
from moderator_app.games.hidden_roles.balance.estimates import recommended
from moderator_app.games.hidden_roles.balance.named import named_decks
from moderator_app.games.hidden_roles.engine import Deal
from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.flow.state import Lead
from moderator_app.games.hidden_roles.leads import lead_for
from moderator_app.games.hidden_roles.rules.deck import MAX_PLAYERS, MIN_PLAYERS, Deck, check_players
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.words import fill
from moderator_app.games.hidden_roles.sets.catalogue import deck_of, entries_for, find_role
from moderator_app.games.hidden_roles.sets.own import can_be_in, check_number, read_role
from moderator_app.names import name_key
from moderator_app.refusal import Refusal
from moderator_app.text import LANGUAGES, _, ngettext, speaking, translate


@dataclass(frozen=True)
class Setup:
    role_set: RoleSet
    settings: Settings
    players: int

    @cached_property
    def written(self) -> dict[str, Role]:
        entries = (entry for entry in self.settings.get("roles", []) if can_be_in(self.role_set, entry))
        return {entry["id"]: read_role(self.role_set, entry) for entry in entries}

    @cached_property
    def recommended_cards(self) -> dict[str, int]:
        return cards_of(recommended(self.role_set, max(MIN_PLAYERS, min(self.players, MAX_PLAYERS))))

    @cached_property
    def named(self) -> dict[str, dict[str, int]]:
        """The cards of each named deck for this many players."""
        decks = named_decks(self.role_set, max(MIN_PLAYERS, min(self.players, MAX_PLAYERS)))
        return {key: cards_of(deck) for key, (deck, _tally) in decks.items()}

    @property
    def cards(self) -> dict[str, int]:
        if self.lead.cards:
            return dict(self.lead.cards)
        return dict(
            self.settings.get("cards", self.named.get(self.settings.get("named", ""), self.recommended_cards))
        )

    @cached_property
    def deck(self) -> Deck:
        return self.deck_with(self.cards)

    @cached_property
    def listed(self) -> tuple[Role, ...]:
        """The roles that the lobby shows: the set's, the table's own, and those borrowed for this deck."""
        own = (role.id for role in self.written.values() if role.is_own)
        ids = [*(role.id for role in self.role_set.roles), *own, *self.cards]
        return deck_of(self.role_set, self.written, dict.fromkeys(ids, 1)).cards

    @property
    def is_recommended(self) -> bool:
        return cards_of(self.deck) == self.recommended_cards

    @property
    def rules(self) -> HouseRules:
        return self.lead.rules(HouseRules.of({**self.role_set.house_rules, **self.settings.get("rules", {})}))

    @property
    def chosen(self) -> Options:
        options = Options(**self.settings.get("options", {}))
        return (
            options
            if lead_for(options).only_set in (None, self.role_set.id)
            else replace(options, host="leads")
        )

    @property
    def lead(self) -> Lead:
        return lead_for(self.chosen)

    @property
    def options(self) -> Options:
        return self.lead.settled(self.chosen)

    def role(self, role_id: str) -> Role:
        return find_role(self.role_set, self.written, role_id)

    def deck_with(self, cards: Mapping[str, int]) -> Deck:
        filler = {self.role_set.filler.id: (self.lead.players or self.players) - sum(cards.values())}
        return deck_of(self.role_set, self.written, {**cards, **filler})

    def check(self) -> None:
        """Refuses whatever stands in the way of a deal."""
        if self.lead.players not in (None, self.players):
            seated = _(
                "This game seats exactly {seats}, and {count} are ticked. Tap names to change who sits."
            )
            raise Refusal(fill(seated, seats=self.lead.players, count=self.players))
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
        roles = self.deck.roles.values()
        check_number(entries_for(self.role_set, roles))
        for role in roles:
            if reason := self.lead.refuses(role, self.rules):
                raise Refusal(reason)
            if isinstance(role.title, str) and any(
                each is not role and titles_of(role) & titles_of(each) for each in roles
            ):
                raise Refusal(
                    _("Two roles in this deck have one name: {role}. Rename one of them.", role=role.title)
                )

    def deal(self, names: Sequence[str], rng: Random) -> Deal:
        self.check()
        roles = self.deck.cards if self.options.paper else self.deck.deal(rng)
        position = Position.dealt(names, roles, self.deck, self.rules, self.settings.get("voice"))
        return Deal.of(position, self.chosen, rng.getrandbits(32))


def titles_of(role: Role) -> set[str]:
    """A table's own title clashes with ours in any language, since each phone has its own."""
    return {name_key(role.title)} if isinstance(role.title, str) else _translated(role.title.message)


@cache
def _translated(title: str) -> set[str]:
    titles = set()
    for language in LANGUAGES:
        with speaking(language):
            titles.add(name_key(translate(title)))
    return titles


def cards_of(deck: Deck) -> dict[str, int]:
    return {role.id: count for role, count in deck.counts if role.id != deck.role_set.filler.id}
