"""A leader's ways through a game in a browser."""

from tests.browser.room import seat, step, tap


def until(leader, wanted):
    while step(leader) != wanted:
        tap(leader, '#deal, #next, .dock [value$=":nobody"]')
    return leader


def vote_out(leader, name):
    seat(until(leader, "vote"), name).click()
    tap(leader, "#next")
