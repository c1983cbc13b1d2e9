"""Each side's private page, and the lock that keeps it from every other phone.

Writing and locking are asides: Undo passes over them, so it neither shows nor erases them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from textwrap import wrap

from moderator_app.games.betrayal.state import Haunt, Kind, Page, State
from moderator_app.games.game import Entry
from moderator_app.names import visible
from moderator_app.refusal import Refusal
from moderator_app.text import _

MAX_GOAL = 300
MAX_NOTE = 150
MAX_NOTES = 10


class Access(StrEnum):
    OPEN = "open"
    ASK_PIN = "ask"
    CHOOSE_PIN = "choose"
    SEALED = "sealed"


@dataclass(frozen=True, slots=True)
class Briefing:
    number: int
    kind: Kind
    traitor: bool
    readers: tuple[str, ...]
    page: Page
    # Whether the reader's side is still unknown to the table.
    masked: bool
    has_pin: bool


def sharing(joined: Sequence[bool], host: int | None) -> tuple[int, ...]:
    """The seats that read on the host's phone while it goes from hand to hand, and so need PINs."""
    if all(joined):
        return ()
    return tuple(seat for seat, has_phone in enumerate(joined) if not has_phone or seat == host)


def access(haunt: Haunt, seat: int, phone: str, shared: bool) -> Access:
    """The host can move any seat to another phone, so holding a seat is not enough to open its page."""
    lock = haunt.locks[seat]
    if haunt.kind is Kind.NONE or (lock.phone == phone and not shared):
        return Access.OPEN
    if lock.pin:
        return Access.ASK_PIN
    return Access.CHOOSE_PIN if may_reset(haunt, seat, phone) else Access.SEALED


def may_reset(haunt: Haunt, seat: int, phone: str) -> bool:
    """Never for a briefing that was dealt to another phone."""
    return haunt.locks[seat].phone in ("", phone)


def readers(haunt: Haunt, seat: int) -> tuple[int, ...]:
    """Beside a hidden traitor everyone has a page of their own: a shared one would show who is left out."""
    if haunt.kind is Kind.HIDDEN or seat == haunt.traitor:
        return (seat,)
    return tuple(other for other in sorted(haunt.locks) if other != haunt.traitor)


def page_of(haunt: Haunt, seat: int) -> Page:
    return haunt.pages.get(readers(haunt, seat)[0], Page())


def briefing(state: State, seat: int) -> Briefing:
    haunt = state.haunt
    assert haunt
    traitor = seat == haunt.traitor
    names = tuple(state.explorers[reader].name for reader in readers(haunt, seat))
    masked = seat not in haunt.shown
    return Briefing(
        haunt.number, haunt.kind, traitor, names, page_of(haunt, seat), masked, bool(haunt.locks[seat].pin)
    )


def writing(seat: int, goal: str, notes: tuple[str, ...]) -> Entry:
    """The entry that gives a seat's side this page."""
    if len(notes) > MAX_NOTES:
        raise Refusal(_("A briefing holds {limit} notes. Strike one out first.", limit=MAX_NOTES))
    lines = dict.fromkeys(filter(None, (_line(note, MAX_NOTE) for note in notes)))
    return {"do": "write", "aside": True, "seat": seat, "goal": _line(goal, MAX_GOAL), "notes": list(lines)}


def setting_goal(seat: int, page: Page, goal: str, seen: str | None) -> Entry:
    """A goal that another hero saved after this one had `seen` the page stays, and this one becomes notes."""
    goal = _line(goal, MAX_GOAL)
    if seen in (None, page.goal) or page.goal in goal:
        return writing(seat, goal, page.notes)
    return writing(seat, page.goal, (*page.notes, *wrap(goal, MAX_NOTE)))


def locking(seat: int, pin: str) -> Entry:
    """A PIN that is set from inside the open briefing."""
    return {"do": "lock", "aside": True, "seat": seat, "pin": pin}


def choosing_pin(seat: int, pin: str) -> Entry:
    """A PIN that is set from outside. Unless it is the seat's first, before the deal, the table is told."""
    return {"do": "pin", "aside": True, "seat": seat, "pin": pin}


def apply_aside(state: State, entry: Entry) -> State:
    haunt, seat = state.haunt, entry["seat"]
    if _is_reset(state, entry):
        state = replace(state, resets=(*state.resets, seat))
    if entry["do"] == "pin":
        state = replace(state, pins={**state.pins, seat: entry["pin"]})
    if haunt is None:
        # Undo may have gone back past the haunt. The next one starts with blank pages.
        return state
    if entry["do"] == "write":
        page = Page(entry["goal"], tuple(entry["notes"]))
        haunt = replace(haunt, pages={**haunt.pages, readers(haunt, seat)[0]: page})
    else:
        haunt = replace(haunt, locks={**haunt.locks, seat: replace(haunt.locks[seat], pin=entry["pin"])})
    return replace(state, haunt=haunt)


def _is_reset(state: State, entry: Entry) -> bool:
    haunt, seat = state.haunt, entry["seat"]
    if entry["do"] == "pin":
        return haunt is not None or seat in state.pins
    # In older logs, whoever first opened the briefing of a seat without a phone locked it.
    return entry["do"] == "lock" and haunt is not None and not haunt.locks[seat].phone


def _line(typed: str, limit: int) -> str:
    line = " ".join(visible(typed).split())
    if len(line) > limit:
        raise Refusal(
            _("That is {count} characters, and the limit is {limit}.", count=len(line), limit=limit)
        )
    return line
