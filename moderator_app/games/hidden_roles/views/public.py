"""What everyone at the table may know."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from moderator_app.games.hidden_roles.flow import on_a_call
from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.steps import Step
from moderator_app.games.hidden_roles.rules.day import Ballot
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.notice import Notice, Phase
from moderator_app.games.hidden_roles.rules.position import Marks
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.views import beats, cues, wording
from moderator_app.games.hidden_roles.views.announcements import Announcer, heading, night_title
from moderator_app.games.hidden_roles.views.beats import Beat, Unmasking
from moderator_app.games.hidden_roles.views.explanation import marks_of
from moderator_app.games.hidden_roles.views.teaching import Page, page_of
from moderator_app.text import Text, _

_TITLES = {
    Step.DEALT: _("The cards are dealt"),
    Step.MEET: _("First night"),
    Step.LINK: _("First night"),
    Step.VOTE: _("Vote"),
    Step.TIE: _("A tie"),
    Step.VERDICT: _("Verdict"),
    Step.SHOT: _("A last shot"),
    Step.AFTERMATH: _("A last shot"),
    Step.SUCCESSION: _("A new leader"),
    Step.NIGHT: _("Night"),
    Step.MORNING: _("Morning"),
}


@dataclass(frozen=True, slots=True)
class Item:
    """A phase in the table's history."""

    phase: Phase
    heading: Text
    lines: tuple[Text, ...]
    ballots: tuple[Ballot, ...]
    # The day's nominations and fouls.
    asides: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class PublicView:
    step: Step
    day: int
    round: int
    names: tuple[str, ...]
    alive: frozenset[int]
    # The ids of the roles that are face up.
    shown: Mapping[int, str]
    deck: Deck
    rules: HouseRules
    options: Options
    notices: tuple[Notice, ...]
    # Today's tied ballot, and who has voted in the open one.
    ballots: tuple[Ballot, ...]
    voted: frozenset[int]
    stand_in: int | None
    stalled: bool
    winner: str | None
    winners: tuple[int, ...]
    # Whether powers are used on phones, and not called by a leader.
    on_phones: bool
    turn: int = 0
    shooters: tuple[int, ...] = ()
    shots_told: int = 0
    # Since this step began.
    removed: tuple[int, ...] = ()
    voice: int | None = None
    # The table is awake, and has yet to hear who is gone.
    waking: bool = False
    unmasking: Unmasking | None = None
    lesson: int | None = None
    nominees: tuple[int, ...] = ()
    # The nominee for whom hands go up now, and the counts so far.
    up: int | None = None
    hands: Mapping[int, int] = field(default_factory=dict)
    nominations: Marks = ()
    fouls_by_day: Marks = ()

    @property
    def role_set(self) -> RoleSet:
        return self.deck.role_set

    @property
    def faces(self) -> dict[int, Role]:
        return {seat: self.deck.roles[role_id] for seat, role_id in self.shown.items()}

    @property
    def announcer(self) -> Announcer:
        return Announcer(self.names, self.deck, self.voice, self.notices)

    @property
    def is_night(self) -> bool:
        return self.step in (Step.MEET, Step.LINK, Step.NIGHT)

    @property
    def theme(self) -> str:
        return (
            "over" if self.winner else "night" if self.is_night else "" if self.step is Step.DEALT else "day"
        )

    @property
    def candidates(self) -> tuple[int, ...]:
        return self.ballots[0].top if self.ballots else tuple(sorted(self.nominees or self.alive))

    @property
    def page(self) -> Page | None:
        """Of the lesson."""
        return None if self.lesson is None else page_of(self.deck, self.rules, self.options, self.lesson)

    @property
    def fouls(self) -> Mapping[int, int]:
        return dict(Counter(seat for _day, seat in self.fouls_by_day))

    @property
    def beats(self) -> tuple[Beat, ...]:
        """Those of this step's announcement that the table has been told."""
        if self.waking:
            return (beats.waking(self.announcer, self.day - 1),)
        if self.step is Step.AFTERMATH:
            return tuple(
                beats.of_shots(self.announcer, self.latest[0], self.latest[0].shots[self.shots_told :])
            )
        return (
            tuple(beats.of_news(self.announcer, self.latest[0]))
            if self.step in (Step.VERDICT, Step.MORNING)
            else ()
        )

    @property
    def self_paced(self) -> bool:
        """Whether the beats come all at once, for the screen to play one after another."""
        return self.step is not Step.MORNING or self.on_phones

    @property
    def ending(self) -> wording.Ending | None:
        return wording.ending(self.deck, self.winner) if self.winner else None

    @property
    def latest(self) -> tuple[Notice, ...]:
        """The last day or night, and any removals since."""
        start = max(len(self.notices) - 1, 0)
        while start and self.notices[start].phase not in (Phase.DAY, Phase.NIGHT):
            start -= 1
        return self.notices[start:]

    def history(self, notices: Iterable[Notice]) -> list[Item]:
        """A morning is kept without its greeting."""
        announcer = self.announcer
        return [
            Item(
                each.phase,
                heading(each),
                announcer.announce(each)[each.phase is Phase.NIGHT :],
                each.ballots,
                tuple(marks_of(self.names, each, self.nominations, self.fouls_by_day)),
            )
            for each in notices
        ]

    @property
    def when(self) -> Text:
        if self.winner:
            return self.role_set.words.story
        if self.step is Step.DEALT:
            return self.role_set.words.title
        if self.is_night:
            return night_title(self.day if self.step is Step.NIGHT else 0)
        return _("Day {number}", number=self.day)

    @property
    def title(self) -> Wording:
        if ending := self.ending:
            return ending.title
        if self.step is Step.DISCUSS:
            return self.role_set.words.day.title
        return _("Revote") if self.step is Step.VOTE and self.ballots else _TITLES[self.step]

    @property
    def removals(self) -> tuple[Text, ...]:
        """What is said of those removed at this step."""
        notices = self.notices[-len(self.removed) :] if self.removed else ()
        return tuple(
            line for each in notices if each.phase is Phase.REMOVE for line in self.announcer.announce(each)
        )

    @property
    def lines(self) -> tuple[Wording, ...]:
        """What is said to the whole table at this step."""
        said = cues.at_night(self) if self.is_night else cues.by_day(self)
        return (*(self.removals if self.options.narrated else ()), *said)


