"""A season's table: for its group, by its read-only link, and as CSV."""

from dataclasses import dataclass
from functools import cached_property

from flask import Blueprint, Response, abort

from moderator_app.games.game import Tap, not_now
from moderator_app.games.shelf import GAMES
from moderator_app.refusal import Refusal
from moderator_app.storage.models import Play, Season, Table, db
from moderator_app.tables import groups, seasons
from moderator_app.text import Text, _
from moderator_app.web.core.assets import url
from moderator_app.web.core.caller import Audience, Caller
from moderator_app.web.core.downloads import csv_download
from moderator_app.web.core.rendering import render
from moderator_app.web.core.routing import Screen, action, screen
from moderator_app.web.core.visitor import choose_language, reachable

blueprint = Blueprint("seasons", __name__)


@dataclass
class SeasonView:
    _table: Table
    _season: Season

    def __post_init__(self) -> None:
        self.id, self.name, self.title = self._season.id, self._season.name, seasons.title(self._season)
        self.url = url(f"/season/{self.id}")
        self.is_current = self.id == self._table.season_id

    @cached_property
    def _plays(self) -> list[Play]:
        return seasons.plays_in(self._season)

    @property
    def games(self) -> int:
        return len(self._plays)

    @cached_property
    def ranking(self) -> list[tuple[int, groups.Standing]]:
        return groups.ranking(self._table, self._plays)

    @cached_property
    def roles(self) -> dict[str, Text | str]:
        """The titles of those that were dealt."""
        titles = groups.role_titles(GAMES[self._table.game], self._plays)
        dealt = {role for _place, standing in self.ranking for role in standing.by_role}
        return {role: title for role, title in titles.items() if role in dealt}


def season_views(table: Table) -> list[SeasonView]:
    return [SeasonView(table, season) for season in seasons.of(table)] if table.season_id else []


@screen(blueprint, "season", Audience.MEMBER, detail=True)
def season_screen(caller: Caller, season_id: str) -> Screen:
    found = next((view for view in season_views(caller.table) if view.id == season_id), None)
    return Screen("table/season.html", {"season": found or abort(404)})


@action(blueprint, "season", Audience.HOST)
def edit_season(caller: Caller, tap: Tap) -> str | None:
    table = caller.table
    season = next((each for each in seasons.of(table) if each.id == tap.word()), None)
    caller.live.versions.tell_everyone()
    match tap.verb:
        case "rename" if season:
            seasons.rename(season, tap.fields.get("name", ""))
            return None
        case "start" if table.season_id:
            seasons.start(table, tap.fields.get("next", ""))
            return f"season/{table.season_id}"
    raise Refusal(not_now())


def _by_link(season_id: str) -> tuple[Table, SeasonView]:
    season = (db.session.get(Season, season_id) if season_id.isprintable() else None) or abort(404)
    table = db.session.get_one(Table, season.code)
    return table, SeasonView(table, season)


@blueprint.get("/season/<season_id>")
@reachable
def read_only(season_id: str) -> Response:
    """Silent about the table's code."""
    table, season = _by_link(season_id)
    return render("table/season_link.html", group=table.title, season=season)


@blueprint.get("/season/<season_id>/table.csv")
@reachable
def as_csv(season_id: str) -> Response:
    _table, season = _by_link(season_id)
    choose_language()
    head = [_("Place"), _("Player"), _("Points"), _("Points a game"), _("Extras"), _("Games"), _("Wins")]
    for role in season.roles.values():
        head += [_("{role}: games", role=role), _("{role}: wins", role=role)]
    rows: list[list[object]] = [[*head]]
    for place, each in season.ranking:
        points = [amount / 100 for amount in (each.points, each.points_a_game, each.extra)]
        counts = [each.total, *(each.by_role.get(role, groups.WinCount()) for role in season.roles)]
        rows.append([place, each.name, *points, *(n for count in counts for n in (count.games, count.wins))])
    return csv_download(rows, "season.csv")
