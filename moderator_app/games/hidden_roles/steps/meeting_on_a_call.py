"""The first night on a call. Nobody's eyes are closed, so all meet on their cards, and all pick as cover."""

from dataclasses import dataclass, replace

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.views import Button, Card, Choosing, Scene, Screen
from moderator_app.games.hidden_roles.rules.role_set import LOVERS
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.steps import dark, sending
from moderator_app.games.hidden_roles.steps.meeting import Meeting, Meetings, WakingScreen
from moderator_app.text import _

NEARLY_OVER = _("The night is nearly over. Put your phones down.")


@dataclass(frozen=True)
class MeetingsOnACall(Meetings):
    def roles(self, state: State) -> list[Role]:
        deck = state.position.deck
        return [deck.pack_role, *(role for role in deck.roles.values() if role.first_pick)]

    def has_met(self, key: str) -> bool:
        return True

    def turn(self, state: State) -> int:
        """Numbers the pick for which everyone is asked now, or is 0. The whole table hears that call."""
        meeting = self.picking(state)
        return self.roles(state).index(meeting.role) if meeting else 0

    def part(self, state: State) -> str:
        return f"0-{self.turn(state)}"

    def for_a_leader(self, state: State) -> State:
        return state.at(Meetings(self.met))

    def player_tap(self, state: State, seat: int, tap: Tap) -> Entry | None:
        position, meeting, turn = state.position, self.picking(state), self.turn(state)
        if tap.verb != "point" or meeting is None:
            return None
        position.check_alive(seat)
        seats = sending.aim(position, tap, sending.sent(state, turn).get(seat, ()), _count(meeting))
        key = meeting.key if position.roles[seat].id == meeting.key else None
        return sending.Sent(seat, seats, self.name, position.day, turn, key)

    def scene(self, state: State) -> Scene:
        meeting, position = self.picking(state), state.position
        line = sending.first_cue(_count(meeting)) if meeting else position.deck.words.pack.meet_on_cards
        return Scene(title=dark.FIRST_NIGHT, lines=(line,), candidates=tuple(sorted(position.alive)))

    def card(self, state: State, seat: int, card: Card) -> Card:
        meeting, position = self.picking(state), state.position
        if meeting is None or seat not in position.alive:
            return card
        points, ability = sending.sent(state, self.turn(state)), meeting.role.first_pick
        use = ability.power.this_pick if ability and position.roles[seat].id == meeting.key else sending.COVER
        notes = (*card.notes, sending.pointer(position, seat, points), use)
        return sending.pointing(
            card, notes, sending.first_prompt(points.get(seat), _count(meeting)), seat in points
        )

    def screen(self, state: State, scene: Scene) -> Screen:
        if self.meeting(state):
            return super().screen(state, scene)
        return WakingScreen(say=(NEARLY_OVER,), next=_("Next: morning"), dark=True)

    def at_meeting(self, state: State, meetings: list[Meeting], meeting: Meeting) -> Choosing:
        position, screen = state.position, super().at_meeting(state, meetings, meeting)
        if not self.picking(state):
            line = (
                sending.LOVERS_ON_CARDS if meeting.key == LOVERS else position.deck.words.pack.meet_on_cards
            )
            return replace(screen, say=(line,), hint=None, dusk=False)
        points = sending.sent(state, key=meeting.key)
        screen = replace(
            screen,
            say=(_("This turn is for: {roles}.", roles=meeting.title), sending.first_cue(_count(meeting))),
            sent=tuple(sending.pointer(position, seat, points) for seat in screen.awake),
        )
        if self.first_lover is not None or not screen.awake:
            return screen
        holder = screen.awake[0]
        if not (seats := sending.first_pick(position, meeting.role, holder, points.get(holder, ()))):
            return replace(screen, hint=_("Wait for their phone, or tap the names for them."))
        accept = Button(
            ":".join(map(str, ("link", *seats))), _("Next: {names}", names=position.names_of(seats))
        )
        return replace(screen, hint=_("Their pick is in. Next takes it."), lit=tuple(seats), accept=accept)


def _count(meeting: Meeting) -> int:
    ability = meeting.role.first_pick
    return ability.power.names_at_first if ability else 0
