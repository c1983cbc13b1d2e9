"""Which tap is allowed to whom at each step, and the entry that it makes."""

from collections import Counter

from moderator_app.games.game import Entry, Tap, Viewer, not_now, whole_number
from moderator_app.games.hidden_roles.flow.entries import apply, ended, fact
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.steps import Step
from moderator_app.games.hidden_roles.records.ballots import write_ballot
from moderator_app.games.hidden_roles.records.reading import MAX_PHASES
from moderator_app.games.hidden_roles.rules.day import Ballot
from moderator_app.games.hidden_roles.rules.role_set import DRAW, LOVERS
from moderator_app.refusal import Refusal
from moderator_app.text import _

_TALK = (Step.DEALT, Step.DISCUSS, Step.TIE, Step.VERDICT, Step.AFTERMATH, Step.MORNING)


def decide(state: State, viewer: Viewer, tap: Tap) -> Entry:
    entry = None
    if viewer.seat is not None:
        entry = _player_taps(state, viewer.seat, tap)
    if entry is None and viewer.leads and state.stage is not Step.OVER:
        entry = _leader_taps(state, tap)
    if entry is None:
        raise Refusal(not_now())
    return entry


def next_entry(state: State) -> Entry | None:
    """What Next does. It cannot cut short a step on phones: that would be the host's way to steer it."""
    if state.step in _TALK:
        return ended(state.step)
    if state.step is Step.ANSWER and state.call:
        return fact("answered", call=state.call.key)
    if state.step is Step.MEET and not state.seconds and not state.unrecorded_holders:
        return fact("met", meeting=state.meeting.key) if state.meeting else ended(Step.MEET)
    return None


def expiry(state: State) -> Entry:
    _check_length(state)
    return ended(state.stage)


def nameable_winners(state: State) -> tuple[str, ...]:
    """A host who plays must not learn from this whether there are lovers."""
    return tuple(side for side in state.position.possible_winners if side != LOVERS or not state.blind)


def _player_taps(state: State, player: int, tap: Tap) -> Entry | None:
    match tap.verb, state.stage:
        case "vote", Step.VOTE if state.options.phones_vote:
            return _own_vote(state, player, _seat_or_nobody(tap))
        case "point", _stage if state.may_point:
            return _point(state, player, _seat_or_nobody(tap))
        case "show_mine", stage if stage is not Step.NIGHT and player in state.may_show:
            return fact("showed", seat=player)
        case "take_over", Step.SUCCESSION if state.news and player in state.news.left:
            return fact("took_over", seat=player)
    return None


def _leader_taps(state: State, tap: Tap) -> Entry | None:
    match tap.verb:
        case "next":
            _check_length(state)
            return next_entry(state)
        case "remove" | "draw" | "end" if not state.may_shoot and state.settled.winner:
            raise Refusal(_("The game is already decided. Tap Next to see how."))
        case "remove":
            return _remove(state, tap)
        case "draw":
            return _end(state, DRAW)
        case "end":
            return _end(state, tap.word() or tap.fields.get("winner", ""))
    entry = None if state.lead.narrates else _voting_taps(state, tap)
    return entry or (None if state.blind else _secret_taps(state, tap))


def _voting_taps(state: State, tap: Tap) -> Entry | None:
    by_name = state.options.votes_by_name
    match tap.verb, state.step:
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


def _secret_taps(state: State, tap: Tap) -> Entry | None:
    """Those that take a leader who sees every role."""
    position, meeting, call = state.position, state.meeting, state.call
    match tap.verb, state.step:
        case "record", Step.MEET if (
            meeting and state.unrecorded_holders and tap.number() not in state.recorded
        ):
            position.check_alive(tap.number())
            return fact("recorded", seat=tap.number(), role=meeting.role.id)
        case "link", Step.LINK if meeting:
            return _link(state, meeting.role.id, _seat_or_nobody(tap))
        case "pick", Step.PICK if call:
            seat = _seat_or_nobody(tap)
            if seat is not None and (objection := position.objection(call, seat, state.standing_picks)):
                raise Refusal(objection)
            return fact("picked", call=call.key, seat=seat)
        case "add" | "spare", Step.MORNING:
            return _rule(state, tap.number(), leaves=tap.verb == "add")
        case "shoot", Step.SHOT:
            seat = _seat_or_nobody(tap)
            if seat is not None:
                _check_living(state, seat)
            return fact("shot", shooter=position.shooters[0], seat=seat)
        case "show", _step if tap.number() in state.may_show:
            return fact("showed", seat=tap.number())
    return None


