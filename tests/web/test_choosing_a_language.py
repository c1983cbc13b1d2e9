"""Each phone has its own language, and what is read aloud has the table's."""

import pytest

from moderator_app.text import LANGUAGES
from tests.cast import NAMES
from tests.web.leading import personal_link, until
from tests.web.phone import Phone, start_table

NIGHTFALL = {"en": "Night falls.", "de": "Es wird Nacht.", "zh": "天黑请闭眼。"}


def said(phone):
    line = phone.page.select_one(".say p")
    return line["lang"], line.text


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ("es-MX,es;q=0.9,en;q=0.8", "es"),
        ("de-AT", "de"),
        ("zh-CN", "zh"),
        ("zh-TW", "zh"),
        ("zh-Hant-HK", "zh"),
        ("fr, de;q=0.5", "de"),
        ("dez", "en"),
    ],
)
def test_the_browser_picks_the_default(app, asked, code):
    assert Phone(app, asked).open("/").page.html["lang"] == code


def test_the_picker_has_each_language_under_its_own_name_and_comes_back(app):
    leader = start_table(app, NAMES)
    menu = f"{leader.table}/menu"
    links = {link.text: link["href"] for link in leader.open(menu).page.select("#languages a")}
    assert list(links) == list(LANGUAGES.values())
    assert leader.get(links["Deutsch"]).location == menu
    assert "Menü" in leader.open(menu).page.h1.text


@pytest.mark.parametrize("code", ["de", "zh"])
def test_the_leader_can_read_aloud_in_another_language(app, code):
    leader = until(start_table(app, NAMES), "meet").send("aloud", f"aloud:{code}")
    language, line = said(leader)
    assert (language, line.startswith(NIGHTFALL[code])) == (code, True)
    assert leader.button("Next")


def test_a_new_leader_reads_in_the_tables_language(app):
    host = until(start_table(app, NAMES), "meet")
    table, link = host.table, personal_link(host, "")
    leader = Phone(app, "de").open(link).tap("Leitung übernehmen").open(table)
    language, line = said(leader)
    assert (language, line.startswith(NIGHTFALL["en"])) == ("en", True)
    assert leader.button("Weiter")
