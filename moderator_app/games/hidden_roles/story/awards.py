"""The awards of a finished game. Each set names them in its own way."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from moderator_app.games.hidden_roles.rules.events import Event
from moderator_app.games.hidden_roles.rules.notice import Phase
from moderator_app.games.hidden_roles.rules.outcomes import BLOCKED, HIT, SAVED
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.powers import ATTACK
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.text import Text, _, ngettext

MOST_AWARDS = 4

_REASONS = {
    "finder": ngettext("Unmasked {n} enemy at night.", "Unmasked {n} enemies at night.", 0),
    "saviour": ngettext("Made {n} save.", "Made {n} saves.", 0),
    "voter": ngettext("Cast {n} vote against the guilty.", "Cast {n} votes against the guilty.", 0),
    "unsuspected": _("Guilty to the end, without one vote against."),
    "target": ngettext("Attacked on {n} night.", "Attacked on {n} nights.", 0),
    "wronged": _("The first innocent to be voted out."),
    "rival": _("Played alone, and brought down one of the guilty."),
}


@dataclass(frozen=True, slots=True)
class Award:
    title: Text
    seats: tuple[int, ...]
    reason: Text


def awards(position: Position) -> tuple[Award, ...]:
    words = position.deck.words
    return tuple(
        Award(words.awards[key], seats, replace(words.reasons.get(key, _REASONS[key]), count=count))
        for key, seats, count in islice(_earned(position), MOST_AWARDS)
    )


def _most(seats: Iterable[int]) -> tuple[tuple[int, ...], int]:
    counts = Counter(seats)
    best = max(counts.values(), default=0)
    return tuple(seat for seat in sorted(counts) if counts[seat] == best), best


def _is_attack(event: Event) -> bool:
    return event.call is not None and event.call.power is ATTACK and event.kind is not BLOCKED


def _earned(position: Position) -> Iterator[tuple[str, tuple[int, ...], int]]:
    """Each award's key, its winners and their count."""
    roles = position.roles
    pack = {seat for seat, role in enumerate(roles) if role.side is Side.PACK}
    deeds = [
        (event, seat)
        for each in position.chapters
        for event in each.events
        if event.call
        for seat in event.by
    ]
    days = [notice for notice in position.notices if notice.phase is Phase.DAY]
    ballots = [ballot for day in days for ballot in day.ballots]

    finds = {(by, event.seat) for event, by in deeds if event.answer is True and event.seat in pack}
    seats, count = _most(by for by, _found in finds if by not in pack)
    if seats:
        yield "finder", seats, count
    seats, count = _most(by for event, by in deeds if event.kind is SAVED)
    if seats:
        yield "saviour", seats, count
    voters = (voter for ballot in ballots for seat in pack for voter in ballot.voters.get(seat, ()))
    seats, count = _most(voter for voter in voters if voter not in pack)
    if count > 1 and len(seats) <= 3:
        yield "voter", seats, count
    suspected = {seat for ballot in ballots for seat in ballot.counts}
    # Where the leader only named the loser, nobody knows who else had votes.
    counted = suspected and not any(ballot.named for ballot in ballots)
    if len(days) > 1 and counted and (unsuspected := (pack & position.alive) - suspected):
        yield "unsuspected", tuple(sorted(unsuspected)), 0
    seats, count = _most(
        seat for each in position.chapters for seat in {e.seat for e in each.events if _is_attack(e)}
    )
    if count > 1:
        yield "target", seats, count
    if wronged := [seat for day in days for seat in day.voted_out if roles[seat].side is Side.TOWN]:
        yield "wronged", (wronged[0],), 0
    hunters = {by for event, by in deeds if event.kind is HIT and event.seat in pack}
    if rivals := tuple(sorted(seat for seat in hunters if roles[seat].side is Side.ALONE)):
        yield "rival", rivals, 0
