"""Taking a seat, giving it back, and getting into one that another phone holds."""

import pytest

from tests.cast import NAMES
from tests.web.leading import team_wins
from tests.web.phone import Phone, join, start_table
from tests.web.test_seats import me, present, standings

giving_back = pytest.mark.parametrize("way", ["This is not my seat", "Leave the table"])


def scan(app, leader):
    return Phone(app).open(leader.table)


@giving_back
def test_a_wrong_name_is_given_back_ticked_and_free(app, leader, way):
    scan(app, leader).tap("Hana").tap(way)
    assert (present(leader), me(scan(app, leader).tap("Hana"))) == (NAMES, "Hana")


@giving_back
def test_an_absent_regulars_name_is_given_back_unticked(app, leader, way):
    leader.tap("Here tonight: Hana")
    before = present(leader)
    phone = scan(app, leader).tap("Hana")
    assert present(leader) == NAMES
    phone.tap(way)
    assert present(leader) == before


def test_the_leaders_tick_outlasts_a_claim(app, leader):
    leader.tap("Here tonight: Hana")
    phone = scan(app, leader).tap("Hana")
    leader.open().tap("Here tonight: Hana").tap("Here tonight: Hana")
    phone.open().tap("This is not my seat")
    assert present(leader) == NAMES


@giving_back
def test_a_typed_name_goes_with_its_phone_after_a_deal_too(app, way):
    leader = start_table(app, NAMES[:-1])
    phone = scan(app, leader).tap("Join", name="Iov")
    leader.open().tap("Deal").send("lobby")
    phone.open().tap(way)
    assert leader.open().seats == NAMES[:-1]


@giving_back
def test_a_typed_name_with_a_score_stays_listed_and_is_not_dealt_in(app, leader, way):
    leader = start_table(app, NAMES[:-1])
    phone = join(app, leader, ["Ivo"])["Ivo"]
    team_wins(leader).tap("Change players")
    phone.open().tap(way)
    assert (present(leader), leader.seats) == (NAMES[:-1], NAMES)


def test_a_player_who_says_so_is_away_and_locks_nothing(app, leader, players):
    players["Ivo"].tap("I am Ivo, and away")
    assert present(leader) == NAMES[:-1]
    assert (me(scan(app, leader).tap("Ivo")), present(leader)) == ("Ivo", NAMES)


def test_a_regular_who_leaves_is_away_and_can_come_back(leader, players):
    team_wins(leader).tap("Change players")
    assert "marked as away" in players["Ivo"].open().tap("Leave the table").text
    assert present(leader) == NAMES[:-1]
    assert (me(players["Ivo"].tap("Ivo")), present(leader)) == ("Ivo", NAMES)


@pytest.mark.parametrize("way", [("Ivo", {}), ("Join", {"name": "ivo"})], ids=str)
def test_a_regular_with_a_new_phone_is_let_in_by_one_tap_and_keeps_one_score(app, leader, players, way):
    team_wins(leader).tap("Change players")
    new = scan(app, leader).tap(way[0], **way[1]).tap("It is me")
    assert (me(new), me(players["Ivo"])) == (None, "Ivo")
    assert leader.poll()
    leader.tap("Let it in")
    assert new.poll()
    assert (me(new), me(players["Ivo"])) == ("Ivo", None)
    assert "moved to another phone" in players["Ivo"].text
    assert standings(team_wins(leader)) == dict.fromkeys(NAMES, 2)


def test_a_refused_phone_is_told_and_a_second_cannot_slip_into_its_request(app, leader, players):
    first = scan(app, leader).tap("Ivo").tap("It is me")
    assert "already asking" in scan(app, leader).tap("Ivo").tap("It is me").notice
    leader.open().tap("Refuse")
    assert "has not let this phone" in first.open().text
    assert me(players["Ivo"]) == "Ivo"


def test_nobody_is_let_in_once_the_cards_are_dealt(app, leader, players):
    new = scan(app, leader).tap("Ivo").tap("It is me")
    allow = leader.open().button("Let it in")["value"]
    assert leader.tap("Deal").send("admit", allow).status == 422
    assert new.open().role is None


def test_a_namesake_adds_an_initial(app, leader, players):
    assert me(scan(app, leader).tap("Ivo").tap("Join", name="Ivo K")) == "Ivo K"


@pytest.mark.parametrize("way", [["Play again"], ["Change players", "Deal"]], ids=str)
def test_a_newcomer_who_scans_after_the_game_plays_the_next(app, way):
    leader = start_table(app, NAMES).tap("Deal").send("tap", "draw")
    zoe = scan(app, leader).tap("Join", name="Zoe")
    assert "You are in the next game" in zoe.text
    assert leader.poll()
    assert "Joining the next game: Zoe" in leader.text
    for label in way:
        leader.tap(label)
    assert (leader.seats, zoe.poll(), bool(zoe.role)) == ([*NAMES, "Zoe"], True, True)
    assert "Zoe" not in standings(leader)


def test_a_newcomer_changes_nothing_in_a_game_whose_end_is_undone(app, leader):
    zoe = scan(app, team_wins(leader)).tap("Join", name="Zoe")
    while leader.open().step == "over":
        leader.undo()
    assert ("Zoe" in leader.seats, zoe.open().role) == (False, None)
