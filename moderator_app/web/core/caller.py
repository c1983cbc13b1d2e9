"""One phone at one table: who it is there, and what it may do."""

from enum import Enum, auto
from typing import NoReturn

from flask import abort

from moderator_app.games.game import Viewer
from moderator_app.games.shelf import GAMES
from moderator_app.storage.database import begin_writing, lock_table, read_table
from moderator_app.storage.models import Table, db
from moderator_app.tables import codes, presence, seats
from moderator_app.tables.live_table import LiveTable
from moderator_app.tables.presence import has_screens
from moderator_app.tables.rate_limits import WRONG_CODES_BY_ADDRESS, WRONG_CODES_BY_PHONE
from moderator_app.web.core.origin import site
from moderator_app.web.core.shared import shared
from moderator_app.web.core.visitor import client_address, phone


class Audience(Enum):
    ANYONE = auto()  # who has the table's code
    MEMBER = auto()  # the leader, or a seat's phone
    LEADER = auto()
    LEADER_OR_HOST = auto()  # also a host for whom someone stands in
    HOST = auto()  # the leader, unless only standing in
    PASSING = auto()  # the leader's phone while it goes round


class Caller:
    def __init__(self, table: Table, live: LiveTable | None = None) -> None:
        self.table = table
        self.live = live or LiveTable(table, GAMES[table.game])
        self.phone = phone()
        self.look_again()

    def look_again(self) -> None:
        """A tap can change who this phone is, and what is played."""
        table = self.table
        self.game = self.live.game
        self.passing = table.leader == self.phone and table.passing is not None
        self.leads = table.leader == self.phone and not self.passing
        self.seat = None if self.passing else seats.held_by(table, self.phone)

    @property
    def viewer(self) -> Viewer:
        playing = self.seat is not None and self.seat.present
        seat = self.table.players.index(self.seat) if self.seat and playing else None
        return Viewer(self.leads, seat, self.leads and has_screens(self.table))

    @property
    def at(self) -> str:
        """Where a form was drawn. It counts this phone's own taps only, so it tells of nobody else's."""
        own = self.table.taps if self.leads or self.passing else self.seat.taps if self.seat else 0
        return f"{self.live.moment}.{own}"

    def count_tap(self) -> None:
        if self.leads or self.passing:
            self.table.taps += 1
        elif self.seat:
            self.seat.taps += 1

    def is_among(self, audience: Audience) -> bool:
        match audience:
            case Audience.ANYONE:
                return True
            case Audience.MEMBER:
                return self.leads or self.seat is not None
            case Audience.LEADER:
                return self.leads
            case Audience.LEADER_OR_HOST:
                return self.leads or (self.table.host == self.phone and not self.passing)
            case Audience.HOST:
                return self.leads and self.table.host == self.phone
            case Audience.PASSING:
                return self.passing


def find_caller(code: str, writing: bool = False, as_tv: bool = False) -> Caller:
    common = shared()
    live = common.live if common else None
    table = live.table if live else None
    if table is None and codes.is_code(code, codes.TABLE_CODE):
        table = lock_table(code) if writing else read_table(code)
    if table is None or not _belongs(table):
        # Before the answer, so that a blocked guesser cannot tell a right code from a wrong one.
        check_guessing(table)
    if table is None:
        wrong_guess()
    caller = Caller(table, live)
    if caller.live.is_due or (as_tv and presence.should_note_tv(table)):
        live = lock_live_table(code)
        live.catch_up()
        if as_tv:
            presence.note_tv(live.table)
        live.commit()
        if common:
            common.live = None
        return find_caller(code, writing)
    if common and not live:
        # Out of this request's session, it stays as it was read.
        db.session.expunge(table)
        common.live = caller.live
    return caller


def lock_live_table(code: str) -> LiveTable:
    table = lock_table(code) or abort(404)
    return LiveTable(table, GAMES[table.game])


def note_presence(table: Table) -> None:
    if _belongs(table):
        presence.note_tap(table, phone(), site(), client_address())


def _belongs(table: Table) -> bool:
    return phone() in (table.host, table.stand_in) or seats.held_by(table, phone()) is not None


def check_guessing(table: Table | None) -> None:
    """A table stays open to the networks that it is played from, however wrongly a neighbour guesses."""
    WRONG_CODES_BY_PHONE.check(phone())
    if table is None or not presence.is_played_from(table, client_address()):
        WRONG_CODES_BY_ADDRESS.check(client_address())


def count_wrong_guess() -> None:
    begin_writing()
    WRONG_CODES_BY_PHONE.spend(phone())
    WRONG_CODES_BY_ADDRESS.spend(client_address())
    db.session.commit()


def wrong_guess() -> NoReturn:
    count_wrong_guess()
    abort(404)
