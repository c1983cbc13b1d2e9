import os
import shutil

import pytest
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache

from moderator_app.app import create_app
from moderator_app.config import Config
from moderator_app.storage.models import db
from moderator_app.tables import clock
from moderator_app.text import language
from tests.hosting.postgres import Postgres

pytest_plugins = ["tests.browser.chromium", "tests.browser.engines"]

# Beside those marked `slow`, the quick tier leaves out tests whose ids start with these.
SLOW = (
    # They start browsers or processes.
    "benchmark/",
    "browser/",
    "hosting/",
    "pocket/",
    "commands/test_backup.py",
    "commands/test_install.py",
    "commands/test_serve.py",
    "tables/test_schema.py::test_workers_",
    # They play many games, or ask for hundreds of pages.
    "games/hidden_roles/test_balance_blind.py::test_random_games_",
    "tables/test_formats.py::test_a_database_",
    "web/test_betrayal",
    "web/test_doctor_lucky.py",
    "web/test_limits.py",
    "web/test_readers.py",
    "web/test_routes.py",
    "web/test_secrecy.py",
)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="run the tests that use `app`, on PostgreSQL")
    parser.addoption("--kills", type=int, default=3, help="how often the crash test kills its server")


# First, so that `-m` and xdist see the marks.
@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        test = item.nodeid.removeprefix("tests/")
        if test.startswith(SLOW) or "postgres" in item.fixturenames:
            item.add_marker("slow")
        if test.startswith("pocket/"):
            # Each worker would build the edition again.
            item.add_marker(pytest.mark.xdist_group("pocket"))
    if config.getoption("postgres"):
        items[:] = [item for item in items if "app" in item.fixturenames]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"No test may be skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def no_hosts_settings(monkeypatch):
    # The developer's own must not point a command at a real database.
    for name in ("DATABASE_URL", "PORT"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def english():
    # A request leaves its language behind in the thread that served it.
    language.set("en")


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


def _environ(request, kind):
    environ = {"MODERATOR_DATA_DIR": str(request.getfixturevalue("tmp_path"))}
    if kind == "postgresql":
        environ["MODERATOR_DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
    return environ


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def storage(request):
    """The settings for an empty database of each kind."""
    return _environ(request, request.param)


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """A copy of this file spares each test the migrations."""
    folder = tmp_path_factory.mktemp("empty")
    with create_app(Config.load({"MODERATOR_DATA_DIR": str(folder)})).app_context():
        db.engine.dispose()
    return folder / "moderator.db"


@pytest.fixture
def open_app(compiled_templates):
    apps = []

    def open_app(environ):
        apps.append(create_app(Config.load(environ)))
        apps[-1].testing = True
        apps[-1].jinja_env.bytecode_cache = compiled_templates
        return apps[-1]

    yield open_app
    for app in apps:
        with app.app_context():
            db.engine.dispose()


@pytest.fixture
def app(request, open_app, empty_database, tmp_path):
    if request.config.getoption("postgres"):
        return open_app(_environ(request, "postgresql"))
    shutil.copy(empty_database, tmp_path)
    return open_app(_environ(request, "sqlite"))


class Clock:
    time = 1_800_000_000.0

    def advance(self, seconds):
        self.time += seconds


@pytest.fixture
def frozen(monkeypatch):
    frozen = Clock()
    monkeypatch.setattr(clock, "now", lambda: frozen.time)
    return frozen
