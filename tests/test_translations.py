"""Every marked string is in every catalog. A failure prints the missing ones, ready to paste."""

import re
from functools import cache
from io import BytesIO
from string import Formatter

import pytest
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from moderator_app.config import ROOT
from moderator_app.text import CATALOGS, LANGUAGES, _, ngettext, speaking

TRANSLATED = [code for code in LANGUAGES if code != "en"]
SOURCES = {"moderator_app": ("**.py", "python"), "templates": ("**.html", "jinja2")}


@cache
def marked():
    """Each message, with the first file that uses it."""
    found = {}
    for folder, method in SOURCES.items():
        options = {method[0]: {"silent": "false"}}
        for path, _line, message, *_rest in extract_from_dir(ROOT / folder, [method], options):
            found.setdefault(message, path)
    return found


@cache
def catalog(code):
    return read_po(BytesIO((CATALOGS / f"{code}.po").read_bytes()))


def messages(code):
    return [message for message in catalog(code) if message.id]


def forms(text):
    return text if isinstance(text, tuple) else (text,)


def gaps(text):
    return {name for _before, name, _spec, _conversion in Formatter().parse(text) if name}


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_string_is_untranslated(code):
    done = {message.id for message in messages(code) if all(forms(message.string)) and not message.fuzzy}
    missing = Catalog(code)
    for message in marked():
        if message not in done:
            missing.add(message)
    entries = BytesIO()
    write_po(entries, missing, omit_header=True, width=0)
    if len(missing):
        pytest.fail(f"Add to locale/{code}.po:\n\n{entries.getvalue().decode()}", pytrace=False)


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalog_holds_no_string_that_is_gone(code):
    assert [message.id for message in messages(code) if message.id not in marked()] == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_translations_keep_their_gaps_and_have_every_plural(code):
    for message in messages(code):
        wanted = catalog(code).num_plurals if message.pluralizable else 1
        assert len(forms(message.string)) == wanted, message.id
        assert all(gaps(form) == gaps(forms(message.id)[-1]) for form in forms(message.string)), message.id


def test_templates_hold_no_unmarked_words():
    attribute_blocks = r"\{% block (?:theme|layout|step|screen) %\}.*?\{% endblock %\}"
    class_macros = r"\{% macro \w+_class\(.*?endmacro %\}"
    for path in (ROOT / "templates").rglob("*.html"):
        source = re.sub(
            rf"(?s){attribute_blocks}|{class_macros}|\{{[{{%#].*?[}}%#]\}}",
            "",
            path.read_text(encoding="utf-8"),
        )
        spoken = re.findall(r'(?:aria-label|placeholder|alt|title)="([^"]*)"', source)
        text = re.sub(r"(?s)<(pre|code)\b.*?</\1>|<[^>]*>|&\w+;", " ", source)
        words = set(re.findall(r"[A-Za-z]{2,}", " ".join([text, *spoken])))
        # A card's back is the same in every language, so that a reprinted card matches its deck.
        on_backs = {"Bugfix"} if path.name == "cards.html" else set()
        assert words <= {"Moderator", "QR", "UTC"} | on_backs, path


@pytest.mark.parametrize(
    ("count", "wording"), [(1, "1 игрок"), (3, "3 игрока"), (11, "11 игроков"), (21, "21 игрок")]
)
def test_russian_plurals(count, wording):
    with speaking("ru"):
        assert str(ngettext("{n} player", "{n} players", count)) == wording


def test_names_are_listed_in_the_language_of_the_sentence():
    with speaking("ru"):
        assert str(_("Also a Bug: {names}", names=["Аня", "Ben", "{x}"])).endswith("Аня, Ben и {x}")


def test_a_name_that_ends_in_a_full_stop_ends_its_sentence_once():
    assert (
        str(_("Not looked yet: {names}.", names=["Ada K.", "Ben O."])) == "Not looked yet: Ada K. and Ben O."
    )
