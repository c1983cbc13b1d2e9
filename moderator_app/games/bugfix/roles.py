"""The six roles, their sides and their calls at night."""

from collections.abc import Iterable
from enum import StrEnum

from moderator_app.games.hidden_roles.rules import roles
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.sets import BUGFIX


class Role(StrEnum):
    BUG = "bug"
    TRAVEL_MANAGER = "travel_manager"
    TEAM_LEAD = "team_lead"
    TESTER = "tester"
    HR = "hr"
    DEVELOPER = "developer"


class Winner(StrEnum):
    TEAM = "team"
    BUGS = "bugs"
    TRAVEL_MANAGER = "travel_manager"
    DRAW = "draw"


NIGHT_ORDER = (Role.BUG, Role.TRAVEL_MANAGER, Role.TEAM_LEAD, Role.TESTER, Role.HR)
SPECIALS = NIGHT_ORDER[1:]

_WHOLE = Deck.of(BUGFIX, ((role, 1) for role in BUGFIX.roles))
RECORDS = {Role(role.id): role for role in BUGFIX.roles}
CALLS = {Role(call.role.id): call for call in _WHOLE.calls}
CALLED = {call.key: role for role, call in CALLS.items()}


def side(role: Role) -> Winner:
    return Winner(BUGFIX.side_of(RECORDS[role]))


def records(cards: Iterable[Role]) -> tuple[roles.Role, ...]:
    return tuple(RECORDS[role] for role in cards)
