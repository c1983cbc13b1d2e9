"""What one player knows beyond the public facts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from moderator_app.games.hidden_roles.flow import on_a_call
from moderator_app.games.hidden_roles.flow.pointing import Points
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.steps import BEFORE_PLAY, Step
from moderator_app.games.hidden_roles.rules.deck import Call, Deck
from moderator_app.games.hidden_roles.rules.events import Event, Kind
from moderator_app.games.hidden_roles.rules.night import Night
from moderator_app.games.hidden_roles.rules.role_set import LOVERS
from moderator_app.games.hidden_roles.rules.roles import Power, Role, Side
from moderator_app.games.hidden_roles.rules.words import Wording, fill
from moderator_app.games.hidden_roles.views import wording
from moderator_app.games.hidden_roles.views.calling import pointer, recap
from moderator_app.text import Text, _, ngettext

_COVER = _("Your pick is only cover for the others.")
_LINKING = _("The last two names that you pick become lovers.")
# For a role with more than one pick in a night.
_NOW = {
    Power.ATTACK: _("This pick is an attack."),
    Power.POISON: _("This pick is a poisoning. To keep the poison, pick Nobody."),
    Power.PROTECT: _("This pick is a protection."),
    Power.INSPECT: _("This pick is a check."),
    Power.BLOCK: _("This pick is a block."),
}


@dataclass(frozen=True, slots=True)
class Card:
    deck: Deck
    # Shown on the card's face only. The role's id is None while a paper card is not yet recorded.
    role: str | None
    notes: tuple[Text, ...]
    # These look the same for every role, so they may show while the card is face down.
    # The tap that a name makes on this phone, "vote" or "point", and what to say above the names.
    verb: str | None
    prompt: Text | None
    pointed: bool
    vote: int | None
    abstained: bool
    may_show: bool
    may_take_over: bool
    voted_out: bool

    @property
    def face(self) -> Role | None:
        return self.deck.roles[self.role] if self.role else None

    @property
    def goal(self) -> Wording | None:
        return wording.goal(self.deck, self.face) if self.face else None


def card_view(state: State, seat: int) -> Card:
    # A paper card appears on every phone at once, when the first night is over.
    known = not state.options.paper or state.stage not in BEFORE_PLAY
    news = state.news if state.stage is not Step.NIGHT else None
    leaving = news is not None and seat in news.left and seat not in state.public.alive
    pointing = seat in state.may_point
    voting = state.stage is Step.VOTE and state.options.phones_vote and seat in state.position.alive
    return Card(
        deck=state.position.deck,
        role=state.position.roles[seat].id if known else None,
        notes=tuple(_pointing(state, seat) if pointing else _knowledge(state, seat)) if known else (),
        verb="point" if pointing else "vote" if voting else None,
        prompt=_point_prompt(state, seat) if pointing else _vote_prompt(state, seat) if voting else None,
        pointed=_pointed(state, seat) is not None,
        vote=state.votes.get(seat) if state.options.phones_vote else None,
        abstained=voting and state.votes.get(seat, seat) is None,
        may_show=leaving and seat in state.may_show,
        may_take_over=leaving and state.stage is Step.SUCCESSION,
        voted_out=seat not in state.position.alive
        and any(seat in each.voted_out for each in state.position.notices),
    )


def _vote_prompt(state: State, seat: int) -> Text:
    if seat in state.votes:
        return _("Your vote is in. You can still change it.")
    return _("Tap the player you vote against.")


def _pointed(state: State, seat: int) -> tuple[int, ...] | None:
    """This player's pick in this turn, whatever it was for."""
    return (on_a_call.latest(state) if state.on_a_call else state.points).get(seat)


def _point_prompt(state: State, seat: int) -> Text:
    pointed = _pointed(state, seat)
    if state.stage in BEFORE_PLAY and pointed and len(pointed) == 1:
        return _("Now pick a second name.")
    if pointed is not None:
        return _("Your pick is in. Hold your card to see if it counts.")
    if state.stage in BEFORE_PLAY:
        return _("Everyone picks two names, whatever their role.")
    if state.stage is Step.SHOT:
        return _("Pick a name, whatever your role.")
    return _("Everyone picks a name, whatever their role.")


