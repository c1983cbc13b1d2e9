"""What each log entry does to a game in progress.

An entry names a fact, or the step that it ends, so it means the same whatever the order of the screens.
"""

from collections import Counter
from dataclasses import asdict, replace
from functools import reduce
from typing import Any

from moderator_app.games.game import Entry
from moderator_app.games.hidden_roles.flow import on_a_call, phases
from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.steps import Step
from moderator_app.games.hidden_roles.records.ballots import read_ballot
from moderator_app.games.hidden_roles.records.reading import read_phase
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.sets import SETS
from moderator_app.games.hidden_roles.sets.own import deck_of, entries_for, read_roles

# None of these can be repeated for ever.
CLOSING = ("step_ended", "woke", "beat_told", "shot", "showed", "unmasked", "reported")


def fact(name: str, **details: object) -> Entry:
    return {"fact": name, **details}


def ended(step: Step) -> Entry:
    return fact("step_ended", step=step.value)


def dealt(position: Position, options: Options, seed: int) -> Entry:
    return fact(
        "dealt",
        game=position.role_set.id,
        written=entries_for(position.role_set, position.deck.roles.values()),
        names=list(position.names),
        roles=[role.id for role in position.roles],
        rules=asdict(position.rules),
        options=asdict(options),
        seed=seed,
        voice=position.voice,
    )


def begin(entry: Entry) -> State:
    role_set = SETS[entry["game"]]
    deck = deck_of(role_set, read_roles(role_set, entry["written"]), Counter(entry["roles"]))
    roles = [deck.roles[role_id] for role_id in entry["roles"]]
    position = Position.dealt(entry["names"], roles, deck, HouseRules(**entry["rules"]), entry["voice"])
    options = Options(**entry["options"])
    return State(position, options, entry["seed"], recorded=frozenset() if options.paper else position.alive)


def apply(state: State, entry: Entry) -> State:
    position, tonight = state.position, state.tonight
    match entry["fact"]:
        case "step_ended":
            return phases.after_step(state, Step(entry["step"]))

        case "met":
            return phases.after_meeting(state, entry["meeting"])
        case "recorded":
            state = _record(state, entry["seat"], entry["role"])
            waits = state.unrecorded_holders or state.step is Step.LINK
            return state if waits else phases.after_meeting(state, entry["role"])
        case "first_lover":
            return replace(state, first_lover=entry["seat"])
        case "linked":
            linked = position.linking(entry["lovers"]) if entry["lovers"] else position
            return phases.after_meeting(replace(state, position=linked, first_lover=None), entry["role"])

        case "nominated" | "withdrawn":
            return _marking(state, "nominations", entry, added=entry["fact"] == "nominated")
        case "fouled" | "forgiven":
            return _marking(state, "fouls", entry, added=entry["fact"] == "fouled")
        case "hands_counted":
            return replace(state, hands={**state.hands, entry["seat"]: entry["hands"]})
        case "voted":
            state = replace(state, votes={**state.votes, entry["voter"]: entry["seat"]})
            closes = state.lead.narrates and len(state.votes) == len(position.alive)
            return phases.after_step(state, Step.VOTE) if closes else state
        case "voted_on_phone":
            return _own_vote(state, entry)
        case "counted":
            return phases.after_ballot(state, read_ballot(position.names, entry["ballot"]))
        case "revote_waived":
            return phases.after_votes(state)

        case "picked":
            return _tonight(state, picks={**tonight.picks, entry["call"]: entry["seat"]})
        case "answered":
            return _tonight(state, answered=tonight.answered | {entry["call"]})
        case "ruled":
            return _tonight(state, also=frozenset(entry["also"]), spared=frozenset(entry["spared"]))
        case "pointed":
            return replace(state, points={**state.points, entry["player"]: tuple(entry["seats"])})
        case "sent":
            return replace(state, sent=on_a_call.receive(state, entry))
        case "woke":
            return phases.after_waking(state)
        case "beat_told":
            return phases.after_beat(state)
        case "shot":
            return phases.after_shots(state, position.after_shot(entry["seat"]))

        case "showed" if state.stage is Step.NIGHT:
            return _tonight(state, showing=tonight.showing | {entry["seat"]})
        case "showed":
            return replace(state, position=position.showing([entry["seat"]]), beats_told=None)
        case "took_over":
            return replace(state, stand_in=entry["seat"], stage=Step.NIGHT)
        case "removed" if entry["after_phase"]:
            return replace(state, late_removals={**state.late_removals, entry["seat"]: entry["shown"]})
        case "removed":
            state = _record(state, entry["seat"], entry["role"]) if entry.get("role") else state
            return phases.after_removal(state, entry["seat"], entry["shown"])
        case "game_ended":
            last = state.settled if entry["after_phase"] else position
            last = last if last.winner else last.after_ending(entry["winner"])
            return replace(state, position=last, stage=Step.OVER, late_removals={}, beats_told=None)
        case "played":
            played = reduce(read_phase, entry["phases"], position)
            return replace(state, position=played, stage=Step.OVER if played.winner else Step.DISCUSS)

        # Asides. Undo applies them again to earlier states, which they may not fit.
        case "moved_to_one_phone":
            return phases.on_one_phone(state)
        case "noted":
            notes = {**state.notes, entry["seat"]: entry["text"]}
            return replace(state, notes={seat: text for seat, text in notes.items() if text})
        case "taught":
            return replace(state, lesson=entry["page"]) if state.stage is Step.DEALT else state
        case "unmasked":
            return replace(state, unmasked=state.unmasked + 1) if state.stage is Step.OVER else state
        case "reported":
            return replace(state, reported=state.stage is Step.OVER)
    raise ValueError(f"unknown kind of entry: {entry['fact']}")


def _tonight(state: State, **changes: Any) -> State:
    return replace(state, tonight=replace(state.tonight, **changes))


def _marking(state: State, kind: str, entry: Entry, added: bool) -> State:
    marks, mark = list(getattr(state.position, kind)), (entry["day"], entry["seat"])
    if added:
        marks.append(mark)
    else:
        marks.remove(mark)
    changes: dict[str, Any] = {kind: tuple(marks)}
    return replace(state, position=replace(state.position, **changes))


def _own_vote(state: State, entry: Entry) -> State:
    """Undo applies this again to earlier states, where its ballot may not be open."""
    if (state.stage, state.position.day, state.round) != (Step.VOTE, entry["day"], entry["round"]):
        return state
    voter = entry["voter"]
    return replace(state, votes={**state.votes, voter: entry["seat"]}, own_votes=state.own_votes | {voter})


def _record(state: State, seat: int, role_id: str) -> State:
    """Swaps stand-in roles, so that the position always holds the whole deck."""
    roles = list(state.position.roles)
    other = next(s for s, held in enumerate(roles) if held.id == role_id and s not in state.recorded)
    roles[seat], roles[other] = roles[other], roles[seat]
    return replace(
        state, position=replace(state.position, roles=tuple(roles)), recorded=state.recorded | {seat}
    )
