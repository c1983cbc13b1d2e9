"""Two server processes on one database."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle
from threading import Barrier

import pytest

from tests.cast import NAMES
from tests.hosting.play import code_of, dealt_table, move_on, next_form, query
from tests.server import Server, client_over
from tests.web.leading import personal_link
from tests.web.phone import Phone, join, start_table

RACERS = 6
ROUNDS = 4


class Workers:
    """Sends each request to the next server, as a balancer with no sticky sessions does."""

    def __init__(self, servers, storage):
        self.servers, self.storage, self._turn = servers, storage, cycle(servers)

    def test_client(self):
        return client_over(lambda address: next(self._turn).connect(address))


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def workers(request, tmp_path_factory):
    folders = [tmp_path_factory.mktemp("worker")] * 2
    shared = {}
    if request.param == "postgresql":
        # As on two machines, with nothing in common but the URL, in the short form that hosts hand out.
        folders[1] = tmp_path_factory.mktemp("worker")
        url = request.getfixturevalue("postgres").new_database()
        shared["MODERATOR_DATABASE_URL"] = url.replace("postgresql://", "postgres://")
    servers = [Server(folder, **shared) for folder in folders]
    with ExitStack() as stack:
        for server in servers:
            server.launch()
            stack.callback(server.stop)
        yield Workers(
            [server.start() for server in servers], shared | {"MODERATOR_DATA_DIR": str(folders[0])}
        )
    for server in servers:
        assert " ERROR " not in server.log.read_text()


def race(forms):
    """Each phone sends its form at the same moment."""
    start = Barrier(len(forms))

    def send(phone, form):
        start.wait()
        return phone.post(*form)

    with ThreadPoolExecutor(len(forms)) as threads:
        return list(threads.map(send, forms, forms.values()))


def tabs_of(workers, phone):
    tabs = [Phone(workers) for _tab in range(RACERS)]
    for tab in tabs:
        tab.client.set_cookie(
            "phone", phone.client.get_cookie("phone", "table.test").value, domain="table.test"
        )
    return tabs


def strangers(workers, path):
    return [Phone(workers).open(path) for _phone in range(RACERS)]


def one_wins(phones, losers):
    return sorted(phone.status for phone in phones) == [200] + [losers] * (RACERS - 1)


def one_is_seated(phones):
    """The others are asked whether the seat is theirs, on a new phone."""
    steps = sorted(phone.step for phone in phones)
    seated = [phone for phone in phones if phone.open(phone.table).page.select("[data-me]")]
    return (steps, len(seated)) == (["lobby"] + ["taken"] * (RACERS - 1), 1)


def test_one_game_is_played_across_both_and_survives_losing_one(workers):
    leader = start_table(workers, [])
    players = join(workers, leader, NAMES)
    move_on(leader)
    assert all(player.poll() for player in players.values())
    roles = {name: player.role for name, player in players.items()}
    assert not any(player.poll() for player in players.values())

    while leader.step != "vote":
        move_on(leader)
    workers.servers[0].stop()
    workers.servers[0].start()
    assert move_on(leader).undo().step == "vote"
    while leader.step != "over":
        step = move_on(leader).step
        assert [leader.open().step for _worker in workers.servers] == [step, step]

    assert all(player.poll() and player.step == "over" for player in players.values())
    records = [leader.get(f"{leader.table}/record.json").json for _worker in workers.servers]
    assert records[0] == records[1]
    assert {player["name"]: player["role"] for player in records[0]["players"]} == roles


def test_of_racing_taps_one_counts(workers):
    leader = start_table(workers, NAMES)
    for taps in range(1, ROUNDS + 1):
        form = next_form(leader.open())
        assert one_wins(race(dict.fromkeys(tabs_of(workers, leader), form)), 409)
        stored = "SELECT count(*) FROM entries JOIN plays ON id = play_id WHERE code = :code"
        assert query(workers.storage, stored, code=code_of(leader)) == [(taps,)]


def test_of_racing_joins_under_one_name_one_gets_in(workers):
    leader = start_table(workers, [])
    for name in NAMES[:ROUNDS]:
        assert one_is_seated(race({p: p.form("Join", name=name) for p in strangers(workers, leader.table)}))
    assert leader.open().seats == NAMES[:ROUNDS]


def test_racing_joins_under_different_names_all_get_in(workers):
    leader = start_table(workers, [])
    phones = zip(strangers(workers, leader.table), NAMES, strict=False)
    assert {p.status for p in race({p: p.form("Join", name=name) for p, name in phones})} == {200}
    assert sorted(leader.open().seats) == NAMES[:RACERS]


def test_of_racing_claims_of_a_seat_one_gets_it(workers):
    leader = start_table(workers, NAMES)
    for name in NAMES[:ROUNDS]:
        phones = race({phone: phone.form(name) for phone in strangers(workers, leader.table)})
        assert one_is_seated(phones)


def test_of_phones_racing_for_a_personal_code_one_sees_the_role(workers):
    leader = dealt_table(workers)
    for name in NAMES[:ROUNDS]:
        phones = strangers(workers, personal_link(leader, name))
        race(
            {phone: (phone.path, {"csrf": phone.page.select_one("[name=csrf]")["value"]}) for phone in phones}
        )
        assert one_wins(phones, 422)
        assert sum(bool(phone.open(leader.table).role) for phone in phones) == 1


def test_one_form_sent_to_both_opens_one_table(workers):
    home = Phone(workers).open("/")
    tabs = race(dict.fromkeys(tabs_of(workers, home), home.form("Start table", names="Ada")))
    assert len({tab.path for tab in tabs}) == 1
    assert re.fullmatch("/t/[A-Z]{6}", tabs[0].path)
