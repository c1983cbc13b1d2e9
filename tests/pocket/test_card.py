"""The link behind a player's QR code, and the page that it opens."""

import json
import re
import zlib
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from playwright.sync_api import expect

from moderator_app.config import ROOT
from moderator_app.games.faces import Design, Face
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.house_rules import CHOICES
from moderator_app.games.hidden_roles.sets import SETS
from moderator_app.games.hidden_roles.sets.catalogue import offered
from moderator_app.games.hidden_roles.story.faces import face_of
from moderator_app.games.hidden_roles.story.wording import goal
from moderator_app.pocket import card_link, card_screen
from moderator_app.pocket.card_book import whole_book
from moderator_app.pocket.card_link import Deal
from moderator_app.refusal import Refusal
from moderator_app.text import speaking
from tests.browser.room import axe_violations, peek
from tests.cast import NAMES
from tests.pocket.host import PATH
from tests.web.phone import Phone, start_table

MARKUP = "<img src=x onerror=alert(1)>"
DEAL = Deal("werewolf", "BCD", 29_453_000)
LONGEST_ADDRESS = "https://a-rather-long-name-indeed.github.io/moderator/card.html#"


def opened(digits):
    padded = int(digits).to_bytes(card_link.MAX_BYTES)
    card = padded[-2 - int.from_bytes(padded[-2:]) : -2]
    return json.loads(card if card.startswith(b"[") else zlib.decompress(card))


def link_of(*card):
    packed = zlib.compress(json.dumps(card).encode())
    return card_link.fragment(packed, len(packed), "seed")


def links_at(leader, names):
    sources = (leader.open(leader.table).tap(name).page.select_one("[data-qr]")["src"] for name in names)
    return {source: leader.get(source).text.partition("#")[2] for source in sources}


@pytest.fixture(autouse=True)
def links_for_codes(monkeypatch):
    drawn = card_screen._qr_svg
    monkeypatch.setattr(card_screen, "_qr_svg", lambda link: link)
    return drawn


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("game", SETS)
def test_links_are_of_one_size_and_name_what_the_passed_phone_shows(pocket, game, language):
    leader = start_table(pocket, NAMES, game, language=language).send("deal")
    links = links_at(leader, NAMES)
    assert leader.role is None
    assert {len(link) for link in links.values()} == {len(str(256**card_link.USUAL_BYTES))}
    assert len({link[:8] for link in links.values()}) == len(NAMES)
    with speaking(language):
        book = whole_book()

    leader.open(leader.table).send("pass", "lock:all", pin="1234")
    for name, (source, link) in zip(NAMES, links.items(), strict=True):
        assert leader.get(source).status_code == 403
        face = leader.send("passing", "open").page.select_one("[data-role]")
        lang, _minute, _mark, holder, design, *lines = opened(link)
        of_game, role, emblem, *words = book["designs"][design]
        assert (lang, holder, of_game, role) == (language, name, game, face["data-role"])
        assert emblem in book["emblems"]
        assert (
            " ".join(words + [book["lines"][key][0] for key in lines]).split() == face.get_text(" ").split()
        )
        leader.send("passing", "next")


@pytest.mark.parametrize("game", SETS)
def test_every_built_in_role_fits_a_code_of_45_modules_with_the_longest_name(game, links_for_codes):
    role_set, deal, sizes = SETS[game], replace(DEAL, game=game), set()
    for role, ending in product(offered(role_set).values(), CHOICES["ending"]):
        deck = Deck.of(role_set, {role_set.pack_role: 1, role_set.filler: 3, role: 1}.items())
        rules = replace(role_set.usual_rules, ending=ending)
        faces = [face_of(each, goal(deck, rules, each), ()) for each in deck.roles.values()]
        with speaking("ru"):
            sizes.add(len(card_link.fragment(b"", deal.longest(["Ш" * 40, "W" * 40], faces), "seed")))
    (digits,) = sizes
    modules = int(re.search(r'viewBox="0 0 (\d+)', links_for_codes(LONGEST_ADDRESS + "9" * digits))[1])
    assert modules - 2 * 4 == 45


def test_no_two_entries_of_the_book_share_a_key():
    assert len(whole_book()["designs"]) == sum(len(offered(role_set)) for role_set in SETS.values())


def test_each_deal_has_its_own_mark_on_the_link_and_on_the_leaders_screen(pocket):
    leader, marks = start_table(pocket, NAMES), set()
    for _deal in range(3):
        (link,) = links_at(leader.open(leader.table).send("deal"), ["Ada"]).values()
        marks.add(mark := opened(link)[2])
        assert f"Deal {mark}" in leader.text
        assert f"Deal {mark}" in leader.open(leader.table).text
    assert len(marks) > 1


