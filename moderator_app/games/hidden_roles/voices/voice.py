"""The shape of a set's lines, and how a game takes its share of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from moderator_app.text import Text

T = TypeVar("T")
Lines = tuple[Text, ...]

# This many games in a row share no line.
GAMES_APART = 3


@dataclass(frozen=True, slots=True)
class Voice:
    """Sized for five nights and six days a game."""

    # These four add to the set's `Announcements`.
    openings: Lines
    quiet_nights: Lines
    losses: Lines  # {names}
    verdicts: Lines  # {names}
    # Each of these is said at most once in a game.
    third_quiet_night: Lines
    first_loss: Lines  # {names}
    double_loss: Lines  # {names}
    first_verdict: Lines  # {names}
    last_three: Lines
    # Follow the news that a day removed nobody.
    stalemates: Lines
    town_cards: Lines  # {name}, {role}
    pack_cards: Lines  # {name}, {role}
    # Add to the side's epilogue.
    town_wins: Lines
    pack_wins: Lines
    farewells: Lines


def take(lines: Sequence[T], voice: int, used: int = 0) -> T:
    """A game's next line. It has a third of them to itself, and only a long game runs out of those."""
    share = len(lines) // GAMES_APART
    laps, place = divmod(used, share)
    # A game that meets this third again starts at another place in it.
    return lines[(voice + laps) % GAMES_APART * share + (place + voice // GAMES_APART) % share]
