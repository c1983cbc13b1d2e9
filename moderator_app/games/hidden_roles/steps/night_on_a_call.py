"""A night on a call. Everyone picks on their phone, and the leader waits on one screen for them all.

Picks that follow the pack's get a turn of their own. The leader can pick for a phone that is missing.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, assert_never

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import Anytime, State, Step
from moderator_app.games.hidden_roles.flow.views import Card, Scene, Screen
from moderator_app.games.hidden_roles.rules.deck import Call
from moderator_app.games.hidden_roles.rules.pointing import Miss, pick_of, standing, turns
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.resolution import Picks
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.steps import answers, dark, sending
from moderator_app.games.hidden_roles.steps.answers import Corrected, Made, Picked, Row
from moderator_app.games.hidden_roles.steps.dawn import DawnOnACall
from moderator_app.games.hidden_roles.steps.meeting_on_a_call import NEARLY_OVER
from moderator_app.games.hidden_roles.steps.night import CalledNight
from moderator_app.games.hidden_roles.steps.night_on_phones import called
from moderator_app.names import visible
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _

LONGEST_MESSAGE = 60
MESSAGES_A_NIGHT = 5
# A card has room for this many.
_MESSAGES_SHOWN = 3


@dataclass(frozen=True)
class PicksTaken(Entry):
    fact = "picks_taken"
    picks: Made

    def undone(self, names: Sequence[str]) -> Text:
        return _("taking the picks")


@dataclass(frozen=True)
class Wrote(Anytime):
    """Anyone can write, so that typing tells nothing. Only the pack's messages reach anybody."""

    fact = "wrote"
    private = True
    player: int
    day: int
    text: str
    to_pack: bool

    def apply(self, state: State) -> State:
        return replace(state, inbox=(*state.inbox, self))

    def line(self, names: Sequence[str]) -> Text:
        return _("{name}: “{text}”", name=names[self.player], text=self.text)


Entries = PicksTaken | Picked | Corrected


@dataclass(frozen=True, kw_only=True)
class GatheringScreen(Screen):
    template = "gathering"

    # Each call of this turn, with what its holders have sent.
    rows: tuple[Row, ...]
    sent: tuple[tuple[Text, ...], ...]
    waiting: tuple[int, ...]
    # Said before picks are taken that are not all in.
    early: Text | None


