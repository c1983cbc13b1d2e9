"""A leader's ways through a game in a browser."""

from tests.browser.room import at, seat, step, tap, wake


def until(leader, wanted):
    while step(leader) != wanted:
        tap(leader, '#deal, #next, .dock [value$=":nobody"]')
    return leader


def vote_out(leader, name):
    seat(until(leader, "vote"), name).click()
    tap(leader, "#next")


def roles_of(leader):
    """Reads the deal from the leader's export."""
    record = leader.evaluate("fetch(location.pathname + '/record.json').then(reply => reply.json())")
    return {
        role: [p["name"] for p in record["players"] if p["role"] == role]
        for role in {p["role"] for p in record["players"]}
    }


def follow(page, name):
    wake(page)
    at(page, name)
