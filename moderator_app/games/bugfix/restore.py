"""Turns an imported record into the log that would have made it, so Undo reaches back through it."""

from moderator_app.games.bugfix.lobby import deal_entry
from moderator_app.games.bugfix.notice import Notice, Phase
from moderator_app.games.bugfix.options import Options
from moderator_app.games.bugfix.position import Position
from moderator_app.games.bugfix.record import write_ballot, write_record
from moderator_app.games.bugfix.state import Step
from moderator_app.games.bugfix.steps import apply, begin
from moderator_app.games.game import Entry

# Undo goes through this many nights tap by tap. Earlier ones share one entry, or the log could not hold them.
NIGHTS_IN_DETAIL = 150


class _Log:
    def __init__(self, deal: Entry) -> None:
        self.entries = [deal]
        self.state = begin(deal)

    def add(self, do: str, **details: object) -> None:
        self.entries.append({"do": do, **details})
        self.state = apply(self.state, self.entries[-1])

    def go_to(self, step: Step) -> None:
        while self.state.step is not step:
            self.add("next")

    def show(self, notice: Notice) -> None:
        for seat in self.state.may_show:
            if seat in notice.shown:
                self.add("show", seat=seat)


def log_of(position: Position) -> list[Entry]:
    log = _Log(deal_entry(position.names, position.roles, position.rules, Options(), seed=0))
    nights = [index for index, notice in enumerate(position.notices, 1) if notice.phase is Phase.NIGHT]
    early = max(nights[:-NIGHTS_IN_DETAIL], default=0)
    if early:
        log.add("phases", phases=write_record(position)["phases"][:early])
    for notice in position.notices[early:]:
        match notice.phase:
            case Phase.DAY:
                for ballot in notice.ballots or [None]:
                    log.go_to(Step.VOTE)
                    log.add("ballot", ballot=write_ballot(position.names, ballot) if ballot else {})
                if log.state.step is Step.TIE:
                    log.add("waive")
            case Phase.NIGHT:
                for role in log.state.position.calls:
                    log.go_to(Step.PICK)
                    log.add("pick", role=role, seat=position.nights[notice.number - 1].get(role))
                log.go_to(Step.MORNING)
            case Phase.REMOVE:
                log.add("remove", seat=notice.left[0], shown=bool(notice.shown))
            case Phase.END:
                log.add("draw")
        if notice.phase in (Phase.DAY, Phase.NIGHT):
            log.show(notice)
            log.add("next")
    return log.entries
