"""Words that are chosen now and translated later, so one view serves phones in any language."""

import gettext
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from pathlib import Path

CATALOGS = Path(__file__).parent / "locale"
# Spanish says "Ana e Inés", which no list pattern covers.
_Y_BEFORE_I = re.compile(r"^ y(?= h?[ií](?![aeou]))", re.IGNORECASE)


def _own_name(catalog: Path) -> str:
    """A catalog's first line is a comment with its language's name."""
    with catalog.open(encoding="utf-8") as lines:
        return lines.readline().strip("# \n")


LANGUAGES = {"en": "English"} | {path.stem: _own_name(path) for path in sorted(CATALOGS.glob("*.po"))}

language: ContextVar[str] = ContextVar("language", default="en")


@dataclass(frozen=True, slots=True)
class Text:
    """A message and its values. `str()` words it in the current language."""

    message: str
    values: Mapping[str, object]
    plural: str | None = None
    count: int = 0

    def __str__(self) -> str:
        if self.plural is None:
            return translate(self.message, **self.values)
        wording = _translations(language.get()).ngettext(self.message, self.plural, self.count)
        return _fill(wording, {"n": self.count, **self.values})


def _(message: str, /, **values: object) -> Text:
    """Values fill `{name}` gaps. A tuple or list reads as "a, b and c"."""
    return Text(message, values)


def ngettext(message: str, plural: str, count: int, /, **values: object) -> Text:
    """Like `_`, with the count in `{n}`."""
    return Text(message, values, plural, count)


def translate(message: str, /, **values: object) -> str:
    wording = _translations(language.get()).gettext(message)
    return _fill(wording, values) if values else wording


def listed(items: tuple[object, ...] | list[object]) -> str:
    if len(items) < 2:
        return joined(items)
    end = _habit("{0} and {1}").format("", isolated(items[-1]))
    return joined(items[:-1]) + _Y_BEFORE_I.sub(" e", end)


def joined(items: Iterable[object]) -> str:
    return comma().join(str(isolated(item)) for item in items)


def comma() -> str:
    return _habit("{0}, {1}").format("", "")


def full_stop() -> str:
    return str(_("{words}.", words=""))


def run_on(sentences: Iterable[object]) -> str:
    """Chinese puts no space between them."""
    return str(_("{first} {second}", first="", second="")).join(map(str, sentences))


def number(value: float) -> str:
    return f"{value:g}".replace("-", "−").replace(".", _habit("."))


def isolated(value: object) -> object:
    """Fences off right-to-left text, or two such names would swap places in a sentence."""
    if not isinstance(value, str) or value.isascii() or "\u2068" in value:
        return value
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in value)
    return f"\u2068{value}\u2069" if right_to_left else value


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = language.set(code)
    try:
        yield
    finally:
        language.reset(token)


def _fill(wording: str, values: Mapping[str, object]) -> str:
    words = {key: listed(v) if isinstance(v, tuple | list) else isolated(v) for key, v in values.items()}
    for key, word in words.items():
        # An initial's full stop ends the sentence too.
        if isinstance(word, str) and word.endswith("."):
            wording = wording.replace(f"{{{key}}}.", f"{{{key}}}")
    return wording.format_map(words)


def _habit(english: str) -> str:
    return _translations(language.get()).pgettext("locale", english)


@cache
def _translations(code: str) -> gettext.NullTranslations:
    """Compiled on first use: no .mo file can go stale, and an English server never loads Babel."""
    if code == "en":
        return gettext.NullTranslations()
    # The pocket edition ships its catalogs compiled, and no Babel.
    if (shipped := CATALOGS / f"{code}.mo").exists():
        return gettext.GNUTranslations(BytesIO(shipped.read_bytes()))
    from moderator_app.catalogs import compiled

    return gettext.GNUTranslations(BytesIO(compiled(CATALOGS / f"{code}.po")))
