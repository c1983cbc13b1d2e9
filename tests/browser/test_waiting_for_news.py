"""The page's side of a held poll. The tests answer for the server, on a clock that they move."""

import pytest
from playwright.sync_api import expect

from tests.browser.room import at, button, press, wake
from tests.browser.steps import until
from tests.browser.test_bad_wifi import HIDE
from tests.cast import NAMES

# A poll stays open in `polls` until it is answered there, or aborted.
HOLD = """window.polls = [];
const realFetch = fetch;
window.fetch = (url, request) => {
    if (!url.includes("/poll")) return realFetch(url, request);
    return new Promise((resolve, reject) => {
        const poll = { url, open: true };
        poll.answer = (body, init) => ((poll.open = false), resolve(new Response(body, init)));
        request.signal.addEventListener("abort", () => ((poll.open = false), reject(request.signal.reason)));
        polls.push(poll);
    });
};"""


def open_polls(page, after=0):
    """For each open poll, whether it asks the server to wait."""
    for milliseconds in (1, after):
        page.evaluate("new Response('').text()")
        page.clock.run_for(milliseconds)
    return page.evaluate("polls.filter(poll => poll.open).map(poll => poll.url.includes('wait=1'))")


def no_news(page, waited=False):
    headers = {"X-Waited": "1"} if waited else {}
    page.evaluate("headers => polls.at(-1).answer(null, { status: 204, headers })", headers)


@pytest.fixture
def leader(room):
    """At the deal, with a wait open and its clock stopped."""
    page = until(room.leader(NAMES, script=HOLD), "dealt")
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.reload()
    assert open_polls(page) == [False]
    no_news(page)
    assert open_polls(page) == [True]
    return page


def test_it_asks_again_at_once_after_a_wait_and_never_spins(leader):
    assert open_polls(leader, after=25_000) == [True]
    no_news(leader, waited=True)
    assert open_polls(leader) == [True]
    no_news(leader, waited=True)
    assert (open_polls(leader, after=200), open_polls(leader, after=50)) == ([], [True])
    no_news(leader)
    assert (open_polls(leader, after=1900), open_polls(leader, after=100)) == ([], [True])


def test_a_silent_connection_is_noticed_and_so_is_its_return(leader):
    assert open_polls(leader, after=31_000) == [False]
    expect(leader.locator("#banner")).to_be_empty()
    open_polls(leader, after=6000)
    expect(leader.locator("#banner")).to_contain_text("No connection")
    assert open_polls(leader) == [False]
    no_news(leader)
    expect(leader.locator("#banner")).to_be_empty()


def test_a_hidden_page_lets_go_and_a_woken_one_asks_at_once(leader):
    leader.evaluate(HIDE, True)
    assert open_polls(leader, after=10_000) == []
    leader.evaluate(HIDE, False)
    assert open_polls(leader) == [False]
    no_news(leader)
    assert open_polls(leader) == [True]
    wake(leader)
    assert open_polls(leader) == [False]


def test_news_that_arrives_with_a_tap_does_not_overwrite_its_reply(leader):
    leader.evaluate("() => { window.old = [polls.at(-1), document.getElementById('page').outerHTML]; }")
    press(leader, "Next")
    leader.evaluate("old[0].answer(old[1])")
    assert open_polls(leader) == [True]
    at(leader, "meet")
    expect(button(leader, "Next")).to_be_enabled()


def test_the_pocket_edition_asks_only_when_woken(leader):
    leader.add_init_script(
        "document.onreadystatechange = () => (document.documentElement.dataset.alone = '')"
    )
    leader.reload()
    press(leader, "Next")
    leader.evaluate(HIDE, False)
    assert open_polls(leader, after=60_000) == []
    wake(leader)
    assert open_polls(leader) == [False]
    no_news(leader)
    assert open_polls(leader, after=60_000) == []
