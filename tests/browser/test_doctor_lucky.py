"""Kill Doctor Lucky in real browsers: whole games on several phones, and every screen checked."""

import pytest
from playwright.sync_api import expect

from moderator_app.games.doctor_lucky.board_file import EXAMPLE
from tests.browser.room import at, axe_violations, choose, overflow, press, scan, seat, tap, wake
from tests.browser.test_nothing_lost import Delay

HOME = "/new/doctor_lucky"
NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus"]
PORCH, PANTRY, PARLOUR, STUDY, MAP_ROOM, AVIARY, ORANGERY, GREAT_HALL, LANDING, CORRIDOR = range(10)

SMALL_TARGETS = """() => [...document.querySelectorAll("button, .button, summary, select")]
    .filter((each) => each.checkVisibility())
    .filter((each) => each.offsetHeight < (each.matches(".seat") ? 56 : 48) || each.offsetWidth < 48)
    .map((each) => each.outerHTML.slice(0, 100))"""


def values(page, *buttons):
    for value in buttons:
        tap(page, page.locator(f'button[value="{value}"]').locator("visible=true").first)


def follow(page, step):
    wake(page)
    at(page, step)


def test_a_game_is_played_to_its_end_on_four_phones(room):
    host = room.leader([], HOME)
    link = scan(host)
    ada, ben, cleo = (room.player(link, name) for name in NAMES[:3])
    wake(host)
    expect(seat(host, "Cleo")).to_be_visible()
    tap(host, "#deal")
    values(host, "doctor:17", "turn:0")

    for phone, name in ((ada, "Ben"), (ben, "Cleo")):
        wake(phone)
        press(phone, f"Next: {name}")
    wake(cleo)
    cleo.locator("#open-steal").click()
    expect(cleo.locator("#steal h2")).to_have_text("Who is in room 0?")
    for name in ("Ben", "Cleo"):
        cleo.locator("#steal").get_by_label(name).check()
    press(cleo, "End the turn")
    wake(ben)
    expect(ben.locator("h1")).to_contain_text("Stolen turn")

    tap(ben, seat(ben, "Ben"))
    values(ben, "unseen", "arm:2:0:0", "strike:2:0:0")
    for phone in (cleo, ada):
        wake(phone)
        values(phone, "fail:1:0")
    follow(host, "verdict")
    expect(host.locator(".say")).to_contain_text("Ben, take 1 spite token: you now have 1.")
    expect(host.locator("[data-pool]").first).to_have_text("29")
    values(host, "next", "end", "end", "end")

    wake(ben)
    expect(ben.locator("[data-doctor] b")).to_have_text("3")
    tap(ben, seat(ben, "Ben"))
    values(ben, "unseen", "arm:2:0:1", "arm:2:1:1", "strike:2:1:1")
    wake(cleo)
    values(cleo, "fail:3:0")
    wake(ada)
    press(ada, "Next: cannot foil it")
    for phone in (host, ada, ben, cleo):
        follow(phone, "over")
        expect(phone.locator("[data-winner]")).to_have_text("Ben")
    expect(host.locator("#story [data-spent]")).to_have_text("5")


def test_a_faulty_board_stays_in_the_box_and_a_file_replaces_it(room):
    host = room.leader(NAMES[:3], HOME)
    host.locator("#board summary").click()
    faulty = EXAMPLE.replace('["Study", "Landing"],', '["Study", "Lending"],')
    host.locator("#paste").fill(faulty)
    values(host, "board:paste")
    expect(host.locator(".notice")).to_contain_text("doors, item 6 (Study…): “Lending”")
    expect(host.locator("#paste")).to_have_value(faulty)
    room.player(host.url, "Dev")
    wake(host)
    expect(seat(host, "Dev")).to_be_visible()
    expect(host.locator("#paste")).to_have_value(faulty)

    saved = EXAMPLE.replace("\n", "\r\n").encode("utf-8-sig")
    host.locator("#upload").set_input_files({"name": "lodge.toml", "mimeType": "text/plain", "buffer": saved})
    values(host, "board:upload")
    expect(host.locator("[data-board]")).to_contain_text("Quince Lodge")
    expect(host.locator("#paste")).to_have_value(EXAMPLE)


def test_a_board_and_a_name_left_in_their_boxes_are_taken_at_the_start(room):
    host = room.leader(NAMES[:3], HOME)
    host.locator("#names").fill("Dev")
    host.locator("#board summary").click()
    host.locator("#paste").fill("start =")
    tap(host, "#deal")
    expect(host.locator(".notice")).to_contain_text("not valid TOML")
    expect(host.locator("#paste")).to_have_value("start =")
    host.locator("#paste").fill(EXAMPLE)
    tap(host, "#deal")
    at(host, "place")
    record = exported(host)
    assert (record["players"], record["board"]) == (NAMES[:4], EXAMPLE)


def test_a_chosen_file_is_taken_at_the_start_and_beats_leftover_text(room):
    host = room.leader(NAMES[:3], HOME)
    choose(host, "board:example")
    host.locator("#paste").fill(EXAMPLE.replace("Quince", "Pear"))
    file = {"name": "lodge.toml", "mimeType": "text/plain", "buffer": EXAMPLE.encode()}
    host.locator("#upload").set_input_files(file)
    tap(host, "#deal")
    at(host, "place")
    assert exported(host)["board"] == EXAMPLE


