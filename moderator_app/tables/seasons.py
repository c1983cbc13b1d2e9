"""A season: a named run of a group's games with points. Callers that change one hold the table's lock."""

from collections.abc import Sequence
from hashlib import sha256

from sqlalchemy import select, update

from moderator_app.games.game import Record
from moderator_app.games.keys import with_keys
from moderator_app.games.records import expect, located
from moderator_app.names import clean_name
from moderator_app.storage.models import Play, Season, Table, db
from moderator_app.text import Text, _


def of(table: Table) -> Sequence[Season]:
    """Newest first."""
    return db.session.scalars(select(Season).filter_by(code=table.code).order_by(Season.number.desc())).all()


def title(season: Season) -> Text | str:
    return season.name or _("Season {number}", number=season.number)


def plays_in(season: Season) -> list[Play]:
    """Those that are finished and have points."""
    plays = select(Play).filter_by(code=season.code, season_id=season.id).order_by(Play.started.desc())
    return [
        play for play in db.session.scalars(plays) if play.result and "points" in play.result["players"][0]
    ]


def start(table: Table, typed: str = "") -> None:
    """From the next deal on. A season with no games yet is only renamed, so a slip leaves no empty one."""
    latest = next(iter(of(table)), None)
    if latest is None or plays_in(latest):
        number = latest.number + 1 if latest else 1
        # The same on every phone that holds this group, so that their backups join up. `opening` is secret.
        key = sha256(f"season {table.opening} {number}".encode()).hexdigest()[:24]
        latest = Season(id=key, code=table.code, number=number)
        db.session.add(latest)
    rename(latest, typed)
    table.season_id = latest.id


def rename(season: Season, typed: str) -> None:
    season.name = clean_name(typed) if typed.strip() else ""


def count_in(table: Table) -> None:
    """For the game on the table, once it has points. A group's first such game starts a season."""
    if table.season_id is None:
        start(table)
    unplaced = update(Play).where(Play.id == table.play_id, Play.season_id.is_(None))
    db.session.execute(unplaced.values(season_id=table.season_id))


def in_record(play_id: str | None) -> Record:
    """What a game's record says of its season."""
    name = db.session.scalar(
        select(Season.name).join(Play, Play.season_id == Season.id).where(Play.id == play_id)
    )
    return {"season": name} if name else {}


def out_of_record(record: Record) -> tuple[str, Record]:
    """The season's name, if there is one, and what is left for the game to read."""
    rest = dict(with_keys(record, ("season",)))
    written = rest.pop("season", None)
    # A season is often a year.
    name = expect(str(written) if type(written) is int else written or "", str, "season")
    with located("season"):
        return clean_name(name) if name.strip() else "", rest
