"""Judges one piece of a paste: plainly a name, perhaps one, or none."""

import re
from itertools import groupby, takewhile

from moderator_app.names import MAX_NAME
from moderator_app.names.pastes.reading import Reading
from moderator_app.names.pastes.words import (
    PARTICLES,
    REMARKS,
    has_common_word,
    is_common,
    says_absent,
    words_in,
)

ADDRESS = re.compile(r"(?:mailto:)?(?<![\w.+-])(\w[\w.+'’-]{0,63})@[\w-]+(?:\.[\w-]+)+")
BRACKETED_ADDRESS = re.compile(rf"[<(\[] ?{ADDRESS.pattern} ?[>)\]]")
# What is left of an address line: brackets that held an address, one that lost its twin, an office's address.
_LEFT_OF_ADDRESS = re.compile(r"<[^\s<>@]{1,64}@[^\s<>@]{1,64}>|\(\s*\)|\[\s*\]|<(?!3)|>")
# A sign that somebody is coming.
_TICKS = re.compile("(?:[ ✅✔☑✓👍➕][\ufe0f\U0001f3fb-\U0001f3ff]?){1,9}$")
_MARKUP = re.compile(r"[<>{}=|\\^]|\*\*|__|^[(\[]|[(\[],|\s[)\]]|&#?\w+;|^[\"“«][^\"”»]*$|^[^\"“«„]*[\"”»]$")
SMILEY = re.compile(r"(?<=\s)(?:<3+|[:;=]-?[()DPp]{1,9}|\(-?[:;]|:[\w+-]{1,30}:)(?=[\s,]|$)")
_REMARK = re.compile(r"\(([^()]{1,40})\)$|\s[-–—] ([\w-]{1,12})$")
_QUOTES = ('""', "''", "“”", "«»", "‘’", "**", "__")
_LINK = re.compile(r"://|^www\.")
_PHONE = re.compile(r"\+\d[\d ()-]{7,20}")
_FIGURES = re.compile(r"[\d\s.,:;/+()#%?!*_<>\[\]–—-]*")
_SEAT = re.compile(r"(?:guest|player|seat|гость|игрок|место) #?(?:\d{1,2}|\w)", re.IGNORECASE)
# Marks of a sentence, a time, a date or a sum, which a name does not have.
_PROSE = re.compile(r"[?:;]|\s[-–—+=/>→]+\s|\w[/+][^\W\d]|(?<!\d)\+ ?\d|\d[./]\d|\b\d{4}|\(\d+\)|[❌✖🚫👎❓]")
_BRACKETS = re.compile(r"[()\[\]]")
_EPITHET = re.compile(r" \(\w{1,20}\)$|['’]s \w{1,20}$")
_TOKEN = re.compile(r"[^\s/+,;:!?()\[\]]+|\S")
_MOST_WORDS = 4


def bare(piece: str) -> str:
    """The name without its quotes, address or calendar remark. An address alone gives its first half."""
    address = ADDRESS.search(piece)
    name = ADDRESS.sub("", BRACKETED_ADDRESS.sub("", piece))
    if "@" in piece:
        name = _LEFT_OF_ADDRESS.sub(" ", name)
    name = (_TICKS.sub("", name) or name).strip()
    if (remark := _REMARK.search(name)) and (said := words_in(remark[0])) and REMARKS.issuperset(said):
        name = name[: remark.start()].strip()
    name = name.removeprefix("@")
    if len(name) > 2 and name[0] + name[-1] in _QUOTES:
        name = name[1:-1].strip("*_ ")
    return " ".join(name.split()) or (address[1] if address else "")


def is_plain(name: str) -> bool:
    """Whether it has the shape of a name and of nothing else."""
    if _SEAT.fullmatch(name):
        return True
    text = SMILEY.sub("", name)
    if _FIGURES.fullmatch(text) or _PROSE.search(text) or _MARKUP.search(text) or has_common_word(text):
        return False
    if "".join(_BRACKETS.findall(text)) not in ("", "()", "[]") or name.endswith(":"):
        return False
    # "Tom (tall)" and "Tom's friend" tell one Tom from another.
    text = _EPITHET.sub("", text)
    words = [word for word in text.split() if words_in(word) and word not in PARTICLES]
    if words and len(words[-1].rstrip(".")) == 1:
        words.pop()  # an initial, in either case
    return len(words) <= _MOST_WORDS and len({word.islower() for word in words}) < 2


def judge(piece: str) -> Reading:
    name = bare(piece)
    if not name:
        return Reading()
    if is_plain(name) and ";" not in name:
        return Reading([name])
    if _PHONE.fullmatch(name):
        return Reading([name], sure=False)
    if _FIGURES.fullmatch(name) or _LINK.search(name):
        return Reading(others=[name] if name.isdigit() and len(name) < 5 else [], sure=False)
    if is_plain(inside := name.strip('<>{}()[]=|*_"“”«» ')):
        return Reading([inside], [name], sure=False)
    if is_common(name):
        return Reading(others=[] if " " in name else [name], sure=False)
    return _guess(name)


def _guess(text: str) -> Reading:
    """Finds the name in "Bob +1" or "Cy is late". The whole stays on offer."""
    tokens = _TOKEN.findall(SMILEY.sub("", text))
    inside = mentioned(text)
    if len(inside) > 1 and re.split(r" ?[/+] ?", text) == inside:
        return Reading(inside, [text], sure=False)
    if not (has_common_word(text) or _PROSE.search(text) or _BRACKETS.search(text)) and len(text) <= MAX_NAME:
        return Reading([text], inside + [token for token in tokens if _is_capitalised(token)], sure=False)
    opening = " ".join(takewhile(lambda token: words_in(token) and not has_common_word(token), tokens))
    name = inside[0] if inside and text.startswith(inside[0]) else opening
    if is_plain(name) and len(name) <= MAX_NAME and not says_absent(text) and "❌" not in text:
        return Reading([name], [*inside, text], sure=False)
    return Reading(others=[name, *inside, text], sure=False)


def _is_capitalised(token: str) -> bool:
    return token[0].isalpha() and not token[0].islower() and not has_common_word(token)


def mentioned(text: str) -> list[str]:
    """What could be names inside a sentence."""
    tokens = [token.strip('@."“”«»*') or "." for token in _TOKEN.findall(SMILEY.sub("", text))]
    runs = (" ".join(run) for named, run in groupby(tokens, _is_capitalised) if named)
    return [run for run in runs if len(run) > 1]
