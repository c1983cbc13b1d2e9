"""Long names stay whole, readable and clear of their seat's number."""

import pytest

from tests.browser.layout import broken_words
from tests.browser.steps import until

LONG = ["Анастасия К.", "Christopher", "Александра Петрова", "Константин", "Anne-Marie B.", "Jo", "Ben"]
LONGER = [*LONG, "Venkatanarasimha", "Константинопольский"]
UNREADABLE = """() => [...document.querySelectorAll("main .seat > bdi")].filter((name) => {
    const seat = name.parentElement, number = getComputedStyle(seat, "::before");
    const corner = seat.getBoundingClientRect();
    const range = document.createRange();
    range.selectNodeContents(name);
    const covered = seat.dataset.number && [...range.getClientRects()].some((line) =>
        line.top + line.height / 5 < corner.top + parseFloat(number.height)
        && line.left < corner.left + parseFloat(number.width));
    return covered || parseFloat(getComputedStyle(name).fontSize) < 11;
}).map((name) => name.textContent)"""


@pytest.mark.parametrize("width", [320, 360])
@pytest.mark.parametrize("names", [LONG, LONGER], ids=["long", "longer"])
def test_on_the_leaders_phone_and_a_players(room, names, width):
    leader = room.leader(names, width=width, height=640)
    player = room.player(leader.url, names[0], width=width, height=640)
    for step in ("lobby", "dealt", "vote", "pick"):
        until(leader, step)
        for page in (leader, player):
            assert (page.evaluate(UNREADABLE), broken_words(page)) == ([], []), step
