"""Each limit in docs/limits.md: reached, then refused with its reason."""

import json
import unicodedata

import pytest

from moderator_app.app import MAX_BODY_BYTES
from moderator_app.tables import log, rate_limits
from moderator_app.tables.rate_limits import RateLimit
from moderator_app.web.core import caller
from tests.cast import NAMES, record
from tests.hosting.play import dealt_table, imported, move_on, next_form, play_to, query, storage_of
from tests.web.leading import personal_link
from tests.web.phone import Phone, join, start_table
from tests.web.test_seats import recovery_code

WRONG = "/t/BCDFGH"


def tables_in(app):
    return query(storage_of(app), "SELECT count(*) FROM tables")[0][0]


def nested(levels):
    return json.dumps(record())[:-1] + ', "note": ' + "[" * (levels - 1) + "]" * (levels - 1) + "}"


@pytest.mark.parametrize("htmx", [True, False])
def test_a_body_past_the_limit_is_refused_in_plain_words(app, htmx):
    phone = Phone(app).open("/")
    phone.post(*phone.form("Start table", names="x" * MAX_BODY_BYTES), htmx=htmx)
    assert phone.status == 413
    assert "too much to send at once" in phone.reply.text


@pytest.mark.parametrize(
    ("most", "too_much", "reason"),
    [
        (["x" * 40], ["x" * 41], "at most 40 characters"),
        (["Ada" + " " * 4997], ["Ada" + " " * 4998], "at most 5000 characters"),
        ([f"P{n}" for n in range(40)], [f"P{n}" for n in range(41)], "at most 40 names"),
    ],
    ids=["a name", "a list", "seats"],
)
def test_names(app, most, too_much, reason):
    assert start_table(app, most).step == "lobby"
    refused = start_table(app, too_much)
    assert refused.status == 422
    assert reason in refused.notice
    assert tables_in(app) == 1


def test_nobody_joins_a_full_table(app):
    leader = start_table(app, [f"P{n}" for n in range(40)])
    assert "at most 40 names" in join(app, leader, ["Ada"])["Ada"].notice


