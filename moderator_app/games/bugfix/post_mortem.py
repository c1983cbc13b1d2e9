"""The story of a finished game: each phase with its secrets, and the awards that were earned."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from moderator_app.games.bugfix.explanation import explain, saves
from moderator_app.games.bugfix.night import Cause, Picks, resolve_night, targets
from moderator_app.games.bugfix.notice import Notice, Phase
from moderator_app.games.bugfix.pointing import Miss
from moderator_app.games.bugfix.position import Position
from moderator_app.games.bugfix.roles import NIGHT_ORDER, Role, Winner, side
from moderator_app.text import Text, _, ngettext

MOST_AWARDS = 4


@dataclass(frozen=True, slots=True)
class Arrow:
    """Who pointed at whom at night, and what came of it."""

    role: Role
    players: tuple[int, ...]
    target: int | None
    result: Text
    mattered: bool


@dataclass(frozen=True, slots=True)
class Chapter:
    notice: Notice
    arrows: tuple[Arrow, ...] = ()
    why: tuple[Text, ...] = ()


@dataclass(frozen=True, slots=True)
class Award:
    title: Text
    seats: tuple[int, ...]
    reason: Text


@dataclass(frozen=True, slots=True)
class PostMortem:
    names: tuple[str, ...]
    roles: Mapping[int, Role]
    alive: frozenset[int]
    winner: Winner | None
    chapters: tuple[Chapter, ...]
    awards: tuple[Award, ...]


def post_mortem(position: Position, misses: Sequence[Miss] = ()) -> PostMortem:
    chapters = []
    alive = set(range(len(position.names)))
    for notice in position.notices:
        if notice.phase is Phase.NIGHT:
            picks = position.nights[notice.number - 1]
            arrows = (_arrow(position, picks, role, alive) for role in NIGHT_ORDER if role in picks)
            missed = [miss for miss in misses if miss.night == notice.number]
            void = (
                Arrow(miss.role, (player,), target, _("did not count"), mattered=False)
                for miss in missed
                for player, target in miss.points.items()
            )
            why = (*(miss.reason for miss in missed), *explain(position, picks))
            chapters.append(Chapter(notice, (*void, *arrows), why))
        else:
            chapters.append(Chapter(notice))
        alive -= set(notice.left)
    return PostMortem(
        names=position.names,
        roles=dict(enumerate(position.roles)),
        alive=position.alive,
        winner=position.winner,
        chapters=tuple(chapters),
        awards=tuple(_awards(position))[:MOST_AWARDS],
    )


def _arrow(position: Position, picks: Picks, role: Role, alive: set[int]) -> Arrow:
    target = picks[role]
    if role is Role.TESTER:
        mattered = position.roles[target] is Role.BUG
        result = _("found a Bug") if mattered else _("no Bug")
    elif role in (Role.BUG, Role.TRAVEL_MANAGER):
        mattered = _hit(position, picks, role)
        result = _("hit") if mattered else _("blocked")
    elif saves(position, picks).get(target) is role:
        mattered, result = True, _("saved")
    elif role is Role.HR and resolve_night(position.roles, picks).get(target) is Cause.INTERVIEW:
        mattered, result = True, _("fell with HR")
    else:
        mattered, result = False, _("no effect")
    return Arrow(
        role, tuple(seat for seat in sorted(alive) if position.roles[seat] is role), target, result, mattered
    )


def _hit(position: Position, picks: Picks, attacker: Role) -> bool:
    """Someone who is saved from the attack may still leave, as HR's guest."""
    return resolve_night(position.roles, picks).get(picks.get(attacker, -1)) in (Cause.BUGS, Cause.TRIP)


def _most(seats: Iterable[int]) -> tuple[tuple[int, ...], int]:
    counts = Counter(seats)
    best = max(counts.values(), default=0)
    return tuple(seat for seat in sorted(counts) if counts[seat] == best), best


def _awards(position: Position) -> Iterator[Award]:
    roles, nights = position.roles, position.nights
    bugs = {seat for seat, role in enumerate(roles) if role is Role.BUG}
    days = [notice for notice in position.notices if notice.phase is Phase.DAY]
    ballots = [ballot for day in days for ballot in day.ballots]

    if found := len({picks.get(Role.TESTER) for picks in nights} & bugs):
        reason = ngettext("Found {n} Bug in testing.", "Found {n} Bugs in testing.", found)
        yield Award(_("Steps to reproduce"), (roles.index(Role.TESTER),), reason)
    seats, count = _most(roles.index(role) for picks in nights for role in saves(position, picks).values())
    if seats:
        yield Award(_("Hotfix hero"), seats, ngettext("Made {n} save.", "Made {n} saves.", count))
    hunters = (v for ballot in ballots for bug in bugs for v in ballot.voters.get(bug, ()) if v not in bugs)
    seats, count = _most(hunters)
    if count > 1 and len(seats) <= 3:
        reason = ngettext("Cast {n} vote against Bugs.", "Cast {n} votes against Bugs.", count)
        yield Award(_("Static analyser"), seats, reason)
    suspected = {seat for ballot in ballots for seat in ballot.counts}
    # Where the leader only named the loser, nobody knows who else had votes.
    counted = suspected and not any(ballot.named for ballot in ballots)
    if len(days) > 1 and counted and (unseen := (bugs & position.alive) - suspected):
        yield Award(
            _("It’s a feature"), tuple(sorted(unseen)), _("A Bug to the end, without one vote against.")
        )
    seats, count = _most(seat for picks in nights for seat in targets(picks))
    if count > 1:
        reason = ngettext("Attacked on {n} night.", "Attacked on {n} nights.", count)
        yield Award(_("High availability"), seats, reason)
    wronged = (seat for day in days for seat in day.left if side(roles[seat]) is Winner.TEAM)
    if (first := next(wronged, None)) is not None:
        yield Award(_("False positive"), (first,), _("The first innocent whom the team voted out."))
    travels = (picks[Role.TRAVEL_MANAGER] for picks in nights if _hit(position, picks, Role.TRAVEL_MANAGER))
    if bugs.intersection(travels):
        yield Award(_("Outsourced"), (roles.index(Role.TRAVEL_MANAGER),), _("Booked a trip for a Bug."))
