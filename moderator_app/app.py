"""The application factory."""

from flask import Flask

from moderator_app.config import ROOT, Config
from moderator_app.games.records import MAX_RECORD_BYTES
from moderator_app.storage import database, schema
from moderator_app.storage.models import db
from moderator_app.storage.shared_key import shared_key
from moderator_app.web.core import assets, errors, quiet_polls, rendering, responses, visitor
from moderator_app.web.pages import (
    betrayal,
    decks,
    doctor_lucky,
    group,
    hidden_roles,
    home,
    install,
    joining,
    lobby,
    passing,
    play,
    practice,
    review,
    seasons,
    table,
    tickets,
)

MAX_BODY_BYTES = MAX_RECORD_BYTES + 56_000


def create_app(config: Config | None = None) -> Flask:
    config = config or Config.load()
    app = Flask(__name__, static_folder=None, template_folder=ROOT / "templates")
    app.config.update(MODERATOR=config, MAX_CONTENT_LENGTH=MAX_BODY_BYTES)
    database.connect(app, config)
    with app.app_context():
        schema.migrate(db.engine, config)
        app.secret_key = config.secret_key or shared_key()

    for part in (rendering, visitor, responses, errors, quiet_polls):
        part.init_app(app)
    shared = (assets, install, home, table, lobby, joining, review, play, passing, tickets, group, seasons)
    for module in (*shared, hidden_roles, decks, practice, betrayal, doctor_lucky):
        app.register_blueprint(module.blueprint)
    return app
