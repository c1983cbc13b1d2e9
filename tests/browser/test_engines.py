"""The engines of iPhones and of Firefox, on plain HTTP against the real server."""

import pytest

from tests.browser.engines import INSECURE_HOST
from tests.cast import NAMES

RECORD = "return fetch(location.pathname + '/record.json').then((reply) => reply.json())"
NOTE_ERRORS = """window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));"""
OVERFLOW = "return document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.fixture
def home(server):
    return f"http://{INSECURE_HOST}:{server.port}"


def start_table(phone, names):
    phone.type("textarea[name=names]", "\n".join(names)).tap("form[action='/tables'] button").at("lobby")
    phone.run(NOTE_ERRORS)
    return phone


def seat(name):
    return f'main button[data-seat="{name}"]'


def until(leader, wanted):
    while (now := leader.step) != wanted:
        assert leader.run(OVERFLOW) <= 0, now
        leader.tap('[value="pick:nobody"]' if now == "pick" else "#next")
    return leader


def test_a_game_is_led_to_a_win_while_a_players_phone_follows(new_phone, home):
    leader = start_table(new_phone(home), NAMES[:7])
    assert not leader.run("return isSecureContext")
    ben = new_phone(leader.driver.current_url).tap(seat("Ben")).sees("[data-me]", "Ben")
    ben.run(NOTE_ERRORS)
    roles = {each["name"]: each["role"] for each in leader.tap("#deal").at("dealt").run(RECORD)["players"]}
    assert (
        ben.at("dealt").click("[data-toggle]").find("[data-role]").get_attribute("data-role") == roles["Ben"]
    )

    first, *others = (name for name in roles if roles[name] in ("bug", "travel_manager"))
    victim = next(name for name in roles if roles[name] == "developer")
    until(leader, "vote").click(seat(victim)).tap("#next").sees(".say", victim)
    until(leader, "pick")
    ben.at("night")
    for name in (first, *others):
        until(leader, "vote").click(seat(name)).tap("#next").at("verdict")
    for phone in (until(leader, "over").tap("#report"), ben):
        phone.sees("h1", "The team wins").find("[data-share]")
        assert phone.run("return faults") == []


def test_each_companion_opens_and_takes_taps(new_phone, home):
    host = start_table(new_phone(f"{home}/new/betrayal"), NAMES[:3]).tap("#deal").at("explore")
    host.tap("#less-might").sees("[data-trait=might] b", "3")
    host.click("#open-omen").type("dialog[open] [name=total]", "0").tap('[value="omen:0:0"]').at("naming")
    assert (host.run("return faults"), host.run(OVERFLOW)) == ([], 0)

    start_table(host.open(f"{home}/new/doctor_lucky"), NAMES[:3]).tap("#deal").at("place")
    for value in ("doctor:7", "turn:0", "attempt:0", "unseen", "strike:1:0:0", "fail:0:0", "fail:0:0"):
        host.tap(f'button[value="{value}"]')
    host.at("over").sees("[data-winner]", "Ada")
    assert (host.run("return faults"), host.run(OVERFLOW)) == ([], 0)