def _seat_or_nobody(tap: Tap, index: int = 0) -> int | None:
    return None if tap.word(index) == "nobody" else tap.number(index)


def _check_living(state: State, seat: int) -> None:
    if seat not in state.living:
        state.settled.check_alive(seat)
        raise Refusal(not_now())


def _check_length(state: State) -> None:
    if state.stage is Step.DISCUSS and 2 * len(state.position.nights) + 2 > MAX_PHASES:
        raise Refusal(_("This game has had as many days as a record can hold. End it as a draw."))


def _point(state: State, player: int, seat: int | None) -> Entry | None:
    """A pick that the role may not make is taken too: a refusal on screen would be a tell."""
    if player not in state.may_point:
        state.position.check_alive(player)
        return None
    if seat is None:
        return fact("pointed", player=player, seats=[])
    state.position.check_alive(seat)
    earlier = (
        [each for each in state.points.get(player, ()) if each != seat] if state.stage is Step.LINK else []
    )
    return fact("pointed", player=player, seats=[*earlier[-1:], seat])


def _link(state: State, role_id: str, seat: int | None) -> Entry:
    if seat is None:
        return fact("linked", role=role_id, lovers=[])
    state.position.check_alive(seat)
    if state.first_lover in (None, seat):
        return fact("first_lover", seat=None if state.first_lover == seat else seat)
    return fact(
        "linked", role=role_id, lovers=[state.first_lover, seat] if state.position.holders([role_id]) else []
    )


def _rule(state: State, seat: int, leaves: bool) -> Entry:
    """Adding someone who was spared, or sparing someone who was added, only takes that word back."""
    state.position.check_alive(seat)
    also, spared = state.tonight.also, state.tonight.spared
    if seat in (spared if leaves else also):
        also, spared = also - {seat}, spared - {seat}
    elif leaves and seat in state.living:
        also |= {seat}
    elif not leaves and seat in state.struck:
        spared |= {seat}
    else:
        raise Refusal(not_now())
    return fact("ruled", also=sorted(also), spared=sorted(spared))


def _vote(state: State, voter: int, seat: int | None) -> Entry:
    state.position.check_alive(voter)
    state.position.check_ballot(state.ballots, Ballot.roll_call({voter: seat}))
    return fact("voted", voter=voter, seat=seat)


def _own_vote(state: State, voter: int, seat: int | None) -> Entry:
    entry = _vote(state, voter, seat)
    if state.lead.narrates:
        return entry
    # An aside, so that the leader's Undo passes over it.
    return entry | fact("voted_on_phone", day=state.position.day, round=state.round, aside=True)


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
    return fact("counted", ballot=write_ballot(state.position.names, ballot))


def _remove(state: State, tap: Tap) -> Entry:
    seat = whole_number(tap.fields.get("seat", ""))
    _check_living(state, seat)
    # A host who plays cannot know that a card was seen, and could use the claim to look at it.
    shown = bool(tap.fields.get("shown")) and not state.blind
    entry = fact("removed", seat=seat, shown=shown, after_phase=state.phase_is_open)
    if seat not in state.recorded:
        if tap.fields.get("role") not in [role.id for role in state.unrecorded_roles]:
            raise Refusal(_("Look at the leaver’s paper card and choose its role."))
        entry["role"] = tap.fields["role"]
    after = apply(state, entry)
    if after.stage is Step.OVER and after.unrecorded_roles:
        raise Refusal(_("That would end the game before the paper cards are recorded. Deal again instead."))
    return entry


def _end(state: State, winner: str) -> Entry | None:
    if state.unrecorded_roles:
        raise Refusal(_("The paper cards are not all recorded yet. Deal again instead."))
    if winner not in nameable_winners(state):
        return None
    return fact("game_ended", winner=winner, after_phase=state.phase_is_open)
