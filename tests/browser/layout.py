"""Looks at one screen under several conditions, which costs far less than walking to it again."""

from contextlib import contextmanager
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


def in_font(font):
    return f':root {{ --sans: "{font}" !important }}'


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
