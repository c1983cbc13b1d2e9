"""The leader's guide while eyes are closed: meetings, calls and answers."""

from dataclasses import replace
from zlib import crc32

from moderator_app.games.hidden_roles.flow import on_a_call
from moderator_app.games.hidden_roles.flow.meetings import Meeting
from moderator_app.games.hidden_roles.flow.pointing import Points, pick_of
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.steps import Step
from moderator_app.games.hidden_roles.rules.deck import Call
from moderator_app.games.hidden_roles.rules.events import Kind
from moderator_app.games.hidden_roles.rules.role_set import LOVERS
from moderator_app.games.hidden_roles.rules.roles import Power
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.views.guide import Answer, Button, Correction, Guide
from moderator_app.games.hidden_roles.views.wording import PICK_TWO, answers, label, wake_line
from moderator_app.text import Text, _, ngettext

DUSK = _("Night falls. Everyone, close your eyes.")
_SENT = _("Their pick is in. Next takes it.")
_LOVERS_ON_CARDS = _("Everyone, check your card: the lovers now see each other.")


def sleep(title: Wording) -> Text:
    return _("{role}, close your eyes.", role=title)


def recap(state: State, call: Call) -> Text:
    seat = state.tonight.picks.get(call.key)
    return _(
        "{name} → {picked}",
        name=label(call),
        picked=_("Nobody") if seat is None else state.position.names[seat],
    )


def pointer(state: State, player: int, points: Points) -> Text:
    names, aimed = state.position.names, points.get(player)
    picked = "…" if aimed is None else [names[seat] for seat in aimed] or _("Nobody")
    return _("{name} → {picked}", name=names[player], picked=picked)


def closing(state: State, last: Wording | None) -> tuple[Text, ...]:
    """What ends a night in the dark."""
    if state.on_a_call:
        return (_("The night is nearly over. Put your phones down."),)
    return (sleep(last) if last else DUSK,)


def correction(state: State, call: Call) -> Correction:
    picked = state.standing_picks.get(call.key)
    answer = _answer(state, call).title if call.power is Power.INSPECT and picked is not None else None
    return Correction(
        f"correct:{call.key}", label(call), call.role.emblem, picked, _choices(state, call), answer
    )


def counted_meeting(state: State, guide: Guide) -> Guide:
    deck = state.position.deck
    lovers = (_LOVERS_ON_CARDS,) if deck.has(Power.LINK) else ()
    hint = _("Read it all out first. Then close your own eyes, count aloud, and tap Next after ten.")
    return replace(guide, say=(*lovers, DUSK, deck.role_set.words.pack.meet_on_a_count), hint=hint)


def meeting(state: State, guide: Guide, meeting: Meeting) -> Guide:
    position, index = state.position, state.meetings.index(meeting)
    lovers = meeting.key == LOVERS
    holders = [seat for seat in position.holders(meeting.wakes) if seat in state.recorded]
    awake = tuple(seat for seat in position.lovers if seat in position.alive) if lovers else tuple(holders)
    guide = replace(
        guide,
        title=meeting.title,
        say=(
            *(() if state.on_a_call else (sleep(state.meetings[index - 1].title) if index else DUSK,)),
            _greeting(state, meeting),
        ),
        call=meeting.key,
        progress=(index + 1, len(state.meetings)),
        emblem=LOVERS if lovers else meeting.role.emblem,
        awake=awake,
        lit=awake,
    )
    if missing := state.unrecorded_holders:
        hint = ngettext("Tap who woke up: {n} player to go.", "Tap who woke up: {n} players to go.", missing)
        return replace(guide, hint=hint, verb="record", choices=position.alive - state.recorded)
    if state.step is Step.LINK:
        guide = _link(state, guide, meeting)
    elif lovers and awake and not state.on_a_call:
        hint = _(
            "Walk round the whole table, and touch these on the shoulder: {names}.",
            names=position.names_of(awake),
        )
        guide = replace(guide, hint=hint)
    return guide if awake else replace(guide, hint=None, idle_seconds=_idle_seconds(state, meeting.role.id))


def call(state: State, guide: Guide, call: Call) -> Guide:
    position, index = state.position, state.position.calls.index(call)
    awake = position.holders(call.held_by)
    idle = not awake or position.uses_left(call) == 0
    guide = replace(
        guide,
        title=call.title,
        call=call.role.id,
        progress=(index + 1, len(position.calls)),
        emblem=call.role.emblem,
        awake=awake,
        idle_seconds=_idle_seconds(state, call.role.id, call.ability.shared) if idle else None,
    )
    if state.step is Step.ANSWER:
        say = (_("{role}, here is your result.", role=call.title),)
        guide = replace(guide, say=say, recap=recap(state, call), answer=_answer(state, call))
        if state.on_a_call:
            # All look, and the leader keeps still: everyone's eyes are open.
            say = (_("Everyone, check your card: the {role}’s now shows the result.", role=call.title),)
            still = Answer("none", _("Make no sign"), _("The others can see you. The card gives the answer."))
            return replace(guide, say=say, answer=still)
        return guide
    before = position.calls[index - 1] if index else None
    victim = state.standing_picks.get(position.role_set.pack) if call.power is Power.HEAL and awake else None
    guide = replace(
        guide,
        say=(*_opening(state, before, call), *_question(state, call)),
        hint=_hint(state, call, victim) if awake else None,
        recap=recap(state, before) if before else None,
        verb="pick",
        choices=_choices(state, call),
        lit=() if victim is None else (victim,),
        nobody=True,
    )
    return _with_sent(state, guide, call) if state.on_a_call and awake else guide


