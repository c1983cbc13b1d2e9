"""A disk that fills, and a database that goes away or is damaged, under a game in progress."""

import shutil

import pytest
from sqlalchemy import event

from moderator_app.storage.models import db
from tests.hosting.play import NO_DATABASE, dealt_table, next_form, play_to, position, query
from tests.hosting.waiting import Wait
from tests.server import Server
from tests.web.phone import Phone


def refused_clearly(leader, words=NO_DATABASE):
    """Returns the tap that was refused, which the page keeps and sends again."""
    form = next_form(leader)
    reply = leader.post(*form).reply
    assert (reply.status_code, reply.headers["X-Reason"]) == (503, "1")
    assert words in reply.text
    return form


def resumes(leader, form):
    before = position(leader)
    assert position(leader.open()) == before
    assert leader.post(*form, headers={"X-Retry": "1"}).status == 200
    assert position(leader) != before
    play_to("over", leader)


def test_play_resumes_once_the_servers_files_can_grow_again(tmp_path):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux, to limit another process's file size")
    with Server(tmp_path) as server:
        leader = dealt_table(server)
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        # The log cannot be written either.
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        form = refused_clearly(leader)
        assert leader.open().step == "dealt"
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        resumes(leader, form)


def test_a_full_database_says_so_on_a_whole_page_and_keeps_no_half_table(open_app, tmp_path, caplog):
    storage = {"MODERATOR_DATA_DIR": str(tmp_path)}
    app = open_app(storage)
    with app.app_context():
        event.listen(db.engine, "checkout", lambda raw, *_rest: raw.execute("PRAGMA max_page_count=1"))
    phone, opened = Phone(app, language="en"), 0
    names = "\n".join(f"{number:x>40}" for number in range(40))
    while phone.post(*phone.open("/").form("Start table", names=names), htmx=False).status == 200:
        opened += 1
    assert phone.status == 503
    assert NO_DATABASE in phone.text
    assert "database or disk is full" in caplog.text
    assert query(storage, "SELECT (SELECT count(*) FROM tables), count(*) FROM seats") == [
        (opened, 40 * opened)
    ]


@pytest.mark.parametrize("fault", ["deleted", "emptied", "replaced"])
def test_nothing_is_answered_as_saved_once_the_data_folder_is_gone(open_app, tmp_path, caplog, fault):
    folder = tmp_path / "data"
    app = open_app({"MODERATOR_DATA_DIR": str(folder)})
    leader = dealt_table(app)
    old = folder.rename(tmp_path / "old")
    if fault == "emptied":
        folder.mkdir()
    elif fault == "replaced":
        shutil.copytree(old, folder)
    form = refused_clearly(leader, "its data was deleted or replaced")
    for path in ("/healthz", leader.table, leader.page.select_one("#poll")["hx-get"]):
        assert leader.get(path).status_code == 503
    assert f"The database is gone: {folder / 'moderator.db'}" in caplog.text
    assert (folder / "moderator.db").exists() == (fault == "replaced")

    shutil.rmtree(folder, ignore_errors=True)
    old.rename(folder)
    resumes(leader, form)


def test_a_damaged_page_is_named_to_the_leader_the_log_and_the_health_check(open_app, tmp_path, caplog):
    storage = {"MODERATOR_DATA_DIR": str(tmp_path)}
    app = open_app(storage)
    leader = dealt_table(app)
    with app.app_context():
        db.engine.dispose()
    [(page,)] = query(storage, "SELECT rootpage FROM sqlite_master WHERE name = 'entries'")
    [(size,)] = query(storage, "PRAGMA page_size")
    with (tmp_path / "moderator.db").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    refused_clearly(leader, "database is damaged")
    assert "The database is damaged: database disk image is malformed" in caplog.text
    assert leader.get("/healthz").status_code == 503


@pytest.mark.parametrize("storage", ["postgresql"], indirect=True)
def test_play_resumes_when_postgresql_comes_back(storage, postgres):
    with Server.on(storage) as server:
        leader = dealt_table(server)
        wait = Wait(server, leader)
        assert wait.is_held()
        postgres.stop()
        try:
            assert wait.reply().status == 503
            form = refused_clearly(leader)
            for path in ("/", "/healthz", leader.table, leader.page.select_one("#poll")["hx-get"]) * 3:
                reply = leader.get(path)
                assert reply.status_code == 503
                assert NO_DATABASE in reply.text
        finally:
            postgres.start()
        resumes(leader, form)

        # A restart between two requests costs not even one error.
        postgres.stop()
        postgres.start()
        assert leader.open().step == "over"
    log = server.log.read_text()
    assert 1 <= log.count("The database is unavailable") <= 2
    assert "Traceback" not in log
