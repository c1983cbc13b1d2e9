"""The step that a tap means, and who may take it."""

from moderator_app.games.doctor_lucky.position import Position, Stage
from moderator_app.games.doctor_lucky.steps import Step, take
from moderator_app.games.game import Tap, Viewer, whole_number
from moderator_app.refusal import Refusal
from moderator_app.text import _

_LEADER_ONLY = ("follow", "quit", "spite", "turn")


def decide(position: Position, viewer: Viewer, tap: Tap) -> Step:
    step = _step_of(tap)
    if not (viewer.leads or (viewer.seat is not None and _may_take(position, viewer.seat, step))):
        raise Refusal(_("That is for another player, or for the leader."))
    take(position, step)
    # Choosing the victim makes no other phone's form stale, so the form says whom it showed.
    on_dog = str(int(position.attempt.on_dog))
    if tap.fields.get("shown_victim", on_dog) != on_dog:
        raise Refusal(_("Another phone has just changed the victim. Look again."))
    return step


def _step_of(tap: Tap) -> Step:
    """A button holds the step, except for what was ticked or chosen in its form."""
    fields, verb, words = tap.fields, tap.verb, list(tap.args)
    if verb == "end":
        words += [value for name, value in fields.items() if name.startswith("met-")]
    elif verb == "doctor" and fields.get("beside"):
        verb = "beside"
    elif "number" in fields:
        words.append(fields["number"])
    return Step(verb, tuple(map(whole_number, words)))


def _may_take(position: Position, seat: int, step: Step) -> bool:
    if step.verb in ("attempt", "move", "take") and step.numbers[:1] != (seat,):
        return False
    if step.verb in _LEADER_ONLY:
        return False
    if position.stage is Stage.TURN and (step.verb in ("take", "heel") or not position.follows_turns):
        return True
    return seat == position.actor