def test_there_is_no_card_before_the_deal(pocket):
    leader = start_table(pocket, NAMES)
    assert Phone(pocket).open(f"{leader.table}/card/1").status == 404


def test_one_long_card_enlarges_the_others_until_none_could_be_scanned():
    long = Random(1).randbytes(900)
    assert len(card_link.fragment(b"short", len(long), "a")) == len(card_link.fragment(long, len(long), "b"))
    with pytest.raises(Refusal):
        card_link.fragment(b"short", card_link.MAX_BYTES, "a")


def test_a_tables_own_words_come_through_as_typed():
    packed = DEAL.packed("Ada", Face(Design("seer", "seer", MARKUP, "Sees."), "Win.", ["Hush."]))
    card = opened(card_link.fragment(packed, len(packed), "seed"))
    assert card[4:] == [["werewolf", "seer", "seer", MARKUP, "Sees."], ["Win."], ["Hush."]]


@pytest.fixture
def player(browser):
    with browser.new_context(viewport={"width": 360, "height": 640}, timezone_id="UTC") as context:
        yield context.new_page()


def seers_link(mark):
    seer = offered(SETS["werewolf"])["seer"]
    with speaking("ru"):
        packed = replace(DEAL, mark=mark).packed("Аня", face_of(seer, "Цель", ()))
    return card_link.fragment(packed, len(packed), "seed")


def test_the_page_is_small_keeps_its_card_and_shows_its_deal_face_down(player, host, folder):
    player.goto(f"{host.url}card.html#{seers_link('BCD')}")
    expect(player.locator("[data-hold]")).to_have_css("background-color", "rgb(24, 27, 58)")
    player.reload()
    role, words = peek(player)
    assert (role, words.split("\n")[-1], player.url) == (
        "seer",
        "Никому не показывайте карту.",
        f"{host.url}card.html",
    )
    expect(player.locator("#deal")).to_have_text(re.compile("Раздача BCD · 31 дек.*11:20"))
    assert axe_violations(player) == []
    asked = [folder / path.removeprefix(PATH) for path in set(host.asked)]
    assert sum(len(zlib.compress(path.read_bytes())) for path in asked) <= 30_000
    assert not [path for path in host.asked if "seer" in path]

    expect(player.locator("#replaced")).to_be_hidden()
    newer = player.context.new_page()
    newer.goto(f"{host.url}card.html#{seers_link('XZW')}")
    expect(player.locator("#replaced")).to_be_visible()
    expect(newer.locator("#replaced")).to_be_hidden()


def test_a_card_that_came_only_with_a_reload_is_still_the_latest(player, host):
    player.route("**/*.json", lambda route: route.abort(), times=1)
    player.goto(f"{host.url}card.html#{seers_link('BCD')}")
    expect(player.locator("#missing")).to_have_attribute("data-word", "offline")
    player.reload()
    assert peek(player)[0] == "seer"
    expect(player.locator("#replaced")).to_be_hidden()


def test_a_link_of_release_430253e_still_opens(player, host):
    made = json.loads((ROOT / "tests/fixtures/release-430253e/card-link.json").read_text(encoding="utf-8"))
    player.goto(host.url + made["link"])
    role, words = peek(player)
    assert (role, words.split()) == (made["role"], made["words"])
    expect(player.locator("#name")).to_have_text(made["name"])
    expect(player.locator("[data-hold]")).to_have_css("background-color", "rgb(24, 27, 58)")
    assert player.locator("#face img").evaluate("image => image.decode().then(() => true)")


def test_the_page_trusts_no_link(player, host):
    emblem = "<symbol onload='alert(1)'><script>alert(1)</script><image href='/seen'/></symbol>"
    for forged in (
        link_of("constructor", MARKUP, ["url(/seen)"], MARKUP, emblem, [["title", MARKUP]]),
        link_of("constructor", 1, MARKUP, MARKUP, ["../seen", MARKUP, "constructor", MARKUP, ""], "toString"),
    ):
        player.goto("about:blank")
        player.goto(f"{host.url}card.html#{forged}")
        role, words = peek(player)
        assert (role, words.strip()) == (MARKUP, MARKUP)
        expect(player.locator("#name")).to_have_text(MARKUP)
    assert all(path.startswith(PATH) for path in host.asked)

    for broken in (forged[:-9], "abc", link_of(1, 2), link_of("en", 1, "BCD", "Ada", "gone")):
        player.goto(f"{host.url}card.html#{broken}")
        expect(player.locator("#missing")).to_contain_text("no card here")
        expect(player.locator("[data-card]")).to_be_hidden()
