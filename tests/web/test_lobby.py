from itertools import product

import pytest

from tests.cast import NAMES
from tests.web.phone import Phone, join, start_table


def edit(leader, player, verb, **typed):
    seat = leader.page.select_one(f'li[data-seat="{player}"]')["id"].removeprefix("seat-")
    return leader.tap(f"{verb}:{seat}", **typed)


def test_two_taps_lead_from_home_to_a_dealt_game(app):
    leader = Phone(app).open().tap("Start table", names=", ".join(NAMES)).tap("Deal")
    assert (leader.step, leader.seats) == ("dealt", NAMES)


def test_a_table_opens_with_no_names_and_players_type_their_own(app):
    leader = start_table(app, [])
    join(app, leader, NAMES)
    assert leader.seats == NAMES


def test_sending_the_start_form_twice_opens_one_table(app):
    phone = Phone(app).open()
    form = phone.form("Start table", names="Ada")
    assert phone.post(*form).table == phone.post(*form).table


def test_the_leader_adds_renames_reorders_and_removes(app):
    leader = start_table(app, ["Ada", "Ben"]).tap("Add", names="Cleo and Dev").tap("Numbered seat")
    edit(leader, "Ada", "rename", name="Ava")
    edit(leader, "Dev", "up")
    assert edit(leader, "Ben", "remove").seats == ["Ava", "Dev", "Cleo", "Seat 5"]


def test_surnames_first_are_flagged_and_can_be_split(app):
    leader = start_table(app, ["Ada, Ben", "Cleo, Dev"])
    assert "surname first" in leader.text
    assert leader.tap("Split names").seats == NAMES[:4]


@pytest.mark.parametrize(
    ("count", "edits", "reason"),
    [
        (3, [], "add 2 more players"),
        (31, [], "at most 30 players, not 31. Split into two tables"),
        (8, ["cards:bug:4"], "fewer than half"),
        (8, ["cards:bug:0"], "at least one Bug"),
    ],
)
def test_a_deal_that_cannot_be_made_gets_the_reason(app, count, edits, reason):
    leader = start_table(app, [f"Guest {n}" for n in range(count)])
    for each in edits:
        leader.send("setup", each)
    assert reason in leader.text
    assert reason in leader.tap("Deal").notice
    assert leader.step == "lobby"


def test_the_odds_follow_each_edit_and_a_deck_that_is_decided_at_once_gets_a_warning(leader):
    before = leader.page.select_one("[data-odds]").text
    assert "model" in leader.page.select_one("#odds").text
    assert "can end this game" not in leader.text
    leader.tap("cards:bug:3").tap("cards:bug:4")
    assert leader.page.select_one("[data-odds]").text != before
    assert "One wrong vote and one night can end this game" in leader.text
    assert "lopsided" in leader.text


def test_telling_causes_and_a_large_table_get_their_warnings(app):
    leader = start_table(app, [f"Guest {n}" for n in range(14)]).tap("rule:causes:told")
    warnings = " ".join(each.text for each in leader.page.select(".warning"))
    assert "hints at roles" in warnings
    assert "stops at 13" in warnings


def test_a_claim_is_exclusive_until_the_leader_frees_it(app, leader):
    first = Phone(app).open(leader.table).tap("Ada")
    second = Phone(app).open(leader.table).tap("Join", name="ada ")
    assert "Ada is already on another phone" in second.text
    assert leader.poll()
    edit(leader, "Ada", "release")
    assert second.open(leader.table).tap("Join", name="ada ").page.select_one("[data-me]").text == "Ada"
    assert first.open().page.select_one("[data-me]") is None


def _on_home(app, name):
    return Phone(app).open().tap("Start table", names=f"Anna\n{name}")


def _added(app, name):
    return start_table(app, ["Anna"]).tap("Add", names=name)


def _renamed(app, name):
    return edit(start_table(app, ["Anna", "Ben"]), "Ben", "rename", name=name)


def _joined(app, name):
    leader = start_table(app, [])
    join(app, leader, ["Anna"])
    return Phone(app).open(leader.table).tap("Join", name=name)


each_form = pytest.mark.parametrize("form", [_on_home, _added, _renamed, _joined])


@pytest.mark.parametrize(
    ("form", "name"),
    [
        *product([_on_home, _added, _renamed, _joined], ["🐙", "x" * 40]),
        # In a pasted list, these go to the review.
        *product([_renamed, _joined], ["<b>x", "{{7*7}}", '" onclick="x']),
    ],
)
def test_a_name_is_shown_as_typed_in_every_form(app, form, name):
    phone = form(app, name)
    assert phone.seats == ["Anna", name]
    assert not phone.page.select("bdi b, [onclick]")


@each_form
def test_a_long_name_gets_the_same_reason_in_every_form(app, form):
    phone = form(app, "x" * 200)
    assert phone.status == 422
    assert "at most 40 characters" in phone.notice


@pytest.mark.parametrize("form", [_on_home, _added, _renamed])
def test_a_namesake_is_refused_to_the_leader(app, form):
    phone = form(app, "anna ")
    assert phone.status == 422
    assert "Anna" in phone.notice


@pytest.mark.parametrize("form", [_added, _renamed, _joined])
@pytest.mark.parametrize("name", ["", "  ", "\u200b"])
def test_a_blank_name_is_refused(app, form, name):
    assert "cannot be blank" in form(app, name).notice


def test_a_refused_list_comes_back_as_typed_without_javascript(app):
    phone = Phone(app).open()
    phone.post(*phone.form("Start table", names="Anna\nanna\n<b>"), htmx=False)
    assert phone.page.textarea.text == "Anna\nanna\n<b>"


def test_a_host_who_plays_is_told_who_has_no_phone_yet(app, leader):
    join(app, leader, NAMES[:-1])
    assert "Not joined yet: Ivo" in leader.tap("option:host:narrator").tap("Deal").notice


def test_the_leader_arranges_the_seats_as_they_sit_and_the_deal_keeps_that_order(leader):
    arranged = ["Eli", *NAMES[1:4], "Ada", *NAMES[5:]]
    leader.open(f"{leader.table}/arrange/seats").tap("Ada").tap("Eli")
    assert leader.tap("Ben").tap("Ben").seats == arranged
    assert leader.open(leader.table).tap("Deal").seats == arranged


def test_the_lobby_offers_the_tables_link(leader):
    assert leader.page.select_one("[data-link]")["data-link"] == f"http://table.test{leader.table}"
