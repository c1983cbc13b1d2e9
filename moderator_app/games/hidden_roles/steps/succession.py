"""The first player whom the vote took out takes the lead from a host who plays."""

from dataclasses import dataclass, replace
from typing import assert_never

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import Lead, State
from moderator_app.games.hidden_roles.flow.views import Card, Scene, Screen
from moderator_app.games.hidden_roles.steps.news import News, Showed, news_of
from moderator_app.text import _


@dataclass(frozen=True)
class TookOver(Entry):
    fact = "took_over"
    seat: int


class SuccessionScreen(Screen):
    template = "succession"


@dataclass(frozen=True, kw_only=True)
class Succession(News[TookOver | Showed]):
    name = "succession"
    takes = TookOver | Showed

    successor: Lead

    def heir(self, state: State) -> int:
        news = news_of(state.position)
        return (news.voted_out or news.left)[0]

    def may_shoot(self, state: State) -> tuple[int, ...]:
        return ()

    def next(self, state: State) -> Entry | None:
        return None

    def player_tap(self, state: State, seat: int, tap: Tap) -> Entry | None:
        return (
            TookOver(seat)
            if tap.verb == "take_over" and seat == self.heir(state)
            else super().player_tap(state, seat, tap)
        )

    def apply(self, state: State, entry: TookOver | Showed) -> State:
        match entry:
            case TookOver():
                return self.successor.begin_night(replace(state, lead=self.successor, stand_in=entry.seat))
            case Showed():
                return self.show(state, entry)
        assert_never(entry)

    def for_a_leader(self, state: State) -> State:
        return state.lead.begin_night(state)

    def speakers(self, state: State) -> tuple[str, ...]:
        return ()

    def scene(self, state: State) -> Scene:
        heir = self.heir(state)
        line = _(
            "{names}: you lead from here. Take over on your own phone.", names=state.position.names[heir]
        )
        return Scene(title=_("A new leader"), lines=(line,), lit=(heir,))

    def card(self, state: State, seat: int, card: Card) -> Card:
        return replace(super().card(state, seat, card), may_take_over=seat == self.heir(state))

    def screen(self, state: State, scene: Scene) -> Screen:
        return SuccessionScreen(say=scene.lines)
