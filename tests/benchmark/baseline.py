"""The least that a Flask + Flask-SQLAlchemy app could do, on Moderator's server and SQLite settings."""

import os
import sys
from pathlib import Path

from flask import Flask, request
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, event, select
from sqlalchemy.orm import Mapped, mapped_column

from moderator_app.serving.server import Server
from moderator_app.storage.database import SQLITE_PRAGMAS

TABLES, ROWS, BUTTONS = 100, 60, 12

app = Flask(__name__)
database = Path(os.environ["MODERATOR_DATA_DIR"], "baseline.db")
app.config["SQLALCHEMY_DATABASE_URI"] = URL.create("sqlite", database=str(database))
db = SQLAlchemy(app)
PAGE = app.jinja_env.from_string("{% for name in names %}<button name=seat>{{ name }}</button>{% endfor %}")


class Row(db.Model):
    id: Mapped[int] = mapped_column(primary_key=True)
    table: Mapped[int] = mapped_column(index=True)
    body: Mapped[str]


@app.post("/tap/<int:table>")
def tap(table):
    rows = db.session.scalars(select(Row).filter_by(table=table).order_by(Row.id.desc()).limit(ROWS)).all()
    names = [row.body for row in rows[:BUTTONS]]
    db.session.add(Row(table=table, body=request.form["seat"]))
    db.session.commit()
    return PAGE.render(names=names)


@app.get("/poll/<int:row>")
def poll(row):
    db.session.scalar(select(Row.table).where(Row.id == row))
    return "", 204


@app.get("/healthz")
def health():
    return "ok"


def set_pragmas(connection, _record):
    for pragma in ("journal_mode=WAL", *SQLITE_PRAGMAS):
        connection.execute(f"PRAGMA {pragma}")


if __name__ == "__main__":
    with app.app_context():
        event.listen(db.engine, "connect", set_pragmas)
        db.create_all()
        db.session.add_all(Row(table=table, body="Ada") for table in range(TABLES) for _row in range(ROWS))
        db.session.commit()
    Server(app, "127.0.0.1", int(sys.argv[sys.argv.index("--port") + 1])).run()
