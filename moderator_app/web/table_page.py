"""What a table's templates are given: facts that this viewer may know, and the parts of their forms."""

from dataclasses import dataclass
from functools import cached_property

from flask import current_app
from markupsafe import Markup

from moderator_app.games.game import Undo
from moderator_app.tables import codes
from moderator_app.tables.timers import timer_of
from moderator_app.web.assets import build, url
from moderator_app.web.pages import post
from moderator_app.web.visit import Visit
from moderator_app.web.visitor import csrf_token

_STAMP = Markup(
    '<input type="hidden" name="csrf" value="{}"><input type="hidden" name="at" value="{}">'
    '<input type="hidden" name="on" value="{}">'
)


@dataclass(frozen=True, slots=True)
class SeatRow:
    id: int
    name: str
    present: bool
    joined: bool
    mine: bool
    # False for everyone but the leader.
    looked: bool


@dataclass(frozen=True, slots=True)
class TimerView:
    seconds: int
    left_ms: int
    running: bool
    advances: bool
    speaker: str | None
    # Differs for each run of the clock, however alike their lengths.
    deadline_ms: int


def version(key: str, code: str, public: int, leader: int | None, seat: tuple[int, int] | None) -> str:
    """Signed, so that a poll can neither count changes nor probe for tables."""
    return build() + codes.sign("version", f"{code} {public} {leader} {seat}", key=key)[:10]


class TablePage:
    def __init__(self, visit: Visit, screen: str) -> None:
        self._visit = visit
        table, seat = visit.table, visit.seat
        self.screen = screen
        self.code = table.code
        self.url = url(f"/t/{table.code}")
        self.title = table.title
        self.game = visit.game.id
        self.leads = visit.leads
        self.hosts = visit.leads and table.stand_in is None
        self.relieved = table.host == visit.phone != table.leader
        self.seat = visit.viewer.seat
        self.name = seat.name if seat else None
        self.moment = visit.sitting.moment
        self.playing = table.play_id is not None
        self.over = visit.sitting.is_over
        self.blind = visit.sitting.blind
        self.stamp = _STAMP.format(csrf_token(), visit.at, screen)

    def post(self, action: str) -> Markup:
        return post(f"/t/{self.code}/{action}")

    @property
    def poll_url(self) -> str:
        visit = self._visit
        table, seat = visit.table, visit.seat
        leader = table.leader_version if table.leader == visit.phone else None
        own = (seat.id, seat.version) if seat else None
        known = version(current_app.config["SECRET_KEY"], table.code, table.public_version, leader, own)
        return f"{self.url}/poll?v={known}&on={self.screen}"

    @cached_property
    def seats(self) -> list[SeatRow]:
        visit = self._visit
        deal = visit.table.deals if self.leads else None
        return [
            SeatRow(s.id, s.name, s.present, s.phone is not None, s is visit.seat, s.looked == deal)
            for s in visit.table.seats
        ]

    @cached_property
    def players(self) -> list[SeatRow]:
        return [row for row in self.seats if row.present]

    @property
    def has_looked(self) -> bool:
        visit = self._visit
        return visit.seat is None or visit.seat.looked == visit.table.deals

    @property
    def moved(self) -> list[str]:
        """Seats that changed phones in this game. Where the host plays, everyone is told."""
        table = self._visit.table
        told = self.blind or table.stand_in
        return [seat.name for seat in table.players if seat.moved == table.deals] if told else []

    @property
    def undo(self) -> str:
        return (self._visit.sitting.undo_rule if self.leads else Undo.NO).name.lower()

    @cached_property
    def speakers(self) -> list[str]:
        visit = self._visit
        return list(visit.game.speakers(visit.sitting.state)) if self.playing else []

    @cached_property
    def timer(self) -> TimerView | None:
        timer = timer_of(self._visit.table)
        if timer is None:
            return None
        waiting = [] if timer.speaker is None else self.speakers[timer.speaker :]
        running = timer.deadline is not None
        speaker, deadline = next(iter(waiting), None), round((timer.deadline or 0) * 1000)
        return TimerView(timer.seconds, round(timer.left * 1000), running, timer.advances, speaker, deadline)

    @property
    def story_url(self) -> str | None:
        return url(f"/story/{self._visit.table.play_id}") if self.over else None

    @property
    def recovery_code(self) -> str | None:
        return codes.grouped(codes.recovery_code(self.code, self._visit.phone)) if self.leads else None