@dataclass(frozen=True)
class NightOnACall(Step[Entries]):
    name = "night"
    takes = Entries
    theme = "night"
    beginning = dark.NIGHTFALL

    made: Made = field(default_factory=dict)
    # What the leader has entered in this turn, in place of what was sent.
    overruled: Made = field(default_factory=dict)

    def turn(self, position: Position) -> tuple[int, list[Call]]:
        """The first with calls that are still open, and those calls."""
        for turn, calls in enumerate(turns(position.in_play)):
            if open_calls := [call for call in called(position, calls) if call.key not in self.made]:
                return turn, open_calls
        return 0, []

    def begun(self, state: State) -> State:
        done = not self.turn(state.position)[1]
        return state.at(
            DawnOnACall(self.made, Scene(title=dark.NIGHT, lines=(NEARLY_OVER,)), NEARLY_OVER)
            if done
            else self
        )

    def picks(self, state: State) -> Picks:
        return standing(state.position, self.made)

    def as_sent(self, state: State) -> dict[str, int | Miss | None]:
        position, tonight = state.position, self.picks(state)
        calls = self.turn(position)[1]
        return {
            call.key: pick_of(position, call, sending.sent(state, key=call.key), tonight) for call in calls
        } | dict(self.overruled)

    def taken(self, state: State) -> Made:
        return {key: None if isinstance(pick, Miss) else pick for key, pick in self.as_sent(state).items()}

    def waiting(self, state: State) -> tuple[int, ...]:
        """Everyone is waited for, so that the night's length tells nothing."""
        return tuple(
            sorted(state.position.alive.difference(sending.sent(state, self.turn(state.position)[0])))
        )

    def early(self, state: State) -> Text | None:
        if waiting := self.waiting(state):
            return _("Not in yet: {names}.", names=state.position.names_of(waiting))
        return next((pick.reason for pick in self.as_sent(state).values() if isinstance(pick, Miss)), None)

    def part(self, state: State) -> str:
        return f"0-{self.turn(state.position)[0]}"

    def next(self, state: State) -> Entry | None:
        return None if self.early(state) else PicksTaken(self.taken(state))

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        if tap.verb == "correct":
            return answers.correction(
                state.position, self.turn(state.position)[1], {**self.made, **self.taken(state)}, tap
            )
        return PicksTaken(self.taken(state)) if tap.verb == "take_picks" else None

    def player_tap(self, state: State, seat: int, tap: Tap) -> Entry | None:
        position = state.position
        if tap.verb not in ("point", "write"):
            return None
        position.check_alive(seat)
        if tap.verb == "write":
            return _message(state, seat, tap.fields.get("text", ""))
        call = self._own_call(position, seat)
        return sending.Sent(
            seat,
            sending.aim(position, tap),
            self.name,
            position.day,
            self.turn(position)[0],
            call.key if call else None,
        )

    def apply(self, state: State, entry: Entries) -> State:
        match entry:
            case PicksTaken():
                return NightOnACall({**self.made, **entry.picks}).begun(state)
            case Picked():
                return NightOnACall({**self.made, entry.call: entry.seat}).begun(state)
            case Corrected():
                return state.at(replace(self, overruled={**self.overruled, **entry.picks}))
        assert_never(entry)

    def after_removal(self, state: State, seat: int) -> State:
        return self.begun(state)

    def after_change(self, state: State) -> State:
        return self.begun(state)

    def tells_removals(self) -> bool:
        return not self.made

    def for_a_leader(self, state: State) -> State:
        return CalledNight(self.made).begun(state)

    def unfinished(self, state: State) -> dict[str, Any] | None:
        sent = {key: seat for key, seat in self.taken(state).items() if seat is not None}
        return answers.unfinished(state.position, {**self.made, **sent})

    def scene(self, state: State) -> Scene:
        turn, calls = self.turn(state.position)
        return Scene(
            title=dark.NIGHT,
            lines=(sending.night_cue(calls, turn),),
            candidates=tuple(sorted(state.position.alive)),
        )

    def card(self, state: State, seat: int, card: Card) -> Card:
        if seat not in state.position.alive:
            return card
        turn, calls = self.turn(state.position)
        points = sending.sent(state, turn)
        card = sending.pointing(
            card, self._notes(state, seat), sending.night_prompt(points.get(seat), calls), seat in points
        )
        return replace(card, may_write=True)

    def screen(self, state: State, scene: Scene) -> Screen:
        position, calls = state.position, self.turn(state.position)[1]
        tonight, early = standing(position, {**self.made, **self.taken(state)}), self.early(state)
        held = [call for call in calls if position.holders(call.held_by)]
        return GatheringScreen(
            step="pick",
            say=scene.lines,
            hint=early or _("All picks are in."),
            next=_("Next: take the picks"),
            matters=tuple(tonight.values()),
            rows=tuple(answers.row(position, call, tonight) for call in held),
            sent=tuple(
                tuple(
                    sending.pointer(position, seat, sending.sent(state, key=call.key))
                    for seat in position.holders(call.held_by)
                )
                for call in held
            ),
            waiting=self.waiting(state),
            early=early,
        )

    def _own_call(self, position: Position, seat: int) -> Call | None:
        return next(
            (call for call in self.turn(position)[1] if position.roles[seat].id in call.held_by), None
        )

    def _notes(self, state: State, seat: int) -> Iterator[Text]:
        position = state.position
        if call := self._own_call(position, seat):
            until = _("You can change your pick until the leader takes it.")
            yield from sending.answering(
                position, seat, call, sending.sent(state, key=call.key), self.picks(state), until
            )
        else:
            yield sending.pointer(position, seat, sending.sent(state, self.turn(position)[0]))
            yield sending.COVER
        in_pack = position.roles[seat].side is Side.PACK
        tonight = (each for each in state.received(Wrote) if each.day == position.day)
        heard = [each for each in tonight if each.player == seat or (in_pack and each.to_pack)]
        yield from (each.line(position.names) for each in heard[-_MESSAGES_SHOWN:])


def _message(state: State, seat: int, typed: str) -> Wrote:
    position, text = state.position, " ".join(visible(typed).split())
    if not 0 < len(text) <= LONGEST_MESSAGE:
        raise Refusal(_("A message has from 1 to {limit} characters.", limit=LONGEST_MESSAGE))
    if (
        sum((each.player, each.day) == (seat, position.day) for each in state.received(Wrote))
        >= MESSAGES_A_NIGHT
    ):
        raise Refusal(_("You can send {limit} messages a night.", limit=MESSAGES_A_NIGHT))
    return Wrote(seat, position.day, text, position.roles[seat].side is Side.PACK)
