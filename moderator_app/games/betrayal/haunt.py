"""Naming the traitor, showing a hidden one, and the result."""

from dataclasses import replace
from enum import StrEnum

from moderator_app.games.betrayal.reading import one_of, within
from moderator_app.games.betrayal.state import MONSTERS, Haunt, Kind, Lock, State, Step, Winner
from moderator_app.games.betrayal.traits import Trait
from moderator_app.games.game import not_now
from moderator_app.refusal import Malformed, Refusal
from moderator_app.text import _

MAX_HAUNT = 999
ENDINGS = {
    Winner.HEROES: _("The heroes win"),
    Winner.TRAITOR: _("The traitor wins"),
    Winner.NOBODY: _("The house wins"),
}


class Extreme(StrEnum):
    HIGHEST = "highest"
    LOWEST = "lowest"


def by_trait(state: State, revealer: int, extreme: Extreme, trait: Trait) -> int:
    """By value, not position. A tie goes to the revealer, or else the nearest on their left."""
    pick = max if extreme is Extreme.HIGHEST else min
    return pick(state.seats_from(revealer), key=lambda seat: state.explorers[seat].value(trait))


def begin_haunt(
    state: State,
    number: int,
    kind: str,
    traitor: int | None,
    phones: list[str] | None,
    shared: list[int] | None = None,
) -> State:
    state.require(Step.NAMING)
    assert state.revealer is not None
    within(number, 1, MAX_HAUNT, _("Haunt number"))
    chosen = one_of(Kind, kind)
    if (traitor is None) != (chosen is Kind.NONE):
        raise Malformed(_("A haunt names a traitor unless its kind is “none”."))
    name = "" if traitor is None else state.explorer(traitor).name
    # A hidden traitor must not show in the order, so there it starts from the revealer.
    last = traitor if traitor is not None and chosen is Kind.OPEN else state.revealer
    order = (*state.seats_from(last + 1), MONSTERS)
    shown = frozenset(() if chosen is Kind.HIDDEN else state.seats_from(0))
    phones = phones or [""] * len(state.explorers)
    # A PIN from the host's phone must not open the page of a player who has since got their own.
    pins = {seat: state.pins.get(seat, "") for seat in shared or ()}
    locks = {seat: Lock(phone, pins.get(seat, "")) for seat, phone in enumerate(phones)}
    text = {
        Kind.OPEN: _("Haunt {number} begins. The traitor is {name}.", number=number, name=name),
        Kind.HIDDEN: _("Haunt {number} begins. One of you is the traitor.", number=number),
        Kind.NONE: _("Haunt {number} begins, with no traitor.", number=number),
    }[chosen]
    haunt = Haunt(number, chosen, traitor, order, shown, locks)
    state = replace(state, haunt=haunt, turn=order[0], turns=state.turns + 1, round=1)
    return state.telling("house", text, milestone=True)


def unmask(state: State, seat: int) -> State:
    haunt = state.haunt
    if not haunt or seat in haunt.shown:
        raise Refusal(not_now())
    if seat != haunt.traitor:
        raise Refusal(_("Only the traitor has a mask to drop."))
    text = _("{name} drops the mask, and is the traitor.", name=state.explorers[seat].name)
    haunt = replace(haunt, shown=frozenset(state.seats_from(0)))
    return replace(state, haunt=haunt).telling("traitor", text, milestone=True)


def possible_winners(state: State) -> tuple[Winner, ...]:
    if state.has_secrets:
        return tuple(Winner)
    return (Winner.HEROES, Winner.NOBODY) if state.haunt else (Winner.NOBODY,)


def end(state: State, winner: str) -> State:
    """It can be said again: an end that showed secrets cannot be undone, but its result can be corrected."""
    won = one_of(Winner, winner)
    if won not in possible_winners(state) or won is state.winner:
        raise Refusal(not_now())
    return replace(state, winner=won)
