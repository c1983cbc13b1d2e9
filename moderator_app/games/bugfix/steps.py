"""What each log entry does to a game in progress."""

from dataclasses import replace
from functools import reduce

from moderator_app.games.bugfix.day import Ballot, calls_for_revote
from moderator_app.games.bugfix.house_rules import HouseRules
from moderator_app.games.bugfix.options import Options
from moderator_app.games.bugfix.pointing import misses_in, picks_from
from moderator_app.games.bugfix.position import Position
from moderator_app.games.bugfix.record import read_ballot, read_phase
from moderator_app.games.bugfix.roles import NIGHT_ORDER, Role
from moderator_app.games.bugfix.state import State, Step
from moderator_app.games.game import Entry


def begin(entry: Entry) -> State:
    roles = [Role(role) for role in entry["roles"]]
    position = Position.dealt(entry["names"], roles, HouseRules(**entry["rules"]))
    options = Options(**entry["options"])
    return State(position, options, entry["seed"], recorded=frozenset() if options.paper else position.alive)


def apply(state: State, entry: Entry) -> State:
    match entry["do"]:
        case "next":
            return _next(state)
        case "record":
            state = _record(state, entry["seat"], Role(entry["role"]))
            return state if state.unrecorded_holders else _next(state)
        case "own_vote":
            return _own_vote(state, entry)
        case "vote":
            state = replace(state, votes={**state.votes, entry["voter"]: entry["seat"]})
            everyone = len(state.votes) == len(state.position.alive)
            return _next(state) if state.options.narrated and everyone else state
        case "ballot":
            return _count(state, read_ballot(state.position.names, entry["ballot"]))
        case "waive":
            return _end_day(state)
        case "pick":
            return replace(state, picks={**state.picks, Role(entry["role"]): entry["seat"]})
        case "point":
            return replace(state, points={**state.points, entry["player"]: entry["seat"]})
        case "show" if state.stage is Step.NIGHT:
            return replace(state, showing=state.showing | {entry["seat"]})
        case "show":
            return replace(state, position=state.position.showing([entry["seat"]]))
        case "take_over":
            return replace(state, stand_in=entry["seat"], stage=Step.NIGHT)
        case "remove" if entry.get("after_night"):
            return replace(state, late_removals=(*state.late_removals, (entry["seat"], entry["shown"])))
        case "remove":
            return _remove(state, entry)
        case "draw":
            position = state.settled if entry.get("after_night") else state.position
            return replace(state, position=position.after_draw(), stage=Step.OVER)
        case "phases":
            position = reduce(read_phase, entry["phases"], state.position)
            return _unless_won(replace(state, position=position, met=NIGHT_ORDER), Step.DISCUSS)
    raise ValueError(f"unknown kind of entry: {entry['do']}")


def _own_vote(state: State, entry: Entry) -> State:
    """Undo applies this again to earlier states, where its ballot may not be open."""
    if (state.stage, state.position.day, state.round) != (Step.VOTE, entry["day"], entry["round"]):
        return state
    voter = entry["voter"]
    return replace(state, votes={**state.votes, voter: entry["seat"]}, own_votes=state.own_votes | {voter})


def _next(state: State) -> State:
    state = replace(state, removed=())
    match state.step:
        case Step.DEALT:
            return replace(state, stage=Step.MEET)
        case Step.MEET:
            call = state.call
            return _leave_meeting(replace(state, met=(*state.met, call) if call else NIGHT_ORDER))
        case Step.DISCUSS | Step.TIE:
            return replace(state, stage=Step.VOTE)
        case Step.VOTE:
            return _count(state, Ballot.roll_call(state.votes))
        case Step.VERDICT:
            passing_on = state.blind and not state.options.narrated
            return _unless_won(state, Step.SUCCESSION if passing_on else Step.NIGHT)
        case Step.ANSWER:
            return replace(state, answered=True)
        case Step.NIGHT:
            dawn = state.position.after_night(picks_from(state.position, state.points))
            misses = (*state.misses, *misses_in(state.position, state.points))
            return replace(state, position=dawn, stage=Step.MORNING, points={}, misses=misses)
        case Step.MORNING:
            day = replace(state, position=state.settled, round=0)
            day = replace(day, picks={}, answered=False, showing=frozenset(), late_removals=())
            return _unless_won(day, Step.DISCUSS)
    raise ValueError(f"nothing follows {state.step}")


def _unless_won(state: State, stage: Step) -> State:
    return replace(state, stage=Step.OVER if state.position.winner else stage)


def _leave_meeting(state: State) -> State:
    if state.call:
        return state
    # Whoever never woke is a Developer.
    everyone = frozenset(range(len(state.position.names)))
    return replace(state, stage=Step.DISCUSS, met=NIGHT_ORDER, recorded=everyone)


def _record(state: State, seat: int, role: Role) -> State:
    """Swaps stand-in roles, so that the position always holds the whole deck."""
    roles = list(state.position.roles)
    other = next(s for s, held in enumerate(roles) if held is role and s not in state.recorded)
    roles[seat], roles[other] = roles[other], roles[seat]
    return replace(
        state, position=replace(state.position, roles=tuple(roles)), recorded=state.recorded | {seat}
    )


def _count(state: State, ballot: Ballot) -> State:
    state = replace(state, ballots=(*state.ballots, ballot), votes={}, own_votes=frozenset(), removed=())
    if calls_for_revote(state.ballots, state.position.rules.tie):
        return replace(state, stage=Step.TIE, round=state.round + 1)
    return _end_day(state)


def _end_day(state: State) -> State:
    evening = state.position.after_day(state.ballots)
    if state.options.host == "relay" and state.blind and not evening.notices[-1].left:
        # The night needs a leader, and only the vote can supply one.
        return _vote_afresh(state)
    return replace(state, position=evening, stage=Step.VERDICT, ballots=())


def _vote_afresh(state: State) -> State:
    return replace(state, stage=Step.VOTE, ballots=(), votes={}, own_votes=frozenset(), round=state.round + 1)


def _remove(state: State, entry: Entry) -> State:
    seat = entry["seat"]
    if "role" in entry:
        state = _record(state, seat, Role(entry["role"]))
    position = state.position.after_removal(seat).showing([seat] if entry["shown"] else [])
    state = replace(state, position=position, removed=(*state.removed, seat))
    if position.winner:
        return replace(state, stage=Step.OVER)
    if state.stage in (Step.VOTE, Step.TIE):
        return _vote_afresh(state)
    return _leave_meeting(state) if state.stage is Step.MEET and not state.blind else state
