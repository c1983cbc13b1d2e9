"""The leader's ring of seats, and what stands behind it."""

import pytest
from playwright.sync_api import expect

from tests.browser.room import button, press, seat, step, tap
from tests.browser.steps import until
from tests.cast import NAMES

SMALL = {"width": 360, "height": 640}
PLACES = "all => all.map(each => { const { x, y } = each.getBoundingClientRect(); return [x, y]; })"


@pytest.mark.parametrize("guests", [4, 12])
def test_names_keep_their_places_at_every_step(room, guests):
    leader = room.leader([*NAMES, *(f"Guest {n}" for n in range(guests))], locale="ru-RU", **SMALL)
    places = {}
    for wanted in ("dealt", "meet", "discuss", "vote", "pick"):
        places[wanted] = until(leader, wanted).locator("main [data-seat]").evaluate_all(PLACES)
    assert places == dict.fromkeys(places, places["dealt"])
    assert leader.evaluate("document.documentElement.scrollHeight") == SMALL["height"]


def test_the_seats_run_clockwise_from_the_leaders_left_unless_the_grid_is_chosen(room):
    leader = until(room.leader(NAMES), "dealt")
    ada, eli, ivo = (seat(leader, name).bounding_box() for name in ("Ada", "Eli", "Ivo"))
    assert ada["x"] < eli["x"] < ivo["x"]
    assert eli["y"] < ada["y"] == ivo["y"]
    button(leader, "Roster").click()
    leader.get_by_label("Names in a grid").check()
    assert seat(leader, "Ada").bounding_box()["y"] == seat(leader, "Ben").bounding_box()["y"]


def test_a_note_is_saved_by_the_next_tap_and_seen_only_while_the_eye_is_held(room):
    leader = until(room.leader(NAMES), "discuss")
    seat(leader, "Ben").click()
    leader.get_by_label("Your note").fill("claims Tester")
    press(leader, "Nominate")
    expect(seat(leader, "Ben")).to_contain_class("lit")
    seat(leader, "Gus").click()
    expect(leader.get_by_label("Your note")).to_have_value("")
    press(leader, "Give the floor")
    expect(seat(leader, "Gus")).to_contain_class("speaking")

    note = leader.locator("#peek").get_by_text("claims Tester")
    expect(note).to_be_hidden()
    leader.locator("#hold").hover()
    leader.mouse.down()
    expect(note).to_be_visible()
    leader.mouse.up()
    expect(note).to_be_hidden()


def test_a_pick_buzzes_and_its_hint_stops_once_learnt(room):
    script = """window.buzzes = 0; navigator.vibrate = () => buzzes++;
        localStorage.setItem("hint pick", '["one", "two", "three"]');"""
    leader = until(room.leader(NAMES, script=script), "pick")
    expect(leader.locator('[data-hint="pick"]')).to_be_hidden()
    tap(leader, leader.locator("button[data-seat]:enabled").first)
    expect(leader.locator(".recap")).to_contain_text("Bugs →")
    assert (step(leader), leader.evaluate("buzzes")) == ("pick", 1)
    until(leader, "morning")
    expect(leader.locator('[data-theme="night"]')).to_have_count(1)


@pytest.mark.parametrize("guests", [0, 4])
def test_at_night_the_line_to_say_has_the_width_and_covers_no_name(room, guests):
    leader = room.leader([*NAMES, *(f"Guest {n}" for n in range(guests))], locale="ru-RU", **SMALL)
    for wanted in ("meet", "pick"):
        line = until(leader, wanted).locator("main .say")
        line.evaluate("line => line.getAnimations().forEach(each => each.finish())")
        box, places = line.bounding_box(), leader.locator("main [data-seat]").evaluate_all(PLACES)
        assert box["width"] >= 330
        assert box["y"] + box["height"] <= min(y for _x, y in places)


def test_the_seats_that_should_be_awake_are_lit_once_the_leader_has_asked_to_see_roles(room):
    leader = until(room.leader(NAMES), "pick")
    tap(leader, leader.locator("button[data-seat]:enabled").first)
    awake = leader.locator(".seat.awake").first
    expect(awake).to_have_css("box-shadow", "none")
    leader.locator("#hold").click()
    leader.reload()
    expect(awake).not_to_have_css("box-shadow", "none")
