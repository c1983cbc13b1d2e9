"""Cards, taps, timers, sound and the TV."""

import io

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.browser.room import at, button, choose, peek, press, scan, seat, settled, tap, wake
from tests.browser.steps import follow, roles_of, until
from tests.cast import NAMES

# Notes what would be heard and felt.
SENSES = """window.felt = [];
navigator.vibrate = () => felt.push("buzz");
for (const [node, name] of [[OscillatorNode, "tone"], [AudioBufferSourceNode, "hum"]]) {
    node.prototype.start = () => felt.push(name);
    node.prototype.stop = () => felt.push(`${name} off`);
}"""


def going_round(room):
    leader = room.leader(NAMES)
    press(leader, "Deal")
    leader.get_by_role("link", name="Pass this phone round").click()
    leader.get_by_label("PIN").fill("1234")
    press(leader, "Lock and pass")
    return leader


def test_from_across_the_table_all_cards_look_alike(room):
    phone = going_round(room)
    looks = {}
    for name in NAMES:
        press(phone, f"I am {name}")
        phone.locator("[data-toggle]").click()
        face = phone.locator("[data-role]")
        image = Image.open(io.BytesIO(face.screenshot())).convert("RGB")
        looks[face.get_attribute("data-role")] = image.size, ImageStat.Stat(image).mean
        press(phone, "Hide it")
    assert len(looks) == 6
    assert len({size for size, _colour in looks.values()}) == 1
    for channel in zip(*(colour for _size, colour in looks.values()), strict=True):
        assert max(channel) - min(channel) < 8  # of 255


def test_nine_see_their_cards_in_eleven_taps_since_each_cover_follows_by_itself(room):
    phone = going_round(room)
    phone.clock.install(time=0)
    phone.clock.pause_at(1000)

    def hold(milliseconds, then):
        settled(phone)
        phone.locator("[data-hold]").hover()
        phone.mouse.down()
        phone.clock.run_for(milliseconds)
        phone.mouse.up()
        phone.clock.run_for(then)

    for name in NAMES:
        settled(phone)
        button(phone, f"I am {name}").click()
        until_drawn(phone, "[data-hold]")
        # Neither a brush of the finger nor a second look passes the card on.
        hold(100, then=3000)
        hold(1000, then=1500)
        hold(3000, then=1500)
        expect(phone.locator("html[data-busy]")).to_have_count(0)
        expect(phone.locator("h1")).to_contain_text(name)
        phone.clock.run_for(500)
        until_drawn(phone, "main:not(:has([data-hold]))")
    expect(phone.get_by_text("That was the last card")).to_be_visible()


def until_drawn(page, selector):
    """On a stopped clock, which htmx needs for a moment after each swap."""
    page.locator(selector).wait_for()
    page.clock.run_for(10)
    expect(page.locator("html[data-busy]")).to_have_count(0)


def test_back_and_reload_show_no_role_on_a_phone_that_is_passed_on(room):
    phone = going_round(room)
    press(phone, "I am Ada")
    peek(phone)
    press(phone, "Hide it")
    for move in (phone.go_back, phone.go_back, phone.reload):
        move()
        at(phone, "passing")
        expect(phone.locator("[data-role], #roles")).to_have_count(0)


def test_a_card_turns_back_when_the_window_loses_focus_and_works_by_keyboard(room):
    phone = going_round(room)
    press(phone, "I am Ada")
    face = phone.locator("[data-role]")
    phone.locator("[data-toggle]").press("Enter")
    expect(face).to_be_focused()
    phone.evaluate("dispatchEvent(new Event('blur'))")
    expect(face).to_be_hidden()
    phone.locator("[data-hold]").focus()
    phone.keyboard.down("Space")
    expect(face).to_be_visible()
    phone.keyboard.up("Space")
    expect(face).to_be_hidden()


@pytest.mark.parametrize("gap", [0, 150])
def test_a_double_tap_moves_one_step(room, gap):
    leader = until(room.leader(NAMES), "dealt")
    leader.locator("#next").hover()
    # Timed inside the page, so that a busy machine cannot stretch the gap.
    leader.evaluate(
        """async gap => {
            const { x, y } = document.getElementById("next").getBoundingClientRect();
            const touch = () => document.elementFromPoint(x + 90, y + 20).closest("button")?.click();
            touch();
            await new Promise(done => setTimeout(done, gap));
            touch();
        }""",
        gap,
    )
    at(leader, "meet")
    press(leader, "Undo")
    at(leader, "dealt")


def test_a_show_of_hands_survives_a_reload_and_next_says_what_will_happen(room):
    leader = until(room.leader(NAMES), "vote")
    for name in NAMES[:5]:
        seat(leader, name).click()
    leader.reload()
    expect(leader.locator("#next")).to_contain_text("revote between Ada, Ben, Cleo, Dev, and Eli")
    button(leader, "Minus").click()
    seat(leader, "Ben").click()
    press(leader, "Next: vote out Ben")
    expect(leader.locator(".votes li")).to_have_text(["Ben2", "Ada1", "Cleo1", "Dev1"])


def test_a_vote_to_which_undo_returns_opens_with_no_hands_counted(room):
    leader = until(room.leader(NAMES), "vote")
    seat(leader, "Gus").click()
    press(leader, "Next: vote out Gus")
    button(leader, "Undo").click()
    press(leader, "Undo anyway")
    seat(leader, "Hana").click()
    expect(leader.locator("#next")).to_have_text("Next: vote out Hana")
    press(leader, "Undo")
    expect(until(leader, "vote").locator("#next")).to_have_text("Next: nobody leaves")


