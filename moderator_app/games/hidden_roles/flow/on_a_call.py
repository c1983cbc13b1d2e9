"""Picks that players send from their phones to a leader who cannot see them point.

The leader still makes each call and enters each pick, so a missing phone holds nothing up.
"""

from moderator_app.games.game import Entry
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.steps import Step
from moderator_app.games.hidden_roles.rules.deck import Call
from moderator_app.games.hidden_roles.rules.roles import Power

# Where the picks go that are only cover.
COVER = ""


def open_call(state: State, seat: int) -> Call | None:
    """This player's first call that the leader has not yet settled tonight."""
    role = state.position.roles[seat]
    calls = state.position.calls if state.stage is Step.NIGHT else ()
    return next(
        (call for call in calls if role.id in call.held_by and call.key not in state.tonight.picks), None
    )


def key_for(state: State, seat: int) -> str:
    """What this player's next pick is for."""
    role = state.position.roles[seat]
    if state.stage is Step.MEET:
        return role.id if role.has(Power.LINK) else COVER
    call = open_call(state, seat)
    return call.key if call else COVER


def receive(state: State, entry: Entry) -> dict[str, dict[int, tuple[int, ...]]]:
    """Undo applies an entry again to earlier states, whose night may be another."""
    sent = {key: dict(points) for key, points in state.sent.items()}
    if (state.stage, state.position.day) == (entry["stage"], entry["day"]):
        sent.setdefault(entry["key"], {})[entry["player"]] = tuple(entry["seats"])
    return sent
