from playwright.sync_api import expect

from tests.browser.room import at, axe_violations, overflow, press, seat


def test_the_lobby_reviews_a_paste_and_stays_live_afterwards(room):
    leader = room.leader(["Ada"], width=320, height=640)
    leader.fill("#names", "Kate: Ben, Cleo")
    press(leader, "Add")
    at(leader, "names")
    leader.uncheck('[data-name="Ben"]')
    leader.fill("#pasted", "Kate: Ben, Cleo, Dev")
    press(leader, "Read it again")
    expect(leader.locator("[data-name]:checked")).to_have_count(2)
    assert (axe_violations(leader), overflow(leader)) == ([], 0)
    # A guest who joins meanwhile must not take the screen away.
    room.player(leader.url, "Eli")
    at(leader, "names")
    press(leader, "Next")
    expect(leader.locator("main [data-seat] bdi")).to_have_text(["Ada", "Eli", "Cleo", "Dev"])
    expect(leader.locator("#names")).to_have_value("")
    room.player(leader.url, "Fay")
    expect(seat(leader, "Fay")).to_be_visible()
