"""What the leader can do at any step: removals, changes of role, fouls, notes, and ending the game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from moderator_app.games.game import Tap, whole_number
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import Anytime, Deferred, State
from moderator_app.games.hidden_roles.flow.tapping import living_seat
from moderator_app.games.hidden_roles.records.marks import check_marks, clean_note
from moderator_app.games.hidden_roles.records.reading import MAX_OTHER_PHASES
from moderator_app.games.hidden_roles.rules.deck import MAX_PLAYERS
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.role_set import DRAW, LOVERS
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.sets.catalogue import find_role, offered
from moderator_app.games.hidden_roles.sets.own import read_role
from moderator_app.games.hidden_roles.steps.meeting import with_card
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _


@dataclass(frozen=True)
class Removed(Deferred):
    fact = "removed"
    seat: int
    shown: bool
    after_phase: bool
    # Of a paper card that was not yet recorded.
    role: str | None = None

    def settle(self, position: Position) -> Position:
        if self.seat not in position.alive:
            return position
        return position.after_removal(self.seat).showing([self.seat] if self.shown else [])

    def apply(self, state: State) -> State:
        if self.after_phase:
            return replace(state, deferred=(*state.deferred, self))
        state = with_card(state, self.seat, self.role) if self.role else state
        state = replace(state, position=self.settle(state.position), removed=state.removed + 1)
        return state.lead.end(state) if state.position.winner else state.step.after_removal(state, self.seat)

    def undone(self, names: Sequence[str]) -> Text:
        return _("{name}’s removal", name=names[self.seat])


@dataclass(frozen=True)
class Became(Deferred):
    fact = "became"
    # Each a seat, and its new role as a record's `roles` has it.
    roles: Sequence[tuple[int, Mapping[str, Any]]]
    after_phase: bool = False

    def settle(self, position: Position) -> Position:
        def role(entry: Mapping[str, Any]) -> Role:
            return position.in_play.cast.get(entry["id"]) or read_role(position.role_set, entry)

        given = {seat: role(entry) for seat, entry in self.roles if seat in position.alive}
        return position.after_becoming(given) if given else position

    def apply(self, state: State) -> State:
        if self.after_phase:
            return replace(state, deferred=(*state.deferred, self))
        state = replace(state, position=self.settle(state.position))
        return state.lead.end(state) if state.position.winner else state.step.after_change(state)

    def undone(self, names: Sequence[str]) -> Text:
        return _("a change of role")


@dataclass(frozen=True)
class GameEnded(Anytime):
    fact = "game_ended"
    winner: str
    after_phase: bool

    def apply(self, state: State) -> State:
        last = state.settled if self.after_phase else state.position
        return state.lead.end(
            replace(state, position=last if last.winner else last.after_ending(self.winner), deferred=())
        )


@dataclass(frozen=True)
class Fouled(Anytime):
    fact = "fouled"
    day: int
    seat: int

    def apply(self, state: State) -> State:
        position = state.position
        return replace(state, position=replace(position, fouls=(*position.fouls, (self.day, self.seat))))

    def undone(self, names: Sequence[str]) -> Text:
        return _("{name}’s foul", name=names[self.seat])


@dataclass(frozen=True)
class Forgiven(Fouled):
    fact = "forgiven"

    def apply(self, state: State) -> State:
        fouls = list(state.position.fouls)
        fouls.remove((self.day, self.seat))
        return replace(state, position=replace(state.position, fouls=tuple(fouls)))


@dataclass(frozen=True)
class Noted(Anytime):
    """For the leader alone, even after the game."""

    fact = "noted"
    private = True
    seat: int
    text: str

    def apply(self, state: State) -> State:
        others = (each for each in state.inbox if not (isinstance(each, Noted) and each.seat == self.seat))
        return replace(state, inbox=(*others, self) if self.text else tuple(others))


@dataclass(frozen=True)
class Reminded(Anytime):
    """With no text, it takes the seat's reminder down."""

    fact = "reminded"
    day: int
    seat: int
    text: str

    def apply(self, state: State) -> State:
        position = state.position
        return replace(
            state,
            position=replace(position, reminders=(*position.reminders, (self.day, self.seat, self.text))),
        )

    def undone(self, names: Sequence[str]) -> Text:
        return _("a reminder")


