"""A day's result."""

from dataclasses import dataclass, replace
from typing import assert_never

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.views import Scene, Screen
from moderator_app.games.hidden_roles.rules.day import Day
from moderator_app.games.hidden_roles.steps import rulings
from moderator_app.games.hidden_roles.steps.news import (
    Announcement,
    BeatTold,
    NewsScreen,
    Showed,
    lines_of,
    news_of,
)
from moderator_app.games.hidden_roles.steps.rulings import Ruled
from moderator_app.text import _

Entries = BeatTold | Showed | Ruled


@dataclass(frozen=True, kw_only=True)
class Verdict(Announcement[Entries]):
    name = "verdict"
    takes = Entries

    day: Day

    def struck(self, state: State) -> set[int] | None:
        """Those whom the day takes, not counting a lover who follows. None once it is too late to change."""
        position = state.position
        in_time = state.lead.sees_all and len(position.chapters) == len(self.before.chapters) + 1
        return {*news_of(position).voted_out, *self.day.also} if in_time else None

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        struck = self.struck(state)
        ruled = None if struck is None else rulings.ruling(self.before, self.day, struck, state.living, tap)
        return ruled or super().leader_tap(state, tap)

    def apply(self, state: State, entry: Entries) -> State:
        match entry:
            case BeatTold() | Showed():
                return self.tell(state, entry)
            case Ruled():
                day, now = (
                    replace(self.day, also=frozenset(entry.also), spared=frozenset(entry.spared)),
                    state.position,
                )
                after = replace(self.before, fouls=now.fouls, reminders=now.reminders).after_day(day)
                step = replace(self, day=day, beats_told=1 if self.beats_told == 1 else None)
                return state.at(step, position=after.showing(now.shown.intersection(news_of(after).left)))
        assert_never(entry)

    def scene(self, state: State) -> Scene:
        beats, ballots = self.beats(state), news_of(state.position).ballots
        # A name that was given without a count, or drawn, is the news itself.
        counts = tuple(ballot for ballot in ballots if self.beats_told != 1 or not ballot.named)
        return Scene(
            title=_("Verdict"), lines=lines_of(beats), beats=beats, self_paced=not self.staged, ballots=counts
        )

    def screen(self, state: State, scene: Scene) -> Screen:
        screen, struck = super().screen(state, scene), self.struck(state)
        assert isinstance(screen, NewsScreen)
        if struck is None:
            return screen
        return replace(screen, rulings=rulings.buttons(state.position.names, self.day, struck, state.living))
