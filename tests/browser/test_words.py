"""No ordinary word is split and no label is cut off, on any screen of a small phone."""

import pytest

from tests.browser import test_betrayal, test_doctor_lucky
from tests.browser.layout import WIDE_NAMES, broken_on_small_phones, broken_words, restored
from tests.browser.tour import TOURS, led_game, public_pages

# Each with its number of players. test_accessible.py checks the words of TOURS in English.
WALKS = {f"{tour.__name__}-ru-RU": (tour, 9, "ru-RU") for tour in TOURS} | {
    f"{game}-{locale}": (tour, players, locale)
    for game, tour, players in (
        ("betrayal", test_betrayal.tour, 4),
        ("doctor_lucky", test_doctor_lucky.tour, 7),
    )
    for locale in WIDE_NAMES
}
WALKS |= {f"{tour.__name__}-de-DE": (tour, 9, "de-DE") for tour in (public_pages, led_game)}
NAMES = WIDE_NAMES | {"de-DE": WIDE_NAMES["en-GB"]}


@pytest.mark.parametrize("walk", WALKS)
def test_words_stay_whole_on_every_screen(room, walk):
    tour, players, locale = WALKS[walk]
    phone = {"locale": locale, "width": 360, "height": 640, "reduced_motion": "reduce"}
    faults = []
    for screen, page in tour(room, NAMES[locale][:players], **phone):
        with restored(page) as change:
            faults += [f"{screen}: {fault}" for fault in broken_on_small_phones(page, change)]
    assert not faults, "\n".join(faults)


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
