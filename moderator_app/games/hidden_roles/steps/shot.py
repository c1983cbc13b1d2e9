"""A leaver's last shot, and the news of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import assert_never

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.tapping import living_seat
from moderator_app.games.hidden_roles.flow.views import Card, Choosing, Scene, Screen
from moderator_app.games.hidden_roles.rules.pointing import Points
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.powers import SHOT
from moderator_app.games.hidden_roles.steps import sending
from moderator_app.games.hidden_roles.steps.news import News, Showed, lines_of, news_of
from moderator_app.games.hidden_roles.steps.sending import Pointed
from moderator_app.games.hidden_roles.story import beats
from moderator_app.text import Text, _

TITLE = _("A last shot")
CALLING = _("the call for a shot")


@dataclass(frozen=True)
class Fired(Entry):
    fact = "shot"
    closing = True
    shooter: int
    seat: int | None

    def undone(self, names: Sequence[str]) -> Text:
        return _("{name}’s shot", name=names[self.shooter])


def possible_shooters(position: Position, asked: frozenset[int]) -> tuple[int, ...]:
    """Every leaver whose card could be a shooter's, so that being asked tells nothing."""
    if position.winner:
        return ()
    hidden = any(position.deck.cast[role_id].has(SHOT) for role_id in position.face_down)
    left = (seat for seat in news_of(position).left if seat not in asked)
    return tuple(
        seat for seat in left if (position.roles[seat].has(SHOT) if seat in position.shown else hidden)
    )


def after_shots(state: State, position: Position, asked: frozenset[int], turn: int) -> State:
    told = len(news_of(state.position).shots)
    state = state.at(step := Aftermath(asked=asked, turn=turn, shots_told=told), position=position)
    return state if len(news_of(position).shots) > told else step.finish(state)


def after_aims(state: State, points: Points, asked: frozenset[int], turn: int) -> State:
    """A shot at someone whom an earlier shot took is a pass."""
    position = state.position
    while position.shooters and position.shooters[0] in asked:
        position = position.after_shot(
            min(position.alive.intersection(points.get(position.shooters[0], ())), default=None)
        )
    return after_shots(state, position, asked, turn)


@dataclass(frozen=True, kw_only=True)
class Aftermath(News[Showed]):
    name = "aftermath"
    takes = Showed

    shots_told: int

    def apply(self, state: State, entry: Showed) -> State:
        return self.show(state, entry)

    def speakers(self, state: State) -> Sequence[str]:
        shots = news_of(state.position).shots[self.shots_told :]
        return state.position.names_of([seat for shot in shots for seat in shot.left])

    def scene(self, state: State) -> Scene:
        news = news_of(state.position)
        told = tuple(beats.of_shots(state.announcer, news, news.shots[self.shots_told :]))
        return Scene(title=TITLE, lines=lines_of(told), beats=told)


@dataclass(frozen=True, kw_only=True)
class Shot(News[Fired | Showed]):
    """The leader calls for it in the open."""

    name = "shot"
    takes = Fired | Showed
    beginning = CALLING

    def next(self, state: State) -> Entry | None:
        return None

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        if tap.verb != "shoot":
            return super().leader_tap(state, tap)
        return Fired(state.position.shooters[0], None if tap.word() == "nobody" else living_seat(state, tap))

    def apply(self, state: State, entry: Fired | Showed) -> State:
        match entry:
            case Fired():
                return after_shots(state, state.position.after_shot(entry.seat), self.asked, self.turn)
            case Showed():
                return self.show(state, entry)
        assert_never(entry)

    def speakers(self, state: State) -> Sequence[str]:
        return ()

    def scene(self, state: State) -> Scene:
        shooter = self.may_shoot(state)
        line = _(
            "{name}, you have one last shot. Who leaves with you?", name=state.position.names_of(shooter)
        )
        return Scene(title=TITLE, lines=(line,), lit=shooter, recalls=True)

    def screen(self, state: State, scene: Scene) -> Screen:
        return Choosing(
            say=scene.lines,
            hint=_("Tap whom they point at, or Nobody if they hold their fire."),
            verb="shoot",
            choices=state.living,
            nobody=True,
            emblem=state.position.roles[scene.lit[0]].emblem,
            matters=scene.lit,
        )


@dataclass(frozen=True, kw_only=True)
class ShotOnPhones(News[Pointed | Showed]):
    name = "shot"
    takes = Pointed | Showed
    beginning = CALLING

    points: Points = field(default_factory=dict)

    def next(self, state: State) -> Entry | None:
        return None

    def player_tap(self, state: State, seat: int, tap: Tap) -> Entry | None:
        if tap.verb == "point" and seat in self.may_shoot(state):
            return Pointed(seat, sending.aim(state.position, tap))
        return super().player_tap(state, seat, tap)

    def apply(self, state: State, entry: Pointed | Showed) -> State:
        match entry:
            case Pointed():
                return state.at(replace(self, points={**self.points, entry.player: tuple(entry.seats)}))
            case Showed():
                return self.show(state, entry)
        assert_never(entry)

    def finish(self, state: State) -> State:
        return after_aims(state, self.points, self.asked.union(self.may_shoot(state)), self.turn)

    def for_a_leader(self, state: State) -> State:
        return News.finish(self, state)

    def speakers(self, state: State) -> Sequence[str]:
        return ()

    def scene(self, state: State) -> Scene:
        position, shooters = state.position, self.may_shoot(state)
        line = _(
            "{names}: pick a name on your phone. It counts if your card has a shot.",
            names=position.names_of(shooters),
        )
        return Scene(
            title=TITLE, lines=(line,), lit=shooters, recalls=True, candidates=tuple(sorted(position.alive))
        )

    def card(self, state: State, seat: int, card: Card) -> Card:
        position, card = state.position, super().card(state, seat, card)
        if seat not in self.may_shoot(state):
            return card
        notes = (
            sending.pointer(position, seat, self.points),
            SHOT.this_pick if position.roles[seat].has(SHOT) else sending.COVER,
        )
        prompt = (
            sending.night_prompt((), ()) if seat in self.points else _("Pick a name, whatever your role.")
        )
        return sending.pointing(card, notes, prompt, seat in self.points)

    def screen(self, state: State, scene: Scene) -> Screen:
        return Screen(say=scene.lines)
