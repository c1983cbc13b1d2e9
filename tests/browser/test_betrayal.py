"""Betrayal on several phones: one whole game, and every screen checked in both languages."""

import pytest
from playwright.sync_api import expect

from tests.browser.room import at, axe_violations, choose, overflow, peek, scan, tap, wake

NAMES = ["Ada", "Ben", "Cleo", "Dev"]
LONG_NAMES = [letter * 40 for letter in "WШMЖ"]
TRACKS = {
    "might": "2,3,3,4,5,5,6,8",
    "speed": "23444567",
    "sanity": "3 3 4 4 5 6 6 7",
    "knowledge": "1-2-3-4-4-5-6-7",
}


def follow(page, name):
    wake(page)
    at(page, name)


def through(page, sheet, value, /, **typed):
    """Opens a sheet, types into it, and presses one of its buttons."""
    page.locator(f"#open-{sheet}").click()
    for name, words in typed.items():
        page.locator(f"dialog[open] [name={name}]").fill(words)
    tap(page, f'dialog[open] button[value="{value}"]')


def type_character(page, name):
    page.locator("#new-character summary").click()
    page.locator("#card-name").fill(name)
    for trait, track in TRACKS.items():
        page.locator(f"#card-form [name={trait}]").fill(track)
        page.locator(f"#card-form [name={trait}_start]").select_option("3")


def aim(page, defender, roll, against):
    page.locator("#open-attack").click()
    page.locator(f"#attack-defender-{defender}").check()
    if not page.locator("#attack-roll").is_visible():
        page.locator("#attack-more summary").click()
    page.locator("#attack-roll").fill(roll)
    page.locator("#attack-against").fill(against)


def choose_pins(host):
    """Everyone who shares the host's phone chooses 4711."""
    follow(host, "naming")
    for tile in host.locator("#pins [data-open]").all():
        tile.click()
        host.locator("dialog[open] [name=pin]").fill("4711")
        tap(host, "dialog[open] .primary")


def open_briefing(page):
    page.locator(".sealed a").last.click()
    at(page, "briefing")


def close_briefing(page):
    page.locator(".dock a").click()
    at(page, "haunt")


def test_three_phones_and_a_guest_without_one_play_to_the_end(room):
    host = room.leader(NAMES, "/new/betrayal")
    host.locator("#own-name").fill("Ada")
    tap(host, "form:has(#own-name) button")
    table = scan(host)
    ben = room.player(table, "Ben")

    # What Ben types outlasts another phone's news, and a refusal.
    type_character(ben, "The Lodger")
    ben.locator("#card-might").fill("2 3 3")
    cleo = room.player(table, "Cleo")
    expect(ben.locator('[data-seat="Cleo"] small')).to_be_visible()
    choose(host, "edition:third")
    tap(ben, "#card-save")
    expect(ben.locator(".notice")).to_contain_text("Might: A track has eight values")
    ben.locator("#card-might").fill(TRACKS["might"])
    tap(ben, "#card-save")
    expect(ben.locator(".picker [aria-pressed=true]")).to_have_text("The Lodger")

    tap(host, "#deal")
    for page in (host, ben, cleo):
        follow(page, "explore")
    tap(ben, "#more-might")
    tap(cleo, "#less-sanity")
    expect(ben.locator("[data-trait=might] b")).to_have_text("4")
    expect(cleo.locator("[data-trait=sanity] b")).to_have_text("3")
    for drawn, total in enumerate(("2", "2 2", "2 2 1")):
        through(ben, "omen", f"omen:1:{drawn}", total=total)
    at(ben, "naming")
    ben.locator("#number").fill("12")
    choose_pins(host)
    choose(ben, "haunt:left")

    follow(cleo, "haunt")
    open_briefing(cleo)
    cleo.locator("#goal").fill("Flood the cellar")
    close_briefing(cleo)
    open_briefing(ben)
    follow(host, "haunt")
    open_briefing(host)
    host.locator("#pin").fill("4711")
    tap(host, "#pin-form button")
    host.locator("#note").fill("Bar the attic")
    host.locator("#goal").fill("Find the key")
    tap(host, "#save-goal")
    expect(ben.locator(".parchment li")).to_have_text("Bar the attic")
    expect(ben.locator("#goal")).to_have_value("Find the key")
    assert all("Flood" not in page.content() for page in (host, ben))
    close_briefing(host)
    host.go_back()
    expect(host.locator("#pin")).to_be_visible()
    assert "attic" not in host.content()
    close_briefing(host)
    close_briefing(ben)

    # A half-filled attack outlasts another phone's tap, and a poll with no news.
    aim(ben, 2, "9", "1")
    ben.locator("#attack-trait-sanity").check()
    ben.locator("#attack-ranged").check()
    through(host, "counter", "counter", counter="Keys", value="2")
    expect(ben.locator(".counter")).to_contain_text("Keys")
    with ben.expect_response(lambda reply: "/poll" in reply.url and reply.status == 204):
        wake(ben)
    expect(ben.locator("#attack-ranged")).to_be_checked()
    tap(ben, "#attack .primary")
    expect(cleo.locator(".wound h2")).to_contain_text("Mental damage: 8")
    cleo.locator(".split.lethal").first.click()
    tap(cleo, "dialog[open] .primary")
    expect(host.locator('[data-seat="Cleo"]')).to_contain_text("Dead")

    host.goto(f"{table}/menu")
    through(host, "result", "end:heroes")
    for page in (host, ben, cleo):
        follow(page, "over")
        expect(page.locator("h1")).to_contain_text("The heroes win")
        expect(page.locator("#story")).to_contain_text("Flood the cellar")


