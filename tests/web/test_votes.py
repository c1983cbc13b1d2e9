"""Votes by name, where the leader and the players tap at once."""

import pytest

from tests.cast import ADA, BEN, GUS, HANA, IVO, NAMES
from tests.web.leading import until
from tests.web.phone import join


@pytest.fixture
def voters(app, leader):
    """The vote is open. Ben and Ivo have no phone."""
    phones = join(app, leader, [name for name in NAMES if name not in ("Ben", "Ivo")])
    until(leader.tap("option:voting:phones"), "vote")
    return {name: phone.open() for name, phone in phones.items()}


def ballot(leader):
    until(leader.open(), "verdict")
    return leader.get(f"{leader.table}/record.json").json["phases"][0]["day"][-1]


def test_undo_takes_back_the_leaders_slip_and_not_a_players_vote(leader, voters):
    leader.tap("Hana")
    voters["Cleo"].tap("Gus")
    leader.open().tap("Undo")
    assert ballot(leader) == {"Gus": ["Cleo"]}


def test_the_leader_cannot_overwrite_a_vote_from_a_phone(leader, voters):
    voters["Ada"].tap("Gus")
    assert "Ada has voted on their own phone" in leader.send("tap", f"ask:{ADA}:{HANA}").notice
    assert ballot(leader) == {"Gus": ["Ada"]}


def test_a_player_can_overwrite_the_leaders_vote_for_them(leader, voters):
    leader.tap(f"ask::{HANA}", voter=ADA)
    voters["Ada"].tap("Gus")
    assert ballot(leader) == {"Gus": ["Ada"]}


def test_the_leader_is_asked_first_for_those_without_a_phone(leader, voters):
    assert ballot(leader.tap("Gus").tap("Gus")) == {"Gus": ["Ben", "Ivo"]}


def test_the_leader_enters_and_corrects_votes_in_any_order(leader, voters):
    for voter, seat in ((IVO, HANA), (BEN, GUS), (IVO, GUS)):
        leader.tap(f"ask::{seat}", voter=voter)
    assert ballot(leader) == {"Gus": ["Ben", "Ivo"]}


def test_undoing_the_ballot_itself_warns_and_its_votes_do_not_come_back(leader, voters):
    voters["Ada"].tap("Gus")
    assert leader.open().page.select_one("#undo-sheet")
    assert leader.tap("Undo").step == "discuss"
    assert ballot(leader) == {}


def test_a_vote_in_the_revote_does_not_reach_the_first_ballot_through_undo(leader, voters):
    voters["Ada"].tap("Gus")
    voters["Cleo"].tap("Hana")
    leader.open().tap("Next: revote").tap("Next")
    voters["Dev"].open().tap("Gus")
    leader.open().tap("Undo").tap("Undo")
    assert leader.button("Next: revote between Gus and Hana")


def test_abstaining_is_marked_as_chosen(voters):
    assert not voters["Ada"].button("Abstain").has_attr("aria-pressed")
    assert voters["Ada"].tap("Abstain").button("Abstain")["aria-pressed"] == "true"


def test_a_revote_settled_by_one_tap_is_in_the_history(leader):
    until(until(leader, "vote").tap("Next", votes=f"{GUS} {HANA}"), "vote").tap("Next", votes=GUS)
    assert "Revote: Gus, named without a count" in leader.open(f"{leader.table}/menu").text
