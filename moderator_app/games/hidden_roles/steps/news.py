"""What the steps that tell of a day's or a night's leavers share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import TypeVar

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import State, Step
from moderator_app.games.hidden_roles.flow.views import Button, Card, Scene, Screen
from moderator_app.games.hidden_roles.rules.notice import Notice, Phase
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.story import beats
from moderator_app.games.hidden_roles.story.announcements import Announcer
from moderator_app.games.hidden_roles.story.beats import Beat
from moderator_app.text import Text, _

E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class Showed(Entry):
    fact = "showed"
    closing = True
    seat: int

    def undone(self, names: Sequence[str]) -> Text:
        return _("{name}’s shown card", name=names[self.seat])


@dataclass(frozen=True)
class BeatTold(Entry):
    fact = "beat_told"
    closing = True

    def undone(self, names: Sequence[str]) -> Text:
        return _("what was last shown")


@dataclass(frozen=True, kw_only=True)
class NewsScreen(Screen):
    template = "news"

    # The tap that shows the table the next beat, and how many of the lines it has been shown.
    beat: Button | None = None
    told: int = 0
    may_show: tuple[int, ...] = ()
    # A ruling adds a player to the leavers or, if they are `chosen`, spares them.
    rulings: tuple[Button, ...] = ()


def news_of(position: Position) -> Notice:
    assert position.last_turn
    return position.last_turn


def may_show(position: Position) -> tuple[int, ...]:
    """Leavers who can still choose to show their card."""
    news = news_of(position)
    return (
        tuple(seat for seat in news.left if seat not in news.shown)
        if position.rules.reveal == "choice"
        else ()
    )


@dataclass(frozen=True, kw_only=True)
class News(Step[E]):
    # The leavers whose phones have had their chance to shoot, and how many calls for a shot there have been.
    asked: frozenset[int] = frozenset()
    turn: int = 0

    def may_shoot(self, state: State) -> tuple[int, ...]:
        return state.lead.shooters(state.position, self.asked)

    def is_open(self, state: State) -> bool:
        return bool(self.may_shoot(state) or state.deferred)

    def part(self, state: State) -> str:
        return f"0-{self.turn}"

    def to_ask(self, state: State) -> tuple[int, ...]:
        """Those whose card the leading phone can show. A host who plays would do it to look."""
        return may_show(state.position) if state.lead.sees_all or state.lead.shares_phone else ()

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        shows = tap.verb == "show" and tap.number() in self.to_ask(state)
        return Showed(tap.number()) if shows else None

    def player_tap(self, state: State, seat: int, tap: Tap) -> Entry | None:
        shows = tap.verb == "show_mine" and seat in may_show(state.position) and seat not in state.told.alive
        return Showed(seat) if shows else None

    def show(self, state: State, entry: Showed) -> State:
        return replace(state, position=state.position.showing([entry.seat]))

    def finish(self, state: State) -> State:
        """To the next shot if one may come, and otherwise to the next phase."""
        if self.may_shoot(state):
            return state.lead.begin_shot(state, self.asked, self.turn + 1)
        position = state.settled
        removed = 0 if self.has_told_removals(state) else len(state.position.alive - position.alive)
        state = replace(state, position=position, removed=removed, deferred=())
        if position.winner:
            return state.lead.end(state)
        return (
            state.lead.begin_day(state)
            if news_of(position).phase is Phase.NIGHT
            else state.lead.begin_evening(state)
        )

    def has_told_removals(self, state: State) -> bool:
        return False

    def speakers(self, state: State) -> Sequence[str]:
        """For last words."""
        return state.position.names_of(news_of(state.position).left)

    def card(self, state: State, seat: int, card: Card) -> Card:
        return (
            replace(card, may_show=True)
            if seat in may_show(state.position) and seat not in state.told.alive
            else card
        )

    def screen(self, state: State, scene: Scene) -> Screen:
        position, sees_all = state.position, state.lead.sees_all
        return NewsScreen(
            say=scene.lines,
            next=self._next_label(state) if sees_all else _("Next"),
            may_show=self.to_ask(state),
            matters=news_of(position).left,
        )

    def _next_label(self, state: State) -> Text:
        if self.may_shoot(state):
            return _("Next: a last shot")
        if state.settled.winner:
            return _("Next: the result")
        return (
            _("Next: night")
            if news_of(state.position).phase is Phase.DAY
            else state.position.deck.words.day.next
        )


@dataclass(frozen=True, kw_only=True)
class Announcement(News[E]):
    """A morning or a verdict. A leader can let it reach the table beat by beat."""

    # The position before the phase.
    before: Position
    # The beats that the table has had: the opening, who is gone, then each card. None is all.
    beats_told: int | None = None
    # The beats are the leader's to tell.
    staged: bool = False

    def is_open(self, state: State) -> bool:
        return self.beats_told is not None or super().is_open(state)

    def told(self, state: State) -> Position:
        position, before = state.position, self.before
        if self.beats_told is None:
            return position
        if self.beats_told == 1:
            return replace(
                position,
                players=before.players,
                alive=before.alive,
                shown=before.shown,
                chapters=before.chapters,
            )
        last = position.chapters[-1]
        turned = dict(list(last.notice.shown.items())[: self.beats_told - 2])
        chapters = (*before.chapters, replace(last, notice=replace(last.notice, shown=turned)))
        return replace(position, shown=before.shown.union(turned), chapters=chapters)

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        return BeatTold() if tap.verb == "beat" and self.beats_told else super().leader_tap(state, tap)

    def tell(self, state: State, entry: BeatTold | Showed) -> State:
        if isinstance(entry, Showed):
            return self.show(state, entry).at(replace(self, beats_told=None))
        total = 2 + len(news_of(state.position).shown)
        told = (self.beats_told or total) + 1
        return state.at(replace(self, beats_told=told if told < total else None))

    def speakers(self, state: State) -> Sequence[str]:
        return () if self.beats_told == 1 else super().speakers(state)

    def beats(self, state: State) -> tuple[Beat, ...]:
        """Those that the table has been told."""
        news = news_of(state.position)
        if self.beats_told == 1:
            return self.worded(state, (beats.first(state.announcer, news.phase, news.number),))
        return self.worded(state, tuple(beats.of_news(state.announcer, news_of(state.told))))

    def worded(self, state: State, beats: tuple[Beat, ...]) -> tuple[Beat, ...]:
        return beats

    def has_told_removals(self, state: State) -> bool:
        return state.lead.sees_all

    def screen(self, state: State, scene: Scene) -> Screen:
        screen, position = super().screen(state, scene), state.position
        if not state.lead.sees_all:
            return screen
        announcer, news = Announcer.of(position, state.lead.names(position)), news_of(position)
        every = self.worded(state, tuple(beats.of_news(announcer, news)))
        # Removals wait for any shots.
        notices = (position if position.shooters else state.settled).notices
        removals = reversed(list(takewhile(lambda each: each.phase is Phase.REMOVE, reversed(notices))))
        say = (
            *(line for beat in every for line in beat.lines),
            *(line for each in removals for line in announcer.announce(each)),
        )
        assert isinstance(screen, NewsScreen)
        if self.beats_told is None:
            return replace(screen, say=say)
        coming = every[self.beats_told]
        label = (
            _("Turn the card: {name}", name=position.names_of(coming.seats))
            if coming.role
            else _("Show the news")
        )
        return replace(
            screen,
            say=say,
            beat=Button("beat", label),
            told=sum(len(beat.lines) for beat in every[: self.beats_told]),
        )


def lines_of(told: Sequence[Beat]) -> tuple[Text, ...]:
    return tuple(line for beat in told for line in beat.lines)