def test_what_is_typed_is_saved_by_the_step_that_leaves_it_and_a_sheet_opens_fresh(room):
    host = room.leader(NAMES[:3], "/new/betrayal")
    type_character(host, "The Lodger")
    tap(host, "#deal")
    expect(host.locator("#explorer-name")).to_contain_text("The Lodger")
    host.goto(f"{host.url}/menu")
    choose(host, "wake:2")
    host.locator("#number").fill("7")
    choose_pins(host)
    choose(host, "haunt:revealer")

    for notes in range(2):
        open_briefing(host)
        host.locator("#pin").fill("4711")
        tap(host, "#pin-form button")
        if not notes:
            host.locator("#goal").fill("Flood the cellar")
            host.locator("#note").fill("Bar the attic")
        expect(host.locator("#goal")).to_have_value("Flood the cellar")
        expect(host.locator(".parchment li")).to_have_count(notes)
        close_briefing(host)

    aim(host, 1, "9", "1")
    host.locator("#attack-roll-extra").select_option("+2")
    host.locator("#attack [data-close]").click()
    host.locator("#open-attack").click()
    expect(host.locator("#attack-roll")).to_have_value("")
    expect(host.locator("#attack-roll-extra")).to_have_value("0")
    host.locator("#attack [data-close]").click()
    through(host, "dice", "roll:0:1", total="9")
    expect(host.locator("dialog[open] #dice-total")).to_have_value("9")
    host.locator("#dice [data-close]").click()
    host.locator("#open-dice").click()
    expect(host.locator("#dice-total")).to_have_value("")


def tour(room, names, **options):
    """Yields (screen, page) for every screen. It names buttons by value, so it works in any language."""
    host = room.phone("/betrayal/odds", **options)
    yield "odds", host
    host.goto(f"{room.origin}/new/betrayal")
    yield "home", host
    host = room.leader(names, "/new/betrayal", **options)
    table = host.url
    player = room.player(table, names[1], **options)
    type_character(player, names[3].swapcase())
    tap(player, "#card-save")
    yield "waiting", player
    host.reload()
    host.locator(".casting summary").first.click()
    yield "lobby", host
    tap(host, "#deal")
    follow(player, "explore")
    for drawn in range(4):
        through(player, "omen", f"omen:1:{drawn}:unrolled")
    through(player, "dice", "roll:1:might")
    yield "explore", player
    for sheet in ("dice", "damage", "omen", "more"):
        yield from _sheet(player, sheet)
    host.goto(f"{table}/menu")
    yield "menu", host
    choose(host, "wake:1")
    host.locator("#by-trait summary").click()
    yield "naming", host
    yield from _sheet(host, "pin-0")
    choose_pins(host)
    follow(player, "naming")
    player.locator("#number").fill("34")
    choose(player, "haunt:hidden")

    open_briefing(player)
    assert peek(player)[0] in ("hero", "traitor")
    player.locator("#note").fill(names[0])
    tap(player, "#add-note")
    player.locator("[data-toggle]").click()
    yield "briefing", player
    close_briefing(player)
    follow(host, "haunt")
    open_briefing(host)
    host.locator("#forgotten summary").click()
    yield "pin", host
    host.locator("#new-pin").fill("1234")
    tap(host, "#reset-form button")
    close_briefing(host)
    through(player, "counter", "counter", counter=names[2], value="3")
    through(player, "monster", "monster", monster=names[0], might="4", speed="3")
    choose(player, "stun:11")
    for sheet in ("counter", "monster", "monster-attack"):
        yield from _sheet(player, sheet)
    aim(player, 0, "", "")
    yield "attack", player
    tap(player, "#attack .primary")
    through(player, "damage", "hurt:1:mental:3")
    yield "wound", player
    host.reload()
    yield "haunt", host
    yield "tv", room.phone(f"{table}/tv", **(options | {"width": 1280, "height": 720}))
    host.goto(f"{table}/menu")
    through(host, "result", "end:traitor")
    expect(host.locator("#story [data-share]")).to_be_visible()
    yield "over", host
    host.goto(room.origin + host.locator("[data-share]").get_attribute("href"))
    yield "story", host