def nameable_winners(state: State) -> tuple[str, ...]:
    """A host who plays must not learn from this whether there are lovers."""
    return tuple(side for side in state.position.possible_winners if side != LOVERS or state.lead.sees_all)


def roles_to_give(position: Position) -> dict[str, Role]:
    cast, deck = position.in_play.cast, position.deck
    return cast | {
        role_id: deck.worded(role) for role_id, role in offered(deck.role_set).items() if role_id not in cast
    }


def leader_tap(state: State, tap: Tap) -> Entry | None:
    position = state.position
    match tap.verb:
        case "remove" | "become" | "draw" | "end" if not state.step.may_shoot(state) and state.settled.winner:
            raise Refusal(_("The game is already decided. Tap Next to see how."))
        case "remove":
            return _remove(state, tap)
        case "draw":
            return _end(state, DRAW)
        case "end":
            return _end(state, tap.word() or tap.fields.get("winner", ""))
        case "foul":
            check_marks(len(position.fouls) + 1)
            position.check_alive(seat := _seat(state, tap))
            return state.lead.foul(state, Fouled(position.day, seat))
        case "forgive":
            days = [day for day, seat in position.fouls if seat == _seat(state, tap)]
            return Forgiven(days[-1], _seat(state, tap)) if days else None
        case "note" if state.lead.sees_all:
            return Noted(_seat(state, tap), clean_note(tap.fields.get("text", "")))
        case "remind" if state.lead.sees_all:
            check_marks(len(position.reminders) + 1)
            return Reminded(position.day, _seat(state, tap), clean_note(tap.fields.get("text", "")))
        case "become" if state.lead.sees_all:
            return _become(state, tap)
    return None


def _seat(state: State, tap: Tap) -> int:
    seat = whole_number(tap.word() or tap.fields.get("seat", ""))
    if seat >= len(state.position.names):
        state.position.check_alive(seat)
    return seat


def _remove(state: State, tap: Tap) -> Entry:
    seat = living_seat(state, tap)
    # A host who plays cannot know that a card was seen, and could use the claim to look at it.
    entry = Removed(seat, bool(tap.fields.get("shown")) and state.lead.sees_all, state.step.is_open(state))
    if seat not in state.recorded:
        if tap.fields.get("role") not in [role.id for role in state.unrecorded]:
            raise Refusal(_("Look at the leaver’s paper card and choose its role."))
        entry = replace(entry, role=tap.fields["role"])
    after = entry.apply(state)
    if after.position.winner and after.unrecorded:
        raise Refusal(_("That would end the game before the paper cards are recorded. Deal again instead."))
    return entry


def _become(state: State, tap: Tap) -> Entry:
    position, seat = state.position, living_seat(state, tap)
    if state.step.before_play:
        raise Refusal(_("Roles can be changed once they have all met."))
    if sum(not each.notice.phase.is_turn for each in position.chapters) >= MAX_OTHER_PHASES - 3 * MAX_PLAYERS:
        raise Refusal(_("This game has had as many changes of role as a record can hold."))
    role = find_role(position.role_set, roles_to_give(position), tap.word(1) or tap.fields.get("role", ""))
    entry = Became([(seat, dict(role.written or {"id": role.id}))], state.step.is_open(state))
    entry.settle(state.settled)
    return entry


def _end(state: State, winner: str) -> Entry | None:
    if state.unrecorded:
        raise Refusal(_("The paper cards are not all recorded yet. Deal again instead."))
    return GameEnded(winner, state.step.is_open(state)) if winner in nameable_winners(state) else None
