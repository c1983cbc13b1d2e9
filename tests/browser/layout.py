"""Looks at one screen under several conditions, which costs far less than walking to it again."""

from collections import defaultdict
from contextlib import contextmanager
from itertools import product
from pathlib import Path

_WORDS = Path(__file__).with_name("words.js").read_text(encoding="utf-8").partition("export default")[2]
# A constructed sheet, since the CSP allows no style element. Labels are fitted again at "resize".
_RESTYLE = """(css) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [sheet];
    dispatchEvent(new Event("resize"));
}"""
DOUBLE_TEXT = "html { font-size: 200% !important }"
# Android's, and a wider one.
FONTS = ("Roboto", "Noto Sans")
_WIDE_NAMES = {
    "en-GB": "Maximilian, Christopher, Wilhelmina, Alexandra, Mohammed, Anne-Marie, Bartholomew, Jo, Ben",
    "ru-RU": "Александра, Константин, Владислав, Маргарита, Всеволод, Анна-Мария, Святослав, Ян, Дима",
}
WIDE_NAMES = {locale: names.split(", ") for locale, names in _WIDE_NAMES.items()}


@contextmanager
def restored(page):
    """Yields a function that sets the page's extra CSS and, unless it is a TV, its size."""
    size = page.viewport_size
    tv = size["width"] >= 900

    def change(width, height, css=""):
        if not tv and page.viewport_size != {"width": width, "height": height}:
            page.set_viewport_size({"width": width, "height": height})
        page.evaluate(_RESTYLE, css)

    yield change
    change(**size)


def broken_words(page):
    return page.evaluate(_WORDS)


def broken_on_small_phones(page, change):
    """`change` comes from `restored`."""
    faults = defaultdict(list)
    for width, font in product((320, 360), FONTS):
        change(width, 640, f':root {{ --sans: "{font}" !important }}')
        for fault in broken_words(page):
            faults[fault].append(f"{width} px in {font}")
    return [f"{fault} at {', '.join(where)}" for fault, where in faults.items()]
