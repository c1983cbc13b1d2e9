"""The front door: starting a table, finding this phone's tables, and importing a game."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from flask import Blueprint, Response, abort, current_app, request
from sqlalchemy.exc import IntegrityError
from werkzeug.wrappers import Response as BaseResponse

from moderator_app.games.game import Entry, Game, Settings, Tap, Viewer
from moderator_app.games.records import load_record
from moderator_app.games.shelf import FOLDERS, GAMES, PRESETS
from moderator_app.refusal import Refusal
from moderator_app.storage.database import begin_writing, check_storage
from moderator_app.storage.models import Table, db
from moderator_app.tables import codes, groups, hosts, seasons, terminal_keys
from moderator_app.tables.live_table import LiveTable
from moderator_app.tables.log import history_of
from moderator_app.tables.rate_limits import count_new_table
from moderator_app.text import LANGUAGES, Text, _
from moderator_app.web.core.assets import url
from moderator_app.web.core.caller import note_presence
from moderator_app.web.core.errors import status_of
from moderator_app.web.core.origin import site
from moderator_app.web.core.rendering import go_to, render
from moderator_app.web.core.visitor import LANGUAGE_COOKIE, client_address, phone, reachable, set_cookie
from moderator_app.web.pages import review

blueprint = Blueprint("home", __name__)

FRONT_DOOR = "bugfix"


@dataclass(frozen=True, slots=True)
class Known:
    """One of this phone's tables."""

    code: str
    game: str
    title: str
    players: int
    leads: bool
    playing: bool
    # This phone's group once, and now led from another.
    lent: bool


@dataclass(frozen=True, slots=True)
class Arrival:
    """What the key in the terminal's QR code offers."""

    key: str
    # The titles of each leader's groups, by a tag for that leader.
    leaders: dict[str, list[str]]


def _may_open_tables() -> bool:
    return not current_app.config["MODERATOR"].by_invitation or terminal_keys.is_admitted(phone())


def allow_new_table() -> None:
    """Counts it against the limits, or refuses."""
    if not _may_open_tables():
        raise Refusal(_("Only this server’s leader can start a table here."))
    count_new_table(phone(), client_address())


def _known(game: str) -> list[Known]:
    me = phone()
    mine = [(table, playing) for table, playing in groups.tables_of(me) if game in (FRONT_DOOR, table.game)]
    titles = groups.titles([table for table, _playing in mine])
    return [
        Known(
            table.code,
            table.game,
            title,
            len(table.players),
            leads=table.leader == me,
            playing=playing,
            lent=table.host != me and hosts.was_host(table, me),
        )
        for (table, playing), title in zip(mine, titles, strict=True)
    ]


def _arrival() -> Arrival | None:
    key = request.args.get("key", "")
    if not key or terminal_keys.open_since(key) is None:
        return None
    return Arrival(key, {_tag(host): groups.titles(tables) for host, tables in _stranded(key).items()})


def _stranded(key: str) -> dict[str, Sequence[Table]]:
    since = terminal_keys.open_since(key)
    leaders = {} if since is None else terminal_keys.stranded_leaders(site(), since)
    return {host: tables for host, tables in leaders.items() if host != phone()}


def _tag(host: str) -> str:
    return codes.sign("leader", host)


def _start_page(game: str, status: int = 200, notice: Text | None = None) -> Response:
    preset = _preset()
    others = [other for other in GAMES if other != game] if game == FRONT_DOOR else []
    return render(
        f"{FOLDERS[game]}/home.html" if _may_open_tables() else "home/guest.html",
        status,
        notice,
        game=game,
        preset=preset,
        presets=PRESETS,
        known=_known(game),
        arrival=_arrival(),
        sets=[other for other in others if FOLDERS[other] == FOLDERS[game]],
        companions=[other for other in others if FOLDERS[other] != FOLDERS[game]],
        nonce=secrets.token_hex(16),
    )


