"""Which tap is allowed to whom at each step, and the entry that it makes."""

from collections import Counter

from moderator_app.games.bugfix.day import Ballot
from moderator_app.games.bugfix.record import MAX_PHASES, read_role, write_ballot
from moderator_app.games.bugfix.roles import Role
from moderator_app.games.bugfix.state import State, Step
from moderator_app.games.bugfix.steps import apply
from moderator_app.games.game import Entry, Tap, Viewer, not_now, whole_number
from moderator_app.refusal import Refusal
from moderator_app.text import _

_TALK = (Step.DEALT, Step.DISCUSS, Step.TIE, Step.VERDICT, Step.MORNING)


def decide(state: State, viewer: Viewer, tap: Tap) -> Entry:
    entry = None
    if viewer.seat is not None:
        entry = _player_taps(state, viewer.seat, tap)
    if entry is None and viewer.leads and state.stage is not Step.OVER:
        entry = _leader_taps(state, tap)
    if entry is None:
        raise Refusal(not_now())
    return entry


def can_move_on(state: State) -> bool:
    """A narrated night or vote cannot be cut short: that would be the host's way to steer it."""
    if state.options.narrated:
        return state.step in _TALK
    return state.step in (*_TALK, Step.ANSWER) or (state.step is Step.MEET and not state.unrecorded_holders)


def _player_taps(state: State, player: int, tap: Tap) -> Entry | None:
    position = state.position
    match tap.verb, state.stage:
        case "vote", Step.VOTE if state.options.phones_vote:
            return _own_vote(state, player, _seat_or_nobody(tap))
        case "point", Step.NIGHT if state.options.narrated:
            # A pick that the role may not make is taken too: a refusal on screen would be a tell.
            position.check_alive(player)
            seat = _seat_or_nobody(tap)
            if seat is not None:
                position.check_alive(seat)
            return {"do": "point", "player": player, "seat": seat}
        case "show_mine", Step.VERDICT | Step.SUCCESSION | Step.MORNING if player in state.may_show:
            return {"do": "show", "seat": player}
        case "take_over", Step.SUCCESSION if state.news and player in state.news.left:
            return {"do": "take_over", "seat": player}
    return None


def _leader_taps(state: State, tap: Tap) -> Entry | None:
    position, call = state.position, state.call
    after_night = {"after_night": True} if state.morning_waits else {}
    match tap.verb, state.step:
        case "next", Step.DISCUSS if 2 * position.day > MAX_PHASES:
            raise Refusal(_("This game has had as many days as a record can hold. End it as a draw."))
        case "next", _step if can_move_on(state):
            return {"do": "next"}
        case "record", Step.MEET if state.unrecorded_holders and tap.number() not in state.recorded:
            position.check_alive(tap.number())
            return {"do": "record", "seat": tap.number(), "role": call}
        case "count", Step.VOTE if not state.options.votes_by_name:
            return _count(state, tap)
        case "ask", Step.VOTE if state.options.votes_by_name and not state.options.narrated:
            return _vote_for(state, tap)
        case "confirm", Step.VOTE if state.options.votes_by_name and not state.options.narrated:
            if tap.args != tuple(map(str, Ballot.roll_call(state.votes).top)):
                raise Refusal(_("A late vote changed the result. Check it and tap Next again."))
            return {"do": "next"}
        case "waive", Step.TIE if not state.options.narrated:
            return {"do": "waive"}
        case "pick", Step.PICK if call:
            seat = _seat_or_nobody(tap)
            if seat is not None and (objection := position.objection(call, seat)):
                raise Refusal(objection)
            return {"do": "pick", "role": call, "seat": seat}
        case "show", _step if not state.blind and tap.number() in state.may_show:
            return {"do": "show", "seat": tap.number()}
        case "remove" | "draw", _step if state.settled.winner:
            raise Refusal(_("The game is already decided. Tap Next to see how."))
        case "remove", _step:
            return _remove(state, tap) | after_night
        case "draw", _step:
            if len(state.recorded) < len(position.names):
                raise Refusal(_("The paper cards are not all recorded yet. Deal again instead."))
            return {"do": "draw"} | after_night
    return None


def _seat_or_nobody(tap: Tap, index: int = 0) -> int | None:
    return None if tap.word(index) == "nobody" else tap.number(index)


def _vote(state: State, voter: int, seat: int | None) -> Entry:
    state.position.check_alive(voter)
    state.position.check_ballot(state.ballots, Ballot.roll_call({voter: seat}))
    return {"do": "vote", "voter": voter, "seat": seat}


def _own_vote(state: State, voter: int, seat: int | None) -> Entry:
    entry = _vote(state, voter, seat)
    if state.options.narrated:
        return entry
    # An aside, so that the leader's Undo passes over it.
    return entry | {"do": "own_vote", "day": state.position.day, "round": state.round, "aside": True}


def _vote_for(state: State, tap: Tap) -> Entry:
    """The voter is named by the button or, out of turn, by a field."""
    voter = whole_number(tap.word() or tap.fields.get("voter", ""))
    if voter in state.own_votes:
        name = state.position.names[voter]
        raise Refusal(_("{name} has voted on their own phone, so that tap changed nothing.", name=name))
    return _vote(state, voter, _seat_or_nobody(tap, 1))


def _count(state: State, tap: Tap) -> Entry:
    """The `votes` field lists a seat for each tap on the grid."""
    taps = [whole_number(seat) for seat in tap.fields.get("votes", "").split()]
    ballot = Ballot.naming(taps[0]) if len(taps) == 1 else Ballot.counted(Counter(taps))
    state.position.check_ballot(state.ballots, ballot)
    return {"do": "ballot", "ballot": write_ballot(state.position.names, ballot)}


def _remove(state: State, tap: Tap) -> Entry:
    seat = whole_number(tap.fields.get("seat", ""))
    state.settled.check_alive(seat)
    # A host who plays cannot know that a card was seen, and could use the claim to look at it.
    entry: Entry = {"do": "remove", "seat": seat, "shown": bool(tap.fields.get("shown")) and not state.blind}
    if seat not in state.recorded:
        if not tap.fields.get("role") or read_role(tap.fields["role"]) not in unrecorded_roles(state):
            raise Refusal(_("Look at the leaver’s paper card and choose its role."))
        entry["role"] = tap.fields["role"]
    after = apply(state, entry)
    if after.stage is Step.OVER and len(after.recorded) < len(after.position.names):
        raise Refusal(_("That would end the game before the paper cards are recorded. Deal again instead."))
    return entry


def unrecorded_roles(state: State) -> tuple[Role, ...]:
    open_roles = {role for seat, role in enumerate(state.position.roles) if seat not in state.recorded}
    return tuple(role for role in Role if role in open_roles)
