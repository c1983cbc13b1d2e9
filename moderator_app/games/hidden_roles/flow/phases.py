"""The order of play: where the table goes when a step is over."""

from dataclasses import replace

from moderator_app.games.hidden_roles.flow.pointing import Miss, pick_of, turns
from moderator_app.games.hidden_roles.flow.state import State, Tonight
from moderator_app.games.hidden_roles.flow.steps import Step
from moderator_app.games.hidden_roles.rules.day import Ballot, calls_for_revote
from moderator_app.games.hidden_roles.rules.events import Event
from moderator_app.games.hidden_roles.rules.notice import Phase
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.roles import Power


def after_step(state: State, step: Step) -> State:
    state = replace(state, removed=()) if state.removed else state
    match step:
        case Step.DEALT:
            linking = state.blind and state.position.deck.has(Power.LINK)
            return replace(state, stage=Step.LINK if linking else Step.MEET, lesson=None)
        case Step.LINK:
            return _link_from_phones(state)
        case Step.MEET:
            return _start_play(state)
        case Step.DISCUSS | Step.TIE:
            return replace(state, stage=Step.VOTE)
        case Step.VOTE:
            return after_ballot(state, Ballot.roll_call(state.votes))
        case Step.NIGHT:
            return _after_turn(state)
        case Step.MORNING:
            return _after_news(replace(_dawn(state), beats_told=None))
        case Step.VERDICT | Step.AFTERMATH:
            return _after_news(state)
        case Step.SHOT:
            return _shots_from_phones(state)
    raise ValueError(f"nothing follows {step}")


def after_meeting(state: State, key: str) -> State:
    return _unless_meeting(replace(state, met=state.met | {key}, removed=()))


def after_waking(state: State) -> State:
    """The night now counts, and reaches the table beat by beat."""
    return replace(_dawn(state), beats_told=1, removed=())


def after_beat(state: State) -> State:
    beats = 2 + len(state.position.notices[-1].shown)
    told = (state.beats_told or beats) + 1
    return replace(state, beats_told=told if told < beats else None)


def after_ballot(state: State, ballot: Ballot) -> State:
    state = replace(
        state, ballots=(*state.ballots, ballot), votes={}, own_votes=frozenset(), hands={}, removed=()
    )
    if calls_for_revote(state.ballots, state.position.rules.tie):
        return replace(state, stage=Step.TIE, round=state.round + 1)
    return after_votes(state)


def after_votes(state: State) -> State:
    evening = state.position.after_day(state.ballots)
    if state.lead.hands_over and not evening.notices[-1].left:
        # The night needs a leader, and only the vote can supply one.
        return _vote_afresh(state)
    return replace(state, position=evening, stage=Step.VERDICT, ballots=())


def after_shots(state: State, position: Position) -> State:
    fired = len(position.notices[-1].shots) > state.shots_told
    state = replace(state, position=position, stage=Step.AFTERMATH)
    return state if fired else _after_news(state)


def after_removal(state: State, seat: int, shown: bool) -> State:
    position = state.position.after_removal(seat).showing([seat] if shown else [])
    state = replace(state, position=position, removed=(*state.removed, seat))
    if position.winner:
        return replace(state, stage=Step.OVER)
    if state.stage in (Step.VOTE, Step.TIE):
        return _vote_afresh(state)
    if state.stage is Step.MEET and not state.blind:
        if state.first_lover == seat:
            state = replace(state, first_lover=None)
        return _unless_meeting(state)
    return state


def _unless_meeting(state: State) -> State:
    """After the last meeting a full first night goes straight on. Otherwise the leader wakes the table."""
    if state.meeting:
        return state
    # Whoever never woke holds the filler.
    state = replace(state, recorded=frozenset(range(len(state.position.names))))
    return _start_play(state) if state.position.rules.first_night == "full" else state