def test_phones_with_wrong_clocks_agree_on_the_timer_and_a_sleeping_one_catches_up(room):
    leader = until(room.leader(NAMES), "discuss")
    player = room.phone(leader.url)
    player.clock.install(time=0)
    player.clock.pause_at(10)
    choose(leader, "start:180")
    press(leader, "Pause")
    player.reload()
    paused = leader.get_by_role("timer").inner_text()
    expect(player.get_by_role("timer")).to_have_text(paused)
    press(leader, "Resume")
    player.reload(wait_until="networkidle")
    player.clock.run_for(1000)
    minutes, seconds = player.get_by_role("timer").inner_text().split(":")
    player.context.set_offline(True)
    player.clock.fast_forward("01:00")
    expect(player.get_by_role("timer")).to_have_text(f"{int(minutes) - 1}:{seconds}")


def test_a_timer_ends_with_a_sound_and_a_buzz_and_nothing_more(room):
    leader = until(room.leader(NAMES, script=SENSES), "discuss")
    leader.clock.install()
    choose(leader, "speakers:30")
    leader.clock.fast_forward(31_000)
    expect(leader.get_by_role("timer")).to_have_text("0:00")
    assert {"buzz", "tone"} <= set(leader.evaluate("felt"))
    at(leader, "discuss")


def test_the_night_sound_plays_at_night_only(room):
    leader = until(room.leader(NAMES, script=SENSES), "dealt")
    button(leader, "Roster").click()
    leader.get_by_label("Night sound").check()
    button(leader, "Close").click()
    assert leader.evaluate("felt") == []
    assert until(leader, "meet").evaluate("felt") == ["hum"]
    assert until(leader, "discuss").evaluate("felt") == ["hum", "hum off"]


def test_a_tv_finds_the_table_by_its_code_and_follows_a_vote_from_phones(room):
    leader = room.leader(NAMES)
    tv = room.phone("/tv", width=1280, height=720)
    tv.get_by_label("Code").fill(leader.locator(".invite .code").inner_text().lower())
    press(tv, "Open")
    player = room.phone(scan(tv))
    tap(player, seat(player, "Ben"))
    expect(seat(tv, "Ben")).to_contain_text("joined")
    choose(leader, "option:voting:phones")
    until(leader, "vote")
    follow(player, "vote")
    tap(player, seat(player, "Gus"))
    tap(leader, seat(leader, "Gus"))
    press(leader, "Next: end the vote early")
    expect(leader.get_by_role("dialog")).to_contain_text("Votes: 2 of 9")
    press(leader, "Next: vote out Gus")
    wake(tv)
    expect(tv.locator(".votes")).to_contain_text("Ada, Ben")
    expect(tv.locator("[data-role], #roles")).to_have_count(0)


def test_the_lead_and_a_lost_seat_move_by_personal_qr(room):
    old = until(room.leader(NAMES), "dealt")
    tap(old, seat(old, "Eli"))
    player = room.phone(scan(old))
    press(player, "Take my seat")
    expect(old.get_by_text("The code was used")).to_be_visible()
    old.get_by_role("link", name="Done").click()
    assert "Eli" in roles_of(old)[peek(player)[0]]

    old.get_by_role("link", name="Menu").click()
    old.locator("#more > summary").click()
    press(old, "Hand over the lead")
    new = room.phone(scan(old))
    press(new, "Take the lead")
    press(new, "Next")
    expect(old.get_by_text("You are watching")).to_be_visible()
    expect(old.locator("#roles")).to_have_count(0)


def test_each_phone_speaks_its_own_language_and_can_switch(room):
    leader = room.leader(NAMES)
    player = room.phone(leader.url, locale="ru-RU")
    expect(player.get_by_label("Ваше имя")).to_be_visible()
    player.locator("#languages > summary").click()
    player.get_by_role("link", name="English").click()
    expect(player.get_by_label("Your name")).to_be_visible()


def test_an_open_sheet_outlasts_polls_with_no_news(room):
    leader = until(room.leader(NAMES), "dealt")
    button(leader, "Roster").click()
    for _poll in range(2):
        with leader.expect_response(lambda reply: reply.status == 204):
            wake(leader)
    expect(leader.get_by_role("dialog")).to_be_visible()


def test_a_name_that_is_typed_but_not_added_is_dealt_in(room):
    leader = room.leader(NAMES[:-1])
    leader.get_by_label("Names to add").fill("Ivo")
    press(leader, "Deal")
    expect(seat(leader, "Ivo")).to_be_visible()


def test_the_nights_first_screen_singles_nobody_out_while_eyes_may_be_open(room):
    leader = until(room.leader(NAMES), "verdict")
    leader.evaluate(
        """document.addEventListener("htmx:after:settle", () => {
            const styles = [...document.querySelectorAll("[data-seat]")].map(each => getComputedStyle(each));
            window.looks = styles.map(style => style.color + style.borderStyle + style.backgroundColor);
            window.cue = getComputedStyle(document.querySelector(".aside")).opacity;
        })"""
    )
    until(leader, "pick")
    assert (len(set(leader.evaluate("looks"))), leader.evaluate("cue")) == (1, "0")
    expect(leader.locator(".aside").first).to_have_css("opacity", "1")
