"""Both companions on the one phone of the pocket edition, where no control may need another."""

from dataclasses import replace

import pytest

from moderator_app.app import create_app
from moderator_app.config import Config
from moderator_app.pocket import backup
from moderator_app.storage.models import db
from tests.cast import NAMES
from tests.web.phone import start_table

NEEDS_A_PHONE = "[data-qr], [href$='/tv'], [action$='/invite'], [data-recovery], #spare, #own-name"


@pytest.fixture
def pocket(tmp_path):
    app = create_app(replace(Config.load({"MODERATOR_DATA_DIR": str(tmp_path)}), pocket=True))
    app.register_blueprint(backup.blueprint)
    yield app
    with app.app_context():
        db.engine.dispose()


def checked(phone):
    assert (phone.status, phone.notice) == (200, None)
    assert not phone.page.select(NEEDS_A_PHONE)
    for link in phone.page.select("main a[href]"):
        assert phone.get(link["href"]).status_code == 200, link["href"]
    return phone


@pytest.mark.slow
def test_a_hidden_traitor_is_dealt_read_and_beaten(pocket):
    host = checked(start_table(pocket, NAMES[:3], "betrayal"))
    checked(host.tap("Enter the house"))
    checked(host.open(f"{host.table}/menu")).tap("wake:0")
    for seat in range(3):
        checked(host).tap(f"pin:{seat}", pin=f"000{seat}")
    links = checked(host.tap("haunt:hidden", number="7")).page.select(".sealed a")
    roles = [checked(host.open(a["href"]).tap("pin", pin=f"000{seat}")).role for seat, a in enumerate(links)]
    assert sorted(roles) == ["hero", "hero", "traitor"]
    assert checked(checked(host.open(f"{host.table}/menu")).tap("end:heroes")).step == "over"


@pytest.mark.slow
def test_the_doctor_is_killed_on_a_board(pocket):
    leader = checked(start_table(pocket, NAMES[:3], "doctor_lucky"))
    # The pocket edition follows a download link as it does any other.
    assert "attachment" in leader.get("/doctor_lucky/board.toml").headers["Content-Disposition"]
    for button in ("board:example", "Start the game", "doctor:0", "turn:0", "attempt:0", "unseen"):
        checked(leader.tap(button))
    checked(leader.open(f"{leader.table}/menu")).open(leader.table)
    for button in ("strike:1:0:0", "fail:0:0", "fail:0:0"):
        checked(leader.tap(button))
    assert leader.step == "over"
