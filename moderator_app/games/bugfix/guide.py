"""The leader's view: what to say, what to know and what to tap at each step."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from zlib import crc32

from moderator_app.games.bugfix.day import Ballot, calls_for_revote, resolve_day
from moderator_app.games.bugfix.explanation import explain
from moderator_app.games.bugfix.narration import announce
from moderator_app.games.bugfix.public import PublicView, public_view
from moderator_app.games.bugfix.roles import Role
from moderator_app.games.bugfix.state import State, Step
from moderator_app.games.bugfix.taps import can_move_on, unrecorded_roles
from moderator_app.games.bugfix.wording import CALL_TITLES
from moderator_app.text import Text, _, ngettext

# Letters of names. A Next button that grew would move the names under the leader's thumb.
ROOM_ON_NEXT = 36

_DUSK = _("Night falls. Everyone, close your eyes.")
_COUNTED_MEETING = (
    _DUSK,
    _("I count to ten. On three the Bugs open their eyes and meet, and on eight they close them again."),
)
_MEET = {
    Role.BUG: _("Bugs, wake up and get to know each other."),
    Role.TRAVEL_MANAGER: _("Travel manager, wake up and wave to me."),
    Role.TEAM_LEAD: _("Team lead, wake up and wave to me."),
    Role.TESTER: _("Tester, wake up and wave to me."),
    Role.HR: _("HR, wake up and wave to me."),
}
_WAKE = {
    Role.BUG: _("Bugs, wake up. Whose work breaks tonight?"),
    Role.TRAVEL_MANAGER: _("Travel manager, wake up. Who goes on a trip?"),
    Role.TEAM_LEAD: _("Team lead, wake up. Whose code do you review?"),
    Role.TESTER: _("Tester, wake up. Whom do you test?"),
    Role.HR: _("HR, wake up. Whom do you interview?"),
}


@dataclass(frozen=True, slots=True)
class Guide:
    step: Step
    title: Text
    say: tuple[Text, ...]
    next: Text | None = None
    # For the leader's eyes. A blind leader gets none of the secrets among these.
    hint: Text | None = None
    roles: Mapping[int, Role] = field(default_factory=dict)
    unrecorded: tuple[Role, ...] = ()
    calls: tuple[Role, ...] = ()
    call: Role | None = None
    awake: tuple[int, ...] = ()
    idle_seconds: int | None = None
    recap: Text | None = None
    choices: frozenset[int] = frozenset()
    is_bug: bool | None = None
    why: tuple[Text, ...] = ()
    may_show: tuple[int, ...] = ()
    # A vote by name: the ballot so far, and whom to ask next.
    ballot: Ballot | None = None
    voted: int = 0
    voter: int | None = None
    # Those for whom the leader may vote, and the votes entered for them so far.
    voters: tuple[int, ...] = ()
    entered: Mapping[int, int | None] = field(default_factory=dict)
    waive: Text | None = None
    removable: tuple[int, ...] = ()


def leader_view(state: State) -> Guide:
    public = public_view(state)
    position = state.position
    guide = Guide(state.step, public.title, public.lines, calls=position.calls, call=state.call)
    guide = replace(guide, removable=tuple(sorted(state.settled.alive)))
    if can_move_on(state):
        guide = replace(guide, next=_next_label(state))
    if not state.blind:
        roles = {seat: position.roles[seat] for seat in sorted(state.recorded)}
        guide = replace(guide, roles=roles, unrecorded=unrecorded_roles(state), may_show=state.may_show)
    if state.options.narrated:
        return guide
    if guide.call:
        return _call(state, guide, guide.call)
    match guide.step:
        case Step.MEET:
            hint = _("Read it all out first. Then close your own eyes, count aloud, and tap Next after ten.")
            return replace(guide, say=_COUNTED_MEETING, hint=hint)
        case Step.DISCUSS if position.day == 1 and guide.calls and not state.blind:
            return replace(guide, say=(_sleep(guide.calls[-1]), *guide.say))
        case Step.VOTE:
            return _vote(state, guide, public)
        case Step.TIE if state.blind:
            # The night needs a leader, and only the vote can supply one.
            return replace(guide, waive=_("Vote again among everyone"))
        case Step.TIE:
            return replace(guide, waive=_("Skip the revote: nobody leaves"))
        case Step.MORNING:
            news = state.settled.notices[len(position.notices) :]
            return replace(
                guide,
                title=_("Morning"),
                say=(
                    _sleep(guide.calls[-1]),
                    *(line for each in news for line in announce(position.names, each)),
                ),
                recap=_recap(state, guide.calls[-1]),
                why=explain(position, state.standing_picks),
            )
    return guide


def _next_label(state: State) -> Text:
    if not state.blind and state.settled.winner:
        return _("Next: the result")
    return {
        Step.DEALT: _("Next: first night"),
        Step.DISCUSS: _("Next: vote"),
        Step.TIE: _("Next: revote"),
        Step.VERDICT: _("Next") if state.blind else _("Next: night"),
        Step.MORNING: _("Next") if state.blind else _("Next: stand-up"),
    }.get(state.step, _("Next"))


def _sleep(role: Role) -> Text:
    return _("{role}, close your eyes.", role=CALL_TITLES[role])


def _recap(state: State, role: Role) -> Text:
    seat = state.picks.get(role)
    picked = _("Nobody") if seat is None else state.position.names[seat]
    return _("{name} → {picked}", name=CALL_TITLES[role], picked=picked)


def _call(state: State, guide: Guide, role: Role) -> Guide:
    position = state.position
    index = guide.calls.index(role)
    before = guide.calls[index - 1] if index else None
    opening = _sleep(before) if before else _DUSK
    guide = replace(guide, title=CALL_TITLES[role])
    if guide.step is Step.MEET:
        guide = replace(guide, say=(opening, _MEET[role]))
    guide = replace(guide, awake=tuple(seat for seat in position.holders(role) if seat in state.recorded))
    if missing := state.unrecorded_holders:
        hint = ngettext("Tap who woke up: {n} player to go.", "Tap who woke up: {n} players to go.", missing)
        return replace(guide, hint=hint, choices=position.alive - state.recorded)
    if not guide.awake:
        guide = replace(guide, idle_seconds=_idle_seconds(state, role))
    if guide.step is Step.PICK:
        return replace(
            guide,
            say=(opening, _WAKE[role]),
            recap=_recap(state, before) if before else None,
            choices=frozenset(seat for seat in position.alive if not position.objection(role, seat)),
        )
    if guide.step is Step.ANSWER:
        tested = state.standing_picks.get(role)
        return replace(
            guide,
            say=(_("Tester, here is your result."),),
            recap=_recap(state, role),
            is_bug=None if tested is None else position.roles[tested] is Role.BUG,
        )
    return guide


def _idle_seconds(state: State, role: Role) -> int:
    """About as long as people take to point, and longer for the Bugs, who have to agree."""
    shortest, spread = (2, 3) if state.step is not Step.PICK else (7, 9) if role is Role.BUG else (4, 7)
    return shortest + crc32(f"{state.seed} {state.position.day} {role}".encode()) % spread


def _vote(state: State, guide: Guide, public: PublicView) -> Guide:
    guide = replace(guide, choices=frozenset(public.candidates))
    if not state.options.votes_by_name:
        return guide
    position = state.position
    ballot = Ballot.roll_call(state.votes)
    ballots = (*state.ballots, ballot)
    if calls_for_revote(ballots, position.rules.tie):
        label = _("Next: revote between {names}", names=_briefly(position.names_of(ballot.top)))
    elif left := resolve_day(ballots, position.rules.tie):
        label = _("Next: vote out {names}", names=_briefly(position.names_of(left)))
    else:
        label = _("Next: vote again") if state.blind else _("Next: nobody leaves")
    voter = min(position.alive - set(state.votes), default=None)
    voters = tuple(sorted(position.alive - state.own_votes))
    entered = {seat: state.votes[seat] for seat in voters if seat in state.votes}
    guide = replace(guide, voter=voter, voters=voters, entered=entered)
    return replace(guide, next=label, ballot=ballot, voted=len(state.votes))


def _briefly(names: tuple[str, ...]) -> object:
    fits = len(names) == 1 or len(", ".join(names)) <= ROOM_ON_NEXT
    return names if fits else _("all those marked")