def _sheet(page, name):
    page.locator(f"#open-{name}").click()
    yield name, page
    page.locator("dialog[open] [data-close]").first.click()


@pytest.mark.parametrize("locale", ["en-GB", "ru-RU"])
def test_every_screen_is_accessible_and_fits_a_small_phone_with_the_longest_names(room, locale):
    screens = tour(room, LONG_NAMES, width=320, height=568, locale=locale, reduced_motion="reduce")
    faults = {}
    for screen, page in screens:
        sheets = page.evaluate(
            "[...document.querySelectorAll('dialog[open]')].map(d => d.scrollWidth - d.clientWidth)"
        )
        if (found := axe_violations(page)) or overflow(page) > 0 or any(sheets):
            faults[screen] = found, overflow(page), sheets
    assert faults == {}


def test_a_character_that_the_start_overtakes_can_still_be_saved_and_is_remembered(room):
    host = room.leader(NAMES[1:3], "/new/betrayal")
    ada = room.player(host.url, "Ada")
    type_character(ada, "The Lodger")
    tap(host, "#deal")
    follow(ada, "explore")
    expect(ada.locator("#card-name")).to_have_value("The Lodger")
    tap(ada, "#card-save")
    expect(ada.locator("#explorer-name")).to_contain_text("The Lodger")
    expect(ada.locator("#new-character")).to_be_hidden()
    expect(ada.get_by_role("alert")).to_have_count(0)
    host.goto(f"{host.url}/menu")
    host.locator("#more > summary").click()
    tap(host, "[data-open=abandon]")
    tap(host, "#abandon .primary")
    expect(host.locator("summary", has_text="Ada").last).to_contain_text("The Lodger")


def test_who_plays_a_character_stays_as_it_was_while_the_host_types(room):
    host = room.leader([], "/new/betrayal")
    ada, _ben = (room.player(host.url, name) for name in NAMES[:2])
    type_character(host, "The Lodger")
    type_character(ada, "The Cook")
    tap(ada, "#card-save")
    expect(host.locator("#cast")).to_be_visible()
    expect(host.locator("#card-player")).to_have_value("Ada")


def test_of_two_heroes_who_type_the_goal_neither_erases_the_other(room):
    host = room.leader([], "/new/betrayal")
    ada, ben, _cleo = (room.player(host.url, name) for name in NAMES[:3])
    tap(host, "#deal")
    host.goto(f"{host.url}/menu")
    choose(host, "wake:2")
    host.locator("#number").fill("7")
    choose(host, "haunt:revealer")
    for seat, (hero, goal) in enumerate(((ada, "Flood the cellar"), (ben, "Bar the attic"))):
        hero.goto(f"{hero.url}/briefing/{seat}")
        hero.locator("#goal").fill(goal)
    with ben.expect_response("**/poll?*"):
        tap(ada, "#save-goal")
    expect(ben.locator("#goal")).to_have_text("Flood the cellar")
    tap(ben, "#save-goal")
    for hero in (ada, ben):
        expect(hero.locator("#goal")).to_have_value("Flood the cellar")
        expect(hero.locator(".parchment li")).to_have_text("Bar the attic")
