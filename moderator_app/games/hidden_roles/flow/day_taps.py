"""The taps of a day: nominations, fouls and votes."""

from collections import Counter

from moderator_app.games.game import Entry, Tap, whole_number
from moderator_app.games.hidden_roles.flow.entries import ended, fact
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.steps import DEBATE, Step
from moderator_app.games.hidden_roles.records.ballots import write_ballot
from moderator_app.games.hidden_roles.records.procedure import MOST_MARKS
from moderator_app.games.hidden_roles.rules.day import Ballot
from moderator_app.refusal import Refusal
from moderator_app.text import _


def leader_taps(state: State, tap: Tap) -> Entry | None:
    by_name = state.options.votes_by_name
    match tap.verb, state.step:
        case "nominate", Step.DISCUSS:
            return _mark(state, "withdrawn" if tap.number() in state.nominees else "nominated", tap.number())
        case "foul", step if step in DEBATE:
            return _mark(state, "fouled", tap.number())
        case "forgive", step if step in DEBATE:
            days = [day for day, seat in state.position.fouls if seat == tap.number()]
            return fact("forgiven", day=days[-1], seat=tap.number()) if days else None
        case "hands", Step.VOTE if tap.number() in state.walk:
            _check(state, Ballot.counted({**state.hands, tap.number(): tap.number(1)}))
            return fact("hands_counted", seat=tap.number(), hands=tap.number(1))
        case "count", Step.VOTE if not by_name:
            return _count(state, tap)
        case "ask", Step.VOTE if by_name:
            return _vote_for(state, tap)
        case "confirm", Step.VOTE if by_name:
            if tap.args != tuple(map(str, Ballot.roll_call(state.votes).top)):
                raise Refusal(_("A late vote changed the result. Check it and tap Next again."))
            return ended(Step.VOTE)
        case "waive", Step.TIE:
            return fact("revote_waived")
    return None


def own_vote(state: State, voter: int, seat: int | None) -> Entry:
    entry = _vote(state, voter, seat)
    if state.lead.narrates:
        return entry
    # An aside, so that the leader's Undo passes over it.
    return entry | fact("voted_on_phone", day=state.position.day, round=state.round, aside=True)


def seat_or_nobody(tap: Tap, index: int = 0) -> int | None:
    return None if tap.word(index) == "nobody" else tap.number(index)


def _vote(state: State, voter: int, seat: int | None) -> Entry:
    state.position.check_alive(voter)
    _check(state, Ballot.roll_call({voter: seat}))
    return fact("voted", voter=voter, seat=seat)


def _vote_for(state: State, tap: Tap) -> Entry:
    """The voter is named by the button or, out of turn, by a field."""
    voter = whole_number(tap.word() or tap.fields.get("voter", ""))
    if voter in state.own_votes:
        name = state.position.names[voter]
        raise Refusal(_("{name} has voted on their own phone, so that tap changed nothing.", name=name))
    return _vote(state, voter, seat_or_nobody(tap, 1))


def _count(state: State, tap: Tap) -> Entry:
    """The `votes` field lists a seat for each tap on the grid."""
    taps = [whole_number(seat) for seat in tap.fields.get("votes", "").split()]
    ballot = Ballot.naming(taps[0]) if len(taps) == 1 else Ballot.counted(Counter(taps))
    _check(state, ballot)
    return counted(state, ballot)


def counted(state: State, ballot: Ballot) -> Entry:
    return fact("counted", ballot=write_ballot(state.position.names, ballot))


def _check(state: State, ballot: Ballot) -> None:
    state.position.check_ballot(state.ballots, ballot)
    for seat in ballot.counts.keys() - state.candidates:
        raise Refusal(_("The vote is among the nominees only, not {name}.", name=state.position.names[seat]))


def _mark(state: State, name: str, seat: int) -> Entry:
    position = state.position
    position.check_alive(seat)
    marks = {"nominated": position.nominations, "fouled": position.fouls}.get(name, ())
    if len(marks) >= MOST_MARKS:
        raise Refusal(_("A game has at most {limit} nominations, and as many fouls.", limit=MOST_MARKS))
    return fact(name, day=position.day, seat=seat)
