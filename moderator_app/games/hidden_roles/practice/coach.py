"""What the pretend players do at this step, and what the leader should do about it."""

from dataclasses import dataclass, replace

from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.views import Choosing, Screen
from moderator_app.games.hidden_roles.practice import pretending
from moderator_app.games.hidden_roles.rules.deck import Call
from moderator_app.games.hidden_roles.rules.outcomes import SAVED
from moderator_app.games.hidden_roles.rules.powers import PROTECT
from moderator_app.games.hidden_roles.steps.dawn import Dawn
from moderator_app.games.hidden_roles.steps.night import CalledNight
from moderator_app.games.hidden_roles.steps.nominee_vote import WalkScreen
from moderator_app.games.hidden_roles.steps.roll_call import RollCallScreen
from moderator_app.games.hidden_roles.steps.vote import VoteScreen
from moderator_app.games.hidden_roles.views import leader_view, public_view
from moderator_app.text import Text, _


@dataclass(frozen=True, slots=True)
class Coaching:
    line: Text
    # The names to tap, once for each time that a seat is listed.
    taps: tuple[int, ...] = ()
    # About the last pick, if it was not the one pointed at.
    slip: Text | None = None


def coaching(state: State) -> Coaching:
    guide = leader_view(state)
    if guide.dark:
        return Coaching(_before_waking(state), slip=_slip(state))
    if isinstance(state.step, CalledNight) and (cue := state.step.cue(state.position)) and cue.call:
        answering = Coaching(_("Answer without a word, as the screen shows. Then tap Next."))
        return replace(_at_call(state, cue.call) if cue.picks else answering, slip=_slip(state))
    if isinstance(guide, VoteScreen):
        return _at_vote(state, guide)
    if isinstance(guide, Choosing) and guide.verb and guide.choices:
        return _at_other_choice(state, guide)
    return Coaching(_at_talk(state, guide))


def _at_talk(state: State, guide: Screen) -> Text:
    position = state.position
    match guide.step:
        case "dealt":
            return _("Your pretend players have seen their cards. Read the bubble aloud, then tap Next.")
        case "meet" if isinstance(guide, Choosing) and guide.awake:
            names = position.names_of(guide.awake)
            return _("Say the line. Eyes open: {names}. See who it is, then tap Next.", names=names)
        case "discuss" if not any(notice.ballots for notice in position.notices):
            return _(
                "They argue. A tap on a name gives the floor or nominates. When the talk dies down, tap Next."
            )
        case "discuss":
            return _("Forgotten who is who? Hold the eye at the top to see the roles. Then tap Next.")
        case "tie":
            return _("A tie! Let those tied defend themselves, then tap Next for the revote.")
        case "verdict":
            return _("Read the verdict aloud, then tap Next. After any slip, Undo takes you back.")
        case "morning":
            return _("Everyone is awake. Read the news aloud, then tap Next.")
        case "over":
            return _("That is the whole job: read the bubble, tap what they point at, tap Next.")
    return _("Read the bubble aloud, then tap Next.")


def _at_call(state: State, call: Call) -> Coaching:
    seat = pretending.pick(state.position, call, state.step.picks(state))
    if seat is None:
        return Coaching(
            _("Nobody points. Make the call anyway, so that the table learns nothing. Tap Nobody.")
        )
    facts = {"role": call.title, "name": state.position.names[seat]}
    if call.role.plural:
        return Coaching(_("The {role} point at {name}: tap that name.", **facts), (seat,))
    return Coaching(_("The {role} points at {name}: tap that name.", **facts), (seat,))


def _slip(state: State) -> Text | None:
    position, picks = state.position, state.step.made if isinstance(state.step, CalledNight | Dawn) else {}
    made = [call for call in position.calls if call.key in picks]
    if not made:
        return None
    earlier = {key: seat for key, seat in state.step.picks(state).items() if key != made[-1].key}
    seat = pretending.pick(position, made[-1], earlier)
    if seat is None or seat == picks[made[-1].key]:
        return None
    return _("That was meant for {name}. Undo, or play on.", name=position.names[seat])


def _before_waking(state: State) -> Text:
    events = state.known.chapters[-1].events if isinstance(state.step, Dawn) else ()
    for event in events:
        if event.call and event.call.power is PROTECT and event.kind is SAVED:
            return _(
                "A save! The {role} protected {name}. Only you know why: tap Next to wake the table.",
                role=event.call.title,
                name=state.position.names[event.seat],
            )
    return _("The screen stays dark while eyes are closed. Say the line, then tap Next to wake the table.")


def _at_vote(state: State, guide: Screen) -> Coaching:
    public = public_view(state)
    names, hands = public.names, pretending.hands(state.position, public)
    first, *tied = hands
    if isinstance(guide, WalkScreen):
        if public.up is None:
            return Coaching(_("All hands are counted. Tap Next."))
        # An earlier slip may have left fewer hands to raise.
        count = min(hands.get(public.up, 0), len(guide.buttons) - 1)
        return Coaching(
            _("Hands up for {name}: {count}. Tap that number.", name=names[public.up], count=count)
        )
    if isinstance(guide, RollCallScreen):
        if not guide.waiting:
            return Coaching(_("All hands are counted. Tap Next."))
        line = _("{voter} votes for {name}: tap that name.", voter=names[guide.waiting[0]], name=names[first])
        return Coaching(line, (first,))
    if tied:
        line = _(
            "Two hands go up for {one}, and two for {other}. Tap each name twice, then Next.",
            one=names[first],
            other=names[tied[0]],
        )
        return Coaching(line, tuple(hands) * pretending.TIED_HANDS)
    line = _(
        "Most hands go up for {name}. No need to count: tap that name once, then Next.", name=names[first]
    )
    return Coaching(line, (first,))


def _at_other_choice(state: State, guide: Choosing) -> Coaching:
    """Lovers, last shots and paper cards, which come only with a deck or rules from the lobby."""
    seat = min(guide.choices.difference(guide.lit) or guide.choices)
    return Coaching(_("This time it is {name}: tap that name.", name=state.position.names[seat]), (seat,))
