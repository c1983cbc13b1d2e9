"""Positions and notices, with `Role`s where the engine has records."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from moderator_app.games.bugfix.deck import Deck
from moderator_app.games.bugfix.night import CAUSES, Cause, Picks, by_role, causes, events_of, keyed
from moderator_app.games.bugfix.roles import CALLED, CALLS, RECORDS, Role, Winner, records
from moderator_app.games.hidden_roles.flow.pointing import pick_of
from moderator_app.games.hidden_roles.rules import deck, notice, position
from moderator_app.games.hidden_roles.rules.day import Ballot
from moderator_app.games.hidden_roles.rules.events import Event, Kind
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.notice import Phase
from moderator_app.games.hidden_roles.sets import BUGFIX
from moderator_app.games.hidden_roles.views import announcements, explanation
from moderator_app.text import Text


@dataclass(frozen=True, slots=True)
class Notice:
    phase: Phase
    number: int
    left: tuple[int, ...] = ()
    shown: Mapping[int, Role] = field(default_factory=dict)
    ballots: tuple[Ballot, ...] = ()
    causes: Mapping[int, Cause] = field(default_factory=dict)

    @classmethod
    def of(cls, new: notice.Notice) -> "Notice":
        shown = {seat: Role(role.id) for seat, role in new.shown.items()}
        return cls(new.phase, new.number, new.left, shown, new.ballots, causes(new.causes))

    @property
    def engine(self) -> notice.Notice:
        calls = {cause: CALLS[role] for role, cause in CAUSES.items()}
        return notice.Notice(
            self.phase,
            self.number,
            self.left,
            {seat: RECORDS[role] for seat, role in self.shown.items()},
            self.ballots,
            voted_out=self.left if self.phase is Phase.DAY else (),
            causes={seat: Event(Kind.HIT, seat, calls[cause]) for seat, cause in self.causes.items()},
            winner=Winner.DRAW if self.phase is Phase.END else None,
        )


@dataclass(frozen=True)
class Position:
    names: tuple[str, ...]
    roles: tuple[Role, ...]
    rules: HouseRules
    alive: frozenset[int]
    shown: frozenset[int] = frozenset()
    notices: tuple[Notice, ...] = ()
    nights: tuple[Picks, ...] = ()

    @classmethod
    def dealt(cls, names: Sequence[str], roles: Sequence[Role], rules: HouseRules) -> "Position":
        return cls(tuple(names), tuple(roles), rules, frozenset(range(len(names))))

    @classmethod
    def of(cls, new: position.Position) -> "Position":
        roles, nights = (Role(role.id) for role in new.roles), (by_role(night.picks) for night in new.nights)
        old = cls(
            new.names,
            tuple(roles),
            new.rules,
            new.alive,
            new.shown,
            tuple(map(Notice.of, new.notices)),
            tuple(nights),
        )
        vars(old)["engine"] = new
        return old

    @cached_property
    def engine(self) -> position.Position:
        """Worked out only for a position that a program has built or changed itself."""
        notices = tuple(each.engine for each in self.notices)
        events = (
            events_of(self.roles, self.nights[n.number - 1]) if n.phase is Phase.NIGHT else ()
            for n in notices
        )
        dealt = position.Position.dealt(
            self.names, records(self.roles), Deck.of(self.roles).engine, self.rules, None
        )
        return replace(
            dealt,
            alive=self.alive,
            shown=self.shown,
            notices=notices,
            events=tuple(events),
            nights=tuple(map(keyed, self.nights)),
            declared=notices[-1].winner if notices else None,
        )

    @property
    def day(self) -> int:
        return self.engine.day

    @property
    def winner(self) -> Winner | None:
        return Winner(self.engine.winner) if self.engine.winner else None

    @property
    def stalled(self) -> bool:
        return self.engine.stalled

    @property
    def calls(self) -> tuple[Role, ...]:
        return tuple(CALLED[call.key] for call in self.engine.calls)

    def holders(self, role: Role) -> tuple[int, ...]:
        return self.engine.holders([role])

    def names_of(self, seats: Collection[int]) -> tuple[str, ...]:
        return self.engine.names_of(seats)

    def check_alive(self, seat: int) -> None:
        self.engine.check_alive(seat)

    def objection(self, role: Role, seat: int) -> Text | None:
        # A Developer makes no call, and has only the limits that every role has.
        return self.engine.objection(CALLS.get(role, CALLS[Role.TESTER]), seat, {})

    def candidates(self, ballots: Sequence[Ballot]) -> frozenset[int]:
        return self.engine.candidates(ballots)

    def check_ballot(self, earlier: Sequence[Ballot], ballot: Ballot) -> None:
        self.engine.check_ballot(earlier, ballot)

    def after_day(self, ballots: Sequence[Ballot]) -> "Position":
        return self.of(self.engine.after_day(ballots))

    def after_night(self, picks: Picks) -> "Position":
        for role in picks:
            self.engine.check_held(CALLS[role])
        return self.of(self.engine.after_night(keyed(picks)))

    def after_removal(self, seat: int) -> "Position":
        return self.of(self.engine.after_removal(seat))

    def after_draw(self) -> "Position":
        return self.of(self.engine.after_ending(Winner.DRAW))

    def showing(self, seats: Collection[int]) -> "Position":
        return self.of(self.engine.showing(seats))


def announce(names: Sequence[str], notice: Notice) -> tuple[Text, ...]:
    return announcements.Announcer(tuple(names), deck.Deck(BUGFIX, ())).announce(notice.engine)


def heading(notice: Notice) -> Text:
    return announcements.heading(notice.engine)


def explain(position: Position, picks: Picks) -> tuple[Text, ...]:
    return explanation.explain(position.names, events_of(position.roles, picks))


def saves(position: Position, picks: Picks) -> dict[int, Role]:
    events = sorted(events_of(position.roles, picks), key=lambda event: event.seat)
    return {event.seat: CALLED[event.call.key] for event in events if event.call and event.kind is Kind.SAVED}


def picks_from(position: Position, points: Mapping[int, int | None]) -> Picks:
    picks = {role: pick_of(position.engine, call, as_tuples(points), {}) for role, call in CALLS.items()}
    return {role: seat for role, seat in picks.items() if isinstance(seat, int)}


def as_tuples(points: Mapping[int, int | None]) -> dict[int, tuple[int, ...]]:
    return {player: () if seat is None else (seat,) for player, seat in points.items()}
