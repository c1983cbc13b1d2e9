"""A club's table, by its pages."""

import pytest

from tests.cast import NAMES
from tests.web.leading import until
from tests.web.phone import Phone, start_table

TEN = [*NAMES, "Jo"]


@pytest.fixture
def judge(app):
    return start_table(app, TEN, "sport")


def test_seats_are_drawn_by_lot_and_undo_puts_them_back(judge):
    first = judge.tap("Deal").seats
    assert sorted(first) == sorted(TEN) != first
    judge.send("deal").undo()
    assert judge.seats == first


def test_every_step_shows_the_fouls_and_the_tv_shows_no_role(app, judge):
    tv, steps = Phone(app), set()
    judge.tap("Deal").tap("foul:2")
    while judge.step != "over":
        assert [each["data-fouls"] for each in judge.page.select("[data-fouls]")] == list("0010000000")
        assert not tv.open(f"{judge.table}/tv").page.select(".big-card .up")
        steps.add(judge.step)
        judge.tap("Nobody" if judge.step == "pick" else "Next")
    assert steps == {"dealt", "meet", "discuss", "verdict", "pick", "answer", "morning"}


def test_a_speech_starts_its_clock_and_the_game_ends_on_a_sheet_that_prints(judge):
    assert until(judge, "discuss").page.select_one("[role=timer]").text == "1:00"
    judge.send("tap", "end:town").tap("Save the extras", **{"extra:0": "+0.4", "note:0": "<b>Sharp"})
    protocol = judge.open(judge.page.select_one("[href$=protocol]")["href"])
    assert all(words in protocol.text for words in ("The town wins", "0.4", "<b>Sharp"))
