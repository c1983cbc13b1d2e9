"""The set's words, by role and by winner."""

from moderator_app.games.bugfix.roles import CALLS, RECORDS, Winner
from moderator_app.games.hidden_roles.sets import BUGFIX
from moderator_app.text import _

_SIDES = {Winner(side): words for side, words in BUGFIX.words.sides.items()}

ROLE_TITLES = {role: record.title for role, record in RECORDS.items()}
CALL_TITLES = ROLE_TITLES | {role: call.title for role, call in CALLS.items()}
ROLE_POWERS = {role: record.text for role, record in RECORDS.items()}
GOALS = {side: words.goal for side, words in _SIDES.items()}
SIDE_TITLES = {side: words.title for side, words in _SIDES.items()}
ENDINGS = {side: words.wins for side, words in _SIDES.items()} | {Winner.DRAW: _("A draw")}
EPILOGUES = {side: words.epilogue for side, words in _SIDES.items()} | {Winner.DRAW: BUGFIX.words.draw}
