"""A night's picks as the leader sees them: what each may be, what it was, and how to answer it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.tapping import seat_or_nobody
from moderator_app.games.hidden_roles.rules.deck import Call
from moderator_app.games.hidden_roles.rules.events import Event
from moderator_app.games.hidden_roles.rules.pointing import standing
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.resolution import Picks
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.steps import dark
from moderator_app.games.hidden_roles.story.wording import NOBODY, answer_line, arrow, label
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _

# By the call's key. None is a pick of nobody.
Made = Mapping[str, int | None]


@dataclass(frozen=True)
class Picked(Entry):
    fact = "picked"
    call: str
    seat: int | None

    def undone(self, names: Sequence[str]) -> Text:
        return dark.LAST_PICK


@dataclass(frozen=True)
class Corrected(Entry):
    """Every row of the form that was changed."""

    fact = "corrected"
    picks: Made

    def undone(self, names: Sequence[str]) -> Text:
        return _("your correction")


@dataclass(frozen=True, slots=True)
class Answer:
    """How to answer without a word."""

    # nod, shake, shrug, show or none
    gesture: str
    title: Wording
    text: Text
    emblem: str | None = None


@dataclass(frozen=True, slots=True)
class Row:
    """One pick in the form that corrects them. Its field is `name`."""

    name: str
    title: Wording
    emblem: str
    picked: int | None
    choices: frozenset[int]
    answer: Wording | None = None


def choices(position: Position, call: Call, tonight: Picks) -> frozenset[int]:
    return frozenset(seat for seat in position.alive if not position.objection(call, seat, tonight))


def checked(position: Position, call: Call, seat: int | None, tonight: Picks) -> int | None:
    if seat is not None and (objection := position.objection(call, seat, tonight)):
        raise Refusal(objection)
    return seat


def recap(position: Position, call: Call, made: Made) -> Text | None:
    seat = made.get(call.key)
    return arrow(label(call), NOBODY if seat is None else position.names[seat]) if call.power.points else None


def row(position: Position, call: Call, tonight: Picks, answer: Wording | None = None) -> Row:
    # The form may change the pack's pick too, so a pick that follows it can be of anyone here.
    seats = (
        position.alive
        if call.power.follows_pack and position.uses_left(call) != 0
        else choices(position, call, tonight)
    )
    return Row(f"correct:{call.key}", label(call), call.role.emblem, tonight.get(call.key), seats, answer)


def correction(position: Position, calls: Sequence[Call], made: Made, tap: Tap) -> Corrected:
    changes: dict[str, int | None] = {}
    before = standing(position, made)
    for call in calls:
        typed = tap.fields.get(f"correct:{call.key}")
        if typed is not None and (seat := seat_or_nobody(Tap("", (typed,)))) != before.get(call.key):
            changes[call.key] = checked(position, call, seat, standing(position, {**made, **changes}))
    return Corrected(changes)


def answer(position: Position, call: Call, events: Sequence[Event]) -> Answer:
    event = next((event for event in events if event.call and event.call.key == call.key), None)
    if event is None:
        return Answer("none", _("Wait"), _("Nobody to answer. Take as long as a nod would."))
    if event.answer is None:
        return Answer("shrug", _("Shrug"), _("They are blocked tonight, and learn nothing."))
    text = answer_line(position.deck, position.names, event, "to_leader")
    if isinstance(event.answer, Role):
        return Answer("show", event.answer.title, text, event.answer.emblem)
    if isinstance(event.answer, tuple) and event.answer:
        return Answer("show", _("{names}", names=position.names_of(event.answer)), text, call.role.emblem)
    return Answer("nod", _("Nod: yes"), text) if event.answer else Answer("shake", _("Shake: no"), text)


def unfinished(position: Position, made: Made) -> dict[str, object] | None:
    """An idle or void pick is kept as one of nobody."""
    stands = standing(position, made)
    return (
        {"night": {key: position.names[stands[key]] if key in stands else None for key in made}}
        if made
        else None
    )
