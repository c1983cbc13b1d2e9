"""The named decks: a few for each set and size, found by a seeded search and stored with their figures."""

import csv
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from moderator_app.games.hidden_roles.balance.simulation import running_tallies
from moderator_app.games.hidden_roles.balance.stored import FOLDER
from moderator_app.games.hidden_roles.balance.tally import FAIR_GAP, Tally
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.powers import INSPECT, PROTECT
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.sets.catalogue import deck_of, offered
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _

GAMES = 2400
_BATCH = 150
# A deck is kept only if its gap is under the line by this many standard errors.
_MARGIN = 2.5
_ATTEMPTS = 60
_INSPECTOR, _PROTECTOR = "inspector", "protector"


@dataclass(frozen=True, slots=True)
class Theme:
    title: Text
    # Beside the inspector, it takes these roles for up to `share` of the seats. With none, it is plain.
    pool: Sequence[str] = ()
    share: float = 0


# For a plain deck, from the best to the last resort.
_PLAIN = [
    (_INSPECTOR, _PROTECTOR),
    (_INSPECTOR,),
    (_INSPECTOR, _PROTECTOR, "hunter"),
    (_INSPECTOR, "elder"),
    (_INSPECTOR, _PROTECTOR, "elder"),
    (_INSPECTOR, _PROTECTOR, "mayor"),
    (_INSPECTOR, "miller"),
    (_PROTECTOR,),
    (),
]
_INFORMERS = (
    "tracker",
    "watcher",
    "medium",
    "oracle",
    "fox",
    "miller",
    "godfather",
    "framer",
    "sorcerer",
    _PROTECTOR,
)
_CHANGERS = (
    "cursed",
    "wild_child",
    "traitor",
    "apprentice",
    "infector",
    "minion",
    "madman",
    "elder",
    _PROTECTOR,
)
_LOUD = ("bodyguard", "jailer", "vigilante", "raven", "bear_tamer", "prince", "idiot", "mayor", "scapegoat")
_WILD = ("silencer", "consort", "wolf_king", "cub", "witch", "hunter", "cupid")
THEMES = {
    "first": Theme(_("First game")),
    "clues": Theme(_("Clues"), _INFORMERS, 0.5),
    "turncoats": Theme(_("Turncoats"), _CHANGERS, 0.5),
    "chaos": Theme(_("Chaos"), tuple(dict.fromkeys((*_INFORMERS, *_CHANGERS, *_LOUD, *_WILD))), 0.8),
}


@cache
def named_decks(role_set: RoleSet, players: int) -> Mapping[str, tuple[Deck, Tally]]:
    """By the theme's key. A size for which the search found no fair deck has none of that name."""
    lines = (FOLDER / f"{role_set.id}-named.csv").read_text(encoding="utf-8").splitlines()
    return {
        theme: (deck_of(role_set, {}, _pairs(cards)), Tally(_pairs(wins), role_set.town, role_set.pack))
        for _players, theme, cards, wins in csv.reader(
            line for line in lines if line.startswith(f"{players},")
        )
    }


def rows(role_set: RoleSet, players: int) -> Iterator[str]:
    """Searches afresh, for the stored file."""
    for key, theme in THEMES.items():
        if found := _search(role_set, players, theme):
            deck, tally = found
            cards = " ".join(f"{role.id}={count}" for role, count in deck.counts)
            wins = " ".join(f"{side}={won}" for side, won in tally.wins.items())
            yield f"{players},{key},{cards},{wins}\n"


def _pairs(written: str) -> dict[str, int]:
    return {key: int(count) for key, count in (pair.split("=") for pair in written.split())}


def _search(role_set: RoleSet, players: int, theme: Theme) -> tuple[Deck, Tally] | None:
    rng, tried = Random(f"{role_set.id} {players} {theme.title.message}"), dict[Deck, Tally]()
    ids = {_INSPECTOR: role_set.town_role(INSPECT).id, _PROTECTOR: role_set.town_role(PROTECT).id}
    pack = max(1, players // 4)
    for attempt in range(_ATTEMPTS):
        # Fewer special roles are tried only after the full number has failed for a while.
        size = max(round(players * theme.share) - 1 - attempt // 20, 1)
        drawn = (_INSPECTOR, *sorted(theme.pool, key=lambda _role: rng.random())[:size])
        specials = [
            ids.get(role, role) for role in (drawn if theme.pool else _PLAIN[attempt // 4 % len(_PLAIN)])
        ]
        if deck := _legal(role_set, players, pack, specials):
            tally = tried[deck] = tried.get(deck) or _rated(deck)
            if tally.games >= GAMES and abs(tally.lead) + _MARGIN * tally.lead_error <= FAIR_GAP:
                return deck, tally
            pack = min(max(1, pack + (1 if tally.lead > 0 else -1)), (players - 1) // 2)
    return None


def _legal(role_set: RoleSet, players: int, pack: int, specials: Sequence[str]) -> Deck | None:
    counts = Counter(specials)
    counts[role_set.pack_role.id] = max(
        pack - sum(offered(role_set)[role].side is Side.PACK for role in specials), 0
    )
    counts[role_set.filler.id] = players - counts.total()
    deck = deck_of(role_set, {}, counts)
    try:
        deck.check()
    except Refusal:
        return None
    return deck if deck.players == players else None


def _rated(deck: Deck) -> Tally:
    """Stops early on a deck that is unlikely to pass."""
    tallies = running_tallies(deck, deck.role_set.usual_rules, _BATCH)
    return next(
        each for each in tallies if each.games >= GAMES or abs(each.lead) - each.lead_error > FAIR_GAP * 0.6
    )
