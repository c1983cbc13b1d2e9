"""The leader's last word on who leaves, by day as by night."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.views import Button
from moderator_app.games.hidden_roles.rules.day import Day
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.resolution import NightPicks
from moderator_app.text import Text, _


@dataclass(frozen=True)
class Ruled(Entry):
    fact = "ruled"
    also: Sequence[int]
    spared: Sequence[int]

    def undone(self, names: Sequence[str]) -> Text:
        return _("your change to who leaves")


def ruling(
    before: Position, word: Day | NightPicks, struck: Collection[int], living: Collection[int], tap: Tap
) -> Entry | None:
    """Adding someone who was spared, or sparing someone who was added, only takes that word back."""
    if tap.verb not in ("add", "spare"):
        return None
    seat, leaves, also, spared = tap.number(), tap.verb == "add", word.also, word.spared
    before.check_alive(seat)
    if seat in (spared if leaves else also):
        also, spared = also - {seat}, spared - {seat}
    elif leaves and seat in living:
        also |= {seat}
    elif not leaves and seat in struck:
        spared |= {seat}
    else:
        return None
    return Ruled(sorted(also), sorted(spared))


def buttons(
    names: Sequence[str], word: Day | NightPicks, struck: Collection[int], living: Collection[int]
) -> tuple[Button, ...]:
    return tuple(
        Button(f"{'spare' if seat in struck else 'add'}:{seat}", names[seat], seat in struck)
        for seat in sorted({*struck, *living, *word.spared})
    )
