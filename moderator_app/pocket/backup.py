"""One file of everything on this phone, and the way back from such a file or from a server's."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Blueprint, Response, current_app, request
from sqlalchemy import URL, Connection, Engine, create_engine, func, inspect, select, text
from sqlalchemy.exc import DBAPIError
from werkzeug.wrappers import Response as BaseResponse

from moderator_app.config import ROOT, Config, StartupError
from moderator_app.pocket import evening
from moderator_app.pocket.merging import merge
from moderator_app.refusal import Refusal
from moderator_app.storage import schema
from moderator_app.storage.database import begin_writing
from moderator_app.storage.models import SharedKey, Table, db
from moderator_app.tables import log
from moderator_app.text import Text, _
from moderator_app.web.core.rendering import go_to, render
from moderator_app.web.core.visitor import phone, reachable

blueprint = Blueprint("backup", __name__)

MAX_MEGABYTES = 50
_NOT_A_BACKUP = _("That is not a Moderator backup. Choose a file that ends in .db.")
_DAMAGED = _("That backup is damaged, so nothing was changed.")
_LOCKED = _("The phone is going round a table. Unlock it with the PIN first.")


@blueprint.url_value_preprocessor
def _allow_a_large_file(_endpoint: str | None, _values: object) -> None:
    # This early, because the CSRF check reads the form.
    request.max_content_length = MAX_MEGABYTES * 1_000_000


@blueprint.get("/backup")
@blueprint.get("/backup/restored", defaults={"restored": True})
@reachable
def page(status: int = 200, notice: Text | None = None, restored: bool = False) -> Response:
    return render(
        "pocket/backup.html",
        status,
        notice,
        groups=db.session.scalar(select(func.count()).select_from(Table)),
        locked=evening.locked_table(),
        restored=restored,
        most=MAX_MEGABYTES,
    )


@blueprint.get("/backup/file")
@reachable
def download() -> Response:
    if evening.locked_table():
        return page(403, _LOCKED)
    name = f"moderator-{date.today()}.db"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(_database().read_bytes(), mimetype="application/vnd.sqlite3", headers=headers)


@blueprint.post("/backup")
@reachable
def restore() -> BaseResponse:
    if evening.locked_table():
        return page(403, _LOCKED)
    upload = request.files.get("backup")
    try:
        _restore(upload.read() if upload else b"")
    except Refusal as refusal:
        return page(422, refusal.reason)
    return go_to("/backup/restored")


@blueprint.get("/licences")
@reachable
def licences() -> Response:
    return render("pocket/licences.html", licences=(ROOT / "licences.txt").read_text(encoding="utf-8"))


def _database() -> Path:
    return Path(current_app.config["MODERATOR"].sqlite_file)


def _restore(backup: bytes) -> None:
    if not backup.startswith(b"SQLite format 3\0"):
        raise Refusal(_NOT_A_BACKUP)
    with TemporaryDirectory() as folder:
        path = Path(folder) / "backup.db"
        # In a server's file these two bytes of the header ask for a write-ahead log.
        path.write_bytes(backup[:18] + b"\1\1" + backup[20:])
        config: Config = replace(
            current_app.config["MODERATOR"], database_url=URL.create("sqlite", database=str(path))
        )
        engine = create_engine(config.database_url)
        try:
            _check(engine)
            schema.migrate(engine, config)
            with engine.connect() as connection:
                _merge(connection)
        except (DBAPIError, StartupError, LookupError, ValueError):
            raise Refusal(_DAMAGED) from None
        finally:
            engine.dispose()
            db.session.rollback()
            log.forget_replays()


def _merge(backup: Connection) -> None:
    begin_writing()
    # The key signs PINs and recovery codes. A phone with groups of its own keeps theirs working.
    has_groups = db.session.scalar(select(Table.code).where(~Table.practice).limit(1))
    key = None if has_groups else backup.scalar(select(SharedKey.key))
    merge(backup, phone())
    if key:
        db.session.merge(SharedKey(id=1, key=key))
    db.session.commit()
    current_app.secret_key = key or current_app.secret_key


def _check(engine: Engine) -> None:
    with engine.connect() as connection:
        if connection.scalar(text("PRAGMA integrity_check")) != "ok":
            raise Refusal(_DAMAGED)
        tables = set(inspect(connection).get_table_names())
        if not tables >= {"alembic_version", Table.__tablename__}:
            raise Refusal(_NOT_A_BACKUP)
        if connection.scalar(text("SELECT version_num FROM alembic_version")) not in schema.REVISIONS:
            raise Refusal(_("That backup is from a newer Moderator. Update this one first."))
