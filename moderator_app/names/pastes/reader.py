"""Tells a paste's shape, reads it, and doubts the result."""

import re
from dataclasses import replace
from itertools import pairwise

from moderator_app.names import MAX_NAME, is_blank, name_key, visible
from moderator_app.names.pastes.chats import read_chat
from moderator_app.names.pastes.lists import read_lines
from moderator_app.names.pastes.markup import without_html
from moderator_app.names.pastes.pieces import SMILEY, bare
from moderator_app.names.pastes.reading import Reading
from moderator_app.names.pastes.sheets import read_sheet
from moderator_app.names.pastes.words import PARTICLES, has_common_word

# Enough for two columns of a full table. The rest of a long text is rarely names.
_MOST_OTHERS = 80

# The digits and signs of a Chinese keyboard. Its colon brings its own space.
_HALF_WIDTH = str.maketrans("０１２３４５６７８９．（）＃＋", "0123456789.()#+") | {ord("："): ": "}
_FILLER = re.compile(r"[\s,;=_|:-]*|```\w*\s*")
_SPACES = re.compile(r"[^\S\t]+")
_ARRAY = re.compile(r"\[(['\"].*['\"])\]")
_NUMBERS = re.compile(r"\d\d?(?:[\s,]+\d\d?)*")
_LAST_EMOJI = re.compile("[ \u2600-\u27bf\u200d\ufe0f\U0001f300-\U0001faff]{1,20}$")
_ONE_PIECE = re.compile(r"[^\W\d][\w .'’-]*")


def read_paste(typed: str, column: int | None, adding: bool) -> Reading:
    text = visible(without_html(typed)).translate(_HALF_WIDTH)
    lines = [_SPACES.sub(" ", line) for line in text.splitlines()]
    lines = [line for line in lines if not (_FILLER.fullmatch(line) or is_blank(line.strip()))]
    if not lines:
        return Reading()
    if len(lines) == 1 and (array := _ARRAY.fullmatch(lines[0].strip())):
        lines = [array[1]]
    reading = read_chat(lines) or read_sheet(lines, column) or read_lines(lines)
    if len(lines) == 1 and len(reading.names) < 2 and _ONE_PIECE.fullmatch(line := lines[0].strip()):
        reading = _alone(line, reading, longest=3 if adding else 2)
    elif reading.others and _NUMBERS.fullmatch(" ".join(lines).strip()):
        reading = Reading(reading.others)  # players who go by numbers
    return _tidied(_doubted(reading))


def _alone(line: str, reading: Reading, longest: int) -> Reading:
    """A line with no separator is one name as typed, or else names with only spaces between them."""
    words = line.split()
    full = [word for word in words if len(word.rstrip(".")) > 1 and word not in PARTICLES - {"ben", "al"}]
    if len(words) <= 2 and bare(line) == line and not reading.names:
        return Reading([line])
    if len(full) <= longest and not has_common_word(line):
        return Reading([line])
    if len(full) <= longest:
        return reading
    spaced = read_lines([word.rstrip(".") for word in words])
    return Reading(spaced.names, [*spaced.others, line], sure=False)


def _doubted(reading: Reading) -> Reading:
    """Catches what looks like a name on its own, but not among the rest."""
    names = reading.names
    if len(names) > 1 and all(len(name.split()) > 3 for name in names):
        return replace(reading, others=[*reading.others, *" ".join(names).split()], sure=False)
    if _opens_with_a_heading(names):
        reading = replace(reading, sure=False)
    # A call's list has initials where a picture is missing.
    initials = [a for a, b in pairwise(names) if len(a) > 1 and a == "".join(word[0] for word in b.split())]
    if initials:
        kept = [name for name in names if name not in initials]
        return replace(reading, names=kept, others=reading.others + initials, sure=False)
    return reading


def _opens_with_a_heading(names: list[str]) -> bool:
    """In a language that `words.py` lacks, a heading shows only by being unlike the names below it."""
    if len(names) < 4 or " " in names[0] or len(names[0]) < 4:
        return False
    first, *rest = names
    return all(" " in name for name in rest) or (first.isupper() and not any(map(str.isupper, rest)))


def _tidied(reading: Reading) -> Reading:
    names = [name for name in reading.names if not is_blank(name)]
    if reading.sure and names:
        return replace(reading, names=names, others=[])
    # Under review, a smiley is offered with its name and without. It stays where it tells two apart.
    plain = [_LAST_EMOJI.sub("", SMILEY.sub("", name)).strip() or name for name in names]
    plain = [each if plain.count(each) == 1 else name for each, name in zip(plain, names, strict=True)]
    taken = set(map(name_key, plain))
    others: dict[str, str] = {}
    for other in (" ".join(other.split()) for other in [*names, *reading.others]):
        if len(other) <= MAX_NAME and not is_blank(other) and name_key(other) not in taken:
            others.setdefault(name_key(other), other)
    return replace(reading, names=plain, others=list(others.values())[:_MOST_OTHERS], sure=False)
