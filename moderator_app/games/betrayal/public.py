"""What everyone at the table may know, and the story that is told once nothing is secret."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from moderator_app.games.betrayal.briefings import Briefing, briefing
from moderator_app.games.betrayal.damage import Split, splits
from moderator_app.games.betrayal.exploring import takes_turns, turn_order
from moderator_app.games.betrayal.haunt import ENDINGS, Extreme, by_trait, possible_winners
from moderator_app.games.betrayal.odds import MAX_OMENS, Edition, haunt_chance
from moderator_app.games.betrayal.state import (
    MONSTERS,
    Counter,
    Event,
    Explorer,
    Kind,
    Monster,
    State,
    Step,
    Winner,
    Wound,
)
from moderator_app.games.betrayal.traits import Trait
from moderator_app.text import Text, _


@dataclass(frozen=True, slots=True)
class PublicHaunt:
    number: int
    kind: Kind
    # "hero" or "traitor", for the seats that have been shown.
    sides: Mapping[int, str]
    # Seats that were dealt to no phone, and have a PIN.
    opened: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PublicView:
    step: Step
    edition: Edition
    explorers: tuple[Explorer, ...]
    order: tuple[int, ...]
    turn: int
    turns: int
    round: int
    omens: int
    revealer: int | None
    # Whom each of the book's trait selectors would name.
    suspects: Mapping[Trait, Mapping[Extreme, int]]
    haunt: PublicHaunt | None
    monsters: Mapping[int, Monster]
    counters: Mapping[int, Counter]
    wounds: Mapping[int, tuple[Wound, tuple[Split, ...]]]
    recent: tuple[Event, ...]
    endings: tuple[Winner, ...]
    winner: Winner | None
    has_pin: frozenset[int] = frozenset()
    resets: tuple[int, ...] = ()

    @property
    def reset_names(self) -> list[Text | str]:
        """Counted, so that a second reset is noticed too."""
        counts = ((each.name, self.resets.count(seat)) for seat, each in enumerate(self.explorers))
        return [name if n == 1 else _("{name} ×{count}", name=name, count=n) for name, n in counts if n]

    @property
    def next_chance(self) -> Fraction | None:
        return haunt_chance(self.edition, self.omens + 1) if self.omens < MAX_OMENS else None

    @property
    def no_hero_lives(self) -> bool:
        sides = self.haunt.sides if self.haunt else {}
        return all(each.dead or sides.get(seat) == "traitor" for seat, each in enumerate(self.explorers))

    @property
    def title(self) -> Text:
        if self.winner:
            return ENDINGS[self.winner]
        if self.step is Step.NAMING:
            return _("The house wakes")
        name = _("Monsters") if self.turn == MONSTERS else self.explorers[self.turn].name
        return _("Turn: {name}", name=name)


@dataclass(frozen=True, slots=True)
class Story:
    table: PublicView
    milestones: tuple[Event, ...]
    briefings: tuple[Briefing, ...]


def side_of(state: State, seat: int) -> str:
    if state.haunt is None:
        return "explorer"
    return "traitor" if seat == state.haunt.traitor else "hero"


def public_view(state: State) -> PublicView:
    suspects = {}
    if state.step is Step.NAMING and state.revealer is not None:
        suspects = {t: {e: by_trait(state, state.revealer, e, t) for e in Extreme} for t in Trait}
    return PublicView(
        step=state.step,
        edition=state.edition,
        explorers=state.explorers,
        order=tuple(p for p in turn_order(state) if p != MONSTERS or takes_turns(state, p)),
        turn=state.turn,
        turns=state.turns,
        round=state.round,
        omens=state.omens,
        revealer=state.revealer,
        suspects=suspects,
        haunt=_public_haunt(state),
        monsters=state.monsters,
        counters=state.counters,
        wounds={number: (wound, splits(state, wound)) for number, wound in state.wounds.items()},
        recent=state.recent,
        endings=possible_winners(state),
        winner=state.winner,
        has_pin=frozenset(state.pins),
        resets=state.resets,
    )


def story(state: State) -> Story:
    written = sorted(state.haunt.pages) if state.haunt else []
    pages = (briefing(state, seat) for seat in written)
    return Story(public_view(state), state.milestones, tuple(b for b in pages if b.page.goal or b.page.notes))


def _public_haunt(state: State) -> PublicHaunt | None:
    haunt = state.haunt
    if haunt is None:
        return None
    shown = state.seats_from(0) if state.winner else sorted(haunt.shown)
    opened = tuple(seat for seat, lock in haunt.locks.items() if lock.pin and not lock.phone)
    return PublicHaunt(haunt.number, haunt.kind, {seat: side_of(state, seat) for seat in shown}, opened)
