"""A game in progress, and the functions that move it on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from moderator_app.games.bugfix.night import Picks, by_role
from moderator_app.games.bugfix.position import Notice, Position, as_tuples
from moderator_app.games.bugfix.roles import CALLED, CALLS, NIGHT_ORDER, Role
from moderator_app.games.game import Entry, Tap, Viewer
from moderator_app.games.hidden_roles import upgrade
from moderator_app.games.hidden_roles.flow import entries, taps
from moderator_app.games.hidden_roles.flow import state as flow
from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.flow.steps import BEFORE_PLAY, Step
from moderator_app.games.hidden_roles.game import bugfix
from moderator_app.games.hidden_roles.rules.day import Ballot

ENGINE = bugfix()


@dataclass(frozen=True)
class State:
    position: Position
    options: Options
    seed: int
    recorded: frozenset[int]
    stage: Step = Step.DEALT
    met: tuple[Role, ...] = ()
    ballots: tuple[Ballot, ...] = ()
    votes: Mapping[int, int | None] = field(default_factory=dict)
    round: int = 0
    picks: Mapping[Role, int | None] = field(default_factory=dict)
    points: Mapping[int, int | None] = field(default_factory=dict)
    answered: bool = False
    showing: frozenset[int] = frozenset()
    stand_in: int | None = None

    @classmethod
    def of(cls, new: flow.State) -> "State":
        old = cls(
            Position.of(new.position),
            new.options,
            new.seed,
            new.recorded,
            new.stage,
            met=tuple(role for role in NIGHT_ORDER if role in new.met or new.stage not in BEFORE_PLAY),
            ballots=new.ballots,
            votes=new.votes,
            round=new.round,
            picks={CALLED[key]: seat for key, seat in new.tonight.picks.items()},
            points={player: min(seats, default=None) for player, seats in new.points.items()},
            answered=bool(new.tonight.answered),
            showing=new.tonight.showing,
            stand_in=new.stand_in,
        )
        vars(old)["engine"] = new
        return old

    @cached_property
    def engine(self) -> flow.State:
        """Worked out only for a state that a program has built or changed itself."""
        picks = {CALLS[role].key: seat for role, seat in self.picks.items()}
        answered = frozenset([CALLS[Role.TESTER].key] if self.answered else [])
        return flow.State(
            self.position.engine,
            self.options,
            self.seed,
            self.recorded,
            self.stage,
            self.stand_in,
            met=frozenset(self.met),
            ballots=self.ballots,
            votes=self.votes,
            round=self.round,
            tonight=flow.Tonight(picks, answered, showing=self.showing),
            points=as_tuples(self.points),
        )

    @property
    def blind(self) -> bool:
        return self.engine.blind

    @property
    def call(self) -> Role | None:
        woken = self.engine.meeting or self.engine.call
        return Role(woken.role.id) if woken else None

    @property
    def step(self) -> Step:
        return self.engine.step

    @property
    def standing_picks(self) -> Picks:
        return by_role(self.engine.standing_picks)

    @property
    def settled(self) -> Position:
        return Position.of(self.engine.settled)

    @property
    def news(self) -> Notice | None:
        return Notice.of(self.engine.news) if self.engine.news else None

    @property
    def may_show(self) -> tuple[int, ...]:
        return self.engine.may_show

    @property
    def unrecorded_holders(self) -> int:
        return self.engine.unrecorded_holders


def begin(entry: Entry) -> State:
    return State.of(ENGINE.begin(entry))


def apply(state: State, entry: Entry) -> State:
    return State.of(upgrade.without_pauses(ENGINE.apply(state.engine, entry)))


def decide(state: State, viewer: Viewer, tap: Tap) -> Entry:
    """The release read out the morning and left it in one tap."""
    entry = taps.decide(state.engine, viewer, tap)
    return entries.ended(Step.MORNING) if entry["fact"] == "woke" else entry


def can_move_on(state: State) -> bool:
    return taps.next_entry(state.engine) is not None


def unrecorded_roles(state: State) -> tuple[Role, ...]:
    return tuple(Role(role.id) for role in state.engine.unrecorded_roles)
