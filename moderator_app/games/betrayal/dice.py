"""The game's dice, rolled here or read from the table."""

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from random import Random

from moderator_app.games.betrayal.reading import plain
from moderator_app.refusal import Malformed, Refusal
from moderator_app.text import _

FACES = (0, 0, 1, 1, 2, 2)
MAX_DICE = 8

# A roll in the log: its faces, such as "0212", if it was made here, and otherwise the typed total.
Written = str | int


@dataclass(frozen=True, slots=True)
class Roll:
    total: int
    faces: tuple[int, ...] = ()


def throw(dice: int, rng: Random) -> str:
    return "".join(str(rng.choice(FACES)) for _die in range(min(dice, MAX_DICE)))


def typed_total(typed: str, dice: int) -> int:
    """A total, or the faces one by one: "5", "2 1 0 2", "2+1+0+2" or "2102"."""
    line = plain(typed)
    words = re.findall(r"\d+", line)
    if not words or not re.fullmatch(r"\d[\d\s,;.+/-]*", line):
        raise Malformed(_("Type the total of the dice, or each die’s dots, such as 2 0 1."))
    if len(words) == 1 and len(words[0]) < 3 and int(words[0]) <= 2 * dice:
        return int(words[0])
    faces = [int(digit) for digit in "".join(words)]
    if len(faces) != dice or max(faces) > max(FACES):
        raise _impossible(dice)
    return sum(faces)


def read_roll(written: Written, dice: int) -> Roll:
    if isinstance(written, str) and len(written) < min(dice, 3) and written.isascii() and written.isdigit():
        # Too short for the faces, so a total in quotes.
        written = int(written)
    if isinstance(written, int):
        if not 0 <= written <= 2 * dice:
            raise _impossible(dice)
        return Roll(written)
    if len(written) != dice or set(written) - set("012"):
        raise _impossible(dice)
    faces = tuple(map(int, written))
    return Roll(sum(faces), faces)


@cache
def chances(dice: int) -> tuple[Fraction, ...]:
    """The exact chance of each total, from 0 up."""
    ways = Counter({0: 1})
    for _die in range(dice):
        ways = sum((Counter({total + face: n for total, n in ways.items()}) for face in FACES), Counter())
    return tuple(Fraction(ways[total], len(FACES) ** dice) for total in range(2 * dice + 1))


def _impossible(dice: int) -> Refusal:
    return Refusal(
        _(
            "That does not fit the roll. Dice: {dice}, each 0, 1 or 2, so at most {most} in all.",
            dice=dice,
            most=2 * dice,
        )
    )