def _start_play(state: State) -> State:
    return replace(
        state, stage=Step.NIGHT if state.position.rules.first_night == "full" else Step.DISCUSS, sent={}
    )


def _dawn(state: State) -> State:
    """Counts in a night that a leader has called."""
    dawn = state.dawn
    findings = state.findings + _findings(dawn) if state.on_a_call and state.morning_waits else state.findings
    return replace(
        state, position=dawn, stage=Step.MORNING, tonight=Tonight(), sent={}, round=0, findings=findings
    )


def _findings(dawn: Position) -> tuple[Event, ...]:
    return tuple(event for event in dawn.events[-1] if event.call and event.call.power is Power.INSPECT)


def _vote_afresh(state: State) -> State:
    return replace(
        state, stage=Step.VOTE, ballots=(), votes={}, own_votes=frozenset(), hands={}, round=state.round + 1
    )


def _after_news(state: State) -> State:
    """To the next shot if one may come, and otherwise to the next phase."""
    news = state.news
    assert news
    if state.may_shoot:
        return replace(state, stage=Step.SHOT, shots_told=len(news.shots), turn=state.turn + 1)
    position = state.settled
    if position.winner:
        stage = Step.OVER
    elif news.phase is Phase.NIGHT:
        stage = Step.DISCUSS
    else:
        stage = Step.SUCCESSION if state.lead.hands_over else Step.NIGHT
    # Only a leader's morning without shots has already told of the removals that waited.
    told = not state.blind and state.stage is Step.MORNING
    removed = () if told else tuple(sorted(state.position.alive - position.alive))
    return replace(
        state, position=position, stage=stage, removed=removed, late_removals={}, asked=frozenset(), turn=0
    )


def _link_from_phones(state: State) -> State:
    position = state.position
    for seat in sorted(position.alive):
        pair = state.points.get(seat, ())
        if position.roles[seat].has(Power.LINK) and len(position.alive.intersection(pair)) == 2:
            position = position.linking(pair)
    return replace(state, position=position, stage=Step.MEET, points={})


def _after_turn(state: State) -> State:
    position, picks, misses = state.position, dict(state.tonight.picks), state.misses
    for call in state.calls_on_phones:
        pick = pick_of(position, call, state.points, state.standing_picks)
        if isinstance(pick, Miss):
            misses += (pick,)
        else:
            picks[call.key] = pick
    state = replace(state, tonight=Tonight(picks), misses=misses, points={})
    for turn, calls in enumerate(turns(position.deck)):
        if turn > state.turn and any(call in position.calls for call in calls):
            return replace(state, turn=turn)
    dawn = position.after_night(state.night)
    return replace(
        state,
        position=dawn,
        stage=Step.MORNING,
        tonight=Tonight(),
        turn=0,
        findings=state.findings + _findings(dawn),
    )


def _shots_from_phones(state: State) -> State:
    """A shot at someone whom an earlier shot took is a pass."""
    position, asked = state.position, state.asked.union(state.may_shoot)
    while position.shooters and position.shooters[0] in asked:
        aim = position.alive.intersection(state.points.get(position.shooters[0], ()))
        position = position.after_shot(min(aim, default=None))
    return after_shots(replace(state, asked=asked, points={}), position)


def on_one_phone(state: State) -> State:
    """A leader who sees every role takes over. What phones had sent for an open step is asked for again."""
    stage = {Step.LINK: Step.MEET, Step.SUCCESSION: Step.NIGHT}.get(state.stage, state.stage)
    after = replace(state, options=state.options.on_one_phone(), stage=stage, stand_in=None, turn=0)
    after = replace(after, points={}, sent={}, own_votes=frozenset(), asked=frozenset())
    if state.blind and stage is Step.MEET and state.position.lovers:
        linkers = (role.id for role in state.position.deck.roles.values() if role.has(Power.LINK))
        after = replace(after, met=frozenset(linkers))
    return _after_news(after) if stage is Step.SHOT and not after.may_shoot else after
