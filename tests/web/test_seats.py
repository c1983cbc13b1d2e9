"""A seat, a secret or a score goes to the right person, and whoever loses one is told."""

import pytest

from moderator_app.web.core import origin
from tests.cast import NAMES
from tests.web.leading import personal_link, team_wins, until, vote_out
from tests.web.phone import Phone, join, start_table
from tests.web.test_lobby import edit


def me(phone):
    found = phone.open(phone.table).page.select_one("[data-me]")
    return found and found.text


def present(leader):
    ticks = leader.open(leader.table).page.select(".tick[aria-pressed=true]")
    return [tick.find_parent("li")["data-seat"] for tick in ticks]


def standings(leader):
    rows = leader.open(f"{leader.table}/group").page.select_one("tbody").select("tr")
    return {row.bdi.text: int(row.select("td")[-1].text) for row in rows}


def recovery_code(leader):
    return leader.open(f"{leader.table}/menu").page.select_one("[data-recovery]").text


def test_typing_ones_listed_name_in_the_wrong_seat_moves_there(app, leader):
    gus = Phone(app).open(leader.table).tap("Hana").tap("Rename", name="gus")
    assert (me(gus), present(leader)) == ("Gus", NAMES)
    assert me(Phone(app).open(leader.table).tap("Hana")) == "Hana"


@pytest.mark.parametrize(
    ("answer", "listed"),
    [("I am somebody else", [*NAMES, "Gus B"]), ("It is me", [*NAMES[:7], "Gus B", *NAMES[8:]])],
)
def test_a_new_name_in_a_listed_seat_changes_nothing_until_the_player_says_whose_it_is(
    app, leader, answer, listed
):
    gus = Phone(app).open(leader.table).tap("Hana").tap("Rename", name="Gus B")
    assert present(leader) == NAMES
    assert (me(gus.tap(answer)), present(leader)) == ("Gus B", listed)


@pytest.mark.parametrize(
    "way", [("This is not my seat", {}), ("Leave the table", {}), ("Rename", {"name": "Gus"})], ids=str
)
def test_a_seat_that_a_player_made_goes_when_they_leave_it(app, leader, way):
    phone = Phone(app).open(leader.table).tap("Join", name="Gsu").tap("Rename", name="Gs")
    assert present(leader) == [*NAMES, "Gs"]
    phone.tap(way[0], **way[1])
    assert leader.open().seats == NAMES


def test_a_host_who_is_away_joins_by_name_and_is_not_renamed_by_another(leader):
    leader.tap("option:host:narrator").tap("Join", name="Ada").tap("Here tonight: Ada")
    assert present(leader.tap("Join", name="Ada")) == NAMES
    leader.tap("Here tonight: Ada").tap("Join", name="Zoe").tap("I am somebody else")
    assert (leader.seats, present(leader)) == ([*NAMES, "Zoe"], [*NAMES[1:], "Zoe"])


def test_a_host_who_switches_back_to_leading_is_not_dealt_in(app):
    leader = start_table(app, NAMES)
    leader.tap("option:host:narrator").tap("Join", name="Ivo").tap("option:host:leads")
    assert "cannot also play as Ivo" in leader.tap("Deal").notice
    assert leader.tap("Lead, and sit").tap("Deal").seats == NAMES[:-1]


def test_a_player_who_took_the_lead_is_not_dealt_in_again(leader, players):
    link = personal_link(team_wins(leader), None)
    assert (
        "cannot also play as Eli" in players["Eli"].open(link).tap("Take the lead").tap("Play again").notice
    )


def test_the_recovery_code_on_a_living_players_phone_asks_first_and_tells_the_table(leader, players):
    code = recovery_code(until(leader, "discuss"))
    eli, gus = players["Eli"], players["Gus"].open()
    assert "It will see every role" in eli.open("/code").tap("Open", code=code).text
    assert not eli.page.select("#roles")
    assert not gus.poll()
    assert eli.tap("Take the lead").page.select("#roles")
    assert gus.poll()
    assert "Took the lead, and can see every role: Eli" in gus.text


def test_a_player_who_is_out_takes_the_lead_without_the_question(leader, players):
    code = recovery_code(vote_out(leader, "Ivo"))
    assert players["Ivo"].open("/code").tap("Open", code=code).step == "verdict"


