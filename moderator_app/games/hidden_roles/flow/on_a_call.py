"""Picks that players send from their phones to a leader who cannot see them point.

The leader still makes each call and enters each pick, so a missing phone holds nothing up.
Most picks can be sent from dusk on. For the others the leader has everyone pick again, in a turn of its own.
"""

from moderator_app.games.game import Entry
from moderator_app.games.hidden_roles.flow.pointing import Points, turns
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.steps import Step
from moderator_app.games.hidden_roles.rules.deck import Call
from moderator_app.games.hidden_roles.rules.roles import Power


def turn(state: State) -> int:
    """Numbers the call for which everyone is asked to pick now, or is 0. The whole table hears that call."""
    if not state.on_a_call:
        return 0
    deck, call = state.position.deck, state.call
    if call and call not in turns(deck)[0]:
        return deck.calls.index(call) + 1
    return int(state.step is Step.LINK)


def open_call(state: State, seat: int) -> Call | None:
    """The call for which this player's next pick counts."""
    if state.stage is not Step.NIGHT:
        return None
    role, picks = state.position.roles[seat], state.tonight.picks
    asked = (state.call,) if turn(state) else turns(state.position.deck)[0]
    return next((call for call in asked if call and role.id in call.held_by and call.key not in picks), None)


def key_for(state: State, seat: int) -> str | None:
    """What this player's next pick is for. None if it is only cover."""
    role = state.position.roles[seat]
    if state.step is Step.LINK and role.has(Power.LINK):
        return role.id
    call = open_call(state, seat)
    return call.key if call else None


def latest(state: State) -> Points:
    """Every phone's pick in this turn, cover included."""
    return state.sent.get(turn(state), {})


def receive(state: State, entry: Entry) -> dict[str | int, Points]:
    """Undo applies an entry again to earlier states, whose night or turn may be another."""
    sent = dict(state.sent)
    same_night = (state.stage, state.position.day) == (entry["stage"], entry["day"])
    if same_night and entry["turn"] in (0, turn(state)):
        for key in {entry["turn"], entry["key"]} - {None}:
            sent[key] = {**sent.get(key, {}), entry["player"]: tuple(entry["seats"])}
    return sent
