"""A leader's ways through a game of Bugfix, by its buttons."""

from tests.cast import NAMES


def until(leader, step):
    while leader.step != step:
        leader.tap({"lobby": "Deal", "pick": "Nobody"}.get(leader.step, "Next"))
        assert leader.status == 200, leader.text
    return leader


def vote_out(leader, name):
    """And tells any phones the whole verdict."""
    until(leader, "vote").tap("Next", votes=NAMES.index(name))
    while leader.page.select("#beat"):
        leader.tap("beat")
    return leader


def team_wins(leader):
    for name in ("Ada", "Ben", "Cleo"):
        vote_out(leader, name)
    return until(leader, "over")


def personal_link(leader, name):
    """Leaves the leader on the screen that shows it."""
    leader.open(f"{leader.table}/menu").tap(f"Personal QR: {name}" if name else "Hand over the lead")
    return "/k/" + leader.page.select_one("[data-ticket]").text.replace("-", "")
