"""A night on phones: every living player points at someone in every turn, whatever their role."""

from collections.abc import Mapping
from dataclasses import dataclass

from moderator_app.games.hidden_roles.rules.deck import Call, Deck
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.resolution import Picks
from moderator_app.text import Text, _

# Whom each player has pointed at: nobody, one seat, or two to link.
Points = Mapping[int, tuple[int, ...]]


@dataclass(frozen=True, slots=True)
class Miss:
    """Holders of a call pointed, and it did not count."""

    night: int
    call: Call
    points: Points
    reason: Text


def turns(deck: Deck) -> tuple[tuple[Call, ...], ...]:
    """A player makes one pick a turn. The pack's come first, and whoever is shown them must pick later."""
    packs = [call for call in deck.calls if call.ability.shared]
    taken = dict.fromkeys(deck.pack, len(packs))
    by_turn: dict[int, list[Call]] = {}
    for call in (call for call in deck.calls if call.power.points):
        if call.ability.shared:
            turn = packs.index(call)
        else:
            turn = max(taken.get(call.role.id, 0), len(packs) if call.power.follows_pack else 0)
            taken[call.role.id] = turn + 1
        by_turn.setdefault(turn, []).append(call)
    return tuple(tuple(by_turn[turn]) for turn in sorted(by_turn))


def standing(position: Position, picks: Mapping[str, int | None]) -> Picks:
    """Tonight's picks, less idle ones and those that a removal made void."""
    kept: dict[str, int] = {}
    for call in position.calls:
        seat = picks.get(call.key)
        if seat is not None and position.holders(call.held_by) and not position.objection(call, seat, kept):
            kept[call.key] = seat
    return kept


def pick_of(position: Position, call: Call, points: Points, tonight: Picks) -> int | Miss | None:
    """A call picks a seat if all its holders who pointed agree. A silent holder stands in nobody's way."""
    theirs = {seat: points[seat] for seat in position.holders(call.held_by) if seat in points}
    chosen = set(theirs.values())
    if call.is_second and position.uses_left(call) == 0:
        return None
    if len(chosen) > 1:
        reason = _("{role}: the picks did not agree, so none counted.", role=call.title)
        return Miss(position.day, call, theirs, reason)
    if not any(chosen):
        return None
    (seat,) = chosen.pop()
    objection = position.objection(call, seat, tonight)
    return Miss(position.day, call, theirs, objection) if objection else seat
