"""Games from the first scan to the win, on plain HTTP against the real server."""

import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser.room import at, button, choose, peek, press, scan, seat, step, tap, wake
from tests.browser.steps import follow, roles_of, until, vote_out
from tests.cast import NAMES

# Headless Chromium has no voices, so this notes what it is asked to say.
LISTEN = "window.heard = []; speechSynthesis.speak = (line) => heard.push(line.text);"


def cards_of(phones):
    for phone in phones.values():
        follow(phone, "dealt")
    return {name: peek(phone)[0] for name, phone in phones.items()}


def test_nine_phones_scan_in_see_only_their_own_roles_and_play_to_a_win(room):
    leader = room.phone()
    assert not leader.evaluate("isSecureContext")
    expect(leader.get_by_label("Players")).to_be_empty()
    press(leader, "Start table")
    at(leader, "lobby")
    link = scan(leader)
    phones = {name: room.phone(link) for name in NAMES}
    for name, phone in phones.items():
        phone.get_by_label("Your name").fill(name)
        press(phone, "Join")
    expect(leader.locator("[data-seat]")).to_have_count(9)
    press(leader, "Deal")

    cards = cards_of(phones)
    assert cards == {name: role for role, names in roles_of(leader).items() for name in names}
    assert all(phone.content().count("data-role=") == 1 for phone in phones.values())
    expect(leader.get_by_text("Have looked: 9 of 9")).to_be_visible()

    enemies = sorted((name for name in NAMES if cards[name] in ("bug", "travel_manager")), key=cards.get)
    until(leader, "discuss")
    follow(phones[enemies[0]], "discuss")
    assert f"Also a Bug: {enemies[1]}" in peek(phones[enemies[0]])[1]
    vote_out(leader, enemies[0])
    victim = next(name for name in NAMES if cards[name] == "developer")
    tap(leader, seat(until(leader, "pick"), victim))
    for name in (enemies[2], enemies[1], enemies[1]):
        tap(leader, seat(leader, name))
    expect(leader.locator("[data-answer]")).to_contain_text("Nod")
    press(until(leader, "morning"), "Next: wake")
    expect(leader.locator(".say")).to_contain_text(victim)
    vote_out(leader, enemies[1])
    press(until(leader, "over"), "Show the report")
    for phone in (leader, *phones.values()):
        expect(phone.locator("h1")).to_contain_text("The team wins")
        expect(phone.locator("[data-share]")).to_be_attached()


def seven_phones(room, host):
    first = room.leader([], script=LISTEN)
    choose(first, f"option:host:{host}")
    first.locator("#own-name").fill(NAMES[0])
    press(first, "Join")
    phones = {NAMES[0]: first} | {name: room.player(first.url, name) for name in NAMES[1:7]}
    expect(first.locator("[data-seat]")).to_have_count(7)
    press(first, "Deal")
    cards = cards_of(phones)
    assert Counter(cards.values())["developer"] == 4
    expect(first.locator("#roles")).to_have_count(0)
    enemies = [name for name, role in cards.items() if role in ("bug", "travel_manager")]
    guests = [name for name, role in cards.items() if role == "developer" and name != NAMES[0]]
    return first, phones, cards, enemies, guests


def test_the_first_player_out_takes_over_and_a_phone_that_drops_out_holds_nothing_up(room):
    host, phones, _cards, enemies, (successor, lost, *_rest) = seven_phones(room, "relay")
    phones.pop(lost).close()
    press(until(host, "vote"), "Next: vote again")
    expect(host.locator(".say")).to_contain_text("We vote again")
    vote_out(host, successor)
    until(host, "succession")
    leader = phones[successor]
    press(leader, "Take the lead")
    at(leader, "pick")
    follow(host, "night")
    expect(host.locator("#roles")).to_have_count(0)
    for name in enemies:
        vote_out(leader, name)
    until(leader, "over")
    follow(host, "over")
    press(host, "Show the report")
    for phone in phones.values():
        expect(phone.locator("h1")).to_contain_text("The team wins")
    expect(button(host, "Play again")).to_be_visible()


def test_the_app_narrates_a_game_to_its_end_though_one_phone_drops_out(room):
    host, phones, cards, enemies, (lost, *_rest) = seven_phones(room, "narrator")
    phones.pop(lost).close()
    out = set()

    def everyone(at_step, target):
        for name, phone in phones.items():
            if name not in out:
                follow(phone, at_step)
                tap(phone, seat(phone, target(name)))

    def wait_for(wanted):
        while step(host) != wanted:
            before = host.locator("main").get_attribute("data-screen")
            room.run_out_the_clock()
            wake(host)
            expect(host.locator("main")).not_to_have_attribute("data-screen", before)

    bug, traveller = sorted(enemies, key=cards.get)
    card_place = host.locator("[data-toggle]").bounding_box()
    press(host, "Next")
    wait_for("vote")
    assert host.locator("[data-toggle]").bounding_box() == card_place, "a late Next would turn the card up"
    everyone("vote", lambda _name: traveller)
    out.add(traveller)
    wait_for("night")
    everyone("night", lambda name: lost if name == bug else bug)
    looks = {
        re.sub(r"\d:\d\d", "", phone.locator("main").inner_text())
        for name, phone in phones.items()
        if name not in out and phone is not host
    }
    assert len(looks) == 1
    assert "Night falls" in host.evaluate("heard")[-1]
    wait_for("vote")
    assert any(lost in line for line in host.evaluate("heard"))
    everyone("vote", lambda _name: bug)
    wake(host)
    at(host, "verdict")
    wait_for("over")
    for phone in phones.values():
        expect(phone.locator("h1")).to_contain_text("The team wins")


def test_a_second_evening_takes_three_taps_to_the_deal_with_one_player_away(room):
    leader = room.leader(NAMES)
    player = room.phone(leader.url)
    tap(player, seat(player, "Ben"))
    press(leader, "Deal")
    leader.get_by_role("link", name="Menu").click()
    leader.locator("#more > summary").click()
    press(leader, "End as a draw")
    press(leader, "End the game")
    at(leader, "over")

    leader.goto(room.origin)
    press(leader, "Ada, Ben")
    for label in ("Here tonight: Ada", "Deal"):
        press(leader, label)
    at(leader, "dealt")
    expect(leader.locator("main [data-seat]")).to_have_count(8)
    follow(player, "dealt")
    assert "Ben" in roles_of(leader)[peek(player)[0]]
