"""The rules of sport Mafia that an ordinary game does not have."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from moderator_app.games.hidden_roles.rules.day import Ballot
from moderator_app.games.hidden_roles.rules.notice import Phase
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.sides import Side

PLAYERS = 10
CARDS = {"mafioso": 2, "don": 1, "sheriff": 1}
RULES = {"tie": "club", "reveal": "never", "friendly_fire": True}

FOULS_TO_LOSE_A_SPEECH = 3
FOULS_TO_LEAVE = 4
SUSPECTS = 3
QUIET_NIGHTS_FOR_A_DRAW = 3
# Points are kept in hundredths.
MOST_EXTRA = 100
EXTRA_STEP = 5


class Values(NamedTuple):
    win: int = 100
    two_suspects: int = 25
    three_suspects: int = 50
    fouled_out: int = -50


class Earned(NamedTuple):
    win: int
    best_move: int
    fouls: int
    extra: int


def fouls(position: Position, seat: int) -> int:
    return sum(fouled == seat for _day, fouled in position.fouls)


def speaking_order(position: Position) -> tuple[int, ...]:
    """Seat 1 opens the first day, and each later one the next living seat after the last opener."""
    alive, opener = set(range(len(position.names))), -1

    def from_seat(first: int, living: Collection[int]) -> list[int]:
        return sorted(living, key=lambda seat: (seat < first, seat))

    at_dawn = set(alive)
    for notice in position.notices:
        if notice.phase is Phase.DAY:
            opener = from_seat(opener + 1, at_dawn)[0]
        alive.difference_update(notice.left)
        if notice.phase is Phase.NIGHT:
            at_dawn = set(alive)
    return tuple(from_seat(opener + 1, position.alive))


def vote_is_cancelled(position: Position) -> bool:
    """By a player's removal for fouls today."""
    today = {seat for day, seat in position.fouls if day == position.day}
    removed = (each.notice.left[0] for each in position.since_dusk if each.notice.phase is Phase.REMOVE)
    return any(seat in today and fouls(position, seat) >= FOULS_TO_LEAVE for seat in removed)


def without_a_count(position: Position, nominees: Sequence[int]) -> tuple[Ballot, ...] | None:
    """The day's ballots, if no hands are needed for them."""
    if vote_is_cancelled(position) or not nominees or (len(nominees) == 1 and position.day == 1):
        return ()
    return (Ballot.naming(nominees[0]),) if len(nominees) == 1 else None


def best_mover(position: Position) -> int | None:
    """Whoever was shot on the first shooting night, unless two or more left on the first day."""
    nights = [place for place, notice in enumerate(position.notices) if notice.phase is Phase.NIGHT]
    if not nights or sum(len(notice.left) for notice in position.notices[: nights[0]]) > 1:
        return None
    return next(iter(position.notices[nights[0]].left), None)


def is_drawn(position: Position) -> bool:
    phases = 2 * QUIET_NIGHTS_FOR_A_DRAW - 1
    recent = position.notices[-phases:]
    quiet = len(recent) == phases and not any(notice.left for notice in recent)
    return quiet and recent[-1].phase is Phase.NIGHT


def earned(position: Position, seat: int, values: Values, suspects: Collection[int], extra: int) -> Earned:
    roles = position.roles
    right = sum(roles[each].side is Side.PACK for each in suspects)
    moved = seat == best_mover(position) and roles[seat].side is Side.TOWN
    return Earned(
        values.win if seat in position.winners else 0,
        {2: values.two_suspects, 3: values.three_suspects}.get(right, 0) if moved else 0,
        values.fouled_out if fouls(position, seat) >= FOULS_TO_LEAVE else 0,
        extra,
    )
