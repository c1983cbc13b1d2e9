"""One phone goes round. Each holder gets a cover, and then the same screens and taps as every other."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self, assert_never

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.knowledge import knowledge, roles_on_cards
from moderator_app.games.hidden_roles.flow.state import State, Step
from moderator_app.games.hidden_roles.flow.tapping import seat_or_nobody
from moderator_app.games.hidden_roles.flow.views import Scene, Screen
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.story.wording import goal
from moderator_app.text import Text, _

ANY_NAME = _("You have no pick to make. Tap any name, so that nobody can tell.")
NOTHING_NEW = _("There is nothing new for you. Read this as slowly as if there were.")

# By the page of a holder's turn. None is a pick of nobody.
Aims = Mapping[int, int | None]


@dataclass(frozen=True)
class Turned(Entry):
    """To a page of the holder's turn. Past the last, the phone goes on."""

    fact = "turned"
    page: int


@dataclass(frozen=True)
class Aimed(Entry):
    fact = "aimed"
    seat: int | None


@dataclass(frozen=True, kw_only=True)
class CoverScreen(Screen):
    template = "cover"

    holder: int
    place: int
    total: int
    # A tap that leaves without a look.
    cancel: str | None = None


@dataclass(frozen=True, kw_only=True)
class TurnScreen(CoverScreen):
    """It is drawn only in reply to a tap. A reload or a second tab gets the cover."""

    template = "turn"

    face: Role
    text: Wording
    notes: tuple[Text, ...]
    # On a page with a pick: whether it has been made, and of whom.
    picks: bool
    aimed: bool
    aim: int | None
    back: str | None


@dataclass(frozen=True, kw_only=True)
class Passing(Step[Turned | Aimed]):
    takes = Turned | Aimed
    theme = "night"

    done: frozenset[int] = frozenset()
    # None while the cover shows.
    page: int | None = None
    aims: Aims = field(default_factory=dict)

    @abstractmethod
    def title(self) -> Text: ...

    @abstractmethod
    def opening(self, state: State) -> Sequence[Text]:
        """What is said as the phone sets off."""

    def seats(self, state: State) -> Sequence[int]:
        return sorted(state.position.alive)

    def pick_pages(self, state: State) -> int:
        return 0

    def has_last_page(self, state: State) -> bool:
        """One without a pick, from which there is no going back."""
        return not self.pick_pages(state)

    def notes(self, state: State, seat: int, page: int) -> Iterator[Text]:
        yield from ()

    def taking(self, state: State, seat: int) -> Self:
        """With the holder's `aims` counted in."""
        return self

    @abstractmethod
    def after_round(self, state: State) -> State: ...

    def holder(self, state: State) -> int | None:
        return next((seat for seat in self.seats(state) if seat not in self.done), None)

    def begun(self, state: State) -> State:
        return self.after_round(state) if self.holder(state) is None else state.at(self)

    def seconds(self, state: State) -> int | None:
        return None

    def next(self, state: State) -> Entry | None:
        if self.page is None:
            return Turned(0)
        return (
            Turned(self.page + 1) if self.page in self.aims or self.page >= self.pick_pages(state) else None
        )

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        picking = self.page is not None and self.page < self.pick_pages(state)
        match tap.verb:
            case "open":
                return Turned(self.page or 0)
            case "back" if picking and self.page:
                return Turned(self.page - 1)
            case "aim" if picking:
                if (seat := seat_or_nobody(tap)) is not None:
                    state.position.check_alive(seat)
                return Aimed(seat)
        return None

    def apply(self, state: State, entry: Turned | Aimed) -> State:
        holder = self.holder(state)
        assert holder is not None
        match entry:
            case Aimed():
                return state.at(replace(self, aims={**self.aims, self.page or 0: entry.seat}))
            case Turned():
                if entry.page < self.pick_pages(state) + self.has_last_page(state):
                    return state.at(replace(self, page=entry.page))
                return replace(
                    self.taking(state, holder), done=self.done | {holder}, page=None, aims={}
                ).begun(state)
        assert_never(entry)

    def after_removal(self, state: State, seat: int) -> State:
        """If it was the holder, the next one gets a cover."""
        earlier = any(each < seat and each not in self.done for each in self.seats(state))
        return (self if earlier or seat in self.done else replace(self, page=None, aims={})).begun(state)

    def part(self, state: State) -> str:
        return f"{len(self.done)}"

    def scene(self, state: State) -> Scene:
        holder = self.holder(state)
        assert holder is not None
        line = _("Pass the phone to {name}.", name=state.position.names[holder])
        return Scene(
            title=self.title(), lines=(line,) if self.done else (*self.opening(state), line), up=holder
        )

    def screen(self, state: State, scene: Scene) -> Screen:
        seat, seats, page = scene.up, self.seats(state), self.page
        assert seat is not None
        cover = CoverScreen(
            say=scene.lines, key=str(page), holder=seat, place=seats.index(seat) + 1, total=len(seats)
        )
        if page is None:
            return cover
        position, role, picks = state.position, roles_on_cards(state)[seat], page < self.pick_pages(state)
        last = page + 1 == self.pick_pages(state) + self.has_last_page(state)
        notes = (*self.notes(state, seat, page), *knowledge(state, seat))
        return TurnScreen(
            **vars(replace(cover, next=_("Next: hide, and pass on") if last else _("Next"))),
            face=role,
            text=role.text
            if picks
            else _("{first} {second}", first=role.text, second=goal(position.deck, position.rules, role)),
            notes=notes or (_("Keep this card to yourself."),),
            picks=picks,
            aimed=page in self.aims,
            aim=self.aims.get(page),
            back="back" if picks and page else None,
        )
