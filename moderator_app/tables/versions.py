"""Whose version moves with a change. A phone is woken only by what it may see."""

from typing import Any

from moderator_app.games.game import Game
from moderator_app.storage.models import Table
from moderator_app.tables.presence import has_tv
from moderator_app.tables.timers import timer_of


class ChangeTracker:
    """Remembers a table as it was read, and compares at the commit."""

    _public: object
    _leader: object

    def __init__(self, table: Table) -> None:
        self._table = table
        self._remember()

    def tell_everyone(self) -> None:
        """For a change outside the rows of the table and its seats."""
        self._public = None

    def tell_leader(self) -> None:
        self._leader = None

    def compare_views(self, game: Game[Any], before: object, after: object) -> None:
        if game.public_view(before) != game.public_view(after):
            self.tell_everyone()
            return
        for index, seat in enumerate(self._table.players):
            if seat.phone and game.seat_view(before, index) != game.seat_view(after, index):
                self._taps.pop(seat.id, None)
        if not game.leader_is_blind(after) or game.leader_view(before) != game.leader_view(after):
            self.tell_leader()

    def move(self) -> None:
        table = self._table
        if self._public != _public_facts(table):
            table.public_version += 1
        if self._leader != _leader_facts(table):
            table.leader_version += 1
        for seat in table.seats:
            if self._taps.get(seat.id) != seat.taps:
                seat.version += 1
        self._remember()

    def _remember(self) -> None:
        self._public = _public_facts(self._table)
        self._leader = _leader_facts(self._table)
        self._taps = {seat.id: seat.taps for seat in self._table.seats}


def _public_facts(table: Table) -> object:
    seats = [(s.id, s.name, s.present, s.phone, s.moved, s.led, s.waiting, s.asked_by) for s in table.seats]
    set_up = table.game, table.title, table.address, table.settings
    return seats, set_up, table.deals, table.leader, table.lead_moved, table.forced_in, timer_of(table)


def _leader_facts(table: Table) -> object:
    return table.taps, table.passing, has_tv(table), [(seat.looked, seat.turns) for seat in table.seats]
