"""What the steps at which eyes are closed have in common."""

from zlib import crc32

from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.text import Text, _

DUSK = _("Night falls. Everyone, close your eyes.")
EYES_CLOSED = _("Eyes closed, phones down. Wake only when your role is called.")
WAKE_THE_TABLE = _("Next: wake the table")
FIRST_NIGHT = _("First night")
NIGHT = _("Night")
NIGHTFALL = _("nightfall")
LAST_CALL = _("the last call")
LAST_PICK = _("the last pick")


def sleep(title: Wording) -> Text:
    return _("{role}, close your eyes.", role=title)


def idle_seconds(state: State, role_id: str, points: bool, must_agree: bool = False) -> int:
    """About as long as people take to point, and longer for the pack, who have to agree."""
    shortest, spread = (2, 3) if not points else (7, 9) if must_agree else (4, 7)
    return shortest + crc32(f"{state.seed} {state.position.day} {role_id}".encode()) % spread
