"""The first night with no leader who could see it: any picks on phones, and then the pack meets."""

from dataclasses import dataclass, field

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import State, Step
from moderator_app.games.hidden_roles.flow.views import Card, Choosing, Scene, Screen
from moderator_app.games.hidden_roles.rules.pointing import Points
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.powers import LINK
from moderator_app.games.hidden_roles.rules.role_set import LOVERS
from moderator_app.games.hidden_roles.rules.roles import Trait
from moderator_app.games.hidden_roles.steps import dark, sending
from moderator_app.games.hidden_roles.steps.meeting import Meetings, with_first_pick
from moderator_app.games.hidden_roles.steps.sending import Pointed
from moderator_app.text import Text, _


def with_first_picks(position: Position, points: Points) -> Position:
    for seat in sorted(position.alive):
        role = position.roles[seat]
        position = with_first_pick(
            position, role, sending.first_pick(position, role, seat, points.get(seat, ()))
        )
    return position


@dataclass(frozen=True)
class Gathering(Step[Entry]):
    """The pack, and whoever else meets, see each other on their cards."""

    name = "meet"
    theme = "night"
    before_play = True
    ending = dark.LAST_CALL

    def has_met(self, key: str) -> bool:
        return True

    def next(self, state: State) -> Entry | None:
        return None

    def finish(self, state: State) -> State:
        return state.lead.begin_play(state)

    def for_a_leader(self, state: State) -> State:
        picked = (role.id for role in state.position.deck.roles.values() if role.first_pick)
        return state.at(Meetings(frozenset(picked)))

    def scene(self, state: State) -> Scene:
        deck = state.position.deck
        lovers = (_("So do the lovers."),) if deck.has(LINK) else ()
        return Scene(title=dark.FIRST_NIGHT, lines=(deck.words.pack.meet_on_cards, *lovers))


@dataclass(frozen=True)
class CountedMeeting(Gathering):
    """A host who plays counts aloud with closed eyes, while the pack open theirs."""

    def has_met(self, key: str) -> bool:
        return key == LOVERS

    def next(self, state: State) -> Entry | None:
        return Step.next(self, state)

    def scene(self, state: State) -> Scene:
        return Scene(title=dark.FIRST_NIGHT, lines=(dark.EYES_CLOSED,))

    def screen(self, state: State, scene: Scene) -> Screen:
        deck = state.position.deck
        before: tuple[Text, ...] = (sending.LOVERS_ON_CARDS,) if deck.has(LINK) else ()
        on_cards = deck.has(Trait.MEETS) or deck.has(Trait.KNOWS_PACK)
        after = (_("Then everyone, check your card: some now show names."),) if on_cards else ()
        return Choosing(
            say=(*before, dark.DUSK, deck.words.pack.meet_on_a_count, *after),
            hint=_("Read it all out first. Then close your own eyes, count aloud, and tap Next after ten."),
            next=_("Next"),
            emblem=deck.pack_role.emblem,
        )


@dataclass(frozen=True)
class FirstPicks(Step[Pointed]):
    name = "link"
    takes = Pointed
    theme = "night"
    before_play = True

    then: Gathering
    points: Points = field(default_factory=dict)

    def next(self, state: State) -> Entry | None:
        return None

    def player_tap(self, state: State, seat: int, tap: Tap) -> Entry | None:
        if tap.verb != "point":
            return None
        position = state.position
        position.check_alive(seat)
        return Pointed(
            seat, sending.aim(position, tap, self.points.get(seat, ()), sending.names_at_first(position.deck))
        )

    def apply(self, state: State, entry: Pointed) -> State:
        return state.at(FirstPicks(self.then, {**self.points, entry.player: tuple(entry.seats)}))

    def finish(self, state: State) -> State:
        return state.at(self.then, position=with_first_picks(state.position, self.points))

    def for_a_leader(self, state: State) -> State:
        return state.at(Meetings())

    def scene(self, state: State) -> Scene:
        position = state.position
        line = _(
            "{first} {second}",
            first=_("The first night."),
            second=sending.first_cue(sending.names_at_first(position.deck)),
        )
        return Scene(title=dark.FIRST_NIGHT, lines=(line,), candidates=tuple(sorted(position.alive)))

    def card(self, state: State, seat: int, card: Card) -> Card:
        position, ability = state.position, state.position.roles[seat].first_pick
        if seat not in position.alive:
            return card
        notes = (
            sending.pointer(position, seat, self.points),
            ability.power.this_pick if ability else sending.COVER,
        )
        prompt = sending.first_prompt(self.points.get(seat), sending.names_at_first(position.deck))
        return sending.pointing(card, notes, prompt, seat in self.points)
