"""A club's points, season by season."""

import csv
import json
from contextlib import closing

import pytest

from tests.cast import NAMES
from tests.hosting.play import imported
from tests.pocket.pocket import Pocket
from tests.pocket.test_backup import restore
from tests.web.phone import Phone, start_table
from tests.web.test_club import TEN


@pytest.fixture
def judge(app):
    return start_table(app, TEN, "sport")


def play(judge, ending="draw", **extras):
    names = judge.open(judge.table).send("deal").seats
    judge.send("tap", ending)
    if extras:
        judge.tap("Save the extras", **{f"extra:{names.index(name)}": each for name, each in extras.items()})
    assert (judge.status, judge.step) == (200, "over")
    return judge


def season_page(judge, index=0):
    return judge.open(judge.open(f"{judge.table}/group").page.select("[href*='/season/']")[index]["href"])


def table(judge, index=0):
    link = season_page(judge, index).page.select_one("[href$='table.csv']")["href"]
    rows = csv.DictReader(judge.get(link).data.decode("utf-8-sig").splitlines())
    return {row.pop("Player"): {key: float(value) for key, value in row.items()} for row in rows}


def points(judge, index=0):
    return {name: row["Points"] for name, row in table(judge, index).items() if row["Points"]}


def test_points_add_up_and_level_players_share_a_place(judge):
    rows = table(play(play(judge, Ada="0.3", Ben="-0.5", Cleo="0.1"), Ada="0.2", Cleo="0.4"))
    assert [(name, row["Place"]) for name, row in rows.items()][:3] == [("Ada", 1), ("Cleo", 1), ("Dev", 3)]
    assert [rows["Ben"][key] for key in ("Place", "Points", "Points a game", "Games")] == [10, -0.5, -0.25, 2]
    assert sum(row["Sheriff: games"] for row in rows.values()) == 2


def test_equal_points_go_by_the_judges_extras(judge):
    loser = next(name for name, row in table(play(judge, "end:town")).items() if not row["Wins"])
    seat = [each["name"] for each in judge.get(f"{judge.table}/record.json").json["players"]].index(loser)
    rows = table(judge.open(judge.table).tap("Save the extras", **{f"extra:{seat}": "1"}))
    assert [(row["Place"], row["Points"]) for row in rows.values()][:2] == [(1, 1), (2, 1)]
    assert next(iter(rows)) == loser


def test_undoing_or_deleting_a_game_corrects_the_table(judge):
    play(play(judge, Ada="0.3"), Ada="0.5")
    assert points(judge) == {"Ada": 0.8}
    assert points(judge.open(judge.table).undo()) == {"Ada": 0.3}
    assert table(judge.open(judge.table).undo())["Ada"]["Games"] == 1
    judge.open(f"{judge.table}/group").tap("Delete for good")
    assert table(judge) == {}


def test_a_new_season_starts_with_the_next_deal_and_keeps_the_old(judge):
    season_page(play(judge, Ada="0.3")).tap("Save", name="Spring").tap("Start the season", next="Summer")
    assert judge.page.h1.bdi.text == "Summer"
    judge.send("season", "start", next="Autumn")
    judge.open(judge.table).undo()
    play(judge, Ben="0.1")
    assert (points(judge), judge.page.h1.bdi.text) == ({"Ben": 0.1}, "Autumn")
    assert (table(judge, 1)["Ada"]["Games"], judge.page.h1.bdi.text) == (1, "Spring")


def test_the_link_shows_the_table_and_not_the_way_in(app, judge):
    link = season_page(play(judge, Ada="0.3")).page.select_one("[data-link]")["data-link"]
    reader = Phone(app).open(link.removeprefix("http://table.test"))
    assert "1. Ada" in reader.text
    assert judge.table[3:] not in reader.html
    assert not reader.page.select("form")


@pytest.mark.parametrize(("written", "name"), [({}, "Spring"), ({"Season": 2026}, "2026")], ids=str)
def test_a_record_carries_its_seasons_name(app, judge, written, name):
    season_page(play(judge, Ada="0.3")).tap("Save", name="Spring")
    record = judge.get(f"{judge.table}/record.json").json
    if written:
        del record["season"]
    copy = imported(Phone(app), json.dumps(record | written).encode())
    assert (points(copy), copy.page.h1.bdi.text) == ({"Ada": 0.3}, name)


def test_a_group_with_no_points_sees_no_season(app):
    leader = start_table(app, NAMES).tap("Deal").send("tap", "draw")
    assert "eason" not in leader.open(f"{leader.table}/group").text
    assert "season" not in leader.get(f"{leader.table}/record.json").json


def test_two_phones_backups_join_into_one_season(tmp_path):
    with closing(Pocket(tmp_path / "one")) as one, closing(Pocket(tmp_path / "two")) as two:
        judge = start_table(one, TEN, "sport")
        restore(two, judge.get("/backup/file").data)
        other = play(Phone(two).open(judge.table), Ben="0.2")
        season_page(play(judge, Ada="0.3")).tap("Save", name="Spring")
        restore(one, other.get("/backup/file").data)
        assert (points(judge), judge.page.h1.bdi.text) == ({"Ada": 0.3, "Ben": 0.2}, "Spring")
        assert not judge.page.select("[data-link]")
