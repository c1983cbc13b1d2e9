"""Opening tables, finding a phone's tables again, and keeping their scores."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import select, union, update
from sqlalchemy.orm import selectinload

from moderator_app.games.game import Game, Score
from moderator_app.names import clean_name, name_key
from moderator_app.storage.database import commit_table, erase_on_commit
from moderator_app.storage.models import FormerHost, Play, Seat, Table, db
from moderator_app.tables import claims, clock, codes, seasons, seats
from moderator_app.text import Text, joined

MOST_LISTED = 30
_NAMES_IN_A_TITLE = 4


@dataclass(slots=True)
class WinCount:
    games: int = 0
    wins: int = 0

    def add(self, won: bool) -> None:
        self.games += 1
        self.wins += won


@dataclass(slots=True)
class Standing:
    name: str = ""
    total: WinCount = field(default_factory=WinCount)
    by_role: dict[str, WinCount] = field(default_factory=lambda: defaultdict(WinCount))
    # In hundredths.
    points: int = 0
    extra: int = 0

    @property
    def points_a_game(self) -> int:
        """Halves are rounded up, as by hand."""
        return (2 * self.points + self.total.games) // (2 * self.total.games)


def open_table(game: Game[Any], host: str, opening: str, names: Sequence[str]) -> Table:
    code = codes.new_code(codes.TABLE_CODE)
    while db.session.get(Table, code):
        code = codes.new_code(codes.TABLE_CODE)
    earlier = db.session.scalar(
        select(Table)
        .where(Table.host == host, Table.game == game.id, ~Table.practice)
        .order_by(Table.touched.desc())
        .limit(1)
    )
    table = Table(code=code, opening=opening, game=game.id, host=host, touched=clock.now())
    table.settings = game.remembered(earlier.settings if earlier else {})
    table.timer_lengths = earlier.timer_lengths if earlier else None
    db.session.add(table)
    seats.add_unchecked(table, names)
    return table


def opened_by(opening: str) -> Table | None:
    return db.session.scalar(select(Table).where(Table.opening == opening))


def set_title(table: Table, typed: str) -> None:
    table.title = clean_name(typed) if typed.strip() else ""


def delete_table(table: Table) -> None:
    db.session.delete(table)
    erase_on_commit()
    commit_table(table)


def tables_of(phone: str) -> list[tuple[Table, bool]]:
    """The tables that a phone leads, has led or sits at, newest first, and whether each is in play."""
    mine = union(
        select(Table.code).where(Table.host == phone),
        select(Table.code).where(Table.stand_in == phone),
        select(Seat.code).where(Seat.phone == phone),
        select(FormerHost.code).where(FormerHost.phone == phone),
    )
    rows = db.session.execute(
        select(Table, Play.id.is_not(None) & Play.result.is_(None))
        .outerjoin(Play, Play.id == Table.play_id)
        .where(Table.code.in_(mine), ~Table.practice)
        .options(selectinload(Table.seats))
        .order_by(Table.touched.desc())
        .limit(MOST_LISTED)
    )
    return [(table, bool(playing)) for table, playing in rows]


def titles(tables: Sequence[Table]) -> list[str]:
    """One for each, all different. A group with no title goes by names, those that set it apart first."""
    groups_with = Counter(name for table in tables if not table.title for name in table.names)

    def title(table: Table) -> str:
        names = sorted(table.names, key=groups_with.__getitem__)
        return table.title or joined(names[:_NAMES_IN_A_TITLE]) or table.code

    plain = [title(table) for table in tables]
    return [
        f"{each} · {table.code}" if plain.count(each) > 1 else each
        for each, table in zip(plain, tables, strict=True)
    ]


def finished_plays(table: Table, most: int | None = None) -> Sequence[Play]:
    """Newest first."""
    finished = select(Play).where(Play.code == table.code, Play.result.is_not(None))
    return db.session.scalars(finished.order_by(Play.started.desc()).limit(most)).all()


def keep_score(table: Table, scores: Sequence[Score] | None) -> None:
    """For the game on the table. None takes its result back."""
    result = scores and {
        "players": [
            {"seat": seat.id, "name": seat.name, "role": score.role, "won": score.won}
            | ({"title": score.title} if score.title else {})
            | ({} if score.points is None else {"points": score.points, "extra": score.extra or 0})
            for seat, score in zip(table.players, scores, strict=True)
        ]
    }
    db.session.execute(update(Play).where(Play.id == table.play_id).values(result=result))
    if scores:
        claims.settle(table)
        if scores[0].points is not None:
            seasons.count_in(table)


def role_titles(game: Game[Any], plays: Sequence[Play]) -> dict[str, Text | str]:
    """For each role on the scoreboard of these plays, the game's first."""
    lines = (line for play in plays for line in (play.result or {})["players"])
    return {**game.role_titles, **{_role_key(line): line["title"] for line in lines if "title" in line}}


def _role_key(line: dict[str, Any]) -> str:
    """An own role counts by its title: another evening's deck may give the same id to another."""
    return f"own:{line['title']}" if "title" in line else str(line["role"])


def scoreboard(table: Table, plays: Sequence[Play]) -> tuple[list[Standing], dict[str, WinCount]]:
    """By player, best first, and by role. A score follows a renamed seat, and a removed one's name."""
    by_seat = {seat.id: Standing(seat.name) for seat in table.seats}
    by_name = {name_key(standing.name): standing for standing in by_seat.values()}
    roles: dict[str, WinCount] = defaultdict(WinCount)
    for play in plays:
        lines = (play.result or {})["players"]
        for line in lines:
            if line["seat"] not in by_seat:
                namesake = by_name.setdefault(name_key(line["name"]), Standing(line["name"]))
                # Two who sat in one game are two people, however alike their names.
                beside = any(by_seat.get(other["seat"]) is namesake for other in lines)
                by_seat[line["seat"]] = Standing(line["name"]) if beside else namesake
            standing = by_seat[line["seat"]]
            role = _role_key(line)
            for count in (standing.total, standing.by_role[role], roles[role]):
                count.add(line["won"])
            standing.points += line.get("points", 0)
            standing.extra += line.get("extra", 0)
    players = {id(standing): standing for standing in by_seat.values() if standing.total.games}
    return sorted(players.values(), key=lambda s: (-s.total.wins, s.total.games, s.name)), roles


def ranking(table: Table, plays: Sequence[Play]) -> list[tuple[int, Standing]]:
    """Places by points, then the judge's extras, then wins. Players who are level in all share one."""

    def merit(standing: Standing) -> tuple[int, int, int]:
        return -standing.points, -standing.extra, -standing.total.wins

    standings = sorted(scoreboard(table, plays)[0], key=merit)
    merits = [merit(standing) for standing in standings]
    return [(merits.index(merit(standing)) + 1, standing) for standing in standings]
