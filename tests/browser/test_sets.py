"""The deck's editor, and the largest table."""

import pytest
from playwright.sync_api import expect

from tests.browser.room import at, overflow, press, tap
from tests.browser.steps import until
from tests.cast import NAMES


def test_a_half_made_role_is_saved_on_the_way_back_and_its_deck_is_rated(room):
    leader = room.leader(NAMES, "/new/werewolf")
    leader.locator("#edit-deck > summary").click()
    leader.get_by_role("link", name="Add a role").click()
    leader.get_by_text("Make your own").click()
    leader.get_by_label("Role’s name").fill("Knight")
    leader.get_by_label("Protects a player").check()
    leader.get_by_role("link", name="Back to the table").click()
    at(leader, "lobby")
    leader.locator("#edit-deck > summary").click()
    expect(leader.locator("#role-knight b")).to_have_text("1")
    expect(leader.locator("[data-odds]")).to_contain_text("Village")
    press(leader, "Fewer: Knight")
    expect(leader.locator("#role-knight b")).to_have_text("0")


def test_thirty_names_are_all_within_reach_at_night_on_a_small_phone(room):
    leader = room.leader([f"Player {number}" for number in range(30)], "/new/mafia", width=360, height=640)
    tap(until(leader, "vote"), "#next")
    boxes = [name.bounding_box() for name in until(leader, "pick").locator("main [data-seat]").all()]
    assert (len(boxes), min(box["height"] for box in boxes) >= 56, overflow(leader)) == (30, True, 0)
    assert boxes[-1]["y"] + 56 / 2 < leader.locator(".dock").bounding_box()["y"]


@pytest.mark.parametrize("path", ["/", "/new/mafia", "/new/werewolf"])
def test_a_lobby_of_seven_is_at_most_a_screen_and_a_half(room, path):
    leader = room.leader(NAMES[:7], path, width=390, height=844)
    expect(leader.get_by_role("button", name="Deal")).to_be_in_viewport(ratio=1)
    assert leader.evaluate("document.documentElement.scrollHeight") <= 1.5 * 844
