"""What was made of a paste."""

from collections.abc import Iterable
from dataclasses import dataclass, field


@dataclass(slots=True)
class Reading:
    names: list[str] = field(default_factory=list)
    # Might be names too.
    others: list[str] = field(default_factory=list)
    # False once anything was dropped, split or guessed at that is not plain decoration.
    sure: bool = True
    # For a table: a title for each column that could hold the names, by its place, and the one that was read.
    columns: dict[int, str] = field(default_factory=dict)
    column: int | None = None
    # Nothing says which column holds the names.
    tied: bool = False

    def add(self, part: "Reading") -> None:
        self.names += part.names
        self.others += part.others
        self.sure &= part.sure

    def offer(self, part: "Reading") -> None:
        """Keeps all that `part` found as possible names only."""
        self.others += part.names + part.others
        self.sure &= not part.names


def joined(parts: Iterable[Reading]) -> Reading:
    whole = Reading()
    for part in parts:
        whole.add(part)
    return whole
