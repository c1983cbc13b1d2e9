from collections.abc import Mapping

from moderator_app.games.bugfix.balance.decks import legal_decks
from moderator_app.games.bugfix.balance.odds import Odds, is_fair, lead
from moderator_app.games.bugfix.balance.stored import stored_tallies
from moderator_app.games.bugfix.deck import Deck, check_players

__all__ = ["best_of", "estimate", "is_fair", "recommended"]


def estimate(deck: Deck) -> Odds:
    """The odds under the `informed` model. An illegal deck is refused."""
    deck.check()
    return stored_tallies()[deck].odds


def recommended(players: int) -> Deck:
    """Without today's preference for a Tester, which changes the deck for seven."""
    check_players(players)
    return best_of({deck: estimate(deck) for deck in legal_decks(players)})


def best_of(rated: Mapping[Deck, Odds]) -> Deck:
    """The fair deck with the most special roles, then the smallest gap. If none is fair, the closest."""

    def rank(deck: Deck) -> tuple[bool, int, float]:
        fair = is_fair(rated[deck])
        return fair, len(deck.specials) if fair else 0, -abs(lead(rated[deck]))

    return max(rated, key=rank)
