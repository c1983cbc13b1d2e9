from collections.abc import Mapping
from functools import cache

from moderator_app.games.bugfix.balance.decks import TABLE_SIZES, choice_of, deck_of
from moderator_app.games.bugfix.balance.odds import Tally
from moderator_app.games.bugfix.deck import Deck
from moderator_app.games.hidden_roles.balance import stored
from moderator_app.games.hidden_roles.sets import BUGFIX

DATA = stored.path_of(BUGFIX, TABLE_SIZES[0])


@cache
def stored_tallies() -> Mapping[Deck, Tally]:
    return from_csv(DATA.read_text(encoding="utf-8"))


def from_csv(text: str) -> dict[Deck, Tally]:
    tallies = stored.from_csv(BUGFIX, text.splitlines())
    return {deck_of(choice): Tally.of(tally) for choice, tally in tallies.items()}


def to_csv(tallies: Mapping[Deck, Tally]) -> str:
    return stored.to_csv({choice_of(deck): tally.general for deck, tally in tallies.items()})
