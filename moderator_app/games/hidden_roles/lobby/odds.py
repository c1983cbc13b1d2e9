"""Each side's chances with the lobby's deck, in words and shares."""

from dataclasses import dataclass
from itertools import accumulate

from moderator_app.games.hidden_roles.balance.estimates import cannot_rate, estimate, known
from moderator_app.games.hidden_roles.balance.seating import model_rules
from moderator_app.games.hidden_roles.balance.tally import Tally
from moderator_app.games.hidden_roles.lobby.view import LobbyView
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.story.wording import ending, side_words
from moderator_app.text import Text, _

# A smaller share would read as 0%.
_VISIBLE = 0.005


@dataclass(frozen=True, slots=True)
class Chance:
    title: Wording
    side: str
    share: float
    # The sum of the shares before it.
    start: float


@dataclass(frozen=True, slots=True)
class Odds:
    """No chances, if the model cannot rate the deck."""

    chances: tuple[Chance, ...]
    caveat: Text
    # The whole of it, for a leader in a hurry.
    word: Text
    warnings: tuple[Text, ...]


def known_odds(lobby: LobbyView) -> Odds | None:
    """None if it would take a simulation."""
    if reason := cannot_rate(lobby.deck):
        return Odds((), reason, _("Not rated"), lobby.warnings)
    tally = known(lobby.deck, lobby.rules)
    return _worded(lobby, tally) if tally else None


def estimated_odds(lobby: LobbyView) -> Odds:
    return known_odds(lobby) or _worded(lobby, estimate(lobby.deck, lobby.rules))


def _worded(lobby: LobbyView, tally: Tally) -> Odds:
    deck = lobby.deck
    shares = {winner: share for winner, share in tally.odds.items() if share >= _VISIBLE}
    chances = tuple(
        Chance(side_words(deck, winner).title, ending(deck, winner).side, share, start)
        for (winner, share), start in zip(
            shares.items(), accumulate(shares.values(), initial=0.0), strict=False
        )
    )
    caveat = _(
        "Chances to win, ±{error}%, by a model with the usual house rules. Real tables differ.",
        error=max(1, round(100 * tally.error)),
    )
    if tally.is_fair:
        return Odds(chances, caveat, _("Fair"), lobby.warnings)
    return Odds(chances, caveat, _("Lopsided"), (_lopsided(lobby, tally), *lobby.warnings))


def _lopsided(lobby: LobbyView, tally: Tally) -> Text:
    role_set = lobby.role_set
    if lobby.is_recommended and model_rules(lobby.deck, lobby.rules) == role_set.usual_rules:
        return _("No deck is fair for this many players. This is the closest.")
    ahead = side_words(lobby.deck, role_set.town if tally.lead > 0 else role_set.pack)
    return _("A lopsided deck. The side that it favours: {side}.", side=ahead.title)
