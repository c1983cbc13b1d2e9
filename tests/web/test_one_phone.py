"""One phone that everyone uses, by its pages."""

from moderator_app.tables import log
from tests.cast import NAMES
from tests.web.leading import until, vote_out


def test_only_the_reply_to_a_tap_holds_a_secret(leader):
    leader.send("join", name="Ada").tap("One phone, no leader").tap("Deal")
    assert (leader.role, leader.tap("Next").role) == (None, None)
    stale = leader.form("Next: I am Ada")
    assert leader.tap("Next: I am Ada").role == "bug"
    assert (leader.open().role, "Bug" in leader.page.main.text) == (None, False)
    assert leader.post(*stale).role is None
    assert leader.tap("Next: I am Ada").tap("Next").role is None
    assert "cannot be undone" in leader.send("undo", "undo:0").notice
    assert leader.get(f"{leader.table}/record.json").status_code == 403


def test_a_whole_game_needs_no_other_phone(leader):
    leader.tap("One phone, no leader").tap("Deal")
    for name in NAMES[:3]:
        while leader.step != "vote":
            unpicked = leader.page.select("[value='aim:nobody']:not([aria-pressed])")
            leader.tap("Nobody" if unpicked else "Next")
        vote_out(leader, name)
    assert "The team wins" in leader.tap("Next").text


def test_a_full_log_still_lets_a_decided_game_end_and_be_unmasked(leader, monkeypatch):
    for name in NAMES[:3]:
        vote_out(leader, name)
    monkeypatch.setattr(log, "MAX_ENTRIES", 1)
    assert until(leader, "over").tap("unmask").tap("report").status == 200
