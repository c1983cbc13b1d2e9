from moderator_app.games.bugfix.balance.decks import choice_of
from moderator_app.games.bugfix.deck import Deck
from moderator_app.games.bugfix.roles import Role
from moderator_app.games.hidden_roles.balance import notation
from moderator_app.games.hidden_roles.sets import BUGFIX
from moderator_app.refusal import Malformed

EXAMPLE = notation.EXAMPLE


def write_deck(deck: Deck) -> str:
    return notation.write_deck(choice_of(deck).deck)


def read_deck(text: str) -> Deck:
    """Raises `ValueError` for text that is not a deck, and `Refusal` for a deck that breaks a rule."""
    try:
        deck = Deck.of(Role(role.id) for role in notation.read_deck(BUGFIX, text).cards)
    except Malformed as error:
        raise ValueError(str(error)) from None
    deck.check()
    return deck
