"""A haunt's briefings reach their readers, and nobody else."""

import itertools
import secrets
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from moderator_app.app import create_app
from moderator_app.config import Config
from moderator_app.storage.models import db
from moderator_app.tables import codes
from moderator_app.web.core.visitor import PHONE_COOKIE
from tests.web.haunt import NAMES, briefing, haunted, in_the_house, take_seat
from tests.web.phone import Phone, join, start_table


def test_heroes_share_a_page_that_undo_passes_over(app):
    host, ben, cleo = haunted(app)
    host.tap("Might: one step down")
    assert ben.poll()
    briefing(cleo, 2).tap("note", note="Bar the attic")
    assert not ben.poll()
    assert host.tap("Undo").page.select_one("[data-trait=might]")["data-clip"] == "4"
    assert "Bar the attic" in briefing(host, 0).tap("pin", pin="1111").text
    assert "attic" not in briefing(ben, 1).html
    assert "attic" not in cleo.tap("strike").html


def test_the_host_reaches_the_traitors_page_in_no_way(app):
    host, ben, _cleo = haunted(app)
    briefing(ben, 1).tap("goal", goal="Flood the cellar")
    assert host.get(f"{host.table}/briefing/1").status_code == 403
    assert host.get(f"{host.table}/record.json").status_code == 403
    assert host.send("pass", "seat:2", pin="1234").status == 422
    assert "Flood" not in host.open(f"{host.table}/explorer/1").html

    second_phone = briefing(take_seat(app, host, 2), 1)
    assert "stays with the phone" in second_phone.text
    stamp = {"csrf": second_phone.open(host.table).page.select_one("[name=csrf]")["value"]}
    stamp["at"] = second_phone.page.select_one("[name=at]")["value"]
    second_phone.post(f"{host.table}/briefing/1", stamp | {"do": "pin", "pin": "1234"})
    assert second_phone.notice == "This briefing is locked."

    host.open(host.table).tap("Undo anyway")
    assert host.send("tap", "haunt:revealer", number="12").status == 422
    host.tap("haunt:revealer", number="12")
    assert "Flood" not in briefing(host, 0).tap("pin", pin="1111").html


def test_a_pin_carries_a_briefing_to_a_new_phone(app):
    host, ben, _cleo = haunted(app)
    briefing(ben, 1).tap("goal", goal="Flood the cellar").tap("pin", pin="4711")
    assert "Flood" in briefing(take_seat(app, host, 2), 1).tap("pin", pin=" 47 11").html


def test_a_page_on_the_hosts_phone_opens_only_to_its_readers_pin(app):
    host, ben, _cleo = haunted(app, "explorer:3")
    assert "Flood" in briefing(host, 3).tap("pin", pin="4711").tap("goal", goal="Flood the cellar").html
    assert not ben.open().page.select("#resets")
    assert "Flood" not in host.open().html
    assert [host.tap("pin", pin=f"000{guess}").status for guess in range(6)] == [422] * 5 + [429]
    assert "Flood" not in host.html


@pytest.mark.parametrize("selector", ["hidden", "revealer"])
def test_no_side_is_dealt_until_all_who_share_the_hosts_phone_have_a_pin(app, selector):
    host, ben, _cleo = in_the_house(app)
    host.send("tap", "wake:1")
    assert ben.open().send("move", "pin:3", pin="0000").status == 422
    assert host.send("move", "pin:1", pin="0000").status == 422
    assert ben.send("move", f"haunt:{selector}", number="1").notice.endswith("phone: Ada and Dev.")
    host.tap("pin:3", pin="4711")
    assert host.send("move", f"haunt:{selector}", number="1").notice.endswith("phone: Ada.")
    host.tap("pin:0", pin="1111").tap(f"haunt:{selector}", number="1")
    assert [link.text.strip() for link in host.page.select(".sealed a")] == ["Briefing: Ada", "Briefing: Dev"]
    for seat in (0, 3):
        assert briefing(host, seat).tap("pin", pin="0000").notice == "That is not the PIN."


def test_every_reset_is_announced_and_no_undo_hides_it(app):
    host, ben, _cleo = haunted(app, "explorer:3")
    tv = Phone(app).open(f"{host.table}/tv")
    briefing(host, 3).tap("pin", pin="4711").tap("goal", goal="Flood the cellar")
    assert "Flood" in briefing(host, 3).tap("reset", pin="2222").html
    for phone in (ben, tv):
        assert phone.poll()
        assert "PIN reset or chosen late: Dev." in phone.text
    assert briefing(host, 3).tap("pin", pin="4711").status == 422
    host.tap("reset", pin="3333").open(host.table).tap("Undo anyway")
    assert (host.step, "Dev ×2" in host.text) == ("naming", True)


def test_a_briefing_that_was_dealt_to_another_phone_cannot_be_reset(app):
    host, ben, _cleo = haunted(app)
    briefing(ben, 1).tap("goal", goal="Flood the cellar").tap("pin", pin="4711")
    assert not ben.open(ben.table).page.select("#resets")
    other = briefing(take_seat(app, host, 2), 1)
    assert other.send("briefing/1", "reset", pin="0000").notice == "This briefing is locked."


