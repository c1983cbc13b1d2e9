"""What reaches a log when things break in the middle of handling a secret."""

import sys

import pytest
from sqlalchemy.exc import DBAPIError

from tests.cast import NAMES, ROLES
from tests.hosting.play import code_of, dealt_table, next_form, query
from tests.server import Server
from tests.web.leading import personal_link
from tests.web.phone import Phone, start_table

# Breaks the ticket page, then the error page too, so that Flask and uvicorn log in their own words.
BROKEN = """
from flask import request
from moderator_app.cli import main
from moderator_app.web.core import errors
from moderator_app.web.pages import tickets

def leak(*arguments, **context):
    raise KeyError(request.path, request.cookies, arguments, context)

tickets.render = errors.render = leak
main()
"""


def test_an_error_that_escapes_the_app_is_logged_without_its_url_or_message(tmp_path):
    with Server(tmp_path, command=(sys.executable, "-c", BROKEN)) as server:
        leader = dealt_table(server)
        ticket = personal_link(leader, "Ada").removeprefix("/k/")
        reply = leader.get(f"/k/{ticket}")
        assert reply.status_code == 500
        assert "Traceback" not in reply.text
    log = server.log.read_text()
    assert "KeyError in tickets.offer" in log
    assert "KeyError in uvicorn.error" in log
    assert "in leak" in log
    cookie = leader.client.get_cookie("phone", "table.test").value
    for secret in (ticket, cookie, code_of(leader), "Ada", (tmp_path / "secret_key").read_text().strip()):
        assert secret not in log


def test_a_deal_that_the_database_rejects_logs_no_role(storage, open_app, caplog):
    app = open_app(storage)
    leader = start_table(app, NAMES)
    # PostgreSQL quotes the failing row in its message, and SQLAlchemy would add the parameters.
    query(storage, "ALTER TABLE entries ADD COLUMN trap INTEGER CHECK (trap IS NOT NULL)")
    form = next_form(leader)
    with pytest.raises(DBAPIError, match="parameters hidden"):
        leader.post(*form)
    app.testing = False
    assert leader.post(*form).status == 500
    assert "IntegrityError in play.deal" in caplog.text
    for secret in (*(f'"{role}"' for role in ROLES), "Ada", form[1]["csrf"], code_of(leader)):
        assert secret not in caplog.text


def test_refusals_and_wrong_codes_log_nothing(app, caplog):
    leader = dealt_table(app)
    stranger = Phone(app)
    paths = ["/k/BCDFGHJKLM", "/t/BCDFGH", f"{leader.table}/menu", "/story/none"]
    assert [stranger.get(path).status_code for path in paths] == [422, 404, 403, 404]
    assert leader.send("tap", "pick:1").status == 422
    assert caplog.text == ""
