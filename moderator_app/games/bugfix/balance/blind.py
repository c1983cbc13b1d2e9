from fractions import Fraction

from moderator_app.games.bugfix.balance.decks import choice_of
from moderator_app.games.bugfix.balance.odds import Odds
from moderator_app.games.bugfix.deck import Deck
from moderator_app.games.bugfix.roles import Role, Winner
from moderator_app.games.hidden_roles.balance import blind
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules

Cards = tuple[Role, ...]


def blind_odds(deck: Deck) -> Odds:
    return {side: float(share) for side, share in exact_odds(deck).items()}


def exact_odds(deck: Deck) -> dict[Winner, Fraction]:
    odds = blind.exact_odds(choice_of(deck).deck, HouseRules())
    return {side: odds[side] for side in Winner}
