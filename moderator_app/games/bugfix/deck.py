"""A deck as a number of Bugs and a set of special roles, within the release's table sizes."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from moderator_app.games.bugfix.roles import RECORDS, SPECIALS, Role
from moderator_app.games.hidden_roles.rules import deck
from moderator_app.games.hidden_roles.sets import BUGFIX
from moderator_app.refusal import Refusal
from moderator_app.text import _, ngettext

MIN_PLAYERS = 7
MAX_PLAYERS = 20
PUBLISHED_MAX = 13


@dataclass(frozen=True, slots=True)
class Deck:
    """Developers fill whatever the Bugs and the special roles leave."""

    players: int
    bugs: int
    specials: frozenset[Role]

    @classmethod
    def of(cls, roles: Iterable[Role]) -> "Deck":
        counts = Counter(roles)
        for role in SPECIALS:
            if counts[role] > 1:
                raise Refusal(
                    _("A deck has at most one card of this role: {role}.", role=RECORDS[role].title)
                )
        return cls(counts.total(), counts[Role.BUG], frozenset(role for role in SPECIALS if counts[role]))

    @property
    def counts(self) -> dict[Role, int]:
        """The roles that are in the deck, in night order."""
        counts = {Role.BUG: self.bugs} | {role: 1 for role in SPECIALS if role in self.specials}
        counts[Role.DEVELOPER] = self.players - self.bugs - len(self.specials)
        return {role: count for role, count in counts.items() if count > 0}

    @property
    def cards(self) -> tuple[Role, ...]:
        return tuple(role for role, count in self.counts.items() for _copy in range(count))

    @property
    def most_bugs(self) -> int:
        return (self.players - 1) // 2

    @property
    def engine(self) -> deck.Deck:
        return deck.Deck.of(BUGFIX, ((RECORDS[role], count) for role, count in self.counts.items()))

    def check(self) -> None:
        check_players(self.players)
        self.engine.check()

    def deal(self, rng: Random) -> tuple[Role, ...]:
        return tuple(rng.sample(self.cards, self.players))


def check_players(count: int) -> None:
    if count < MIN_PLAYERS:
        raise Refusal(
            ngettext(
                "{game} needs at least {least} players: add {n} more player.",
                "{game} needs at least {least} players: add {n} more players.",
                MIN_PLAYERS - count,
                game=BUGFIX.words.title,
                least=MIN_PLAYERS,
            )
        )
    if count > MAX_PLAYERS:
        raise Refusal(_("Bugfix seats at most {most} players, not {count}.", most=MAX_PLAYERS, count=count))
