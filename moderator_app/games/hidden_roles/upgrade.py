"""Reads what was stored when Bugfix was the only set: log entries of format 1, and lobby settings.

Stored games depend on every line. Their entries say `do` where later ones say `fact`.
"""

from moderator_app.games.game import Entry as Written
from moderator_app.games.game import Settings
from moderator_app.games.hidden_roles import engine
from moderator_app.games.hidden_roles.flow.entries import Ended, Entry, read_entry
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.steps.meeting import Meetings
from moderator_app.games.hidden_roles.steps.night import Answered, CalledNight
from moderator_app.games.hidden_roles.steps.over import Over, Reported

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


def begin(written: Written) -> State:
    first: Written = (
        {} if "fact" in written else {"fact": "dealt", "game": "bugfix", "written": [], "voice": None}
    )
    deal = read_entry(written | first)
    assert isinstance(deal, engine.Deal)
    return deal.begin()


def apply(state: State, written: Written) -> State:
    after = engine.apply(state, later_entry(state, written))
    return after if "fact" in written else _without_pauses(after)


def _without_pauses(state: State) -> State:
    """Format 1 had no tap to wake the table after the first night, and no unmasking."""
    if isinstance(state.step, Meetings) and state.step.meeting(state) is None:
        return engine.apply(state, Ended(state.step.name))
    return engine.apply(state, Reported()) if isinstance(state.step, Over) else state


def later_entry(state: State, entry: Written) -> Entry:
    if "fact" in entry:
        return read_entry(entry)
    step, after_phase = state.step, entry.get("after_night", False)
    match entry["do"]:
        case "next" if isinstance(step, Meetings):
            return step.next(state) or Ended(step.name)
        case "next":
            return Answered("tester") if isinstance(step, CalledNight) else Ended(step.name)
        case "pick":
            changes = {"fact": "picked", "call": "bugs" if entry["role"] == "bug" else entry["role"]}
        case "point":
            changes = {"fact": "pointed", "seats": [] if entry["seat"] is None else [entry["seat"]]}
        case "remove":
            changes = {"fact": "removed", "after_phase": after_phase}
        case "draw":
            changes = {"fact": "game_ended", "winner": "draw", "after_phase": after_phase}
        case name:
            changes = {"fact": _RENAMED.get(name, name)}
    return read_entry(entry | changes)


def settings(stored: Settings) -> Settings:
    if "deck" not in stored:
        return stored
    cards = {"bug": stored["deck"]["bugs"]} | dict.fromkeys(stored["deck"]["specials"], 1)
    return {key: value for key, value in stored.items() if key != "deck"} | {"cards": cards}