def _knowledge(state: State, seat: int) -> Iterator[Text]:
    position = state.position
    role, deck = position.roles[seat], position.deck
    if role.side is Side.PACK and _has_met(state, deck.pack_role.id):
        words = deck.role_set.words.pack
        mates = [
            name for s, name in enumerate(position.names) if s != seat and position.roles[s].side is Side.PACK
        ]
        yield fill(words.mates, names=mates) if mates else words.no_mates
    if seat in position.lovers and (state.blind or _has_met(state, LOVERS)):
        yield _("Your lover: {name}", name=position.names_of(set(position.lovers) - {seat}))
    if state.findings and role.has(Power.INSPECT):
        yield from _findings(state, role, state.findings)


def _has_met(state: State, key: str) -> bool:
    on_cards = (state.lead.narrates or state.on_a_call) and state.stage is Step.MEET
    return state.stage not in BEFORE_PLAY or key in state.met or on_cards


def _findings(state: State, role: Role, events: Sequence[Event]) -> Iterator[Text]:
    position = state.position
    call = next(call for call in position.deck.calls if call.role is role and call.power is Power.INSPECT)
    found, cleared, blocked = (
        {event.seat for event in events if event.call is call and event.kind is kind}
        for kind in (Kind.FOUND, Kind.CLEARED, Kind.BLOCKED)
    )
    lines = (*wording.answers(position.deck, call).on_card, _("Blocked, so no answer: {names}"))
    for line, seats in zip(lines, (found, cleared, blocked - found - cleared), strict=True):
        if seats:
            yield fill(line, names=position.names_of(seats))


def _pointing(state: State, seat: int) -> Iterator[Text]:
    if state.on_a_call:
        yield from _sending(state, seat)
        return
    role = state.position.roles[seat]
    if call := next((call for call in state.calls_on_phones if role.id in call.held_by), None):
        yield from _answering(state, seat, call, state.points)
        return
    yield pointer(state, seat, state.points)
    if state.stage is Step.LINK and role.has(Power.LINK):
        yield _LINKING
    elif state.stage is Step.SHOT and role.has(Power.SHOT):
        yield _("Whoever you pick leaves with you.")
    else:
        yield _COVER


def _sending(state: State, seat: int) -> Iterator[Text]:
    """On a call the card also gives an inspector's answer, since the leader cannot nod."""
    role, points = state.position.roles[seat], on_a_call.latest(state)
    own = [call for call in state.position.calls if role.id in call.held_by]
    settled = [call for call in own if call.key in state.tonight.picks]
    if call := on_a_call.open_call(state, seat):
        yield from _answering(state, seat, call, state.sent.get(call.key, {}))
    elif state.stage is Step.MEET:
        yield from _knowledge(state, seat)
        yield pointer(state, seat, points)
        yield _LINKING if role.has(Power.LINK) else _COVER
    elif waiting := [call for call in own if call not in settled]:
        sent = state.sent.get(waiting[0].key, {})
        if seat in sent:
            yield from (pointer(state, seat, sent), _("That pick stands. Another is only cover for now."))
        else:
            yield from (pointer(state, seat, points), _("Your call comes later. For now, pick as cover."))
    elif settled:
        yield from (recap(state, call) for call in settled)
        if role.has(Power.INSPECT):
            yield from _findings(state, role, state.position.resolve(Night(state.standing_picks)))
        yield _("The leader has taken your pick.")
    else:
        yield from (pointer(state, seat, points), _COVER)


def _answering(state: State, seat: int, call: Call, points: Points) -> Iterator[Text]:
    position, tonight = state.position, state.standing_picks
    holders, left = position.holders(call.held_by), position.uses_left(call)
    if call.power is Power.HEAL:
        victim = tonight.get(position.role_set.pack)
        if victim is None:
            yield _("There is no victim tonight.")
        else:
            yield _("Tonight’s victim: {name}.", name=position.names[victim])
            if left != 0:
                yield _("Pick them to heal them, or pick Nobody.")
    elif left != 0 and sum(position.roles[seat].id in each.held_by for each in position.deck.calls) > 1:
        yield _NOW.get(call.power, _("This pick is for your own power."))
    yield from (pointer(state, holder, points) for holder in holders)
    aimed = points.get(seat)
    if left == 0:
        yield _("This power is spent. Your pick is only cover.")
    elif aimed and (objection := position.objection(call, aimed[0], tonight)):
        yield objection
    elif call.ability.shared or len(holders) > 1:
        yield _("All your picks must agree.")
    elif left:
        yield ngettext("{n} use left.", "{n} uses left.", left)
    elif state.on_a_call:
        yield _("You can change your pick until the leader takes it.")
    else:
        yield _("You can change your pick until the clock runs out.")
