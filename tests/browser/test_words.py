"""No ordinary word is split and no label is cut off, on any screen of a small phone."""

from collections import defaultdict

import pytest

from tests.browser import test_betrayal, test_doctor_lucky
from tests.browser.layout import FONTS, broken_words, in_font, restored
from tests.browser.tour import TOURS

NAMES = {
    "en-GB": "Maximilian, Christopher, Wilhelmina, Alexandra, Mohammed, Anne-Marie, Bartholomew, Jo, Ben K",
    "ru-RU": "Александра, Константин, Владислав, Маргарита, Всеволод, Анна-Мария, Святослав, Ян, Дима К",
}
# Each with its number of players.
WALKS = {tour.__name__: (tour, 9) for tour in TOURS} | {
    "betrayal": (test_betrayal.tour, 4),
    "doctor_lucky": (test_doctor_lucky.tour, 7),
}


@pytest.mark.parametrize("locale", NAMES)
@pytest.mark.parametrize("walk", WALKS)
def test_words_stay_whole_on_every_screen(room, walk, locale):
    tour, players = WALKS[walk]
    names = NAMES[locale].split(", ")[:players]
    faults = defaultdict(list)
    for screen, page in tour(room, names, locale=locale, width=360, height=640, reduced_motion="reduce"):
        with restored(page) as change:
            for width in (320, 360):
                for font in FONTS:
                    change(width, 640, in_font(font))
                    for fault in broken_words(page):
                        faults[f"{screen}: {fault}"].append(f"{width} {font}")
    assert not faults, "\n".join(f"{fault} at {', '.join(where)}" for fault, where in faults.items())


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("overflow-wrap: anywhere", "“Administrator” is split"),
        ("overflow: hidden; white-space: nowrap; text-overflow: ellipsis", "“Administrator” is cut off"),
        (
            "overflow: hidden; display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 1",
            "“on”",
        ),
        ("overflow: auto", None),
    ],
)
def test_the_check_sees_each_kind_of_fault(browser, style, fault):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(f'<p id="label" style="width: 3em; {style}">Administrator on duty</p>')
        found = " ".join(broken_words(page))
    assert fault in found if fault else not found
