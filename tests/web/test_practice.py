"""Practice from the home page, led by nothing but what the coach shows."""

import pytest

from moderator_app.tables.rate_limits import TABLES_BY_PHONE
from tests.cast import NAMES
from tests.web.phone import Phone, start_table


def practise(phone, game="bugfix"):
    token = phone.open("/").page.select_one("[name=csrf]")["value"]
    return phone.post("/practice", {"csrf": token, "game": game})


@pytest.mark.slow
@pytest.mark.parametrize(("game", "home"), [("bugfix", "/"), ("werewolf", "/new/werewolf")])
def test_the_coach_leads_to_the_end_and_on_to_a_real_table(app, game, home):
    leader = practise(Phone(app), game)
    for _screen in range(40):
        if leader.step == "over":
            break
        seats = [str(int(number) - 1) for number in leader.page.select_one("#coach")["data-taps"].split()]
        if leader.step == "vote":
            leader.tap("count", votes=" ".join(seats))
        else:
            leader.tap(f"pick:{seats[0]}" if seats else "Next")
        assert leader.notice is None
    assert leader.page.select_one("#coach a")["href"] == home
    assert "Scoreboard" not in leader.text
    assert not leader.open("/").page.select("a[href^='/t/']")


def test_a_new_practice_replaces_the_last_and_leaves_real_tables_alone(app):
    leader = start_table(app, NAMES)
    real = leader.table
    assert not leader.tap("Deal").page.select("#coach")
    first = practise(leader).table
    other = practise(Phone(app)).table
    second = practise(leader, "mafia").table
    assert [leader.get(table).status_code for table in (real, first, other, second)] == [200, 404, 200, 200]
    assert not Phone(app).open(second).page.select("#coach")


def test_the_pretend_players_have_names_in_the_leaders_language(app):
    assert "Мила" in practise(Phone(app, language="ru")).seats


@pytest.mark.slow
def test_practice_is_only_for_the_sets_and_counts_as_a_new_table(app, frozen):
    leader = Phone(app)
    assert practise(leader, "betrayal").status == 404
    assert [practise(leader).status for _try in range(TABLES_BY_PHONE.most + 1)][-2:] == [200, 429]
