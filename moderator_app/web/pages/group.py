"""A group's past: its games, their stories and its scoreboard."""

from datetime import UTC, datetime
from typing import Any

from flask import Blueprint, Response, abort, request
from sqlalchemy import select
from werkzeug.wrappers import Response as BaseResponse

from moderator_app.games.game import Game, Tap
from moderator_app.games.shelf import FOLDERS, GAMES
from moderator_app.storage.models import Play, Table, db
from moderator_app.tables import groups, hosts
from moderator_app.tables.live_table import full_replay
from moderator_app.text import _
from moderator_app.web.core.assets import url
from moderator_app.web.core.caller import Audience, Caller, find_caller
from moderator_app.web.core.downloads import csv_download, record_download
from moderator_app.web.core.origin import public_origin
from moderator_app.web.core.rendering import go_to, render
from moderator_app.web.core.routing import Screen, action, screen
from moderator_app.web.core.visitor import choose_language, reachable
from moderator_app.web.pages.seasons import season_views

blueprint = Blueprint("group", __name__)


@screen(blueprint, "group", Audience.MEMBER)
def group(caller: Caller, _detail: str) -> Screen:
    plays = groups.finished_plays(caller.table)
    standings, roles = groups.scoreboard(caller.table, plays)
    games = [
        {
            "id": play.id,
            "started": datetime.fromtimestamp(play.started, UTC),
            "winners": [line["name"] for line in (play.result or {})["players"] if line["won"]],
        }
        for play in plays
    ]
    titles = groups.role_titles(caller.game, plays)
    scores = {"games": games, "standings": standings, "roles": roles, "titles": titles}
    more = {"seasons": season_views(caller.table), "former_hosts": hosts.has_former(caller.table)}
    return Screen("table/group.html", scores | more)


@blueprint.get("/t/<code>/scores.csv")
@reachable
def scores(code: str) -> Response:
    caller = find_caller(code)
    if not caller.is_among(Audience.MEMBER):
        abort(403)
    choose_language()
    plays = groups.finished_plays(caller.table)
    standings, _roles = groups.scoreboard(caller.table, plays)
    titles = groups.role_titles(caller.game, plays)
    rows: list[list[object]] = [[_("Player"), _("Role"), _("Games"), _("Wins")]]
    for standing in standings:
        for role, count in standing.by_role.items():
            rows.append([standing.name, titles[role], count.games, count.wins])
    return csv_download(rows, "scores.csv")


@action(blueprint, "title", Audience.HOST)
def rename(caller: Caller, tap: Tap) -> None:
    groups.set_title(caller.table, tap.fields.get("name", ""))


@action(blueprint, "keep", Audience.HOST)
def forget_former_hosts(caller: Caller, _tap: Tap) -> None:
    hosts.forget_former(caller.table)


@action(blueprint, "forget", Audience.HOST)
def delete_game(caller: Caller, tap: Tap) -> None:
    if tap.word().isprintable():
        caller.live.delete_game(tap.word())


@blueprint.post("/t/<code>/delete")
@reachable
def delete_group(code: str) -> BaseResponse:
    caller = find_caller(code, writing=True)
    if not caller.is_among(Audience.HOST):
        abort(403)
    groups.delete_table(caller.table)
    return go_to("/")


def _finished(play_id: str) -> tuple[Game[Any], object]:
    play = db.session.get(Play, play_id) if play_id.isprintable() else None
    if play is None:
        abort(404)
    game = GAMES[(play.result or {}).get("game") or db.session.get_one(Table, play.code).game]
    state = full_replay(game, play.id).state
    if game.scores(state) is None:
        abort(404)
    return game, state


@blueprint.get("/story/<play_id>")
@reachable
def story(play_id: str) -> Response:
    """Read-only, and silent about the table's code."""
    game, state = _finished(play_id)
    template = "table/story_part.html" if "part" in request.args else "table/story.html"
    address = db.session.scalar(select(Table.address).join(Play).where(Play.id == play_id))
    return render(
        template,
        game=game.id,
        story=game.story(state),
        story_url=url(f"/story/{play_id}"),
        origin=public_origin(address),
    )


@blueprint.get("/story/<play_id>/protocol")
@reachable
def protocol(play_id: str) -> Response:
    """For a game that has a score sheet."""
    game, state = _finished(play_id)
    if all(score.points is None for score in game.scores(state) or ()):
        abort(404)
    started = datetime.fromtimestamp(db.session.get_one(Play, play_id).started, UTC)
    template = f"{FOLDERS[game.id]}/protocol.html"
    return render(template, story=game.story(state), story_url=url(f"/story/{play_id}"), started=started)


@blueprint.get("/story/<play_id>/record.json")
@reachable
def story_record(play_id: str) -> Response:
    return record_download(*_finished(play_id), play_id)