def test_a_flood_of_combining_marks_is_never_normalized_whole(app, monkeypatch):
    """That takes quadratic time, during which every table would wait."""
    flood, lengths, normalize = "a" + "\u0301\u0316" * 2000, [], unicodedata.normalize

    def measured(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    assert "too long" in start_table(app, [flood]).notice
    assert "too long" in join(app, start_table(app, []), [flood])[flood].notice
    assert "No player is called" in imported(Phone(app), json.dumps(record({"day": [flood]})).encode()).notice
    assert max(lengths) <= 200


QUIET = [{"day": []}, {"night": {}}] * 750


@pytest.mark.parametrize(
    ("most", "too_much", "reason"),
    [
        (json.dumps(record()).ljust(200_000), json.dumps(record()).ljust(200_001), "at most 200 KB"),
        (nested(12), nested(13), "at most 12 levels"),
        (nested(12), nested(90_000), "at most 12 levels"),
        (json.dumps(record(*QUIET)), json.dumps(record(*QUIET, {"day": []})), "at most 1500 phases"),
    ],
    ids=["size", "nesting", "nesting past the parser's stack", "phases"],
)
def test_records(app, most, too_much, reason):
    assert imported(Phone(app), most.encode()).status == 200
    refused = imported(Phone(app), too_much.encode())
    assert refused.status == 422
    assert reason in refused.notice
    assert tables_in(app) == 1


def test_a_full_log_refuses_the_tap_and_lets_the_table_deal_again(app, monkeypatch):
    monkeypatch.setattr(log, "MAX_ENTRIES", 3)
    leader = move_on(move_on(dealt_table(app)))
    assert "limit of 3 steps" in leader.post(*next_form(leader)).notice
    assert leader.get(f"{leader.table}/record.json").status_code == 200
    assert move_on(leader.send("deal")).step == "meet"


def test_new_tables_by_one_phone(app, frozen):
    phone = Phone(app).open("/")
    path, fields = phone.form("Start table")

    def start(nonce):
        return phone.client.post(path, data=fields | {"nonce": nonce}, **phone.options)

    assert {start(f"n{n}").status_code for n in range(30)} == {303}
    refused = start("one more")
    assert refused.status_code == 429
    assert "Wait 60 minutes" in refused.text
    assert imported(phone, json.dumps(record()).encode()).status == 429
    assert start("n0").status_code == 303
    assert start_table(app, []).step == "lobby"
    frozen.advance(3600)
    assert start("one more").status_code == 303


def test_new_tables_by_one_address_whatever_its_cookies(app, monkeypatch):
    monkeypatch.setattr(rate_limits, "TABLES_BY_ADDRESS", RateLimit("tables/address", 2, 3600))
    one_customer = ["2001:db8::1", "2001:db8::2", "2001:db8::3"]
    assert [start_table(app, [], address=each).status for each in one_customer] == [200, 200, 429]
    assert start_table(app, [], address="2001:db8:1::1").status == 200


@pytest.mark.parametrize("way", ["table link", "personal link", "typed", "recovery code"])
def test_wrong_codes_by_one_phone(app, frozen, way):
    table = start_table(app, []).table
    phone = Phone(app).open("/code")
    form = {"csrf": phone.page.select_one("[name=csrf]")["value"]}
    guess = {
        "table link": lambda: phone.open(WRONG),
        "personal link": lambda: phone.open("/k/BCDFGHJKLM"),
        "typed": lambda: phone.post("/code", form | {"code": "BCDFGH"}),
        "recovery code": lambda: phone.post("/code", form | {"code": f"{table[3:]}BCDFGHJKLM"}),
    }[way]
    assert {guess().status for _try in range(20)} <= {404, 422}
    assert guess().status == 429
    assert "Wait 10 minutes" in phone.text
    # Or the answer would tell a right guess from a wrong one.
    assert phone.open(table).status == 429
    frozen.advance(600)
    assert phone.open(table).status == 200


def test_a_guesser_who_drops_cookies_stops_no_game_in_progress(app, monkeypatch):
    monkeypatch.setattr(caller, "WRONG_CODES_BY_ADDRESS", RateLimit("codes/address", 3, 600))
    leader = start_table(app, NAMES)
    ada = join(app, leader, ["Ada"])["Ada"]
    assert [Phone(app).get(WRONG).status_code for _try in range(4)] == [404, 404, 404, 429]
    assert Phone(app, address="192.0.2.7").open(leader.table).status == 200
    play_to("over", leader)
    assert ada.poll()
    assert ada.step == "over"


def test_a_guesser_keeps_nobody_on_the_same_wifi_from_their_table(app, monkeypatch):
    monkeypatch.setattr(caller, "WRONG_CODES_BY_ADDRESS", RateLimit("codes/address", 3, 600))
    leader, far = start_table(app, NAMES), start_table(app, NAMES, address="192.0.2.7")
    assert [Phone(app).get(WRONG).status_code for _try in range(4)] == [404, 404, 404, 429]
    assert Phone(app).open("/code").tap("Open", code=leader.table[3:]).tap("Ada").status == 200
    assert Phone(app).open(personal_link(leader.open().tap("Deal"), "Ben")).tap("Take my seat").role
    assert Phone(app).open("/code").tap("Open", code=recovery_code(leader)).step == "dealt"
    assert Phone(app).open(far.table).status == 429


@pytest.mark.parametrize(
    ("proxy", "trusted", "last"), [("127.0.0.1", "", 404), ("192.0.2.1", "", 429), ("127.0.0.1", "none", 429)]
)
def test_only_a_proxy_on_this_machine_is_believed(open_app, tmp_path, monkeypatch, proxy, trusted, last):
    monkeypatch.setattr(caller, "WRONG_CODES_BY_ADDRESS", RateLimit("codes/address", 1, 600))
    app = open_app({"MODERATOR_DATA_DIR": str(tmp_path), "MODERATOR_TRUSTED_PROXY": trusted})
    claims = ["198.51.100.1", "198.51.100.9, 198.51.100.1", "198.51.100.2"]
    replies = [Phone(app, address=proxy).get(WRONG, headers={"X-Forwarded-For": each}) for each in claims]
    assert [reply.status_code for reply in replies] == [404, 429, last]


def test_wrong_pins(app, frozen):
    leader = dealt_table(app).send("pass", "pass:all", pin="1234")
    assert [leader.send("passing", "unlock", pin="0000").status for _try in range(5)] == [422] * 5
    assert "Wait 2 minutes" in leader.send("passing", "unlock", pin="1234").notice
    frozen.advance(120)
    assert leader.send("passing", "unlock", pin="1234").step == "dealt"


def test_an_office_behind_one_address_plays(app):
    """Ten tables of ten, where every player first mistypes the code twice."""
    for _table in range(10):
        leader = start_table(app, [])
        for name in NAMES:
            phone = Phone(app)
            assert [phone.get(WRONG).status_code for _try in range(2)] == [404, 404]
            assert phone.open(leader.table).tap("Join", name=name).status == 200
        assert move_on(leader.open()).step == "dealt"


def test_a_spent_window_starts_afresh_and_old_ones_are_forgotten(app, frozen):
    for pause in (600, 7200):
        for _try in range(3):
            Phone(app).get(WRONG)
        frozen.advance(pause)
        Phone(app).get(WRONG)
        by_address = "SELECT used FROM allowances WHERE key LIKE 'codes/address%'"
        assert query(storage_of(app), by_address) == [(1,)]
    assert len(query(storage_of(app), "SELECT key FROM allowances")) == 2
