"""The night is over for the leader, and eyes are still closed. Whatever is private is settled here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import assert_never

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.knowledge import answers_in
from moderator_app.games.hidden_roles.flow.state import State, Step
from moderator_app.games.hidden_roles.flow.views import Button, Scene, Screen
from moderator_app.games.hidden_roles.rules import outcomes
from moderator_app.games.hidden_roles.rules.events import leavers
from moderator_app.games.hidden_roles.rules.pointing import standing
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.power import Question
from moderator_app.games.hidden_roles.rules.resolution import NightPicks, Picks
from moderator_app.games.hidden_roles.steps import answers, dark, rulings
from moderator_app.games.hidden_roles.steps.answers import Corrected, Made, Picked, Row
from moderator_app.games.hidden_roles.steps.morning import Morning
from moderator_app.games.hidden_roles.steps.news import Showed, news_of
from moderator_app.games.hidden_roles.steps.rulings import Ruled
from moderator_app.games.hidden_roles.story.explanation import explain
from moderator_app.text import Text, _


@dataclass(frozen=True)
class Woke(Entry):
    fact = "woke"
    closing = True

    def undone(self, names: Sequence[str]) -> Text:
        return _("waking the table")


Entries = Woke | Picked | Corrected | Ruled | Showed


@dataclass(frozen=True, kw_only=True)
class DawnScreen(Screen):
    template = "dawn"

    recap: Text | None
    why: tuple[Text, ...]
    rows: tuple[Row, ...]
    rulings: tuple[Button, ...]
    # A pick waits for the leader's word, or that has been given.
    by_hand: bool


@dataclass(frozen=True)
class Dawn(Step[Entries]):
    name = "night"
    takes = Entries
    theme = "night"

    made: Made
    # What the table sees meanwhile, which is what it saw all night.
    shown: Scene
    # The night's last line.
    closing: Text
    also: frozenset[int] = frozenset()
    spared: frozenset[int] = frozenset()
    showing: frozenset[int] = frozenset()

    def picks(self, state: State) -> Picks:
        return standing(state.position, self.made)

    def night(self, state: State) -> NightPicks:
        return NightPicks(self.picks(state), self.also, self.spared)

    def known(self, state: State) -> Position:
        dawn = state.position.after_night(self.night(state))
        return dawn.showing(self.showing.intersection(news_of(dawn).left))

    def struck(self, state: State) -> set[int]:
        """Those whom the night takes, not counting a lover who follows."""
        left = leavers(state.known.chapters[-1].events)
        return {seat for seat, event in left.items() if event.kind is not outcomes.FOLLOWED_LOVER}

    def is_open(self, state: State) -> bool:
        return True

    def is_telling(self, state: State) -> bool:
        return True

    def may_shoot(self, state: State) -> tuple[int, ...]:
        return state.known.shooters[:1]

    def next(self, state: State) -> Entry | None:
        return Woke()

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        if tap.verb == "correct":
            return answers.correction(state.position, state.position.calls, self.made, tap)
        return rulings.ruling(state.position, self.night(state), self.struck(state), state.living, tap)

    def apply(self, state: State, entry: Entries) -> State:
        match entry:
            case Woke():
                return self.wake(state, beats_told=1)
            case Picked():
                return state.at(replace(self, made={**self.made, entry.call: entry.seat}))
            case Corrected():
                return state.at(replace(self, made={**self.made, **entry.picks}))
            case Ruled():
                return state.at(replace(self, also=frozenset(entry.also), spared=frozenset(entry.spared)))
            case Showed():
                return state.at(replace(self, showing=self.showing | {entry.seat}))
        assert_never(entry)

    def wake(self, state: State, beats_told: int | None) -> State:
        """The night now counts."""
        return state.at(
            Morning(before=state.position, beats_told=beats_told, staged=True),
            position=state.known,
            removed=0,
        )

    def finish(self, state: State) -> State:
        """Logs of format 1 go from here straight past the morning."""
        state = self.wake(state, beats_told=None)
        return state.step.finish(state)

    def scene(self, state: State) -> Scene:
        return self.shown

    def screen(self, state: State, scene: Scene) -> Screen:
        position, events, tonight = state.position, state.known.chapters[-1].events, self.picks(state)
        held = [call for call in position.calls if position.holders(call.held_by)]
        asked = {call.key for call in held if isinstance(call.power, Question) and call.key in tonight}
        by_word = (outcomes.ADDED, outcomes.SPARED)
        return DawnScreen(
            step="morning",
            title=_("Before dawn"),
            say=(self.closing,),
            next=dark.WAKE_THE_TABLE,
            dark=True,
            matters=(*news_of(state.known).left, *tonight.values()),
            recap=answers.recap(position, position.calls[-1], self.made) if position.calls else None,
            why=explain(position.names, events),
            rows=tuple(
                answers.row(
                    position,
                    call,
                    tonight,
                    answers.answer(position, call, events).title if call.key in asked else None,
                )
                for call in held
                if call.power.points
            ),
            rulings=rulings.buttons(position.names, self.night(state), self.struck(state), state.living),
            by_hand=any(
                event.kind in by_word or (event.call and event.call.power.needs_leader) for event in events
            ),
        )


@dataclass(frozen=True)
class DawnOnACall(Dawn):
    def wake(self, state: State, beats_told: int | None) -> State:
        step = Morning(
            before=state.position,
            beats_told=beats_told,
            staged=True,
            on_phones=True,
            opening=_("It is morning."),
        )
        return state.at(
            step, position=state.known, removed=0, findings=state.findings + answers_in(state.known)
        )

    def for_a_leader(self, state: State) -> State:
        return state.at(Dawn(**vars(self)))

    def screen(self, state: State, scene: Scene) -> Screen:
        return replace(super().screen(state, scene), next=_("Next: morning"))
