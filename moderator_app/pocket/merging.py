"""Adds the groups and games of another database to this phone's, and takes no game away."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from zlib import crc32

from sqlalchemy import Connection, delete, insert, select, update

from moderator_app.games.shelf import GAMES
from moderator_app.names import name_key
from moderator_app.storage.models import Base, Library, LogEntry, Play, Season, Seat, Table, db
from moderator_app.tables import codes, libraries, log
from moderator_app.tables.live_table import LiveTable

Row = dict[str, Any]


@dataclass(frozen=True, slots=True)
class _Group:
    table: Row
    seats: list[Row]
    seasons: list[Row]
    plays: dict[str, Row]
    logs: dict[str, list[Row]]

    def includes_game_of(self, other: "_Group") -> bool:
        """Whether the game on the other's table, if there is one, is here too, and no less far on."""
        play = other.table["play_id"]
        return play is None or self.logs.get(play, [])[: len(other.logs[play])] == other.logs[play]


def merge(backup: Connection, phone: str) -> None:
    """Whoever holds a backup can read all of it, so `phone` leads every group. The caller commits."""
    here = db.session.connection()
    for code, opening in backup.execute(select(Table.code, Table.opening).where(~Table.practice)).all():
        theirs = _read(backup, code)
        known = here.scalar(select(Table.code).where(Table.opening == opening))
        ours = _read(here, known) if known else None
        if ours is None:
            _add(theirs, _free(code), phone)
        elif theirs.table["touched"] > ours.table["touched"] and theirs.includes_game_of(ours):
            here.execute(delete(Table).where(Table.code == known))
            _add(theirs, ours.table["code"], phone)
            _add_finished_games(ours, ours.table["code"])
        else:
            _add_finished_games(theirs, ours.table["code"])
        keys = GAMES[theirs.table["game"]].library_keys
        settings = theirs.table["settings"]
        if not backup.scalar(select(Library.phone).where(Library.phone == theirs.table["host"])):
            # Until its first change, a library is whatever its tables hold.
            libraries.merge_in(phone, {key: settings[key] for key in keys if key in settings})
    for content in backup.scalars(select(Library.content)).all():
        libraries.merge_in(phone, content)


def _read(connection: Connection, code: str) -> _Group:
    def rows(model: type[Base], **where: str) -> list[Row]:
        query = select(model).filter_by(**where).order_by(*model.__table__.primary_key)
        return [dict(row) for row in connection.execute(query).mappings()]

    plays = {play["id"]: play for play in rows(Play, code=code)}
    logs = {play: rows(LogEntry, play_id=play) for play in plays}
    return _Group(rows(Table, code=code)[0], rows(Seat, code=code), rows(Season, code=code), plays, logs)


def _free(code: str) -> str:
    while db.session.scalar(select(Table.code).where(Table.code == code)):
        code = codes.new_code(codes.TABLE_CODE)
    return code


def _add(group: _Group, code: str, phone: str) -> None:
    """The phones that the backup knew cannot reach this one."""
    here, host = db.session.connection(), group.table["host"]
    alone = dict.fromkeys(("stand_in", "passing", "notes", "address", "tv_seen", "networks"))
    here.execute(insert(Table), group.table | alone | {"code": code, "host": phone})
    ids = {}
    for seat in group.seats:
        values = seat | {"code": code, "phone": phone if seat["phone"] == host else None, "asked_by": None}
        del values["id"]
        ids[seat["id"]] = here.execute(insert(Seat).returning(Seat.id), values).scalar_one()
    _add_seasons(group, code)
    for play in group.plays:
        _add_game(group, play, code, ids)
    log.forget_replays()
    table = db.session.get_one(Table, code)
    LiveTable(table, GAMES[table.game]).move_to_one_phone()


def _add_finished_games(group: _Group, code: str) -> None:
    here = db.session.connection()
    seats = here.execute(select(Seat.id, Seat.name).where(Seat.code == code)).all()
    by_name = {name_key(seat.name): seat.id for seat in seats}
    ids = {seat["id"]: by_name[key] for seat in group.seats if (key := name_key(seat["name"])) in by_name}
    # Seats that were renamed since.
    ids |= {
        seat["id"]: seat["id"]
        for seat in group.seats
        if seat["id"] not in ids and seat["id"] in {each.id for each in seats} - set(ids.values())
    }
    _add_seasons(group, code)
    known = set(here.scalars(select(Play.id).where(Play.code == code)))
    for play, row in group.plays.items():
        if row["result"] and play not in known:
            _add_game(group, play, code, ids)


def _add_seasons(group: _Group, code: str) -> None:
    """The latest season that either has goes on."""
    here = db.session.connection()
    for season in group.seasons:
        if not here.scalar(select(Season.id).filter_by(id=season["id"])):
            here.execute(insert(Season), season | {"code": code})
    latest = select(Season.id).filter_by(code=code).order_by(Season.number.desc()).limit(1)
    db.session.execute(update(Table).filter_by(code=code).values(season_id=here.scalar(latest)))


def _add_game(group: _Group, play: str, code: str, seat_ids: Mapping[int, int]) -> None:
    row: Row = group.plays[play] | {"code": code}
    if result := row["result"]:
        # A player with no seat here gets an id that no seat can have, and is found again by name.
        players = [
            line | {"seat": seat_ids.get(line["seat"], -crc32(line["name"].encode()))}
            for line in result["players"]
        ]
        row["result"] = {"game": group.table["game"]} | result | {"players": players}
    db.session.connection().execute(insert(Play), row)
    db.session.connection().execute(insert(LogEntry), group.logs[play])
