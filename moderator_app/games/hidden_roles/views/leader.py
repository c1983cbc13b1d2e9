"""Fills in the leader's guide. `calling.py` does the steps at which eyes are closed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.steps import DEBATE, Step
from moderator_app.games.hidden_roles.flow.taps import nameable_winners, next_entry
from moderator_app.games.hidden_roles.rules.day import Ballot, calls_for_revote, resolve_day
from moderator_app.games.hidden_roles.rules.events import Kind
from moderator_app.games.hidden_roles.rules.notice import Notice, Phase
from moderator_app.games.hidden_roles.rules.role_set import DRAW
from moderator_app.games.hidden_roles.views import beats, calling
from moderator_app.games.hidden_roles.views.announcements import Announcer
from moderator_app.games.hidden_roles.views.beats import Unmasking
from moderator_app.games.hidden_roles.views.explanation import explain
from moderator_app.games.hidden_roles.views.guide import Button, Guide, Tally, Walk
from moderator_app.games.hidden_roles.views.peek import Peek
from moderator_app.games.hidden_roles.views.public import PublicView, public_view
from moderator_app.games.hidden_roles.views.wording import label, side_words
from moderator_app.text import Text, _, ngettext

# Letters of names. A Next button that grew would move the names under the leader's thumb.
ROOM_ON_NEXT = 36

_NEXT = {Step.DEALT: _("Next: first night"), Step.DISCUSS: _("Next: vote"), Step.TIE: _("Next: revote")}


def leader_view(state: State) -> Guide:
    public, position = public_view(state), state.position
    sides = (side for side in nameable_winners(state) if side != DRAW)
    guide = Guide(
        state.step,
        public.title,
        public.when,
        public.lines,
        next=_next_label(state) if next_entry(state) else None,
        removable=tuple(sorted(state.living)),
        endings=tuple(Button(f"end:{side}", side_words(position.deck, side).wins) for side in sides),
        night_order=tuple({call.role.id: call.title for call in position.calls}.values()),
        beats=public.beats,
        may_nominate=state.stage is Step.DISCUSS and not state.lead.narrates,
        may_foul=state.stage in DEBATE and not state.lead.narrates,
    )
    if state.lead.sees_all:
        guide = replace(
            guide,
            faces={seat: position.roles[seat] for seat in sorted(state.recorded)},
            secrets=tuple(_secrets(state)),
            unrecorded=state.unrecorded_roles,
            may_show=state.may_show,
            peek=Peek(position, state.recorded, state.standing_picks),
            may_note=state.stage is not Step.OVER,
            notes=state.notes,
        )
    return guide if state.seconds or state.lead.narrates else _at_step(state, guide, public)


def _at_step(state: State, guide: Guide, public: PublicView) -> Guide:
    if state.meeting:
        return calling.meeting(state, guide, state.meeting)
    if state.call:
        guide = calling.call(state, guide, state.call)
        return guide if state.tonight.picks else replace(guide, say=(*public.removals, *guide.say))
    match state.step:
        case Step.MEET if state.first_night_waits:
            last = state.meetings[-1].title if state.meetings else None
            return replace(guide, dark=True, say=calling.closing(state, last))
        case Step.MEET:
            return calling.counted_meeting(state, guide)
        case Step.DISCUSS:
            return replace(guide, say=(*public.removals, *guide.say))
        case Step.VOTE:
            return _vote(state, replace(guide, choices=frozenset(public.candidates)))
        case Step.TIE if state.lead.hands_over and state.nominees:
            return replace(guide, waive=_("Vote again among all nominees"))
        case Step.TIE if state.lead.hands_over:
            return replace(guide, waive=_("Vote again among everyone"))
        case Step.TIE:
            return replace(guide, waive=_("Skip the revote: nobody leaves"))
        case Step.SHOT:
            hint = _("Tap whom they point at, or Nobody if they hold their fire.")
            emblem = state.position.roles[state.may_shoot[0]].emblem
            return replace(guide, verb="shoot", choices=state.living, nobody=True, hint=hint, emblem=emblem)
        case Step.MORNING if state.morning_waits:
            return _dark_morning(state, guide)
        case Step.MORNING if state.news and state.lead.sees_all:
            return _bright_morning(state, guide, state.news)
        case Step.OVER if public.unmasking:
            return _unmasking(state, guide, public.unmasking)
    return guide


def _next_label(state: State) -> Text:
    if state.morning_waits or state.first_night_waits:
        return _("Next: wake the table")
    news = None if state.blind else state.news
    if news is None:
        return _NEXT.get(state.step, _("Next"))
    if state.may_shoot:
        return _("Next: a last shot")
    if state.settled.winner:
        return _("Next: the result")
    return _("Next: night") if news.phase is Phase.DAY else state.position.role_set.words.day.next


def _secrets(state: State) -> Iterator[Text]:
    position = state.position
    if position.lovers:
        yield _("Lovers: {names}", names=position.names_of(position.lovers))
    for call in position.calls:
        if (left := position.uses_left(call)) is not None:
            yield ngettext("{role}: {n} use left", "{role}: {n} uses left", left, role=label(call))


def _dark_morning(state: State, guide: Guide) -> Guide:
    position, events, struck = state.position, state.dawn.events[-1], state.struck
    last = position.calls[-1] if position.calls else None
    return replace(
        guide,
        title=_("Before dawn"),
        dark=True,
        say=calling.closing(state, last.title if last else None),
        may_show=(),
        corrections=tuple(
            calling.correction(state, call) for call in position.calls if position.holders(call.held_by)
        ),
        recap=calling.recap(state, last) if last else None,
        why=explain(position.names, events),
        rulings=tuple(
            Button(f"{'spare' if seat in struck else 'add'}:{seat}", position.names[seat], seat in struck)
            for seat in sorted(struck | state.living | state.tonight.spared)
        ),
        by_hand=any(event.kind in (Kind.NOTED, Kind.ADDED, Kind.SPARED) for event in events),
    )


def _bright_morning(state: State, guide: Guide, news: Notice) -> Guide:
    position, announcer, told = state.position, Announcer.of(state.position), state.beats_told
    all_beats = tuple(
        replace(beat, told=told is None or index < told)
        for index, beat in enumerate(beats.of_news(announcer, news))
    )
    # Removals wait for any shots.
    notices = (position if position.shooters else state.settled).notices
    removals = reversed(list(takewhile(lambda each: each.phase is Phase.REMOVE, reversed(notices))))
    say = tuple(line for each in (news, *removals) for line in announcer.announce(each))
    if told is None:
        return replace(guide, say=say, beats=all_beats)
    coming = all_beats[told]
    words = (
        _("Turn the card: {name}", name=position.names_of(coming.seats))
        if coming.role
        else _("Show the news")
    )
    return replace(guide, say=say, beats=all_beats, beat=Button("beat", words))


def _unmasking(state: State, guide: Guide, unmasking: Unmasking) -> Guide:
    if unmasking.done:
        return guide
    position, announcer, last = state.position, Announcer.of(state.position), unmasking.last
    if last is None:
        return replace(
            guide,
            say=(*guide.say, announcer.unmasking_opens()),
            beat=Button("unmask", _("Turn the first card")),
        )
    beat = (
        Button("unmask", _("Turn the card: {name}", name=position.names[unmasking.face_down[0]]))
        if unmasking.face_down
        else None
    )
    return replace(guide, say=(announcer.unmasked(last, position.roles[last]),), beat=beat)


def _vote(state: State, guide: Guide) -> Guide:
    position = state.position
    if state.walk:
        return replace(
            guide,
            walk=_walk(state),
            next=_outcome_of(state, Ballot.counted(state.hands)),
            choices=frozenset(),
        )
    if not state.options.votes_by_name:
        none, one, tie = (
            _outcome(state, Ballot.counted(dict.fromkeys(range(top), 1)), "{names}") for top in range(3)
        )
        hint = _(
            "Tap the player who got the most votes, then Next. To keep count, tap a name once for each hand."
        )
        return replace(guide, tally=Tally(none, one, tie), hint=hint)
    ballot = Ballot.roll_call(state.votes)
    voters = tuple(sorted(position.alive - state.own_votes))
    return replace(
        guide,
        next=_outcome_of(state, ballot),
        ballot=ballot,
        voted=len(state.votes),
        voter=min(position.alive - set(state.votes), default=None),
        voters=voters,
        entered={seat: state.votes[seat] for seat in voters if seat in state.votes},
    )


def _walk(state: State) -> Walk:
    seat = next((seat for seat in state.walk if seat not in state.hands), None)
    if seat is None:
        return Walk(None, len(state.walk), len(state.walk), ())
    hands_left = len(state.position.alive) - sum(state.hands.values())
    buttons = tuple(Button(f"hands:{seat}:{hands}", str(hands)) for hands in range(hands_left + 1))
    return Walk(seat, state.walk.index(seat) + 1, len(state.walk), buttons)


def _outcome_of(state: State, ballot: Ballot) -> Text:
    top = state.position.names_of(ballot.top)
    fits = len(top) == 1 or len(", ".join(top)) <= ROOM_ON_NEXT
    return _outcome(state, ballot, top if fits else _("all those marked"))


def _outcome(state: State, ballot: Ballot, names: object) -> Text:
    """What Next would do with this ballot."""
    ballots, tie = (*state.ballots, ballot), state.position.rules.tie
    if calls_for_revote(ballots, tie):
        return _("Next: revote between {names}", names=names)
    if resolve_day(ballots, tie):
        return _("Next: vote out {names}", names=names)
    if state.lead.hands_over:
        return _("Next: vote again")
    return _("Next: a tie, nobody leaves") if ballot.counts else _("Next: nobody leaves")
