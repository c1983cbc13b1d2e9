"""What a leader who sees every role gets by holding one button."""

from collections.abc import Iterator
from dataclasses import dataclass

from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.resolution import Picks
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.story.announcements import night_title
from moderator_app.games.hidden_roles.story.wording import arrow, label, side_words
from moderator_app.text import Text, _, ngettext

NIGHTS_SHOWN = 5
_ORDER = (Side.PACK, Side.ALLY, Side.ALONE, Side.JESTER, Side.TOWN)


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
        places = {role_id: place for place, role_id in enumerate(position.in_play.cast)}
        cards = [(seat, position.roles[seat], seat in position.alive) for seat in sorted(self.recorded)]
        by_side: dict[str, list[tuple[int, Role, bool]]] = {}
        for card in sorted(cards, key=lambda card: (_ORDER.index(card[1].side), places[card[1].id])):
            by_side.setdefault(role_set.side_of(card[1]), []).append(card)
        return [
            Group(side_words(position.in_play, side).title, players[0][1].side, tuple(players))
            for side, players in by_side.items()
        ]

    @property
    def secrets(self) -> Iterator[Text]:
        position = self.position
        if position.lovers:
            yield _("Lovers: {names}", names=position.names_of(position.lovers))
        if position.model is not None:
            yield _("The model: {name}", name=position.names[position.model])
        for call in position.calls:
            if (left := position.uses_left(call)) is not None:
                yield ngettext("{role}: {n} use left", "{role}: {n} uses left", left, role=label(call))
        for player in (player for player in position.players if player.lives_spent):
            left = max(player.role.lives - player.lives_spent, 0)
            yield ngettext(
                "{name}: {n} spare life left", "{name}: {n} spare lives left", left, name=player.name
            )

    @property
    def nights(self) -> list[tuple[Text, list[Text]]]:
        """Newest first."""
        position = self.position
        picks = [self.tonight, *(night.picks for night in position.nights[: -NIGHTS_SHOWN - 1 : -1])]
        nights = [(night_title(position.day - ago), self._lines(each)) for ago, each in enumerate(picks)]
        return [night for night in nights if night[1]][:NIGHTS_SHOWN]

    def _lines(self, picks: Picks) -> list[Text]:
        made = (call for call in self.position.in_play.calls if call.key in picks)
        return [arrow(label(call), self.position.names[picks[call.key]]) for call in made]
