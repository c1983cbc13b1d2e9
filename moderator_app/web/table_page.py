"""What a table's templates are given: facts that this viewer may know, and the parts of their forms."""

from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlsplit

from flask import current_app
from markupsafe import Markup

from moderator_app.games.game import Undo
from moderator_app.tables import cards, codes, news, notes, presence
from moderator_app.tables.timers import MOST_UNATTENDED, Lengths, lengths_of, timer_of
from moderator_app.text import Text
from moderator_app.web.assets import build, url
from moderator_app.web.origin import public_origin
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
    # From 1, in the order of tonight's seats. None for whoever is away.
    number: int | None
    # How often the card was turned. Only the leader's phone is told.
    turns: int
    # Will play from the next game on.
    waiting: bool
    # Another phone is asking the leader for this seat.
    asked_for: bool

    @property
    def looked(self) -> bool:
        return self.turns > 0


@dataclass(frozen=True, slots=True)
class TimerView:
    seconds: int
    left_ms: int
    running: bool
    advances: bool
    speaker: str | None
    # Differs for each run of the clock, however alike their lengths.
    deadline_ms: int
    unattended: bool


@dataclass(frozen=True, slots=True)
class Changes:
    """Who changed phones in this game, as far as the whole table must be told."""

    moved: list[str]
    signed_out: list[str]
    # Players who took the lead, and with it every secret.
    informed: list[str]
    lead_moved: bool
    unlocked_without_pin: bool


def changes_of(visit: Visit) -> Changes:
    table, sitting = visit.table, visit.sitting
    # A host who plays could gain by moving a seat.
    moved = [
        seat for seat in table.players if seat.moved == table.deals and (sitting.blind or table.stand_in)
    ]
    return Changes(
        moved=[seat.name for seat in moved if seat.phone],
        signed_out=[seat.name for seat in moved if not seat.phone],
        informed=[seat.name for seat in table.players if seat.led == table.deals],
        lead_moved=table.lead_moved == table.deals,
        unlocked_without_pin=table.forced_in == table.play_id,
    )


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
        self.practice = table.practice
        self.leads = visit.leads
        self.hosts = visit.leads and table.stand_in is None
        self.relieved = table.host == visit.phone != table.leader
        self.seat = visit.viewer.seat
        self.name = seat.name if seat else None
        self.note = notes.note_for(table, visit.phone)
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
        seen = news.seen_by(visit.table, visit.table.seats, visit.phone)
        known = version(current_app.config["SECRET_KEY"], self.code, *seen)
        return f"{self.url}/poll?v={known}&on={self.screen}"

    @cached_property
    def seats(self) -> list[SeatRow]:
        visit, table = self._visit, self._visit.table
        told = visit.leads or visit.passing
        numbers = {seat.id: number for number, seat in enumerate(table.players, 1)}
        return [
            SeatRow(
                id=seat.id,
                name=seat.name,
                present=seat.present,
                joined=seat.phone is not None,
                mine=seat is visit.seat,
                number=numbers.get(seat.id),
                turns=cards.turns(table, seat) if told else 0,
                waiting=seat.waiting,
                asked_for=seat.asked_by is not None,
            )
            for seat in table.seats
        ]

    @cached_property
    def players(self) -> list[SeatRow]:
        return [row for row in self.seats if row.present]

    @property
    def has_screens(self) -> bool:
        """Whether anything but the leader's phone shows the table's news."""
        table = self._visit.table
        return presence.has_tv(table) or any(seat.phone not in (None, table.leader) for seat in table.players)

    @property
    def asks_for(self) -> str | None:
        """The name of the seat that this phone has asked the leader for."""
        visit = self._visit
        return next((seat.name for seat in visit.table.seats if seat.asked_by == visit.phone), None)

    @property
    def may_be_wrong_seat(self) -> bool:
        """Whether leaving would keep this phone's seat ticked, for its owner."""
        seat = self._visit.seat
        return seat is not None and not (seat.settled or seat.self_made or seat.was_away)

    @cached_property
    def origin(self) -> str:
        return public_origin(self._visit.table.address)

    @property
    def address(self) -> str | None:
        return urlsplit(self.origin).hostname

    @property
    def qr_query(self) -> str:
        """Makes a page fetch its QR code again when the address in it changes."""
        address = self._visit.table.address
        return f"?{address}" if address else ""

    @property
    def holder(self) -> SeatRow | None:
        """Whose turn it is while this phone goes round."""
        queue = cards.queue(self._visit.table) if self._visit.passing else []
        return self.players[queue[0]] if queue else None

    @property
    def counts_turns(self) -> bool:
        visit = self._visit
        return cards.counts_turns(visit.table, visit.seat) if visit.seat else visit.passing

    @property
    def dealt_again(self) -> bool:
        """Whether the card that this phone last looked at is of an earlier deal."""
        seat = self._visit.seat
        return seat is not None and 0 < seat.looked < self._visit.table.deals

    @cached_property
    def changes(self) -> Changes:
        return changes_of(self._visit)

    @property
    def undo(self) -> str:
        return (self._visit.sitting.undo_rule if self.leads else Undo.NO).name.lower()

    @property
    def undone(self) -> Text | None:
        return self._visit.sitting.undone

    @property
    def undo_value(self) -> str:
        """Ties Undo to the step that it names."""
        history = self._visit.sitting.history
        return f"undo:{history.depth if history else 0}"

    @cached_property
    def speakers(self) -> list[str]:
        return list(self._visit.sitting.speakers)

    @property
    def speaker(self) -> str | None:
        return self.timer.speaker if self.timer else None

    @property
    def lengths(self) -> Lengths:
        return lengths_of(self._visit.table)

    @cached_property
    def timer(self) -> TimerView | None:
        timer = timer_of(self._visit.table)
        if timer is None:
            return None
        return TimerView(
            seconds=timer.seconds,
            left_ms=round(timer.left * 1000),
            running=timer.deadline is not None,
            advances=timer.advances,
            speaker=timer.speaking(self.speakers),
            deadline_ms=round((timer.deadline or 0) * 1000),
            unattended=timer.deadline is None and timer.unattended >= MOST_UNATTENDED,
        )

    @property
    def story(self) -> object:
        return self._visit.game.story(self._visit.sitting.state) if self.over else None

    @property
    def story_url(self) -> str | None:
        return url(f"/story/{self._visit.table.play_id}") if self.over else None

    @property
    def recovery_code(self) -> str | None:
        return codes.grouped(codes.recovery_code(self.code, self._visit.phone)) if self.leads else None
