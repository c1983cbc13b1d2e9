"""Personal codes, the phone that goes round, and the lead."""

import pytest

from tests.cast import NAMES, ROLES
from tests.web.leading import personal_link, until, vote_out
from tests.web.phone import Phone, join, start_table


def test_a_browser_without_the_cookie_only_watches_until_it_gets_a_personal_code(app, leader, players):
    new = Phone(app).open(leader.table)
    leader.tap("Deal")
    assert "Ask the leader for your personal code" in new.tap("Join", name="Eli").notice
    assert new.role is None
    assert new.open(personal_link(leader, "Eli")).tap("Take my seat").role == "tester"
    assert players["Eli"].open().role is None
    assert leader.poll()
    assert "The code was used" in leader.text


def test_a_link_preview_neither_uses_a_personal_code_nor_sees_a_role(app, leader):
    link = personal_link(leader.tap("Deal"), "Eli")
    for _preview in range(2):
        assert "tester" not in Phone(app).open(link).html.lower()
    assert Phone(app).open(link).tap("Take my seat").role == "tester"
    assert "has been used" in Phone(app).open(link).text


def test_a_personal_code_runs_out(app, leader, frozen):
    slow = Phone(app).open(personal_link(leader.tap("Deal"), "Eli"))
    frozen.advance(301)
    assert "run out" in slow.tap("Take my seat").text


def test_a_player_who_scans_anothers_code_does_not_get_a_second_card(leader, players):
    link = personal_link(leader.tap("Deal"), "Eli")
    assert "already plays as Gus" in players["Gus"].open(link).tap("Take my seat").text


def test_the_lead_moves_by_a_code_typed_carelessly_and_the_old_phone_loses_it(app, leader):
    code = personal_link(until(leader, "pick"), None).removeprefix("/k/")
    new = Phone(app).open("/code").tap("Open", code=f" {code[:5].lower()} - {code[5:]} ")
    assert new.tap("Take the lead").step == "pick"
    assert leader.open(leader.table).step == "night"
    assert leader.send("tap", "pick:nobody").status == 403


def test_the_recovery_code_works_once_and_only_in_full(app, leader):
    code = leader.page.select_one("[data-recovery]").text
    until(leader, "pick")
    wrong = code[:-1] + ("B" if code[-1] != "B" else "C")
    assert "opens nothing" in Phone(app).open("/code").tap("Open", code=wrong).notice
    assert Phone(app).open("/code").tap("Open", code=code).step == "pick"
    assert "opens nothing" in leader.open("/code").tap("Open", code=code).notice


@pytest.fixture
def passed(leader):
    return leader.tap("Deal").open(f"{leader.table}/pass/all").tap("Lock and pass", pin="1234")


def turn(phone):
    form = phone.page.select_one("#looked")
    return phone.post(form["action"], {field["name"]: field["value"] for field in form.select("input")})


def test_a_round_skips_who_is_away_and_goes_on_with_those_who_never_turned_their_card(passed):
    assert passed.page.select_one("#pin")["type"] == "password"
    turn(turn(passed.tap("I am Ada")))
    assert "turned: 2" in passed.open().text
    passed.tap("Hide it").tap("Skip").tap("I am Cleo").tap("Hide it")
    turn(passed.tap("I am Dev"))
    assert "Have looked: 2 of 9" in passed.tap("Hide it").tap("Unlock", pin="1234").text
    passed.open(f"{passed.table}/pass/all").tap("Lock and pass", pin="1234")
    assert passed.tap("I am Ben").tap("Hide it").tap("I am Cleo").tap("Hide it").button("I am Eli")


def test_once_play_has_begun_nobody_learns_when_a_player_looks_again(leader, players):
    until(leader, "discuss")
    eli = turn(players["Eli"].open())
    assert leader.poll()
    turn(eli)
    assert not leader.poll()


def test_the_phone_that_goes_round_shows_one_card_at_a_time(passed):
    for name, role in zip(NAMES, ROLES, strict=True):
        assert passed.open().role is None
        assert passed.tap(f"I am {name}").role == role
        turn(passed).tap("Hide it")
    assert "not the PIN" in passed.tap("Unlock", pin="4321").notice
    assert "Have looked: 9 of 9" in passed.tap("Unlock", pin="1234").text


def test_the_leaders_pages_are_locked_while_the_phone_goes_round(passed):
    table = passed.table
    assert passed.get(f"{table}/record.json").status_code == 403
    assert passed.send("tap", "next").status == 403
    for path in ("menu", "pass/all", "invite/lead"):
        assert passed.open(f"{table}/{path}").step == "passing"
        assert not passed.page.select("#roles, [data-recovery], [data-role]")


def test_a_narrating_host_cannot_export_pass_the_phone_or_take_a_seat_unnoticed(app, leader, players):
    leader.tap("option:host:narrator").tap("Deal")
    assert leader.get(f"{leader.table}/record.json").status_code == 403
    assert leader.send("pass", "lock:all", pin="1234").status == 422
    Phone(app).open(personal_link(leader, "Eli")).tap("Take my seat")
    assert "Moved to another phone in this game: Eli" in players["Gus"].open().text


def test_when_a_stand_ins_phone_dies_the_host_can_move_the_lead_and_all_are_told(app, leader):
    players = join(app, leader, NAMES[1:])
    leader.tap("option:host:relay").tap("Join", name="Ada")
    until(vote_out(leader, "Ivo"), "succession")
    players["Ivo"].open().tap("Take the lead")
    assert leader.open().send("invite", "seat:2").status == 403
    assert "has died" not in players["Gus"].open().text
    code = leader.open().tap("The leader’s phone has died").page.select_one("[data-ticket]").text
    assert Phone(app).open("/code").tap("Open", code=code).tap("Take the lead").step == "pick"
    assert players["Gus"].poll()
    assert "Moved to another phone in this game: Ivo" in players["Gus"].text


def test_until_all_have_looked_the_bright_button_is_the_next_of_them(app):
    leader = start_table(app, NAMES[:5]).tap("Deal")

    def bright():
        return [button.get_text(strip=True) for button in leader.page.select("main .dock .primary")]

    assert bright() == ["Card for Ada"]
    leader.send("pass", "lock:all", pin="1234")
    turn(leader.tap("I am Ada")).tap("Hide it").tap("Unlock", pin="1234")
    assert bright() == ["Card for Ben"]
    leader.send("pass", "lock:all", pin="1234")
    for name in NAMES[1:5]:
        turn(leader.tap(f"I am {name}")).tap("Hide it")
    leader.tap("Unlock", pin="1234")
    assert bright() == ["Next: first night"]
