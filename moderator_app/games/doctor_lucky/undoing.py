"""What Undo takes back."""

from moderator_app.games.doctor_lucky.position import Position
from moderator_app.games.doctor_lucky.steps import Step
from moderator_app.text import Text, _


def undone(before: Position, step: Step) -> Text | None:
    seat = step.numbers[0] if step.verb in ("attempt", "move", "spite", "take", "turn") else before.actor
    name = "" if seat is None else before.names[seat]
    return {
        "doctor": _("the Doctor’s move"),
        "beside": _("the Doctor’s move"),
        "dog": _("the dog’s move"),
        "move": _("{name}’s move", name=name),
        "turn": _("giving {name} the turn", name=name),
        "end": _("end of {name}’s turn", name=name),
        "attempt": _("{name}’s attempt", name=name),
        "aim": _("choice of victim"),
        "unseen": _("“Nobody sees”"),
        "cancel": _("calling it off"),
        "arm": _("{name}’s weapon", name=name),
        "strike": _("{name}’s attack", name=name),
        "offer": _("{name}’s spite", name=name),
        "fail": _("{name}’s failure", name=name),
        "next": _("playing on"),
        "take": _("{name}’s tokens", name=name),
        "heel": _("the dog’s tokens"),
        "spite": _("{name}’s spite", name=name),
        "follow": _("following every turn") if step.numbers == (1,) else _("following attempts only"),
        "quit": _("end of the game"),
    }.get(step.verb)
