"""The machine stays awake for as long as a table is in use."""

import wakepy

from moderator_app.serving.awake import QUIET_SECONDS, KeepAwake
from tests.cast import NAMES
from tests.web.phone import start_table


def test_it_is_kept_awake_from_the_first_table_until_all_are_quiet(app, frozen, monkeypatch):
    # wakepy's own switch for machines with no desktop.
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    awake = KeepAwake()

    def held():
        with app.app_context():
            awake.check()
        return [mode.active for mode in wakepy.global_modes()]

    assert held() == []
    leader = start_table(app, NAMES)
    frozen.advance(QUIET_SECONDS - 1)
    leader.tap("Deal")
    frozen.advance(QUIET_SECONDS - 1)
    assert held() == held() == [True]
    frozen.advance(2)
    assert held() == []
