"""A leader's groups outlast a borrowed phone and a new address."""

import re

import pytest

from moderator_app.serving.terminal import Terminal
from moderator_app.tables.terminal_keys import KEY_SECONDS
from moderator_app.web.core import origin
from moderator_app.web.core.caller import find_caller
from moderator_app.web.core.table_page import TablePage
from tests.cast import NAMES
from tests.web.leading import team_wins, until
from tests.web.phone import Phone, start_table
from tests.web.test_seats import me, recovery_code, standings

NEW = "http://192.0.2.9:8000"


def groups_on_home(phone):
    links = phone.open("/").page.select("[action$=regroup] span, .link[href^='/t/'] span")
    return [link.contents[0] for link in links]


def borrow(app, leader):
    return Phone(app).open("/code").tap("Open", code=recovery_code(leader))


def at_new_address(app):
    phone = Phone(app)
    phone.options["base_url"] = NEW
    return phone


@pytest.fixture
def printed(app, capsys):
    """The path in the terminal's QR code, once the server is at this address."""

    def printed(url=NEW):
        with app.app_context():
            Terminal(lambda: [url]).check()
        found = re.search(r"/\?key=\S+", capsys.readouterr().out)
        return found[0] if found else "/"

    return printed


def test_a_group_recovered_on_a_borrowed_phone_is_taken_back_after_the_game(app, leader):
    table = leader.table
    borrowed = borrow(app, until(leader, "discuss"))
    assert groups_on_home(leader) == ["Ada, Ben, Cleo, Dev"]
    assert leader.open(table).post(f"{table}/regroup", {"csrf": csrf(leader)}).status == 422
    assert not leader.open(table).page.select("#roles")

    team_wins(borrowed)
    assert leader.open("/").tap("Ada, Ben").button("Deal")
    assert standings(leader) == dict.fromkeys(NAMES, 1)
    assert groups_on_home(borrowed) == []


def csrf(phone):
    return phone.get("/code").text.partition('name="csrf" value="')[2].partition('"')[0]


def test_a_lost_phone_can_be_shut_out_and_a_stranger_never_gets_in(app, leader):
    table = leader.table
    borrow(app, leader).open(f"{table}/group").tap("That phone is lost")
    assert groups_on_home(leader) == []
    for phone in (leader, Phone(app)):
        assert phone.post(f"{table}/regroup", {"csrf": csrf(phone)}).status == 422


def test_the_terminals_code_brings_groups_to_a_new_address_once(app, leader, players, printed):
    team_wins(leader).tap("Change players").send("role", "role:", title="Sniper", side="town", power="attack")
    path = printed()
    preview, late = at_new_address(app).open(path), at_new_address(app).open(path)
    assert "Are these your groups?" in preview.text
    moved = at_new_address(app).open(path).tap("Bring them")
    assert standings(moved.tap("Ada, Ben")) == dict.fromkeys(NAMES, 1)
    assert me(at_new_address(app).open(moved.table).tap("Gus")) == "Gus"
    assert "Sniper" in moved.open("/new/mafia").tap("Start table", names="\n".join(NAMES)).text
    assert "has been used" in late.tap("Bring them").notice
    assert groups_on_home(late) == []
    assert printed() == "/"


def test_in_mid_game_the_table_is_told_and_a_locked_phone_stays_locked(app, leader, players, printed):
    leader.tap("Deal").send("pass", "lock:all", pin="1234")
    moved = at_new_address(app).open(printed()).tap("Bring them").open(leader.table)
    assert moved.step == "passing"
    assert moved.tap("Unlock", pin="1234").step == "dealt"
    assert "The lead has moved" in players["Gus"].open().text


def test_a_guest_who_scans_the_terminal_is_offered_no_group_that_is_in_use(app, leader, printed, frozen):
    leader.tap("Deal")
    assert printed("http://table.test") == "/"
    path = printed()
    form = at_new_address(app).open(path).form("Bring them")
    frozen.advance(1)
    leader.tap("Next")
    guest = at_new_address(app).open(path)
    assert "your groups" not in guest.text
    assert groups_on_home(guest.post(form[0], form[1] | {"csrf": csrf(guest)})) == []


def test_a_key_runs_out_and_only_the_newest_works(app, frozen, leader, printed):
    first, second = printed(), printed()
    assert "Ada" not in at_new_address(app).open(first).page.select_one("main").text
    slow = at_new_address(app).open(second)
    frozen.advance(KEY_SECONDS)
    assert "run out" in slow.tap("Bring them").notice


def test_the_terminal_prints_again_when_its_address_is_gone(app, leader, capsys):
    urls = ["http://table.test"]
    terminal = Terminal(lambda: urls)
    with app.app_context():
        for now in (urls, [NEW, "http://table.test"], [NEW], [NEW]):
            urls[:] = now
            terminal.check()
    said = [line for line in capsys.readouterr().out.splitlines() if line.startswith("Moderator")]
    assert said == ["Moderator is running at http://table.test", f"Moderator has moved to {NEW}"]


def test_groups_on_the_home_page_have_different_titles(app, frozen):
    phone = Phone(app)
    codes = []
    for names in (NAMES, NAMES, [*NAMES, "Zoe"]):
        frozen.advance(1)
        codes.append(phone.open("/").tap("Start table", names="\n".join(names)).table[3:])
    twins = [f"Ada, Ben, Cleo, Dev · {code}" for code in codes[1::-1]]
    assert groups_on_home(phone) == ["Zoe, Ada, Ben, Cleo", *twins]


def test_the_storys_link_carries_the_address_that_the_leader_chose(app, monkeypatch, rig):
    monkeypatch.setattr(origin, "lan_addresses", lambda: ["192.0.2.1", "192.0.2.2"])
    leader = Phone(app)
    leader.options["base_url"] = "http://localhost:8000"
    leader.open().tap("Start table", names="\n".join(NAMES)).tap("address:192.0.2.2")
    link = leader.tap("Deal").send("tap", "draw").page.select_one("[data-share]")
    assert link.text.startswith("http://192.0.2.2:8000/story/")
    assert leader.open(link["href"]).page.select_one("[data-share]").text == link.text


def test_a_tv_or_a_joined_phone_counts_as_a_screen(app, frozen):
    def has_screens(leader):
        with app.test_request_context():
            return TablePage(find_caller(leader.table[3:]), "").has_screens

    leader = start_table(app, NAMES)
    assert not has_screens(leader)
    Phone(app).open(f"{leader.table}/tv")
    assert (leader.poll(), has_screens(leader)) == (True, True)
    frozen.advance(7200)
    assert not has_screens(leader.tap("Here tonight: Ivo"))
    Phone(app).open(leader.table).tap("Ada")
    assert has_screens(leader)
