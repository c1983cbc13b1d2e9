"""What a player's card tells them, beyond their role."""

from collections.abc import Iterator, Sequence

from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.rules.events import Event
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.power import Question
from moderator_app.games.hidden_roles.rules.powers import MODEL
from moderator_app.games.hidden_roles.rules.role_set import LOVERS
from moderator_app.games.hidden_roles.rules.roles import Role, Trait
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.rules.words import fill
from moderator_app.games.hidden_roles.story.wording import findings
from moderator_app.text import Text, _


def roles_on_cards(state: State) -> Sequence[Role]:
    """A card changes only once its phase is complete. Sooner, it would tell of a shot to come."""
    position = state.position
    if state.known is not position or not state.step.is_open(state):
        return position.roles
    before = {event.seat: event.change[0] for event in reversed(position.chapters[-1].events) if event.change}
    return [before.get(seat, role) for seat, role in enumerate(position.roles)]


def knowledge(state: State, seat: int) -> Iterator[Text]:
    position, has_met, roles = state.position, state.step.has_met, roles_on_cards(state)
    role, deck, dealt = roles[seat], position.deck, [player.dealt for player in position.players]
    others = [other for other in range(len(roles)) if other != seat]
    if role.id != dealt[seat].id:
        yield _("Your role has changed. You were: {role}.", role=dealt[seat].title)
    if role.side is Side.PACK and has_met(deck.pack_role.id):
        mates = position.names_of([other for other in others if roles[other].side is Side.PACK])
        yield fill(deck.words.pack.mates, names=mates) if mates else deck.words.pack.no_mates
    elif dealt[seat].has(Trait.KNOWS_PACK) and has_met(role.id):
        pack = position.names_of([other for other in others if dealt[other].side is Side.PACK])
        yield _("{name}: {names}", name=deck.words.sides[deck.role_set.pack].title, names=pack)
    if role.has(Trait.MEETS) and role.id == dealt[seat].id and has_met(role.id):
        alike = position.names_of([other for other in others if dealt[other].id == role.id])
        yield _("With the same card: {names}", names=alike) if alike else _("Nobody else has this card.")
    if role.has(MODEL) and position.model is not None:
        yield _("Your model: {name}", name=position.names[position.model])
    if seat in position.lovers and has_met(LOVERS):
        yield _("Your lover: {name}", name=position.names_of(set(position.lovers) - {seat}))
        # Said to every lover, since it must not tell the other's side.
        yield _("If your sides differ, you win together as the last two.")
    yield from findings(deck, position.names, [event for event in state.findings if seat in event.by])


def answers_in(dawn: Position) -> tuple[Event, ...]:
    """Those of the night that has just been counted in."""
    events = dawn.chapters[-1].events
    return tuple(event for event in events if event.call and isinstance(event.call.power, Question))
