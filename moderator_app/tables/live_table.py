"""A table with its game. Every change to a table is committed here."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import delete, func, select

from moderator_app.games.game import Entry, Game, Settings, Tap, Undo, Viewer, not_now
from moderator_app.refusal import Refusal
from moderator_app.storage.database import commit_table, erase_on_commit
from moderator_app.storage.models import LogEntry, Play, Seat, Table, Ticket, db
from moderator_app.tables import claims, clock, groups, hosts, libraries, log, notes, seats, tickets, timers
from moderator_app.tables.log import History
from moderator_app.tables.notes import Note
from moderator_app.tables.timers import Timer, set_timer, timer_of
from moderator_app.tables.versions import ChangeTracker
from moderator_app.text import Text, _

MAX_SETTINGS_BYTES = 50_000


class LiveTable:
    """To change anything, the table must come from `lock_table`, and `commit` must follow."""

    def __init__(self, table: Table, game: Game[Any]) -> None:
        self.table = table
        self.game = game
        self.history = log.replay(game, table.play_id, table.length) if table.play_id else None
        self.versions = ChangeTracker(table)

    @property
    def state(self) -> Any:
        return self.history.state if self.history else None

    @property
    def settings(self) -> Settings:
        return libraries.with_library(self.game, self.table)

    @property
    def moment(self) -> str:
        return f"{self.table.deals}-{self.game.moment(self.state) if self.history else 'lobby'}"

    @property
    def is_over(self) -> bool:
        return self.history is not None and self.game.scores(self.state) is not None

    @property
    def in_play(self) -> bool:
        return self.history is not None and not self.is_over

    @property
    def blind(self) -> bool:
        return self.history is not None and self.game.leader_is_blind(self.state)

    @property
    def leader_sees_secrets(self) -> bool:
        return self.in_play and not self.blind and self.game.leader_view(self.state) is not None

    @property
    def leaders_seat(self) -> Seat | None:
        """The seat that stands in the way of a deal, because its phone will be shown every secret."""
        seat = seats.held_by(self.table, self.table.host)
        return seat if seat and seat.present and self.game.leader_sees_all(self.table.settings) else None

    @property
    def speakers(self) -> Sequence[str]:
        return self.game.speakers(self.state) if self.history else ()

    @property
    def undone(self) -> Text | None:
        """What Undo would take back."""
        history = self.history
        if history and history.before and history.last:
            return self.game.undone(history.before.state, history.state, history.last)
        return _("the deal") if self.game.has_cards else _("the start")

    @property
    def undo_rule(self) -> Undo:
        if self.history is None:
            return Undo.NO
        if self.history.before:
            return self.game.undo(self.history.before.state, self.state)
        seen = any(seat.looked == self.table.deals for seat in self.table.players)
        return Undo.WARN if seen else Undo.QUIET

    def commit(self) -> None:
        self.table.touched = clock.now()
        self.versions.move()
        commit_table(self.table)
        if self.table.play_id and self.history:
            log.remember(self.table.play_id, self.history)

    def configure(self, viewer: Viewer, tap: Tap) -> None:
        self.require_lobby()
        self.set_up(self.game.configure(self.settings, self.table.names, viewer, tap))

    def take_unsent(self, tap: Tap) -> None:
        settings = self.game.with_unsent(self.settings, tap.fields)
        if settings != self.settings:
            self.require_lobby()
            self.set_up(settings)

    def set_up(self, settings: Settings) -> None:
        if len(json.dumps(settings)) > MAX_SETTINGS_BYTES:
            raise Refusal(_("A table’s settings are at most {limit} KB.", limit=MAX_SETTINGS_BYTES // 1000))
        libraries.take_changes(self.game, self.table, self.settings, settings)
        self.table.settings = settings

    def take_imported(self, restored: Settings) -> None:
        """A record's roles join the leader's library, and replace nothing in it."""
        self.table.settings = self.game.imported(self.table.settings, restored)
        if keys := self.game.library_keys:
            libraries.merge_in(self.table.host, {key: restored[key] for key in keys if key in restored})

    def change_set(self, game: Game[Any]) -> None:
        self.require_lobby()
        if game is not self.game:
            self.set_up(self.game.for_another_set(self.settings))
            for play in groups.finished_plays(self.table):
                play.result = {"game": self.game.id} | (play.result or {})
            self.game, self.table.game = game, game.id

    def rename(self, seat: Seat, typed: str) -> None:
        old = seat.name
        seats.rename(self.table, seat, typed)
        self.set_up(self.game.renamed(self.settings, old, seat.name))

    def require_lobby(self) -> None:
        if self.history:
            raise Refusal(_("The game has begun. That can be changed between games."))

    def deal(self) -> None:
        table = self.table
        if self.is_over and any(seat.waiting for seat in table.seats):
            self.return_to_lobby()
        if seat := self.leaders_seat:
            raise Refusal(
                _(
                    "The leader sees every role, so cannot also play as {name}. Settle that in the lobby.",
                    name=seat.name,
                )
            )
        rng = secrets.SystemRandom()
        self._put_game_away()
        table.settings = self.game.before_deal(self.settings, rng)
        seated = [seat.id for seat in table.players]
        if order := self.game.seating(table.settings, len(seated), rng):
            seats.put_in_order(table, [seated[place] for place in order])
        entry = self.game.start(table.settings, table.names, rng)
        # Undo returns to a game whose seats were in the old order.
        entry |= {"seated": seated} if order else {}
        missing = [seat.name for seat in table.players if not seat.phone]
        if missing and self.game.needs_phones(table.settings):
            raise Refusal(
                _("In this game everyone needs their own phone. Not joined yet: {names}.", names=missing)
            )
        self.begin([timers.with_timer(entry, table)])
        notes.clear_all(table, Note.GAME_GIVEN_UP)
        # A ticket from before would let its holder into the new game unseen.
        tickets.void_all(table)

    def begin(self, entries: Sequence[Entry], history: History | None = None) -> None:
        """A long log's `history` is best replayed beforehand, outside the lock."""
        table = self.table
        if table.play_id:
            # The game on the table stays, since Undo can return to it.
            self._discard_unfinished(but=table.play_id)
        play = Play(
            id=secrets.token_urlsafe(12), code=table.code, replaces=table.play_id, started=clock.now()
        )
        play.season_id = table.season_id
        db.session.add(play)
        db.session.flush()
        history = history or log.history_of(self.game, entries)
        log.append(play.id, 0, *entries, closing=self.game.scores(history.state) is not None)
        self._put_on_table(play.id, history)
        groups.keep_score(table, self.game.scores(history.state))

    def delete_game(self, play_id: str) -> None:
        if play_id == self.table.play_id:
            self.return_to_lobby()
        db.session.execute(delete(Play).where(Play.code == self.table.code, Play.id == play_id))
        erase_on_commit()
        self.versions.tell_everyone()

    def return_to_lobby(self) -> None:
        if self.history and not self.is_over:
            for seat in self.table.players:
                if seat.phone != self.table.leader:
                    notes.leave(self.table, seat.phone, Note.GAME_GIVEN_UP)
        self._put_game_away()
        self._discard_unfinished()
        self._put_on_table(None, None)

    def act(self, viewer: Viewer, tap: Tap) -> None:
        if self.history is None:
            raise Refusal(not_now())
        self._append(self.game.decide(self.state, viewer, tap, secrets.SystemRandom()))
        if (timer := timer_of(self.table)) and timer.unattended:
            set_timer(self.table, replace(timer, unattended=0))

    def redeem(self, ticket: Ticket, phone: str) -> None:
        tickets.redeem(self.table, ticket, phone, self.leader_sees_secrets)
        self.versions.tell_leader()

    def pass_lead(self, phone: str) -> None:
        tickets.pass_lead(self.table, phone, self.leader_sees_secrets)

    def take_back(self, phone: str) -> None:
        """For a phone that this group has belonged to. In mid-game it would be shown the secrets."""
        if phone == self.table.host:
            return
        if self.in_play or not hosts.was_host(self.table, phone):
            raise Refusal(_("Another phone leads this group now. Ask there for the lead."))
        self.table.stand_in = None
        self.pass_lead(phone)
        self.return_to_lobby()

    def move_to_site(self, phone: str, site: str) -> None:
        """The host's phone has a new cookie. So have the players', who between games just tap their names."""
        table, own = self.table, seats.held_by(self.table, self.table.host)
        if table.stand_in:
            hosts.move(table, phone)
        else:
            locked = table.passing
            self.pass_lead(phone)
            table.passing = locked
        table.site = site
        if own and not seats.held_by(table, phone):
            claims.give(table, own, phone)
        if not self.in_play:
            notes.clear(table, phone)
            for seat in table.seats:
                if seat.phone != phone:
                    seats.free(table, seat)

    def move_to_one_phone(self) -> None:
        """For a group that is restored where no other phone can join."""
        table = self.table
        table.settings = self.game.for_one_phone(table.settings)
        if self.history and (entry := self.game.entry_for_one_phone(self.state)):
            self._append(entry)
        table.stand_in = None

    def undo(self, depth: int) -> None:
        """`depth` is that of the history which the leader was shown. Other phones may have added to it."""
        if self.history is None or self.undo_rule is Undo.NO:
            raise Refusal(_("This step cannot be undone."))
        if depth != self.history.depth:
            raise Refusal(
                _("Somebody tapped just before you, so nothing was undone. Check what Undo says now.")
            )
        if self.history.before:
            self._append(log.UNDO)
            return
        play = db.session.get_one(Play, self.table.play_id)
        earlier = play.replaces and db.session.get(Play, play.replaces)
        deal = db.session.get_one(LogEntry, (play.id, 0)).body
        self._put_game_away()
        db.session.delete(play)
        seats.put_in_order(self.table, deal.get("seated", []))
        if earlier:
            self._put_on_table(earlier.id, full_replay(self.game, earlier.id))
            timers.put_back(self.table, deal)
        else:
            self._put_on_table(None, None)

    @property
    def is_due(self) -> bool:
        table = self.table
        return timers.is_due(table.due, table.touched) or bool(table.timer and timers.set_back(table.touched))

    def catch_up(self) -> None:
        """Ends a narrated step whose time has run out. Any phone's request may be the one to notice."""
        table, timer = self.table, timer_of(self.table)
        if timer is None or not self.is_due:
            return
        if seconds := timers.set_back(table.touched):
            set_timer(table, replace(timer, deadline=timer.deadline and timer.deadline - seconds))
            return
        try:
            self._append(self.game.expire(self.state))
        except Refusal:
            set_timer(table, None)
        if following := timer_of(table):
            set_timer(table, following.after_silence(timer))

    def _append(self, entry: Entry) -> None:
        table, game, history = self.table, self.game, self.history
        assert history
        assert table.play_id
        if entry != log.UNDO:
            entry = timers.with_timer(entry, table)
        longer = history.after(game, entry)
        before, after = history.state, longer.state
        moves_on = game.moment(before) != game.moment(after)
        ends = game.scores(before) is None and game.scores(after) is not None
        log.append(table.play_id, history.length, entry, closing=ends or game.is_closing(before, entry))
        self.history, table.length = longer, longer.length

        self.versions.compare_views(game, before, after)
        if moves_on:
            self._restart_timer()
            if entry == log.UNDO and history.last:
                timers.put_back(table, history.last)
        elif timer := timer_of(table):
            set_timer(table, timers.follow_speakers(timer, game.speakers(before), game.speakers(after)))
        if game.stand_in(before) != game.stand_in(after):
            self._seat_the_leader()
        if game.scores(before) != game.scores(after):
            groups.keep_score(table, game.scores(after))

    def _put_game_away(self) -> None:
        if self.history:
            self.table.settings = self.game.after_game(self.table.settings, self.state)

    def _put_on_table(self, play_id: str | None, history: History | None) -> None:
        table = self.table
        self.history = history
        table.play_id, table.length = play_id, history.length if history else 0
        table.deals += 1
        if history is None:
            claims.admit_waiting(table)
        self._restart_timer()
        self._seat_the_leader()

    def _restart_timer(self) -> None:
        seconds = self.game.wait(self.state) if self.history else None
        length = seconds or (self.history and self.game.clock(self.state))
        set_timer(self.table, Timer.started(length, advances=bool(seconds)) if length else None)

    def _seat_the_leader(self) -> None:
        index = self.game.stand_in(self.state) if self.history else None
        self.table.stand_in = None if index is None else self.table.players[index].phone

    def _discard_unfinished(self, but: str = "") -> None:
        db.session.execute(
            delete(Play).where(Play.code == self.table.code, Play.result.is_(None), Play.id != but)
        )


def full_replay(game: Game[Any], play_id: str) -> History:
    length = db.session.scalar(select(func.count()).where(LogEntry.play_id == play_id))
    return log.replay(game, play_id, length or 0)