def test_after_a_recovery_both_phones_hear_that_the_written_code_is_dead(app, leader, players):
    old = recovery_code(until(leader, "discuss"))
    new = Phone(app).open("/code").tap("Open", code=old)
    assert "old recovery code no longer works" in new.text
    assert new.page.select_one("#told [data-recovery]").text not in (old, None)
    assert "Your recovery code no longer works" in leader.open(leader.table).text
    assert "The lead has moved" in players["Gus"].open().text
    assert not new.tap("Got it").page.select("#told")


def test_the_page_of_a_personal_code_asks_again_when_the_code_runs_out(leader, frozen):
    personal_link(leader.tap("Deal"), "Eli")
    frozen.advance(100)
    assert leader.open().page.select_one("[data-ticket]")["data-expires-in"] == "200200"
    frozen.advance(200.2)
    assert "has run out" in leader.open().text
    assert not leader.page.select("[data-qr], [data-ticket]")


def test_a_lost_phone_is_signed_out_without_a_spare(app, leader, players):
    link = personal_link(leader.tap("Deal"), "Eli")
    lost = players["Eli"].open()
    leader.tap("Sign the old phone out")
    assert lost.poll()
    assert lost.role is None
    assert "signed this phone out" in lost.text
    assert Phone(app).open(link).tap("Take my seat").role == "tester"


def test_a_host_who_plays_cannot_sign_a_phone_out_unnoticed(leader, players):
    personal_link(leader.tap("option:host:narrator").tap("Deal"), "Eli")
    leader.tap("Sign the old phone out")
    assert "Signed out in this game: Eli" in players["Gus"].open().text


@pytest.mark.parametrize(("verb", "told"), [("release", "signed this phone out"), ("remove", "off the list")])
def test_a_phone_is_told_what_became_of_its_seat_until_it_sits_again(leader, players, verb, told):
    edit(leader, "Eli", verb)
    assert told in players["Eli"].open().text
    assert told not in players["Eli"].tap("Join", name="Eli").text


def test_a_new_deal_and_a_game_given_up_are_explained(leader, players):
    leader.tap("Deal")
    eli = players["Eli"].open()
    assert "dealt again" not in eli.text
    eli.send("looked")
    leader.open().send("deal")
    assert "dealt again" in eli.open().text
    leader.send("lobby")
    assert "has stopped that game" in eli.open().text
    leader.tap("Deal")
    assert "has stopped that game" not in eli.open().text


def test_a_score_follows_a_player_who_is_renamed_removed_and_listed_again(leader):
    team_wins(leader).tap("Change players")
    edit(edit(leader, "Ivo", "rename", name="Ann"), "Ann", "remove")
    team_wins(leader.tap("Add", names="ann"))
    assert standings(leader) == dict.fromkeys([*NAMES[:-1], "ann"], 2)
    edit(leader.open(leader.table).tap("Change players"), "ann", "remove")
    assert standings(leader)["ann"] == 2


def test_players_find_the_last_story_and_the_scores_from_the_lobby(leader, players):
    team_wins(leader).tap("Change players")
    story, scores = (link["href"] for link in players["Gus"].open().page.select(".links a"))
    assert "The team wins" in players["Gus"].open(story).text
    assert players["Gus"].open(scores).status == 200


def test_right_to_left_names_keep_their_order_in_a_sentence(app):
    leader = start_table(app, ["דנה", "يوسف", *NAMES[2:]])
    join(app, leader, NAMES[2:])
    assert "\u2068דנה\u2069 and \u2068يوسف\u2069" in leader.tap("option:host:narrator").tap("Deal").notice


def test_the_leader_chooses_which_of_the_servers_addresses_the_codes_carry(app, monkeypatch):
    monkeypatch.setattr(origin, "lan_addresses", lambda: ["192.0.2.1", "192.0.2.2"])
    leader = Phone(app)
    leader.options["base_url"] = "http://localhost:8000"
    leader.open().tap("Start table")
    before = leader.get(f"{leader.table}/qr.svg").data
    assert "192.0.2.1:8000/code" in leader.text
    assert "192.0.2.2:8000/code" in leader.tap("address:192.0.2.2").text
    assert leader.get(leader.page.select_one("[data-qr]")["src"]).data != before
    assert leader.send("address", "address:example.org").status == 422
    assert "192.0.2" not in start_table(app, []).html
