"""The choices on the screen where the leader reviews an unclear paste."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import count

from moderator_app.names import MAX_NAME, name_key
from moderator_app.names.pastes.reading import Reading
from moderator_app.text import Text, _

# Far more than a table seats, so that a longer paste can still be cut down here.
_MOST_FOUND = 120


@dataclass(frozen=True, slots=True)
class Offer:
    name: str
    ticked: bool
    note: Text | None = None


@dataclass(frozen=True, slots=True)
class Review:
    found: list[Offer]
    others: list[Offer]

    @property
    def ticks(self) -> dict[str, bool]:
        return {offer.name: offer.ticked for offer in self.found + self.others}

    def changes(self, ticked: Collection[str]) -> dict[str, bool]:
        """Where the leader's ticks differ from the reader's."""
        return {name: not was for name, was in self.ticks.items() if was != (name in ticked)}


def review_of(reading: Reading, seated: Sequence[str], changes: dict[str, bool]) -> Review:
    """A namesake is offered with a number, unticked: it is either a second person or the same one again."""
    at_table = set(map(name_key, seated))
    names = reading.names[:_MOST_FOUND]
    taken = at_table | set(map(name_key, names + reading.others))
    seen: set[str] = set()
    found = []
    for name in names:
        key = name_key(name)
        if len(name) > MAX_NAME:
            start = name[:MAX_NAME].strip()
            found.append(Offer(start, changes.get(start, False), _("Too long, so cut short")))
        elif key in seen or key in at_table:
            note = _("{name} is already at the table", name=name) if key in at_table else _("Listed twice")
            numbered = _numbered(name, taken)
            taken.add(name_key(numbered))
            found.append(Offer(numbered, changes.get(numbered, False), note))
        else:
            found.append(Offer(name, changes.get(name, True)))
        seen.add(key)
    others = [Offer(name, changes.get(name, False)) for name in unseated(reading.others, seated)]
    return Review(found, others)


def unseated(names: Iterable[str], seated: Sequence[str]) -> list[str]:
    at_table = set(map(name_key, seated))
    return [name for name in names if name_key(name) not in at_table]


def _numbered(name: str, taken: Collection[str]) -> str:
    numbered = (f"{name[: MAX_NAME - 4]} {number}" for number in count(2))
    return next(each for each in numbered if name_key(each) not in taken)
