"""The views and the post-mortem, with the fields that the release gave them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from moderator_app.games.bugfix.deck import Deck
from moderator_app.games.bugfix.position import Notice, Position
from moderator_app.games.bugfix.roles import Role, Winner, side
from moderator_app.games.bugfix.state import ENGINE, State
from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.flow.phases import after_waking
from moderator_app.games.hidden_roles.flow.steps import Step
from moderator_app.games.hidden_roles.rules.day import Ballot
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.notice import Phase
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.views import public, story
from moderator_app.games.hidden_roles.views.awards import Award
from moderator_app.games.hidden_roles.views.calling import sleep
from moderator_app.text import Text


@dataclass(frozen=True, slots=True)
class PublicView:
    step: Step
    day: int
    round: int
    names: tuple[str, ...]
    alive: frozenset[int]
    shown: Mapping[int, Role]
    deck: Deck
    rules: HouseRules
    options: Options
    notices: tuple[Notice, ...]
    ballots: tuple[Ballot, ...]
    voted: frozenset[int]
    stand_in: int | None
    stalled: bool
    winner: Winner | None

    @property
    def engine(self) -> public.PublicView:
        shared = {name: getattr(self, name) for name in self.__dataclass_fields__}
        shared |= {"deck": self.deck.engine, "notices": tuple(each.engine for each in self.notices)}
        return public.PublicView(**shared, winners=self.winners, on_phones=self.options.narrated)

    @property
    def is_night(self) -> bool:
        return self.engine.is_night

    @property
    def candidates(self) -> tuple[int, ...]:
        return self.engine.candidates

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, role in self.shown.items() if side(role) is self.winner)

    @property
    def latest(self) -> tuple[Notice, ...]:
        return tuple(map(Notice.of, self.engine.latest))

    @property
    def title(self) -> Wording:
        return self.engine.title

    @property
    def lines(self) -> tuple[Wording, ...]:
        return self.engine.lines


@dataclass(frozen=True, slots=True)
class Card:
    role: Role | None
    notes: tuple[Text, ...]
    pointed: bool
    vote: int | None
    may_show: bool
    may_take_over: bool


@dataclass(frozen=True, slots=True)
class Guide:
    step: Step
    title: Wording
    say: tuple[Wording, ...]
    next: Text | None = None
    hint: Text | None = None
    roles: Mapping[int, Role] = field(default_factory=dict)
    unrecorded: tuple[Role, ...] = ()
    calls: tuple[Role, ...] = ()
    call: Role | None = None
    awake: tuple[int, ...] = ()
    idle_seconds: int | None = None
    recap: Text | None = None
    choices: frozenset[int] = frozenset()
    is_bug: bool | None = None
    why: tuple[Text, ...] = ()
    may_show: tuple[int, ...] = ()
    ballot: Ballot | None = None
    voted: int = 0
    voter: int | None = None


@dataclass(frozen=True, slots=True)
class Arrow:
    role: Role
    players: tuple[int, ...]
    target: int | None
    result: Text
    mattered: bool


@dataclass(frozen=True, slots=True)
class Chapter:
    notice: Notice
    arrows: tuple[Arrow, ...] = ()
    why: tuple[Text, ...] = ()


@dataclass(frozen=True, slots=True)
class PostMortem:
    names: tuple[str, ...]
    roles: Mapping[int, Role]
    alive: frozenset[int]
    winner: Winner | None
    chapters: tuple[Chapter, ...]
    awards: tuple[Award, ...]


def public_view(state: State) -> PublicView:
    new = ENGINE.public_view(state.engine)
    changed = {
        "shown": {seat: Role(role) for seat, role in new.shown.items()},
        "deck": Deck.of(state.position.roles),
        "notices": state.position.notices,
        "winner": Winner(new.winner) if new.winner else None,
    }
    return PublicView(**_fields(PublicView, new, changed))


def card_view(state: State, seat: int) -> Card:
    new = ENGINE.seat_view(state.engine, seat)
    return Card(**_fields(Card, new, {"role": Role(new.role) if new.role else None}))


def leader_view(state: State) -> Guide:
    new = ENGINE.leader_view(state.engine)
    # The release closed the last eyes on the screen that opened the day.
    if state.engine.morning_waits:
        bright = ENGINE.leader_view(after_waking(state.engine))
        new = replace(bright, say=(*new.say, *bright.say), why=new.why, recap=new.recap)
    elif new.step is Step.DISCUSS and state.position.day == 1 and not state.blind and new.night_order:
        new = replace(new, say=(sleep(new.night_order[-1]), *new.say))
    changed = {
        "roles": {seat: Role(role) for seat, role in new.roles.items()},
        "unrecorded": tuple(Role(role.id) for role in new.unrecorded),
        "calls": state.position.calls,
        "call": state.call,
    }
    return Guide(**_fields(Guide, new, changed))


def post_mortem(position: Position) -> PostMortem:
    chapters = tuple(map(_chapter, (new := story.story(position.engine)).chapters))
    roles = dict(enumerate(position.roles))
    return PostMortem(position.names, roles, position.alive, position.winner, chapters, new.awards)


def _chapter(new: story.Chapter) -> Chapter:
    arrows = tuple(Arrow(**_fields(Arrow, each, {"role": Role(each.role.id)})) for each in new.arrows)
    return Chapter(Notice.of(new.notice), arrows, new.why if new.notice.phase is Phase.NIGHT else ())


def _fields(shape: type, new: object, changed: Mapping[str, Any]) -> dict[str, Any]:
    """The shape's fields, taken from the engine's view where they have not changed."""
    return {
        each.name: changed[each.name] if each.name in changed else getattr(new, each.name)
        for each in fields(shape)
    }
