"""Turns an imported record into the log that would have made it, so Undo reaches back through it."""

from collections import deque

from moderator_app.games.game import Entry
from moderator_app.games.hidden_roles.flow.entries import apply, begin, dealt, fact
from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.flow.steps import Step
from moderator_app.games.hidden_roles.flow.taps import next_entry
from moderator_app.games.hidden_roles.records.ballots import write_ballot
from moderator_app.games.hidden_roles.records.writing import write_record
from moderator_app.games.hidden_roles.rules.night import Night
from moderator_app.games.hidden_roles.rules.notice import Notice, Phase
from moderator_app.games.hidden_roles.rules.position import Position

# Undo goes through about this many entries one by one. Earlier nights share one, to fit the log.
ENTRIES_IN_DETAIL = 1800


class _Log:
    def __init__(self, position: Position) -> None:
        self.lovers = list(position.lovers)
        marks = (("nominated", position.nominations), ("fouled", position.fouls))
        entries = (fact(name, day=day, seat=seat) for name, each in marks for day, seat in each)
        self.marks = deque(sorted(entries, key=lambda entry: entry["day"]))
        self.entries = [dealt(position, Options(), seed=0)]
        self.state = begin(self.entries[0])

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.state = apply(self.state, entry)

    def move_on(self) -> None:
        meeting = self.state.meeting
        linked = meeting and fact("linked", role=meeting.role.id, lovers=self.lovers)
        entry = next_entry(self.state) or linked
        assert entry
        self.add(entry)

    def go_to(self, *steps: Step) -> None:
        while self.state.step not in steps:
            self.move_on()

    def mark(self, day: int) -> None:
        while self.marks and self.marks[0]["day"] <= day:
            self.add(self.marks.popleft())

    def day(self, notice: Notice) -> None:
        self.go_to(Step.DISCUSS)
        self.mark(notice.number)
        for ballot in notice.ballots or [None]:
            self.go_to(Step.VOTE)
            self.add(
                fact("counted", ballot=write_ballot(self.state.position.names, ballot) if ballot else {})
            )
        if self.state.step is Step.TIE:
            self.add(fact("revote_waived"))

    def night(self, night: Night) -> None:
        for call in self.state.position.calls:
            self.go_to(Step.PICK)
            self.add(fact("picked", call=call.key, seat=night.picks.get(call.key)))
        self.go_to(Step.MORNING)
        if night.also or night.spared:
            self.add(fact("ruled", also=sorted(night.also), spared=sorted(night.spared)))

    def news(self, notice: Notice) -> None:
        """From the announcement, through any shots, to the next phase."""
        aims = {shot.shooter: shot.target for shot in notice.shots}
        while self.state.news and self.state.news.phase is notice.phase:
            for seat in self.state.may_show:
                if seat in notice.shown:
                    self.add(fact("showed", seat=seat))
            if self.state.step is Step.SHOT:
                shooter = self.state.may_shoot[0]
                self.add(fact("shot", shooter=shooter, seat=aims.get(shooter)))
            else:
                self.move_on()


def log_of(position: Position) -> list[Entry]:
    log = _Log(position)
    nights = [index for index, notice in enumerate(position.notices, 1) if notice.phase is Phase.NIGHT]
    # A call takes at most two entries, and the rest of a day and a night at most nine.
    in_detail = ENTRIES_IN_DETAIL // (2 * len(position.deck.calls) + 9)
    early = max(nights[:-in_detail], default=0)
    if early or position.lovers:
        log.go_to(Step.DISCUSS, Step.PICK)
    if early:
        log.add(fact("played", phases=write_record(position)["phases"][:early]))
    for notice in position.notices[early:]:
        match notice.phase:
            case Phase.DAY:
                log.day(notice)
            case Phase.NIGHT:
                log.night(position.night_of(notice))
            case Phase.REMOVE:
                log.add(fact("removed", seat=notice.left[0], shown=bool(notice.shown), after_phase=False))
            case Phase.END:
                log.add(fact("game_ended", winner=notice.winner, after_phase=False))
        log.news(notice)
    log.mark(position.day)
    if log.state.stage is Step.OVER:
        log.add(fact("reported", aside=True))
    return log.entries
