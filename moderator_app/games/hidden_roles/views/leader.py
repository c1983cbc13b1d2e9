"""Fills in the leader's guide. `calling.py` does the steps at which eyes are closed."""

from collections.abc import Iterator
from dataclasses import replace

from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.steps import Step
from moderator_app.games.hidden_roles.flow.taps import nameable_winners, next_entry
from moderator_app.games.hidden_roles.rules.day import Ballot, calls_for_revote, resolve_day
from moderator_app.games.hidden_roles.rules.events import Kind
from moderator_app.games.hidden_roles.rules.notice import Phase
from moderator_app.games.hidden_roles.rules.role_set import DRAW
from moderator_app.games.hidden_roles.views import calling
from moderator_app.games.hidden_roles.views.explanation import explain
from moderator_app.games.hidden_roles.views.guide import Button, Guide, Tally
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
    )
    if state.lead.sees_all:
        guide = replace(
            guide,
            faces={seat: position.roles[seat] for seat in sorted(state.recorded)},
            secrets=tuple(_secrets(state)),
            unrecorded=state.unrecorded_roles,
            may_show=state.may_show,
        )
    return guide if state.seconds or state.lead.narrates else _at_step(state, guide, public)


def _at_step(state: State, guide: Guide, public: PublicView) -> Guide:
    if state.meeting:
        return calling.meeting(state, guide, state.meeting)
    if state.call:
        return calling.call(state, guide, state.call)
    match state.step:
        case Step.MEET:
            return calling.counted_meeting(state, guide)
        case Step.DISCUSS:
            first = state.lead.sees_all and not state.position.nights and state.meetings
            asleep = (calling.sleep(state.meetings[-1].title),) if first else ()
            return replace(guide, say=(*public.removals, *asleep, *guide.say))
        case Step.VOTE:
            return _vote(state, replace(guide, choices=frozenset(public.candidates)))
        case Step.TIE if state.lead.hands_over:
            return replace(guide, waive=_("Vote again among everyone"))
        case Step.TIE:
            return replace(guide, waive=_("Skip the revote: nobody leaves"))
        case Step.SHOT:
            hint = _("Tap whom they point at, or Nobody if they hold their fire.")
            emblem = state.position.roles[state.may_shoot[0]].emblem
            return replace(guide, verb="shoot", choices=state.living, nobody=True, hint=hint, emblem=emblem)
        case Step.MORNING if state.morning_waits:
            return _morning(state, guide, public)
    return guide


def _next_label(state: State) -> Text:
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


def _morning(state: State, guide: Guide, public: PublicView) -> Guide:
    position, dawn = state.position, state.dawn
    last = position.calls[-1] if position.calls else None
    # Removals wait for any shots.
    news = (dawn if dawn.shooters else state.settled).notices[len(position.notices) :]
    events, struck = dawn.events[-1], state.struck
    return replace(
        guide,
        title=_("Morning"),
        when=_("Day {number}", number=dawn.day),
        say=(
            calling.sleep(last.title) if last else calling.DUSK,
            *(line for each in news for line in public.announcer.announce(each)),
        ),
        recap=calling.recap(state, last) if last else None,
        why=explain(position.names, events),
        rulings=tuple(
            Button(f"{'spare' if seat in struck else 'add'}:{seat}", position.names[seat], seat in struck)
            for seat in sorted(struck | state.living | state.tonight.spared)
        ),
        by_hand=any(event.kind in (Kind.NOTED, Kind.ADDED, Kind.SPARED) for event in events),
    )


def _vote(state: State, guide: Guide) -> Guide:
    if not state.options.votes_by_name:
        none, one, tie = (
            _outcome(state, Ballot.counted(dict.fromkeys(range(top), 1)), "{names}") for top in range(3)
        )
        return replace(guide, tally=Tally(none, one, tie))
    position, ballot = state.position, Ballot.roll_call(state.votes)
    top = position.names_of(ballot.top)
    fits = len(top) == 1 or len(", ".join(top)) <= ROOM_ON_NEXT
    voters = tuple(sorted(position.alive - state.own_votes))
    return replace(
        guide,
        next=_outcome(state, ballot, top if fits else _("all those marked")),
        ballot=ballot,
        voted=len(state.votes),
        voter=min(position.alive - set(state.votes), default=None),
        voters=voters,
        entered={seat: state.votes[seat] for seat in voters if seat in state.votes},
    )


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
