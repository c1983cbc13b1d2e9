"""What is left of a game afterwards."""

import csv
import io

from moderator_app.tables import log
from tests.cast import NAMES
from tests.web.leading import team_wins
from tests.web.phone import Phone, join, start_table
from tests.web.test_lobby import edit


def story_link(phone):
    return phone.open(phone.table).page.select_one("#story a")["href"]


def test_the_story_reaches_every_phone_and_a_link_that_opens_nothing_else(app, leader, players):
    link = story_link(team_wins(leader).tap("report"))
    assert story_link(players["Gus"]) == link
    friend = Phone(app).open(link)
    assert "The team wins" in friend.text
    assert leader.table.removeprefix("/t/") not in friend.html
    assert not friend.page.select("form")
    assert len(friend.get(f"{link}/record.json").json["players"]) == 9


def test_undoing_the_end_takes_the_story_back(app, leader):
    link = story_link(team_wins(leader))
    leader.tap("Undo")
    assert [Phone(app).get(path).status_code for path in (link, f"{link}/record.json")] == [404, 404]


def test_a_group_keeps_its_rules_and_phones_and_ticks_off_who_is_away(leader, players):
    team_wins(leader.tap("rule:tie:all"))
    leader.open("/").tap("Ada, Ben")
    assert leader.button("rule:tie:all")["aria-pressed"] == "true"
    assert leader.tap("Here tonight: Ivo").seats == NAMES
    assert "8 players" in leader.text
    leader.tap("Here tonight: Ivo").tap("Deal")
    assert players["Eli"].open().role == "tester"


def test_the_scoreboard_counts_by_player_and_role_and_its_csv_holds_no_formula(app, rig):
    rig(["bug", "bug", "travel_manager", *["developer"] * 6])
    leader = edit(start_table(app, [*NAMES[:-1], "Ivoé"]), "Ada", "rename", name="=1+1")
    team_wins(team_wins(leader).tap("Play again"))
    rows = list(csv.reader(io.StringIO(leader.get(f"{leader.table}/scores.csv").data.decode("utf-8-sig"))))
    assert rows[0] == ["Player", "Role", "Games", "Wins"]
    assert ["'=1+1", "Bug", "2", "0"] in rows
    assert ["Ivoé", "Developer", "2", "2"] in rows
    assert "Developer 12 12" in leader.open(f"{leader.table}/group").text


def test_a_deleted_game_loses_its_story_and_its_scores(app, leader):
    link = story_link(team_wins(leader))
    leader.open(f"{leader.table}/group")
    leader.tap(leader.page.select_one("#forget-1 button.primary")["value"])
    assert "No finished games" in leader.text
    assert Phone(app).open(link).status == 404


def test_a_deleted_group_is_gone_for_every_phone(app, leader, players):
    table, link = leader.table, story_link(team_wins(leader))
    leader.open(f"{table}/group").send("delete")
    assert "Your groups" not in leader.text
    assert [players["Ada"].open(path).status for path in (table, link)] == [404, 404]


def test_a_phone_that_sleeps_through_an_undone_ending_gets_the_new_story(leader, players):
    team_wins(leader).tap("report")
    asleep = players["Gus"].open()
    before = asleep.page.select_one("#story").text
    while leader.step != "vote":
        leader.tap("Undo")
    leader.send("tap", "draw").send("tap", "report")
    assert asleep.poll()
    assert asleep.page.select_one("#story").text == leader.page.select_one("#story").text != before


def test_a_past_game_is_dated_by_an_instant_that_the_phone_words_in_its_own_zone(leader, frozen):
    date = team_wins(leader).open(f"{leader.table}/group").page.select_one("time[data-local]")
    assert date["datetime"] == "2027-01-15T08:00:00+00:00"


def test_a_game_at_the_logs_limit_can_still_be_ended(leader, monkeypatch):
    monkeypatch.setattr(log, "MAX_ENTRIES", 2)
    assert "reached its limit" in leader.tap("Deal").tap("Next").tap("Next").notice
    assert leader.send("tap", "draw").step == "over"


def test_a_table_changes_its_set_between_games_and_keeps_its_seats_and_scores(app):
    leader = start_table(app, NAMES)
    gus = join(app, leader, ["Gus"])["Gus"]
    first = story_link(leader.tap("Deal").send("tap", "draw"))
    assert leader.send("set", "set:werewolf").status == 422
    leader.send("lobby")
    assert leader.send("set", "set:betrayal").status == 422
    assert leader.open(f"{leader.table}/set").tap("set:werewolf").seats == NAMES
    leader.send("setup", "role", title="=Miller", side="town", power="none")
    leader.tap("Deal").send("tap", "draw")
    assert "Werewolf" in gus.open().page.title.text
    scores = leader.open(f"{leader.table}/group").text
    for role in ("Developer 0", "Werewolf 0", "=Miller 0 1"):
        assert role in scores
    assert "'=Miller" in leader.get(f"{leader.table}/scores.csv").text
    assert "Developer" in gus.open(first).text
    assert "Werewolf" not in gus.html


def test_an_import_keeps_the_roles_and_decks_that_the_phone_remembers(app):
    leader = start_table(app, NAMES).send("setup", "role", title="Sniper", side="town", power="attack")
    other = start_table(app, NAMES).send("setup", "cards:hunter:1").tap("Deal")
    record = other.get(f"{other.table}/record.json").data
    assert b"hunter" in record
    leader.tap("Deal").open("/").tap("Import", record=(io.BytesIO(record), "game.json"))
    assert (leader.send("lobby").status, "Sniper" in leader.text) == (200, True)