@blueprint.get("/")
@reachable
def home() -> Response:
    return _start_page(FRONT_DOOR)


@blueprint.post("/arrive")
@reachable
def arrive() -> BaseResponse:
    key, chosen = request.form.get("key", ""), request.form.get("leader", "")
    host = next((host for host in _stranded(key) if _tag(host) == chosen), None)
    try:
        terminal_keys.redeem(key, phone(), site(), host)
    except Refusal as refusal:
        db.session.rollback()
        return _start_page(FRONT_DOOR, status_of(refusal), refusal.reason)
    return go_to("/")


@blueprint.get("/new/<game>")
@reachable
def other_game(game: str) -> Response:
    return _start_page(PRESETS[game][0] if game in PRESETS else game if game in GAMES else abort(404))


@blueprint.post("/tables")
@reachable
def start_table() -> BaseResponse:
    def start() -> str:
        game = _front_page()
        hidden = {"game": game.id, "preset": _preset() or "", "nonce": request.form.get("nonce", "")}
        back = "/" if game.id == FRONT_DOOR else f"/new/{_preset() or game.id}"
        with review.reviewing(review.Place("/tables", back, hidden)) as names:
            return _open(game, names)

    return _answer(start)


@blueprint.post("/import")
@reachable
def import_record() -> BaseResponse:
    def restore() -> str:
        upload = request.files.get("record")
        if not upload:
            raise Refusal(_("Choose a game record first."))
        season, record = seasons.out_of_record(load_record(upload.read()))
        game = GAMES[record["game"]]
        return _open(game, *game.restore(record), season)

    return _answer(restore)


def _preset() -> str | None:
    """The one whose page was asked for, or from whose page the form was sent."""
    preset = (request.view_args or {}).get("game") or request.form.get("preset")
    return (
        preset
        if preset in PRESETS and PRESETS[preset][0] == request.form.get("game", PRESETS[preset][0])
        else None
    )


def _front_page() -> Game[Any]:
    """The game from whose page the form was sent."""
    return GAMES.get(request.form.get("game", FRONT_DOOR)) or abort(404)


def _answer(open_table: Callable[[], str]) -> BaseResponse:
    try:
        return go_to(f"/t/{open_table()}")
    except Refusal as refusal:
        db.session.rollback()
        return _start_page(_front_page().id, status_of(refusal), refusal.reason)


def _open(
    game: Game[Any],
    names: Sequence[str],
    settings: Settings | None = None,
    log: Sequence[Entry] = (),
    season: str = "",
) -> str:
    nonce = request.form.get("nonce") or secrets.token_hex(16)
    opening = codes.sign("opening", phone(), nonce, game.id, str(len(log)), *names)
    # Replayed before the lock is taken, since a long log takes a while.
    history = history_of(game, log) if log else None
    begin_writing()
    if table := groups.opened_by(opening):
        return table.code
    allow_new_table()
    try:
        table = groups.open_table(game, phone(), opening, names)
    except IntegrityError:
        # Another worker got the same form, or drew the same code, a moment ago.
        return _open(game, names, settings, log, season)
    live = LiveTable(table, game)
    if season:
        seasons.start(table, season)
    if log:
        live.take_imported(settings or {})
        live.begin(log, history)
    elif preset := _preset():
        live.configure(Viewer(leads=True), Tap.of(PRESETS[preset][1]))
    note_presence(table)
    live.commit()
    return table.code


@blueprint.get("/language/<code>")
@reachable
def switch_language(code: str) -> BaseResponse:
    back = request.args.get("next", "/")
    ours = back.startswith("/") and back.isprintable() and "\\" not in back and not back.startswith("//")
    response = Response(status=303, headers={"Location": back if ours else url("/")})
    set_cookie(response, LANGUAGE_COOKIE, code if code in LANGUAGES else abort(404))
    return response


@blueprint.get("/healthz")
@reachable
def health() -> Response:
    check_storage()
    return Response("ok", mimetype="text/plain")
