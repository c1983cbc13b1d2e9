import shutil
import sys
from subprocess import PIPE, Popen

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from moderator_app.config import StartupError
from moderator_app.storage import schema
from moderator_app.storage.models import Base
from tests.hosting.play import connected, dealt_table, everything, query, storage_of
from tests.server import environ_with

WORKERS = 3
NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9000", "{last}"

def upgrade():
    with op.batch_alter_table("tables") as batch:
        batch.alter_column("title", type_=sa.Text())
        batch.add_column(sa.Column("added", sa.Integer()))
    {then}
"""


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Makes this a later version, with one more migration."""

    def release(then):
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        (folder / "versions/9000_next.py").write_text(
            NEXT_MIGRATION.format(last=schema.REVISIONS[-1], then=then)
        )
        monkeypatch.setattr(schema, "MIGRATIONS", folder)
        monkeypatch.setattr(schema, "REVISIONS", [*schema.REVISIONS, "9000"])

    return release


def columns(storage):
    with connected(storage) as connection:
        return {column["name"] for column in inspect(connection).get_columns("tables")}


def test_the_migrations_make_what_the_models_describe(storage, open_app):
    # A database with this table goes through every migration. One without is made from the models.
    query(storage, schema.VERSION_TABLE)
    dealt_table(open_app(storage))
    with connected(storage) as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_altering_a_table_keeps_the_rows_that_depend_on_it(app, open_app, release):
    dealt_table(app)
    storage = storage_of(app)
    before = everything(storage)
    release("pass")
    open_app(storage)
    assert "added" in columns(storage)
    assert everything(storage) == before


def test_a_migration_that_fails_halfway_leaves_nothing(app, open_app, release):
    storage, last = storage_of(app), schema.REVISIONS[-1]
    release("op.execute('SELECT * FROM missing')")
    with pytest.raises(StartupError, match="missing"):
        open_app(storage)
    assert "added" not in columns(storage)
    assert query(storage, "SELECT version_num FROM alembic_version") == [(last,)]


WORKER = """
from moderator_app.app import create_app
print("ready", flush=True)
input()
print(create_app().secret_key)
"""


def test_workers_that_start_together_migrate_once_and_share_a_key(storage):
    start = {"env": environ_with(storage), "stdin": PIPE, "stdout": PIPE, "text": True}
    workers = [Popen([sys.executable, "-c", WORKER], **start) for _worker in range(WORKERS)]
    for worker in workers:
        assert worker.stdout.readline() == "ready\n"
    for worker in workers:
        print(file=worker.stdin, flush=True)
    keys = {worker.communicate()[0].strip() for worker in workers}
    assert [worker.returncode for worker in workers] == [0] * WORKERS
    assert [len(key) for key in keys] == [64]
    assert query(storage, "SELECT version_num FROM alembic_version") == [(schema.REVISIONS[-1],)]


def test_a_given_key_is_used_and_not_stored(storage, open_app, tmp_path):
    assert open_app(storage | {"MODERATOR_SECRET_KEY": "given"}).secret_key == "given"
    assert not (tmp_path / "secret_key").exists()
    assert query(storage, "SELECT * FROM shared_key") == []