def public_view(state: State) -> PublicView:
    position = state.public
    roles, over = position.roles, state.stage is Step.OVER
    return PublicView(
        step=state.stage,
        day=position.day,
        round=state.round,
        turn=state.turn or on_a_call.turn(state),
        names=position.names,
        alive=position.alive,
        shown={seat: roles[seat].id for seat in (range(len(roles)) if over else sorted(position.shown))},
        deck=position.deck,
        rules=position.rules,
        options=state.options,
        voice=position.voice,
        notices=position.notices,
        ballots=state.ballots,
        voted=frozenset(state.votes) if state.options.phones_vote else frozenset(),
        on_phones=state.blind,
        shooters=state.may_shoot if state.stage is Step.SHOT else (),
        shots_told=state.shots_told if state.stage is Step.AFTERMATH else 0,
        removed=state.removed,
        stand_in=state.stand_in,
        stalled=position.stalled,
        winner=position.winner if over else None,
        winners=position.winners if over else (),
        waking=state.beats_told == 1,
        unmasking=_unmasking(state) if over else None,
        lesson=state.lesson if state.stage is Step.DEALT else None,
        nominees=state.nominees,
        up=next((seat for seat in state.walk if seat not in state.hands), None),
        hands=state.hands,
        nominations=position.nominations,
        fouls_by_day=position.fouls,
    )


def _unmasking(state: State) -> Unmasking:
    order = state.unmasking_order
    return Unmasking(order, state.unmasked, done=state.reported or state.lead.narrates or not order)