def test_quick_taps_add_up_on_a_slow_network_and_a_closed_sheet_forgets_its_ticks(room):
    host = room.leader(NAMES[:3], HOME)
    tap(host, "#deal")
    values(host, "doctor:3", "turn:0", "end", "end")
    host.locator("#open-steal").click()
    host.locator("#steal").get_by_label("Ben").check()
    host.locator("#steal [data-close]").click()
    host.locator("#open-steal").click()
    expect(host.locator("#steal :checked")).to_have_count(0)
    host.locator("#steal [data-close]").click()

    values(host, "attempt:2", "unseen")
    held = []
    host.route("**/tap", lambda route: held.append(route), times=1)
    for name in ("weapon-3", "bonus-more", "bonus-more", "next"):
        host.locator(f"#{name}").click()
    held[0].continue_()
    at(host, "failure")
    expect(host.locator("[data-value]")).to_have_text("5")


def exported(host):
    return host.evaluate("fetch(location.pathname + '/record.json').then(reply => reply.json())")


def sheet(page, name):
    page.locator(f'[data-open="{name}"]').click()
    yield f"{name}-sheet", page
    page.locator(f"dialog#{name} [data-close]").first.click()


def tour(room, names, **options):
    """Yields (screen, page) for every screen. It names buttons by value, so it works in any language."""
    yield "home", room.phone(HOME, **options)
    host = room.leader(names, HOME, **options)
    player = room.phone(host.url, **options)
    tv = room.phone(f"{host.url}/tv", **(options | {"width": 1280, "height": 720}))
    tap(player, seat(player, names[1]))
    yield "waiting", player
    for value in ("rule:dog:both", "rule:spite:spent", "rule:failure:spite"):
        choose(host, value)
    tap(host, "#deal")
    yield "place", host
    values(host, "doctor:18")
    yield "first", host
    values(host, "turn:0", "attempt:1")
    yield "check", host
    values(host, "unseen", "strike:1:0:0", "fail:2:0", "next", "end")
    yield "turn", host
    for name in ("steal", "doctor", "dog", "more"):
        yield from sheet(host, name)
    follow(player, "turn")
    yield "player-turn", player
    follow(tv, "turn")
    yield "tv-turn", tv
    values(host, "attempt:1", "unseen", "arm:3:0:0", "arm:3:1:0")
    yield "weapon", host
    values(host, "strike:3:1:0", "fail:1:0", "fail:3:0")
    yield "verdict", host
    values(host, "next", "attempt:0", "unseen", "arm:5:0:0", "strike:5:0:0", "offer:1")
    yield "failure", host
    values(host, "fail:2:1")
    follow(tv, "failure")
    yield "tv-failure", tv
    values(host, *["fail:0:0"] * (len(names) - 2))
    expect(host.locator("#story .attempts")).to_be_visible()
    yield "over", host
    yield "story", room.phone(host.locator("[data-share]").get_attribute("href"), **options)
    tap(host, 'form[action$="/lobby"] button')
    yield from _tour_of_a_board(host)


def _tour_of_a_board(host):
    choose(host, "board:example")
    yield "lobby", host
    tap(host, "#deal")
    yield "board-place", host
    values(host, f"doctor:{PORCH}", "turn:0", "attempt:0")
    yield "board-check", host
    values(host, "unseen", "strike:1:0:0", "fail:1:0", "next", f"move:0:{PANTRY}")
    host.locator("#open-doctor").click()
    values(host, f"doctor:{PANTRY}", "end")
    yield "dog-tie", host
    values(host, f"dog:{PANTRY}")
    yield "fetch", host
    values(host, "take:0:1", f"move:1:{PANTRY}", f"move:1:{PARLOUR}")
    yield "board-turn", host
    yield from sheet(host, "elsewhere")
    host.goto(f"{host.url}/menu")
    host.locator("#move summary").click()
    yield "menu", host
    values(host, "follow:0")
    at(host, "turn")
    yield "attempts-only", host


@pytest.mark.parametrize(
    ("locale", "names"),
    [("en-GB", [name.ljust(40, "w") for name in NAMES]), ("ru-RU", NAMES)],
    ids=["en", "ru"],
)
def test_every_screen_is_accessible_and_fits_a_narrow_phone(room, locale, names):
    faults = {}
    for screen, page in tour(room, names, locale=locale, width=320, height=640, reduced_motion="reduce"):
        faults[screen] = [
            *axe_violations(page),
            *page.evaluate(SMALL_TARGETS),
            *["overflow"] * (overflow(page) > 0),
        ]
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_next_straight_after_a_move_ends_the_turn_and_a_double_tap_moves_once(room):
    host = room.leader(NAMES[:3], HOME)
    choose(host, "board:example")
    tap(host, "#deal")
    values(host, f"doctor:{AVIARY}", "turn:0")
    delay = Delay(host, "**/tap")
    host.locator("#exits button[value]").first.dblclick()
    host.locator("#next").click()
    delay.end()
    expect(host.locator("h1")).to_contain_text("Ben")
    expect(host.get_by_role("alert")).to_have_count(0)
    assert [step.split()[0] for step in exported(host)["steps"][2:]] == ["move", "end"]
