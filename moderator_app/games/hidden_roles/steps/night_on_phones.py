"""A night with no leader who could see it. Everyone picks on their phone, in turns that the clock ends."""

from dataclasses import dataclass, field, replace

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.knowledge import answers_in
from moderator_app.games.hidden_roles.flow.state import State, Step
from moderator_app.games.hidden_roles.flow.views import Card, Scene
from moderator_app.games.hidden_roles.rules.deck import Call
from moderator_app.games.hidden_roles.rules.pointing import Miss, Points, pick_of, standing, turns
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.resolution import NightPicks, Picks
from moderator_app.games.hidden_roles.steps import dark, sending
from moderator_app.games.hidden_roles.steps.answers import Made
from moderator_app.games.hidden_roles.steps.morning import Morning
from moderator_app.games.hidden_roles.steps.night import CalledNight
from moderator_app.games.hidden_roles.steps.sending import Pointed
from moderator_app.text import Text, _


def morning_after(state: State, made: Made, on_the_spot: Text | None = None) -> State:
    """`on_the_spot` opens the morning where answers have been given already."""
    dawn = state.position.after_night(NightPicks(standing(state.position, made)))
    step = Morning(before=state.position, on_phones=not on_the_spot, opening=on_the_spot)
    return state.at(step, position=dawn, findings=state.findings + answers_in(dawn))


def called(position: Position, calls: tuple[Call, ...]) -> list[Call]:
    keys = {call.key for call in position.calls}
    return [call for call in calls if call.key in keys]


@dataclass(frozen=True)
class NightOnPhones(Step[Pointed]):
    name = "night"
    takes = Pointed
    theme = "night"
    beginning = dark.NIGHTFALL

    turn: int = 0
    made: Made = field(default_factory=dict)
    points: Points = field(default_factory=dict)

    def calls(self, position: Position) -> tuple[Call, ...]:
        return turns(position.deck)[self.turn]

    def picks(self, state: State) -> Picks:
        return standing(state.position, self.made)

    def part(self, state: State) -> str:
        return f"0-{self.turn}"

    def seconds(self, state: State) -> int | None:
        """A night's later turns are shorter."""
        seconds = super().seconds(state)
        return seconds and round(seconds / 2) if self.turn else seconds

    def next(self, state: State) -> Entry | None:
        """Cutting it short would be the host's way to steer it."""
        return None

    def player_tap(self, state: State, seat: int, tap: Tap) -> Entry | None:
        if tap.verb != "point":
            return None
        state.position.check_alive(seat)
        return Pointed(seat, sending.aim(state.position, tap))

    def apply(self, state: State, entry: Pointed) -> State:
        return state.at(replace(self, points={**self.points, entry.player: tuple(entry.seats)}))

    def finish(self, state: State) -> State:
        position, made = state.position, dict(self.made)
        for call in self.calls(position):
            pick = pick_of(position, call, self.points, self.picks(state))
            if isinstance(pick, Miss):
                state = replace(state, misses=(*state.misses, pick))
            made[call.key] = None if isinstance(pick, Miss) else pick
        for turn, calls in enumerate(turns(position.deck)):
            if turn > self.turn and called(position, calls):
                return state.at(NightOnPhones(turn, made))
        return morning_after(state, made)

    def for_a_leader(self, state: State) -> State:
        return CalledNight(self.made).begun(state)

    def scene(self, state: State) -> Scene:
        position = state.position
        line = sending.night_cue(called(position, self.calls(position)), self.turn)
        return Scene(title=dark.NIGHT, lines=(line,), candidates=tuple(sorted(position.alive)))

    def card(self, state: State, seat: int, card: Card) -> Card:
        position, calls = state.position, self.calls(state.position)
        if seat not in position.alive:
            return card
        call = next((call for call in calls if position.roles[seat].id in call.held_by), None)
        until = _("You can change your pick until the clock runs out.")
        notes = (
            sending.answering(position, seat, call, self.points, self.picks(state), until)
            if call
            else (sending.pointer(position, seat, self.points), sending.COVER)
        )
        prompt = sending.night_prompt(self.points.get(seat), called(position, calls))
        return sending.pointing(card, notes, prompt, seat in self.points)
