"""What a table's templates are given: facts that this viewer may know, and the parts of their forms."""

from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlsplit

from flask import current_app
from markupsafe import Markup, escape

from moderator_app.games.game import Undo
from moderator_app.tables import cards, codes, news, notes, presence
from moderator_app.tables.live_table import LiveTable
from moderator_app.tables.timers import MOST_UNATTENDED, Lengths, lengths_of, timer_of
from moderator_app.text import LANGUAGES, Text
from moderator_app.web.core.assets import build, url
from moderator_app.web.core.caller import Caller
from moderator_app.web.core.origin import public_origin
from moderator_app.web.core.rendering import post
from moderator_app.web.core.shared import once
from moderator_app.web.core.visitor import choose_language, csrf_token

_STAMP = "".join(f'<input type="hidden" name="{name}" value="{{}}">' for name in ("csrf", "at", "on"))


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


def changes_of(live: LiveTable) -> Changes:
    table = live.table
    # A host who plays could gain by moving a seat.
    moved = [seat for seat in table.players if seat.moved == table.deals and (live.blind or table.stand_in)]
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
    def __init__(self, caller: Caller, screen: str, tapped: bool = False) -> None:
        self._caller = caller
        # Drawn in reply to a tap that was taken, and not for a reload or a poll.
        self.tapped = tapped
        table, seat = caller.table, caller.seat
        self.screen = screen
        self.code = table.code
        self.url = url(f"/t/{table.code}")
        self.title = table.title
        self.game = caller.game.id
        self.practice = table.practice
        self.leads = caller.leads
        self.hosts = caller.leads and table.stand_in is None
        self.relieved = table.host == caller.phone != table.leader
        self.seat = caller.viewer.seat
        self.name = seat.name if seat else None
        self.note = notes.note_for(table, caller.phone)
        self.moment = caller.live.moment
        self.playing = table.play_id is not None
        self.over = caller.live.is_over
        self.blind = caller.live.blind
        self.stamp = Markup(_STAMP.format(*map(escape, (csrf_token(), caller.at, screen))))

    def post(self, action: str) -> Markup:
        return post(f"/t/{self.code}/{action}")

    @property
    def poll_url(self) -> str:
        caller = self._caller
        seen = news.seen_by(caller.table, caller.table.seats, caller.phone)
        known = version(current_app.config["SECRET_KEY"], self.code, *seen)
        return f"{self.url}/poll?v={known}&on={self.screen}"

    @cached_property
    def seats(self) -> list[SeatRow]:
        caller, table = self._caller, self._caller.table
        told = caller.leads or caller.passing
        numbers = {seat.id: number for number, seat in enumerate(table.players, 1)}
        return [
            SeatRow(
                id=seat.id,
                name=seat.name,
                present=seat.present,
                joined=seat.phone is not None,
                mine=seat is caller.seat,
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
    def language(self) -> str:
        """The table's, in which lines are read aloud whoever holds the lead."""
        table = self._caller.table
        wanted = table.language or (None if table.host == self._caller.phone else table.host_language)
        return wanted if wanted in LANGUAGES else choose_language()

    @property
    def has_screens(self) -> bool:
        return presence.has_screens(self._caller.table)

    @property
    def asks_for(self) -> str | None:
        """The name of the seat that this phone has asked the leader for."""
        caller = self._caller
        return next((seat.name for seat in caller.table.seats if seat.asked_by == caller.phone), None)

    @property
    def may_be_wrong_seat(self) -> bool:
        """Whether leaving would keep this phone's seat ticked, for its owner."""
        seat = self._caller.seat
        return seat is not None and not (seat.settled or seat.self_made or seat.was_away)

    @cached_property
    def origin(self) -> str:
        return public_origin(self._caller.table.address)

    @property
    def address(self) -> str | None:
        return urlsplit(self.origin).hostname

    @property
    def qr_query(self) -> str:
        """Makes a page fetch its QR code again when the address in it changes."""
        address = self._caller.table.address
        return f"?{address}" if address else ""

    @property
    def holder(self) -> SeatRow | None:
        """Whose turn it is while this phone goes round."""
        queue = cards.queue(self._caller.table) if self._caller.passing else []
        return self.players[queue[0]] if queue else None

    @property
    def next_to_look(self) -> SeatRow | None:
        """The first who can see their card only with the leader's help, and has not."""
        return next((row for row in self.players if not (row.looked or row.joined)), None)

    @property
    def deal_mark(self) -> str:
        return cards.deal_mark(self._caller.table)

    @property
    def counts_turns(self) -> bool:
        caller = self._caller
        return cards.counts_turns(caller.table, caller.seat) if caller.seat else caller.passing

    @property
    def dealt_again(self) -> bool:
        """Whether the card that this phone last looked at is of an earlier deal."""
        seat = self._caller.seat
        return seat is not None and 0 < seat.looked < self._caller.table.deals

    @cached_property
    def changes(self) -> Changes:
        return once(changes_of, self._caller.live)

    @property
    def undo(self) -> str:
        return (self._caller.live.undo_rule if self.leads else Undo.NO).name.lower()

    @property
    def undone(self) -> Text | None:
        return self._caller.live.undone

    @property
    def undo_value(self) -> str:
        """Ties Undo to the step that it names."""
        history = self._caller.live.history
        return f"undo:{history.depth if history else 0}"

    @cached_property
    def speakers(self) -> list[str]:
        return list(self._caller.live.speakers)

    @property
    def speaker(self) -> str | None:
        return self.timer.speaker if self.timer else None

    @property
    def lengths(self) -> Lengths:
        return lengths_of(self._caller.table)

    @cached_property
    def timer(self) -> TimerView | None:
        timer = timer_of(self._caller.table)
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
        return self._caller.game.story(self._caller.live.state) if self.over else None

    @property
    def story_url(self) -> str | None:
        return url(f"/story/{self._caller.table.play_id}") if self.over else None

    @property
    def recovery_code(self) -> str | None:
        return codes.grouped(codes.recovery_code(self.code, self._caller.phone)) if self.leads else None
