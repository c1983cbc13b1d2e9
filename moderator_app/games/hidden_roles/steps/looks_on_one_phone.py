"""One phone is also handed to a player for their card, for a last shot, and for a second look."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import Anytime, State, Step
from moderator_app.games.hidden_roles.flow.views import Scene, Screen
from moderator_app.games.hidden_roles.rules.pointing import Points
from moderator_app.games.hidden_roles.rules.powers import LINK, SHOT
from moderator_app.games.hidden_roles.steps import dark
from moderator_app.games.hidden_roles.steps.discussion import Discussion
from moderator_app.games.hidden_roles.steps.meeting_on_phones import with_first_picks
from moderator_app.games.hidden_roles.steps.passing import ANY_NAME, CoverScreen, Passing
from moderator_app.games.hidden_roles.steps.shot import TITLE, after_aims
from moderator_app.text import Text, _


@dataclass(frozen=True, kw_only=True)
class CardsOnOnePhone(Passing):
    """Each sees their card and whoever it meets. Lovers are told in a round after the one that made them."""

    name = "meet"
    before_play = True

    again: bool = False
    points: Points = field(default_factory=dict)

    def title(self) -> Text:
        return dark.FIRST_NIGHT

    def opening(self, state: State) -> Sequence[Text]:
        if self.again:
            return (_("The night goes on, and the phone goes round once more."),)
        return (_("The phone goes round, and each of you sees your card. Keep the screen to yourself."),)

    def part(self, state: State) -> str:
        return f"{self.again:d}-{super().part(state)}"

    def has_met(self, key: str) -> bool:
        return True

    def pick_pages(self, state: State) -> int:
        picks = (role.first_pick for role in state.position.deck.roles.values())
        return (
            0
            if self.again
            else max((ability.power.names_at_first for ability in picks if ability), default=0)
        )

    def notes(self, state: State, seat: int, page: int) -> Iterator[Text]:
        ability, pages = state.position.roles[seat].first_pick, self.pick_pages(state)
        if page >= pages:
            return
        if ability is None or page < pages - ability.power.names_at_first:
            yield ANY_NAME
        elif ability.power is not LINK:
            yield ability.power.this_pick
        else:
            yield (
                _("Pick the other lover: a different name.")
                if page
                else _("Pick the first of the two lovers.")
            )

    def taking(self, state: State, seat: int) -> Self:
        named = dict.fromkeys(aim for _page, aim in sorted(self.aims.items()))
        last = self.aims.get(self.pick_pages(state) - 1)
        seats = () if last is None else (*(aim for aim in named if aim is not None and aim != last), last)
        return replace(self, points={**self.points, seat: seats})

    def after_round(self, state: State) -> State:
        if not self.again:
            state = replace(state, position=with_first_picks(state.position, self.points))
        told_at_night = state.position.rules.first_night == "full"
        if state.position.deck.has(LINK) and not (self.again or told_at_night):
            return state.at(CardsOnOnePhone(again=True))
        return state.lead.begin_play(state)


@dataclass(frozen=True, kw_only=True)
class ShotOnOnePhone(Passing):
    name = "shot"
    theme = "day"

    asked: frozenset[int]
    turn: int
    points: Points = field(default_factory=dict)

    def title(self) -> Text:
        return TITLE

    def opening(self, state: State) -> Sequence[Text]:
        return (_("Each leaver picks a name in private. It counts if their card has a shot."),)

    def part(self, state: State) -> str:
        return f"{self.turn}-{super().part(state)}"

    def may_shoot(self, state: State) -> tuple[int, ...]:
        return state.lead.shooters(state.position, self.asked)

    def seats(self, state: State) -> Sequence[int]:
        return self.may_shoot(state)

    def is_open(self, state: State) -> bool:
        return True

    def pick_pages(self, state: State) -> int:
        return 1

    def notes(self, state: State, seat: int, page: int) -> Iterator[Text]:
        yield SHOT.this_pick if state.position.roles[seat].has(SHOT) else ANY_NAME

    def taking(self, state: State, seat: int) -> Self:
        return replace(
            self, points={**self.points, seat: tuple(aim for aim in self.aims.values() if aim is not None)}
        )

    def after_round(self, state: State) -> State:
        return after_aims(state, self.points, self.asked | self.done, self.turn)


@dataclass(frozen=True)
class Looked(Entry):
    fact = "looked"
    seat: int


class MiddleScreen(Screen):
    template = "middle"


@dataclass(frozen=True)
class DiscussionOnOnePhone(Discussion):
    """The phone lies in the middle, and says who has picked it up to see their card."""

    takes = Looked

    looked: tuple[int, ...] = ()

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        if tap.verb != "look":
            return None
        state.position.check_alive(tap.number())
        return Looked(tap.number())

    def apply(self, state: State, entry: Entry) -> State:
        assert isinstance(entry, Looked)
        return state.at(Look(seat=entry.seat, talk=self))

    def tells_removals(self) -> bool:
        return False

    def scene(self, state: State) -> Scene:
        scene, names = super().scene(state), state.position.names
        said = _("Looked at their card again: {names}.", names=[names[seat] for seat in self.looked])
        return replace(scene, lines=(said,)) if self.looked else scene

    def screen(self, state: State, scene: Scene) -> Screen:
        return MiddleScreen(say=scene.lines, next=_("Next: vote"), key=str(len(self.looked)))


@dataclass(frozen=True, kw_only=True)
class Look(Passing):
    """The talk goes on meanwhile, and so does its clock."""

    name = Discussion.name
    theme = "day"

    seat: int
    talk: DiscussionOnOnePhone

    def title(self) -> Text:
        return _("A second look")

    def opening(self, state: State) -> Sequence[Text]:
        return (_("{name} is looking at their card again.", name=state.position.names[self.seat]),)

    def seats(self, state: State) -> Sequence[int]:
        return [self.seat] if self.seat in state.position.alive else []

    def part(self, state: State) -> str:
        return Step.part(self, state)

    def seconds(self, state: State) -> int | None:
        return self.talk.seconds(state)

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        return Cancelled() if tap.verb == "cancel" and self.page is None else super().leader_tap(state, tap)

    def after_round(self, state: State) -> State:
        return state.at(
            replace(self.talk, looked=(*self.talk.looked, self.seat)[-10:] if self.done else self.talk.looked)
        )

    def finish(self, state: State) -> State:
        return self.talk.finish(state)

    def screen(self, state: State, scene: Scene) -> Screen:
        screen = super().screen(state, scene)
        return (
            replace(screen, cancel="cancel")
            if isinstance(screen, CoverScreen) and self.page is None
            else screen
        )


@dataclass(frozen=True)
class Cancelled(Anytime):
    fact = "look_cancelled"

    def apply(self, state: State) -> State:
        return state.at(state.step.talk) if isinstance(state.step, Look) else state
