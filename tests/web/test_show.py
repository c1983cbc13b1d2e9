"""The leader's day, dawn and ending, through the pages."""

from tests.cast import ADA, BEN, GUS, HANA
from tests.web.leading import team_wins, until, vote_out
from tests.web.phone import Phone


def theme(phone):
    return phone.page.select_one("#page")["data-theme"]


def before_dawn(leader):
    return until(until(vote_out(leader, "Ivo"), "pick").tap("Gus"), "morning")


def test_the_vote_walks_through_the_nominees_and_takes_a_count_in_one_tap(leader):
    until(leader, "discuss").send("tap", f"nominate:{GUS}").send("tap", f"nominate:{ADA}")
    assert "Hands up for Gus" in leader.tap("Next").text
    assert "Hands up for Ada" in leader.tap(f"hands:{GUS}:3").text
    assert leader.tap(f"hands:{ADA}:5").tap("Next: vote out Ada").step == "verdict"
    assert "Nominated" in leader.open(f"{leader.table}/menu").page.select_one("#history").text


def test_the_morning_opens_dark_and_its_news_reaches_the_tv_beat_by_beat(app, leader):
    before_dawn(leader)
    tv = Phone(app).open(f"{leader.table}/tv")
    assert (theme(leader), leader.page.select_one(".say p").text) == ("night", "HR, close your eyes.")
    assert (theme(leader.tap("Next: wake")), "Gus" in leader.page.select_one(".say").text) == ("day", True)
    assert "out" not in tv.open().page.select_one('[data-seat="Gus"]')["class"]
    leader.tap("beat")
    assert "out" in tv.open().page.select_one('[data-seat="Gus"]')["class"]


def test_the_first_night_ends_in_the_dark_too(leader):
    until(leader, "meet")
    while "Next: wake" not in leader.text:
        assert leader.tap("Next").step == "meet"
    assert (theme(leader), theme(leader.tap("Next"))) == ("night", "day")


def test_two_picks_are_corrected_by_one_save(leader):
    before_dawn(leader).tap("correct", **{"correct:bugs": HANA, "correct:team_lead": HANA})
    assert "Hana was attacked, and saved" in leader.page.select_one("#why").text


def test_picks_from_phones_arrive_on_the_leaders_screen(leader, players):
    until(leader.tap("We are on a call"), "vote").tap("confirm")
    until(leader, "pick")
    for name in ("Ada", "Ben"):
        players[name].open().tap("Gus")
    assert leader.poll()
    assert "Bugs → Gus" in leader.page.select_one(".gathered").text
    assert "Gus was the Bugs’ victim" in leader.tap("take_picks").text


def test_a_note_survives_undo_and_reaches_no_player(leader, players):
    until(leader, "vote").send("tap", f"note:{BEN}", text="<too quiet>").tap("Undo")
    assert "<too quiet>" in leader.page.select_one("#peek").text
    assert "too quiet" not in players["Ben"].open().html


def test_the_cards_are_turned_one_by_one_and_the_report_is_one_tap_away(leader):
    team_wins(leader).tap("unmask")
    assert (len(leader.page.select(".big-card")), leader.page.select(".lifelines")) == (1, [])
    assert leader.tap("report").page.select(".lifelines")


def test_the_lobby_sums_the_game_up_above_deal(leader):
    assert "Bug" in leader.page.select_one(".dock .summary").text
