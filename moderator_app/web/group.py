"""A group's past: its games, their stories and its scoreboard."""

from datetime import UTC, datetime
from typing import Any

from flask import Blueprint, Response, abort, request
from sqlalchemy import select
from werkzeug.wrappers import Response as BaseResponse

from moderator_app.games.game import Game, Tap
from moderator_app.games.shelf import GAMES
from moderator_app.tables import groups, hosts
from moderator_app.tables.models import Play, Table, db
from moderator_app.tables.sitting import full_replay
from moderator_app.text import _
from moderator_app.web.assets import url
from moderator_app.web.downloads import csv_download, record_download
from moderator_app.web.origin import public_origin
from moderator_app.web.pages import go_to, render
from moderator_app.web.routing import Drawing, action, screen
from moderator_app.web.visit import Audience, Visit, open_visit
from moderator_app.web.visitor import choose_language, reachable

blueprint = Blueprint("group", __name__)


@screen(blueprint, "group", Audience.MEMBER)
def group(visit: Visit, _detail: str) -> Drawing:
    plays = groups.finished_plays(visit.table)
    standings, roles = groups.scoreboard(visit.table, plays)
    games = [
        {
            "id": play.id,
            "started": datetime.fromtimestamp(play.started, UTC),
            "winners": [line["name"] for line in (play.result or {})["players"] if line["won"]],
        }
        for play in plays
    ]
    titles = groups.role_titles(visit.game, plays)
    scores = {"games": games, "standings": standings, "roles": roles, "titles": titles}
    return Drawing("table/group.html", scores | {"former_hosts": hosts.has_former(visit.table)})


@blueprint.get("/t/<code>/scores.csv")
@reachable
def scores(code: str) -> Response:
    visit = open_visit(code)
    if not visit.is_among(Audience.MEMBER):
        abort(403)
    choose_language()
    plays = groups.finished_plays(visit.table)
    standings, _roles = groups.scoreboard(visit.table, plays)
    titles = groups.role_titles(visit.game, plays)
    rows: list[list[object]] = [[_("Player"), _("Role"), _("Games"), _("Wins")]]
    for standing in standings:
        for role, tally in standing.by_role.items():
            rows.append([standing.name, titles[role], tally.games, tally.wins])
    return csv_download(rows, "scores.csv")


@action(blueprint, "title", Audience.HOST)
def rename(visit: Visit, tap: Tap) -> None:
    groups.set_title(visit.table, tap.fields.get("name", ""))


@action(blueprint, "keep", Audience.HOST)
def forget_former_hosts(visit: Visit, _tap: Tap) -> None:
    hosts.forget_former(visit.table)


@action(blueprint, "forget", Audience.HOST)
def delete_game(visit: Visit, tap: Tap) -> None:
    if tap.word().isprintable():
        visit.sitting.delete_game(tap.word())


@blueprint.post("/t/<code>/delete")
@reachable
def delete_group(code: str) -> BaseResponse:
    visit = open_visit(code, writing=True)
    if not visit.is_among(Audience.HOST):
        abort(403)
    groups.delete_table(visit.table)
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


@blueprint.get("/story/<play_id>/record.json")
@reachable
def story_record(play_id: str) -> Response:
    return record_download(*_finished(play_id))
