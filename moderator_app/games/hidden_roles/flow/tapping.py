"""What several steps read from a tap."""

from moderator_app.games.game import Tap, not_now
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.refusal import Refusal


def seat_or_nobody(tap: Tap, index: int = 0) -> int | None:
    return None if tap.word(index) == "nobody" else tap.number(index)


def living_seat(state: State, tap: Tap) -> int:
    """Named by the button or by a field."""
    seat = Tap(tap.verb, (tap.word() or tap.fields.get("seat", ""),)).number()
    if seat not in state.living:
        state.settled.check_alive(seat)
        raise Refusal(not_now())
    return seat
