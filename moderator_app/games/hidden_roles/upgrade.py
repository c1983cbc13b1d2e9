"""Reads what was stored when Bugfix was the only set: log entries of format 1, and lobby settings.

Frozen: stored games depend on every line. Their entries say `do` where ours say `fact`.
"""

from moderator_app.games.game import Entry, Settings
from moderator_app.games.hidden_roles.flow import entries
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.steps import Step

_RENAMED = {
    "record": "recorded",
    "vote": "voted",
    "own_vote": "voted_on_phone",
    "ballot": "counted",
    "waive": "revote_waived",
    "show": "showed",
    "take_over": "took_over",
    "phases": "played",
}


def first_entry(entry: Entry) -> Entry:
    return (
        entry
        if "fact" in entry
        else entry | {"fact": "dealt", "game": "bugfix", "written": [], "voice": None}
    )


def apply(state: State, entry: Entry) -> State:
    after = entries.apply(state, later_entry(state, entry))
    return after if "fact" in entry else without_pauses(after)


def without_pauses(state: State) -> State:
    """Format 1 had no tap to wake the table after the first night, and no unmasking."""
    if state.first_night_waits:
        return entries.apply(state, entries.ended(Step.MEET))
    return entries.apply(state, entries.fact("reported")) if state.stage is Step.OVER else state


def later_entry(state: State, entry: Entry) -> Entry:
    if "fact" in entry:
        return entry
    after_phase = entry.get("after_night", False)
    match entry["do"]:
        case "next" if state.meeting:
            return {"fact": "met", "meeting": state.meeting.key}
        case "next" if state.step is Step.ANSWER:
            return {"fact": "answered", "call": "tester"}
        case "next":
            return {"fact": "step_ended", "step": state.step}
        case "pick":
            return entry | {"fact": "picked", "call": "bugs" if entry["role"] == "bug" else entry["role"]}
        case "point":
            return entry | {"fact": "pointed", "seats": [] if entry["seat"] is None else [entry["seat"]]}
        case "remove":
            return entry | {"fact": "removed", "after_phase": after_phase}
        case "draw":
            return {"fact": "game_ended", "winner": "draw", "after_phase": after_phase}
    return entry | {"fact": _RENAMED.get(entry["do"], entry["do"])}


def settings(stored: Settings) -> Settings:
    if "deck" not in stored:
        return stored
    cards = {"bug": stored["deck"]["bugs"]} | dict.fromkeys(stored["deck"]["specials"], 1)
    return {key: value for key, value in stored.items() if key != "deck"} | {"cards": cards}
