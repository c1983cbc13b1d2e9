"""What a leader who sees every role gets by holding one button."""

from collections.abc import Iterator
from dataclasses import dataclass

from moderator_app.games.hidden_roles.rules.night import Picks
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.roles import Role, Side
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.views.announcements import night_title
from moderator_app.games.hidden_roles.views.wording import label, side_words
from moderator_app.text import Text, _

NIGHTS_SHOWN = 5
_ORDER = (Side.PACK, Side.ALONE, Side.JESTER, Side.TOWN)


@dataclass(frozen=True, slots=True)
class Group:
    title: Wording
    side: Side
    # Each seat, its role and whether it is still in.
    players: tuple[tuple[int, Role, bool], ...]


@dataclass(frozen=True, slots=True)
class Peek:
    position: Position
    recorded: frozenset[int]
    tonight: Picks

    @property
    def sides(self) -> list[Group]:
        """The town comes last, and its plain cards last in it: those are what a leader least looks for."""
        position, role_set = self.position, self.position.role_set
        places = {role_id: place for place, role_id in enumerate(position.deck.roles)}
        cards = [(seat, position.roles[seat], seat in position.alive) for seat in sorted(self.recorded)]
        by_side: dict[str, list[tuple[int, Role, bool]]] = {}
        for card in sorted(cards, key=lambda card: (_ORDER.index(card[1].side), places[card[1].id])):
            by_side.setdefault(role_set.side_of(card[1]), []).append(card)
        return [
            Group(side_words(position.deck, side).title, players[0][1].side, tuple(players))
            for side, players in by_side.items()
        ]

    @property
    def nights(self) -> list[tuple[Text, list[Text]]]:
        """Newest first."""
        position = self.position
        picks = [self.tonight, *(night.picks for night in position.nights[: -NIGHTS_SHOWN - 1 : -1])]
        nights = [
            (night_title(position.day - ago), list(self._lines(each))) for ago, each in enumerate(picks)
        ]
        return [night for night in nights if night[1]][:NIGHTS_SHOWN]

    def _lines(self, picks: Picks) -> Iterator[Text]:
        for call in self.position.deck.calls:
            if call.key in picks:
                yield _("{name} → {picked}", name=label(call), picked=self.position.names[picks[call.key]])