def _question(state: State, call: Call) -> tuple[Wording, ...]:
    """The same words whether or not anyone is there to answer."""
    line = wake_line(call.role, call.ability)
    if not on_a_call.turn(state):
        return (line,)
    if call.power is Power.HEAL:
        line = _("{role}, your card shows tonight’s victim. Do you heal them?", role=call.title)
    return line, _("Everyone, check your card and pick once more.")


def _choices(state: State, call: Call) -> frozenset[int]:
    position = state.position
    return frozenset(
        seat for seat in position.alive if not position.objection(call, seat, state.standing_picks)
    )


def _with_sent(state: State, guide: Guide, call: Call) -> Guide:
    points, names = state.sent.get(call.key, {}), state.position.names
    guide = replace(guide, sent=tuple(pointer(state, seat, points) for seat in guide.awake))
    pick = pick_of(state.position, call, points, state.standing_picks)
    if isinstance(pick, int):
        return replace(
            guide,
            hint=_SENT,
            lit=(pick,),
            accept=Button(f"pick:{pick}", _("Next: {names}", names=names[pick])),
        )
    if pick is None and any(seat in points for seat in guide.awake):
        return replace(
            guide, hint=_SENT, lit=(), accept=Button("pick:nobody", _("Next: {names}", names=_("Nobody")))
        )
    return replace(
        guide, lit=(), hint=pick.reason if pick else _("Wait for their phones, or tap a name for them.")
    )


def _greeting(state: State, meeting: Meeting) -> Wording:
    role, deck = meeting.role, state.position.deck
    if state.on_a_call:
        return _LOVERS_ON_CARDS if meeting.key == LOVERS else deck.role_set.words.pack.meet_on_cards
    if meeting.key == LOVERS:
        return _("If I touch your shoulder, wake up and see whom you love.")
    if role is deck.pack_role and role.plural:
        return deck.role_set.words.pack.meet
    if role is deck.pack_role:
        return _("{role}, wake up with all your side and get to know each other.", role=role.title)
    # A role that is never called again has its own call now.
    own = next((each.words.wake for each in role.abilities if each.power is Power.SHOT), None)
    return own or _("{role}, wake up and wave to me.", role=meeting.title)


def _link(state: State, guide: Guide, meeting: Meeting) -> Guide:
    ability = next(each for each in meeting.role.abilities if each.power is Power.LINK)
    first, question = state.first_lover, wake_line(meeting.role, ability)
    guide = replace(
        guide,
        say=(question,) if state.options.paper else (guide.say[0], question),
        hint=_("Tap the two they point at.") if first is None else _("Now tap the second."),
        verb="link",
        choices=state.position.alive,
        lit=() if first is None else (first,),
        nobody=True,
    )
    if not state.on_a_call:
        return guide
    points = state.sent.get(meeting.role.id, {})
    sent = tuple(pointer(state, seat, points) for seat in guide.awake)
    guide = replace(guide, say=(question, PICK_TWO), sent=sent)
    pair = next((points[seat] for seat in guide.awake if seat in points), ())
    if first is not None:
        return guide
    if len(state.position.alive.intersection(pair)) < 2:
        return replace(guide, hint=_("Wait for their phone, or tap two names for them."))
    accept = Button(f"link:{pair[0]}:{pair[1]}", _("Next: {names}", names=state.position.names_of(pair)))
    return replace(guide, hint=_SENT, lit=pair, accept=accept)


def _opening(state: State, before: Call | None, call: Call) -> tuple[Text, ...]:
    if state.on_a_call:
        return (
            ()
            if before
            else (_("Night falls. Everyone, shield your phone, check your card and pick a name."),)
        )
    if before:
        return () if before.held_by == call.held_by and before.role is call.role else (sleep(before.title),)
    if state.position.day == 0 and state.meetings:
        return sleep(state.meetings[-1].title), _("Everyone has met. Now the night begins in earnest.")
    return (DUSK,)


def _hint(state: State, call: Call, victim: int | None) -> Text | None:
    """For a limited power, whose holder needs to be told more than the table hears."""
    left = state.position.uses_left(call)
    if victim is not None:
        name = state.position.names[victim]
        if left == 0:
            return _("Point at {name}. The healing is spent: wait a moment, then tap Nobody.", name=name)
        return _("Point at {name}. On a nod tap that name, and otherwise Nobody.", name=name)
    if call.power is Power.HEAL:
        return _("There is no victim. Shake your head, wait a moment, then tap Nobody.")
    if left == 0:
        return _("This power is spent. Wait as long as a pick takes, then tap Nobody.")
    if left:
        return ngettext(
            "{n} use left. Tap whom they point at.", "{n} uses left. Tap whom they point at.", left
        )
    return None


def _answer(state: State, call: Call) -> Answer:
    yes, no = answers(state.position.deck, call).to_leader
    match next((event.kind for event in state.position.resolve(state.night) if event.call is call), None):
        case Kind.FOUND:
            return Answer("nod", _("Nod: yes"), yes)
        case Kind.CLEARED:
            return Answer("shake", _("Shake: no"), no)
        case Kind.BLOCKED:
            return Answer("shrug", _("Shrug"), _("They are blocked tonight, and learn nothing."))
    return Answer("none", _("Wait"), _("Nobody to answer. Take as long as a nod would."))


def _idle_seconds(state: State, role_id: str, must_agree: bool = False) -> int:
    """About as long as people take to point, and longer for the pack, who have to agree."""
    pointing = state.step in (Step.PICK, Step.LINK)
    shortest, spread = (2, 3) if not pointing else (7, 9) if must_agree else (4, 7)
    return shortest + crc32(f"{state.seed} {state.position.day} {role_id}".encode()) % spread
