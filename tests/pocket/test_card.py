"""The link behind a player's QR code, and the page that it opens."""

import json
import re
import zlib
from html import escape
from random import Random

import pytest
from playwright.sync_api import expect

from moderator_app.games.shelf import GAMES
from moderator_app.pocket import card_link, card_screen
from moderator_app.refusal import Refusal
from moderator_app.text import LANGUAGES
from tests.browser.room import axe_violations, peek
from tests.cast import NAMES
from tests.pocket.host import PATH
from tests.web.phone import Phone, start_table

MARKUP = "<img src=x onerror=alert(1)>"


def opened(digits):
    padded = int(digits).to_bytes(card_link.MAX_BYTES)
    return json.loads(zlib.decompress(padded[-2 - int.from_bytes(padded[-2:]) : -2]))


def link_of(*face):
    packed = zlib.compress(json.dumps(face).encode())
    return card_link.fragment(packed, len(packed), "seed")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", [game for game in GAMES if GAMES[game].has_cards])
def test_links_are_of_one_size_and_hold_what_the_passed_phone_shows(pocket, monkeypatch, game, language):
    monkeypatch.setattr(card_screen, "_qr_svg", lambda link: link)
    leader = start_table(pocket, NAMES, game, language=language).send("deal")
    links = []
    for name in NAMES:
        source = leader.open(leader.table).tap(name).page.select_one("[data-qr]")["data-source"]
        assert leader.role is None
        links.append(leader.get(source).text.partition("#")[2])
    assert {len(link) for link in links} == {len(str(256**card_link.USUAL_BYTES))}
    assert len({link[:8] for link in links}) == len({link[-12:] for link in links}) == len(NAMES)

    leader.open(leader.table).send("pass", "lock:all", pin="1234")
    assert leader.get(source).status_code == 403
    for name, link in zip(NAMES, links, strict=True):
        face = leader.send("passing", "open").page.select_one("[data-role]")
        lang, holder, _colours, role, emblem, lines = opened(link)
        assert (lang, holder, role, emblem[:7]) == (language, name, face["data-role"], "<symbol")
        assert " ".join(words for _kind, words in lines).split() == face.get_text(" ").split()
        leader.send("passing", "next")


def test_there_is_no_card_before_the_deal(pocket):
    leader = start_table(pocket, NAMES)
    assert Phone(pocket).open(f"{leader.table}/card/1").status == 404


def test_one_long_card_enlarges_the_others_until_none_could_be_scanned():
    long = Random(1).randbytes(900)
    assert len(card_link.fragment(b"short", len(long), "a")) == len(card_link.fragment(long, len(long), "b"))
    with pytest.raises(Refusal):
        card_link.fragment(b"short", card_link.MAX_BYTES, "a")


def test_a_users_words_come_through_as_typed():
    face = card_link.Face("en", "Ada", [])
    card_link.read_face(f'<p>no</p><div data-role="own"><h2>{escape(MARKUP)}</h2></div><p>no</p>', face)
    assert face.lines == [("title", MARKUP)]


def test_the_page_is_small_keeps_its_card_and_trusts_no_link(browser, host, folder):
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        page = context.new_page()
        emblem = "<symbol onload='alert(1)'><script>alert(1)</script><image href='/seen'/></symbol>"
        forged = link_of("constructor", MARKUP, ["url(/seen)"], MARKUP, emblem, [["script", MARKUP]])
        page.goto(f"{host.url}card.html#{forged}")
        assert peek(page) == (MARKUP, MARKUP)
        expect(page.locator("#name")).to_have_text(MARKUP)
        assert all(path.startswith(PATH) for path in host.asked)
        assert sum((folder / path.removeprefix(PATH)).stat().st_size for path in set(host.asked)) <= 30_000

        page.goto(f"{host.url}card.html#{link_of('ru', 'Аня', ['102030'], 'seer', '', [['title', 'Ясно']])}")
        expect(page.locator("[data-hold]")).to_have_css("background-color", "rgb(16, 32, 48)")
        page.reload()
        assert (peek(page), page.url) == (("seer", "Ясно"), f"{host.url}card.html")
        assert re.search("[а-я]", page.locator("[data-hold]").inner_text())
        assert axe_violations(page) == []

        for broken in (forged[:-9], "abc", link_of(1, 2)):
            page.goto(f"{host.url}card.html#{broken}")
            expect(page.locator("#missing")).to_contain_text("no card here")
            expect(page.locator("[data-card]")).to_be_hidden()
