"""The decks of 7 to 20 players, and their form in the engine."""

from collections.abc import Iterator

from moderator_app.games.bugfix.deck import Deck
from moderator_app.games.bugfix.roles import SPECIALS, Role
from moderator_app.games.hidden_roles.balance.choices import Choice, legal_choices
from moderator_app.games.hidden_roles.balance.stored import IN_FULL
from moderator_app.games.hidden_roles.sets import BUGFIX

TABLE_SIZES = IN_FULL[BUGFIX.id]


def legal_decks(players: int) -> Iterator[Deck]:
    return map(deck_of, legal_choices(BUGFIX, players))


def deck_of(choice: Choice) -> Deck:
    return Deck(choice.players, choice.pack_cards, frozenset(map(Role, choice.specials)))


def choice_of(deck: Deck) -> Choice:
    specials = tuple(role.value for role in SPECIALS if role in deck.specials)
    return Choice(BUGFIX, deck.players, deck.bugs, specials)
