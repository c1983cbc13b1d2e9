"""What counts as a name. Every form and file that takes one comes through here."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from moderator_app.refusal import Refusal
from moderator_app.text import _

MAX_NAME = 40
# Normalizing a run of combining marks takes quadratic time: a minute for one full request.
_AT_A_TIME = 200
_BLANK = _("A name cannot be blank.")

# The joiners (U+200C, U+200D) stay: Persian spelling and emoji need them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\u115f\u1160\u2800\u3164\uffa0\ufeff\ud800-\udfff]"
)
_JOINERS = re.compile("[\u200c\u200d\ufe0e\ufe0f]")
# Draw nothing of their own. The tags after a black flag stay: they say whose flag it is.
_IGNORABLE = re.compile(
    "(\U0001f3f4[\U000e0020-\U000e007f]+)|[\u034f\u0640\u17b4\u17b5\u180b-\u180f\u206a-\u206f\ufe00-\ufe0f"
    "\ufff0-\ufffc\U0001bca0-\U0001bca3\U0001d159\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# What different keyboards give for one sign. Applied before NFKC, which takes some of these apart.
_SIGNS = str.maketrans(
    dict.fromkeys("’‘‛‚ʼʻʹʽʾʿ`´′‵＇｀ꞌꞋ׳՚", "'")
    | dict.fromkeys("“”„‟«»″״", '"')
    | dict.fromkeys("‐‑‒–—―−﹘﹣־", "-")
)
# Cyrillic and Greek letters that pass for Latin ones, and the Persian forms of two Arabic letters.
_LETTERS = str.maketrans("аеёіјкморстухѕοیک", "aeeijkmopctyxsoيك")


def visible(typed: str) -> str:
    text = _INVISIBLE.sub("", typed)
    pieces = (text[start : start + _AT_A_TIME] for start in range(0, len(text), _AT_A_TIME))
    return "".join(unicodedata.normalize("NFC", piece) for piece in pieces)


def name_key(name: str) -> str:
    """Equal for names that people at a table could not tell apart."""
    shown = _IGNORABLE.sub(r"\1", _INVISIBLE.sub("", name[:_AT_A_TIME]))
    return stored_key(shown.translate(_SIGNS)).translate(_LETTERS)


def stored_key(name: str) -> str:
    """Tells apart the names in a log, a record or a board file. It must never come to join more of them."""
    folded = unicodedata.normalize("NFKC", _JOINERS.sub("", name[:_AT_A_TIME])).casefold()
    return "".join(folded.split())


def clean_name(typed: str) -> str:
    """A name that somebody has just typed."""
    name = stored_name(typed)
    if is_blank(name):
        raise Refusal(_BLANK)
    return name


def stored_name(written: str) -> str:
    """A name from a log, a record or a board file, which may be older than the rules of `clean_name`."""
    name = " ".join(visible(written).split())
    if not stored_key(name):
        raise Refusal(_BLANK)
    if len(name) > MAX_NAME:
        raise Refusal(
            _(
                "“{start}…” is too long: a name has at most {limit} characters.",
                start=name[:16],
                limit=MAX_NAME,
            )
        )
    return name


def stored_names(written: Iterable[str]) -> list[str]:
    """The players of a log or a record."""
    names = [stored_name(name) for name in written]
    _refuse_repeats(names, (), stored_key)
    return names


def is_blank(name: str) -> bool:
    return all(unicodedata.category(sign) in ("Mn", "Me", "Cf") for sign in name_key(name))


def refuse_namesakes(names: Iterable[str], seated: Iterable[str] = ()) -> None:
    """Those who are `seated` already are not compared with each other."""
    _refuse_repeats(names, seated, name_key)


def _refuse_repeats(names: Iterable[str], seated: Iterable[str], key_of: Callable[[str], str]) -> None:
    seen = {key_of(name): name for name in seated}
    for name in names:
        key = key_of(name)
        if key in seen:
            raise Refusal(_("Two players are called {name}. Add an initial to one of them.", name=seen[key]))
        seen[key] = name
