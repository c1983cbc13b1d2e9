"""Which tap is allowed to whom at each step, and the entry that it makes."""

from moderator_app.games.game import Entry, Tap, Viewer, not_now, whole_number
from moderator_app.games.hidden_roles.flow import day_taps, on_a_call
from moderator_app.games.hidden_roles.flow.day_taps import seat_or_nobody
from moderator_app.games.hidden_roles.flow.entries import apply, ended, fact
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.steps import BEFORE_PLAY, Step
from moderator_app.games.hidden_roles.records.reading import MAX_PHASES
from moderator_app.games.hidden_roles.rules.day import Ballot
from moderator_app.games.hidden_roles.rules.deck import Call
from moderator_app.games.hidden_roles.rules.role_set import DRAW, LOVERS
from moderator_app.names import visible
from moderator_app.refusal import Refusal
from moderator_app.text import _

LONGEST_NOTE = 200
LAST_PAGE = 99

_TALK = (Step.DEALT, Step.DISCUSS, Step.TIE, Step.VERDICT, Step.AFTERMATH, Step.MORNING)


def decide(state: State, viewer: Viewer, tap: Tap) -> Entry:
    entry = None
    if viewer.seat is not None:
        entry = _player_taps(state, viewer.seat, tap)
    if entry is None and viewer.leads:
        entry = _closing_taps(state, tap) if state.stage is Step.OVER else _leader_taps(state, tap)
    if entry is None:
        raise Refusal(not_now())
    return entry


def next_entry(state: State) -> Entry | None:
    """What Next does. It cannot cut short a step on phones: that would be the host's way to steer it."""
    if state.morning_waits:
        return fact("woke")
    if state.walk:
        return day_taps.counted(state, Ballot.counted(state.hands))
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
            return day_taps.own_vote(state, player, seat_or_nobody(tap))
        case "point", _stage if state.may_point:
            return _point(state, player, seat_or_nobody(tap))
        case "show_mine", stage if (
            stage is not Step.NIGHT and player in state.may_show and player not in state.public.alive
        ):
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
        case "teach" if state.stage is Step.DEALT:
            return fact(
                "taught", page=None if tap.word() == "stop" else min(tap.number(), LAST_PAGE), aside=True
            )
        case "draw":
            return _end(state, DRAW)
        case "end":
            return _end(state, tap.word() or tap.fields.get("winner", ""))
    entry = None if state.lead.narrates else day_taps.leader_taps(state, tap)
    return entry or (None if state.blind else _secret_taps(state, tap))


def _closing_taps(state: State, tap: Tap) -> Entry | None:
    if tap.verb == "unmask" and not state.reported and state.unmasked < len(state.unmasking_order):
        return fact("unmasked", aside=True)
    return fact("reported", aside=True) if tap.verb == "report" and not state.reported else None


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
            first = tap.number(1) if tap.word(1) else state.first_lover
            return _link(state, meeting.role.id, first, seat_or_nobody(tap))
        case "pick", Step.PICK if call:
            return _pick(state, call, seat_or_nobody(tap))
        case "correct", Step.MORNING if state.morning_waits:
            call = next((call for call in position.calls if call.key == tap.word()), None)
            chosen = Tap("correct", (tap.word(1) or tap.fields.get("seat", ""),))
            return _pick(state, call, seat_or_nobody(chosen)) if call else None
        case "add" | "spare", Step.MORNING if state.morning_waits:
            return _rule(state, tap.number(), leaves=tap.verb == "add")
        case "beat", Step.MORNING if state.beats_told:
            return fact("beat_told")
        case "note", _step if tap.number() < len(position.names):
            return _note(tap.number(), tap.fields.get("text", ""))
        case "shoot", Step.SHOT:
            seat = seat_or_nobody(tap)
            if seat is not None:
                _check_living(state, seat)
            return fact("shot", shooter=position.shooters[0], seat=seat)
        case "show", _step if tap.number() in state.may_show:
            return fact("showed", seat=tap.number())
    return None


def _check_living(state: State, seat: int) -> None:
    if seat not in state.living:
        state.settled.check_alive(seat)
        raise Refusal(not_now())


def _check_length(state: State) -> None:
    if state.stage is Step.DISCUSS and 2 * len(state.position.nights) + 2 > MAX_PHASES:
        raise Refusal(_("This game has had as many days as a record can hold. End it as a draw."))


def _pick(state: State, call: Call, seat: int | None) -> Entry:
    if seat is not None and (objection := state.position.objection(call, seat, state.standing_picks)):
        raise Refusal(objection)
    return fact("picked", call=call.key, seat=seat)


def _note(seat: int, typed: str) -> Entry:
    text = " ".join(visible(typed).split())
    if len(text) > LONGEST_NOTE:
        raise Refusal(_("A note has at most {limit} characters.", limit=LONGEST_NOTE))
    return fact("noted", seat=seat, text=text, aside=True)


def _point(state: State, player: int, seat: int | None) -> Entry | None:
    """A pick that the role may not make is taken too: a refusal on screen would be a tell."""
    if player not in state.may_point:
        state.position.check_alive(player)
        return None
    seats = []
    if seat is not None:
        state.position.check_alive(seat)
        points = on_a_call.latest(state) if state.on_a_call else state.points
        earlier = [each for each in points.get(player, ()) if each != seat]
        seats = [*earlier[-1:], seat] if state.stage in BEFORE_PLAY else [seat]
    entry = fact("pointed", player=player, seats=seats)
    if state.on_a_call:
        when = {"stage": state.stage.value, "day": state.position.day, "turn": on_a_call.turn(state)}
        entry |= fact("sent", key=on_a_call.key_for(state, player), aside=True, **when)
    return entry


def _link(state: State, role_id: str, first: int | None, seat: int | None) -> Entry:
    if seat is None:
        return fact("linked", role=role_id, lovers=[])
    state.position.check_alive(seat)
    if first is None or first == seat:
        return fact("first_lover", seat=seat if first is None else None)
    state.position.check_alive(first)
    return fact("linked", role=role_id, lovers=[first, seat] if state.position.holders([role_id]) else [])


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
