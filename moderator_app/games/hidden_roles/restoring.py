"""Turns an imported record into the log that would have made it, so Undo reaches back through it."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from moderator_app.games.hidden_roles import engine
from moderator_app.games.hidden_roles.flow.entries import Ended, Entry
from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.flow.state import Anytime, State
from moderator_app.games.hidden_roles.records.ballots import read_ballot, write_ballot
from moderator_app.games.hidden_roles.records.phases import (
    Written,
    open_phase,
    read_phase,
    read_picks,
    spelt,
    write_phase,
)
from moderator_app.games.hidden_roles.rules.day import Ballot, Day
from moderator_app.games.hidden_roles.rules.facts import Chapter
from moderator_app.games.hidden_roles.rules.notice import Phase
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.powers import MODEL
from moderator_app.games.hidden_roles.rules.resolution import NightPicks
from moderator_app.games.hidden_roles.sets.catalogue import entries_for
from moderator_app.games.hidden_roles.sets.own import read_roles
from moderator_app.games.hidden_roles.steps.answers import Picked
from moderator_app.games.hidden_roles.steps.dawn import Dawn, Woke
from moderator_app.games.hidden_roles.steps.discussion import Discussion, Nominated, RevoteWaived, Tie
from moderator_app.games.hidden_roles.steps.election import Elected, Election
from moderator_app.games.hidden_roles.steps.last_word import Became, Fouled, GameEnded, Reminded, Removed
from moderator_app.games.hidden_roles.steps.meeting import Linked, Meetings
from moderator_app.games.hidden_roles.steps.news import News, Showed, may_show
from moderator_app.games.hidden_roles.steps.night import CalledNight
from moderator_app.games.hidden_roles.steps.over import Over, Reported
from moderator_app.games.hidden_roles.steps.rulings import Ruled
from moderator_app.games.hidden_roles.steps.shot import Fired, Shot
from moderator_app.games.hidden_roles.steps.vote import Counted, Vote
from moderator_app.games.records import expect, located

# Undo goes through about this many entries one by one. Earlier nights share one, to fit the log.
ENTRIES_IN_DETAIL = 1800
_WITH_MARKS = 2700


@dataclass(frozen=True)
class Played(Anytime):
    """Phases as a record has them."""

    fact = "played"
    phases: Sequence[Written]
    written: Sequence[Mapping[str, Any]] = ()

    def apply(self, state: State) -> State:
        position = state.position
        written = read_roles(position.role_set, list(self.written))
        for phase in self.phases:
            position = read_phase(position, phase, written)
        state = replace(state, position=position)
        if position.winner:
            return state.lead.end(state)
        evening = position.last_turn and position.last_turn.phase is Phase.DAY
        return state.lead.begin_night(state) if evening else state.lead.begin_day(state)


def marks_of(position: Position) -> list[Nominated | Fouled | Reminded]:
    marks: list[Nominated | Fouled | Reminded] = [
        *(Nominated(*mark) for mark in position.nominations),
        *(Fouled(*mark) for mark in position.fouls),
        *(Reminded(*mark) for mark in position.reminders),
    ]
    return sorted(marks, key=lambda entry: entry.day)


class _Log:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.marks = deque(marks_of(position))
        deal = engine.Deal.of(position, Options(), seed=0)
        self.entries: list[Entry] = [deal]
        self.state = deal.begin()

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.state = engine.apply(self.state, entry)

    def move_on(self) -> None:
        step, position = self.state.step, self.position
        if isinstance(step, Meetings) and (meeting := step.picking(self.state)):
            model = [] if position.model is None else [position.model]
            self.add(Linked(meeting.key, model if meeting.role.has(MODEL) else list(position.lovers)))
        else:
            self.add((None if isinstance(step, Discussion) else step.next(self.state)) or Ended(step.name))

    def go_to(self, *steps: type) -> None:
        while not isinstance(self.state.step, steps):
            self.move_on()

    def mark(self, day: int) -> None:
        while self.marks and self.marks[0].day <= day:
            self.add(self.marks.popleft())

    def ballots(self, ballots: Sequence[Ballot], lot: int | None = None) -> None:
        self.go_to(Discussion, Vote)
        self.mark(self.state.position.day)
        for ballot in ballots:
            self.go_to(Vote)
            self.add(Counted(write_ballot(self.position.names, ballot), lot))

    def picks(self, picks: Mapping[str, int | None], all_of_them: bool) -> None:
        self.go_to(CalledNight, Dawn)
        while isinstance(step := self.state.step, CalledNight) and (cue := step.cue(self.state.position)):
            if not all_of_them and picks.keys() <= step.made.keys():
                break
            self.add(Picked(cue.key, picks.get(cue.key)) if cue.picks else step.next(self.state) or Woke())

    def turn(self, chapter: Chapter, moves: Day | NightPicks, complete: bool = True) -> None:
        notice = chapter.notice
        if isinstance(moves, Day) and notice.settled_by == "lot":
            self.ballots(moves.ballots[:1], moves.ballots[1].top[0])
        elif isinstance(moves, Day):
            self.ballots(moves.ballots or [Ballot()])
            if isinstance(self.state.step, Tie):
                self.add(RevoteWaived())
        else:
            self.picks(moves.picks, all_of_them=True)
        if moves.also or moves.spared:
            self.add(Ruled(sorted(moves.also), sorted(moves.spared)))
        if isinstance(self.state.step, Dawn):
            self.add(Woke())
        aims = {shot.shooter: shot.target for shot in notice.shots}
        while isinstance(self.state.step, News):
            for seat in set(may_show(self.state.position)).intersection(notice.shown):
                self.add(Showed(seat))
            if not isinstance(self.state.step, Shot):
                self.move_on()
            elif complete or aims:
                shooter = self.state.position.shooters[0]
                self.add(Fired(shooter, aims.pop(shooter, None)))
            else:
                break

    def chapter(self, chapter: Chapter) -> None:
        notice, moves = chapter.notice, chapter.moves
        if isinstance(moves, Day | NightPicks):
            self.turn(chapter, moves)
        elif moves is not None:
            self.add(Became([(seat, dict(role.written or {"id": role.id})) for seat, role in moves.items()]))
        elif notice.phase is Phase.CAPTAIN:
            self.add(Elected(notice.captain))
        elif notice.winner:
            self.add(GameEnded(notice.winner, after_phase=False))
        else:
            self.add(Removed(notice.left[0], bool(notice.shown), after_phase=False))

    def unfinished(self, phase: Written) -> None:
        """Checked by the rules of a whole phase, as far as it goes."""
        position = self.position
        if Phase.NIGHT in phase:
            picks, after = read_picks(position, phase[Phase.NIGHT]), open_phase(position, phase, {})
            if not after.shooters or None in picks.values():
                return self.picks(picks, all_of_them=False)
        else:
            ballots = [
                read_ballot(position.names, each) for each in expect(phase.get(Phase.DAY), list, "day")
            ]
            after = open_phase(position, phase, {})
            if not after.shooters:
                return self.ballots(ballots)
        last = read_phase(position, phase, {}).chapters[-1]
        assert isinstance(last.moves, Day | NightPicks)
        return self.turn(last, last.moves, complete=False)


def log_of(position: Position, unfinished: object = None) -> list[Entry]:
    log, chapters = _Log(position), position.chapters
    nights = [index for index, each in enumerate(chapters, 1) if each.notice.phase is Phase.NIGHT]
    # A call takes at most two entries, and the rest of a day and a night at most eleven.
    room = min(
        ENTRIES_IN_DETAIL,
        _WITH_MARKS - len(log.marks) - sum(not each.notice.phase.is_turn for each in chapters),
    )
    # An ordinary leader's steps have no vote on all leaving.
    by_club = any(isinstance(each.moves, Day) and each.moves.for_all is not None for each in chapters)
    early = (
        len(chapters)
        if by_club
        else max(nights[: -(room // (2 * len(position.in_play.calls) + 11))], default=0)
    )
    if (
        early
        or position.lovers
        or position.model is not None
        or any(each.notice.phase is Phase.BECOME for each in chapters)
    ):
        log.go_to(Discussion, CalledNight, Election)
    if early:
        phases = [write_phase(position, each) for each in chapters[:early]]
        log.add(Played(phases, entries_for(position.role_set, position.in_play.roles.values())))
    for chapter in chapters[early:]:
        log.chapter(chapter)
    log.mark(position.day)
    if isinstance(log.state.step, Over):
        log.add(Reported())
    elif phase := spelt(unfinished):
        with located("unfinished"):
            log.unfinished(phase)
    return log.entries
