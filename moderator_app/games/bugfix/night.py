"""A night as picks by role, and the winner as a `Winner`."""

from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum

from moderator_app.games.bugfix.roles import CALLED, CALLS, NIGHT_ORDER, Role, Winner, records
from moderator_app.games.hidden_roles.rules import night, winning
from moderator_app.games.hidden_roles.rules.events import Event, leavers
from moderator_app.games.hidden_roles.sets import BUGFIX

Picks = Mapping[Role, int]


class Cause(StrEnum):
    BUGS = "bugs"
    TRIP = "trip"
    INTERVIEW = "interview"


CAUSES = {Role.BUG: Cause.BUGS, Role.TRAVEL_MANAGER: Cause.TRIP, Role.HR: Cause.INTERVIEW}


def keyed(picks: Picks) -> night.Night:
    return night.Night({CALLS[role].key: seat for role, seat in picks.items()})


def by_role(picks: night.Picks) -> Picks:
    return {CALLED[key]: seat for key, seat in picks.items()}


def causes(events: Mapping[int, Event]) -> dict[int, Cause]:
    return {seat: CAUSES[CALLED[event.call.key]] for seat, event in events.items() if event.call}


def events_of(roles: Sequence[Role], picks: Picks) -> tuple[Event, ...]:
    # The release counted a pick whoever held its role, so each role gets a holder beyond the table.
    seated = records((*roles, *NIGHT_ORDER))
    return night.resolve_night(seated, range(len(seated)), tuple(CALLS.values()), keyed(picks))


def targets(picks: Picks) -> dict[int, Cause]:
    return {picks[role]: CAUSES[role] for role in (Role.TRAVEL_MANAGER, Role.BUG) if role in picks}


def resolve_night(roles: Sequence[Role], picks: Picks) -> dict[int, Cause]:
    return causes(leavers(events_of(roles, picks)))


def winner(roles: Sequence[Role], alive: Collection[int]) -> Winner | None:
    side = winning.winner(BUGFIX, records(roles), alive)
    return Winner(side) if side else None
