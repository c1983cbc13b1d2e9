"""Polls that the real server holds until there is news."""

import time

import psutil
import pytest

from moderator_app.storage.database import commit_table, lock_table
from moderator_app.tables.timers import Timer, set_timer
from tests.cast import NAMES
from tests.hosting.play import code_of, dealt_table, move_on, play_to, position
from tests.hosting.waiting import Wait, moderator_with
from tests.server import Server, wait_for
from tests.web.phone import Phone, join, start_table

# Whatever wakes a phone on such a server was announced.
NO_SWEEP = "waits.SWEEP_SECONDS = float('inf')"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("waits"), command=moderator_with(NO_SWEEP)) as server:
        yield server


class Narrated:
    """A game on its first night, whose clock can be wound on."""

    def __init__(self, server, app):
        self.app = app
        self.host = (
            start_table(server, NAMES).send("join", name=NAMES[0]).send("setup", "option:host:narrator")
        )
        self.players = join(server, self.host, NAMES[1:])
        self.host.tap("Deal").tap("Next")

    def leave(self, seconds):
        with self.app.app_context():
            table = lock_table(code_of(self.host))
            set_timer(table, Timer.started(seconds, advances=True))
            commit_table(table)
            return table.due


@pytest.fixture
def narrated(server, open_app):
    return Narrated(server, open_app({"MODERATOR_DATA_DIR": str(server.data_dir)}))


def test_a_tap_answers_every_phone_and_the_tv_but_no_other_table(server):
    leader, elsewhere = start_table(server, NAMES), start_table(server, NAMES)
    phones = [join(server, leader, ["Ada"])["Ada"], Phone(server).open(f"{leader.table}/tv")]
    waits, other = [Wait(server, phone) for phone in phones], Wait(server, elsewhere)
    assert all(wait.is_held() for wait in waits)
    move_on(leader)
    card, tv = (wait.reply() for wait in waits)
    assert (card.status, "data-role" in card.text) == (200, True)
    assert (tv.status, "data-role" in tv.text) == (200, False)
    assert other.is_held()
    other.hang_up()


def test_a_phone_that_slept_through_news_is_answered_at_once(server):
    leader = start_table(server, NAMES)
    ada = join(server, leader, ["Ada"])["Ada"]
    play_to("discuss", leader)
    assert Wait(server, ada).brings("discuss")


def test_a_bugs_pick_answers_the_bugs_phones_and_no_other(server, narrated):
    host, phones = narrated.host, [narrated.host, *narrated.players.values()]
    bugs = [phone for phone in phones if phone.open().role == "bug"]
    picker = bugs[-1]
    while not picker.open().page.select("[value^='point:']"):
        if host.open().page.select("[value=next]"):
            host.tap("next")
        else:
            narrated.leave(0)
    narrated.leave(600)
    tv = Phone(server).open(f"{host.table}/tv")
    others = [Wait(server, phone.open()) for phone in (tv, *phones) if phone not in bugs]
    own = [Wait(server, phone.open()) for phone in bugs]
    assert own[-1].is_held()
    picker.tap("Gus")
    assert {wait.reply().status for wait in own} == {200}
    assert all(wait.is_held(0.05) for wait in others)
    for wait in others:
        wait.hang_up()


def test_a_timed_step_ends_with_no_tap_and_no_new_request(server, narrated):
    gus = narrated.players["Gus"].open()
    deadline = narrated.leave(2)
    reply = Wait(server, gus).reply()
    assert (reply.status, f'value="{position(gus)}"' in reply.text) == (200, False)
    assert time.time() >= deadline


def test_deleting_a_table_answers_its_phones(server):
    leader = start_table(server, NAMES)
    wait = Wait(server, join(server, leader, ["Ada"])["Ada"])
    assert wait.is_held()
    leader.send("delete")
    assert wait.reply().status == 404


def test_waits_take_no_thread_and_go_when_the_phones_hang_up(server):
    leader, process = dealt_table(server), psutil.Process(server.process.pid)
    threads, before = process.num_threads(), len(process.net_connections())
    waits = [Wait(server, leader) for _phone in range(100)]
    assert waits[-1].is_held()
    assert leader.open().step == "dealt"
    assert process.num_threads() <= threads + 10
    for wait in waits:
        wait.hang_up()
    wait_for(lambda: len(process.net_connections()) <= before, server.process, server.log)
    assert "ERROR" not in server.log.read_text()


def test_a_wait_with_no_news_ends_and_says_that_it_was_held(tmp_path):
    # The client's own time limit must not run meanwhile.
    impatient = moderator_with("waits.HOLD_SECONDS, connections.CLIENT_SECONDS = 2, 1")
    with Server(tmp_path, command=impatient) as server:
        leader = dealt_table(server)
        reply = Wait(server, leader).reply()
        assert (reply.status, reply.headers["X-Waited"]) == (204, "1")
        assert reply.headers["Cache-Control"] == "no-store"
        assert not reply.will_close
        assert not leader.poll()


def test_plain_wsgi_answers_a_wait_at_once_and_does_not_claim_to_have_held_it(app):
    leader = dealt_table(app)
    reply = leader.get(leader.page.select_one("#poll")["hx-get"] + "&wait=1")
    assert (reply.status_code, "X-Waited" in reply.headers) == (204, False)


def test_a_tap_in_another_process_is_heard(storage, open_app, tmp_path):
    changes = NO_SWEEP if "MODERATOR_DATABASE_URL" in storage else ""
    leader = start_table(open_app(storage), NAMES)
    with Server(tmp_path, command=moderator_with(changes), **storage) as server:
        wait = Wait(server, join(server, leader, ["Ada"])["Ada"])
        assert wait.is_held(1)
        move_on(leader)
        assert wait.brings("dealt")