def test_signing_a_phone_out_opens_no_briefing_even_to_a_pin_from_before_the_deal(app):
    host, _ben, _cleo = in_the_house(app)
    host.send("tap", "wake:0").tap("pin:0", pin="1111").tap("pin:3", pin="4711")
    take_seat(app, host, 4)
    host.open(host.table).tap("haunt:hidden", number="1").send("seats", "release:4")
    assert "stays with the phone" in briefing(host, 3).text
    host.open(host.table)
    for verb in ("pin", "reset"):
        assert host.send("briefing/3", verb, pin="4711").notice == "This briefing is locked."


def test_a_pin_opens_its_page_without_javascript_and_a_stale_form_tries_none(app):
    host, _ben, _cleo = haunted(app)
    path, fields = briefing(host, 3).form("pin", pin="4711")
    assert host.post(path, fields, htmx=False).page.select("#goal")
    assert not host.page.select("#poll")
    assert (host.post(path, fields).status, host.page.select("#goal")) == (409, [])


def test_a_hero_hears_of_another_heros_note(app):
    host = start_table(app, NAMES[:3], "betrayal")
    ada, ben, cleo = join(app, host, NAMES[:3]).values()
    host.tap("Enter the house").send("tap", "wake:0").tap("haunt:revealer", number="1")
    briefing(ada, 0), briefing(cleo, 2), briefing(ben, 1).tap("note", note="Bar the attic")
    assert (host.poll(), ada.poll(), cleo.poll()) == (False, False, True)
    assert "Bar the attic" in cleo.text


@pytest.fixture
def twins(tmp_path):
    """Two servers with one key, so that equal games give equal bytes."""
    environs = ({"MODERATOR_DATA_DIR": str(tmp_path / n), "MODERATOR_SECRET_KEY": "k" * 64} for n in "ab")
    apps = [create_app(Config.load(environ)) for environ in environs]
    yield apps
    for app in apps:
        with app.app_context():
            db.engine.dispose()


class Deal(Random):
    def randrange(self, _stop):
        return self.traitor


def watch(app, code, traitor, hidden, script):
    """All that the playing host and a TV are sent, while Ben writes notes only if `traitor` is 1."""
    rng = Deal(1)
    rng.traitor = traitor
    host, ben, _cleo, tv = phones = [Phone(app) for _phone in range(4)]
    for letter, phone in zip("abcd", phones, strict=True):
        phone.client.set_cookie(PHONE_COOKIE, (letter + code).ljust(43, "x"), domain="table.test")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(secrets, "SystemRandom", lambda: rng)
        patch.setattr(codes, "new_code", lambda _length: code)
        token = host.open("/").page.select_one("[name=csrf]")["value"]
        host.post("/tables", {"csrf": token, "game": "betrayal"})
        for name, phone in zip(NAMES, phones[:3], strict=False):
            phone.open(host.table).tap("Join", name=name)
        selector = "hidden" if hidden else "explorer:1"
        host.open().tap("Enter the house").send("tap", "wake:0").tap(f"haunt:{selector}", number="9")
        tv.open(f"{host.table}/tv")
        seen = []
        for seat, button in script:
            if traitor == 1 and briefing(ben, 1).step == "briefing":
                ben.tap("note", note=f"secret {len(seen)}")
            seen += [host.poll(), tv.poll(), host.open(host.table).html]
            phones[seat].open(host.table).send("undo" if button == "undo" else "move", button)
            seen += [host.html, host.poll(), host.html, tv.poll(), tv.html]
        paths = ("menu", "explorer/1", "briefing/0", "briefing/1", "record.json")
        return seen + [host.get(f"{host.table}/{path}").data for path in paths]


def test_changing_a_secret_changes_no_byte_sent_to_the_host_or_the_tv(twins):
    table_codes = map("".join, itertools.product(codes.ALPHABET, repeat=codes.TABLE_CODE))
    buttons = ["undo", "next:1", "roll:0:might", "clip:1:speed:3", "hurt:0:mental:2", "take:10:1", "unmask:1"]

    # Each example plays two whole tables, so shrinking a failure would take minutes.
    @settings(max_examples=6, phases=[Phase.generate])
    @given(
        st.booleans(),
        st.lists(st.tuples(st.integers(0, 1), st.sampled_from(buttons)), min_size=3, max_size=6),
    )
    def check(hidden, script):
        code = next(table_codes)
        one, other = watch(twins[0], code, 1, hidden, script), watch(twins[1], code, 2, hidden, script)
        assert [at for at, (a, b) in enumerate(zip(one, other, strict=True)) if a != b] == []

    check()


def test_a_briefing_is_shut_to_every_viewer_but_its_reader(app):
    host, ben, cleo = haunted(app)
    path = briefing(ben, 1).tap("goal", goal="Flood the cellar").path
    elsewhere = start_table(app, NAMES, "betrayal")
    for phone in (host, cleo, elsewhere, Phone(app)):
        form = {"csrf": phone.open("/code").page.select_one("[name=csrf]")["value"], "do": "goal"}
        form["on"] = "briefing/1"
        assert (phone.get(path).status_code, phone.post(path, form).status) == (403, 403)
    assert "Flood" in ben.open(path).html
