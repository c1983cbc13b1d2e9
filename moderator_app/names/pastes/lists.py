"""Names one to a line or in a run, with their bullets, numbers and headings."""

import re

from moderator_app.names.pastes.pieces import (
    ADDRESS,
    BRACKETED_ADDRESS,
    SMILEY,
    bare,
    is_plain,
    judge,
    mentioned,
)
from moderator_app.names.pastes.reading import Reading, joined
from moderator_app.names.pastes.words import (
    has_common_word,
    is_common,
    names_an_occasion,
    says_absent,
    says_present,
)

_MARKER = re.compile(
    r"^(?:[-*+–—>]\s+|[-–—](?=[^\W\d])|[•·▪◦‣●○☐☑✓✔✅]\ufe0f?\s*|\[[ xX]?\]\s*|\d\ufe0f?\u20e3\s*"
    r"|[a-zа-я]\)\s+|[①-⑳]\s*|[#(]?\d{1,2}(?:[.)、。](?!\d)\s*|号\s*|\s*[-–—:]\s+|[-–—](?=[^\W\d])))+"
)
_NUMBERED = re.compile(r"\s(?=\d{1,2}[.)、](?!\d))")
# WeChat opens a numbered sign-up so, and all above the first number is its description.
_SIGN_UP = "#接龙"
_COUNTED = re.compile(r"#?(\d{1,2})\s+")
_LABEL = re.compile(r"((?:[^,;:<(\t]|:(?=\d)){1,60}):(?:\s+|$)")
NAME_HEADER = re.compile(
    r"(?:full |first |last |given |family |player )?names?|surname|players?|attendees?|participants?|guests?"
    r"|имя|фамилия|фио|игроки?|участники?"
    r"|spieler(?:innen)?|teilnehmer|namen|jugador(?:es|as)?|participantes|nombres?|玩家|名单|姓名",
    re.IGNORECASE,
)
_AND = re.compile(r"(?:^|\s)(?:and|&|и|und|\+(?=\s[^\W\d]))\s")
# These stand inside names too (Ortega y Gasset, 李和平), so they only end a list.
_LAST_AND = re.compile(r"\s[ye]\s|(?<=[一-鿿]{2})和(?=[一-鿿]{2})")
_SPACED_CHINESE = re.compile(r"[一-鿿]{2,4}(?: [一-鿿]{2,4}){2,}")
# A separator inside one of these belongs to the name.
_KEPT = rf"\([^()]{{0,60}}\)|{SMILEY.pattern}"
_BAR = re.compile(r"\s[|/•·]\s")
_GROUP = re.compile(rf"(?:{_KEPT}|[^;；؛\t])+")
_CELL = re.compile(rf'(?:"[^"]*"|{_KEPT}|[^,，、،])+')


def read_lines(lines: list[str]) -> Reading:
    lines = [line.strip() for line in lines]
    if len(lines) == 1 and _MARKER.match(lines[0]):
        lines = _NUMBERED.split(lines[0])
    whole = Reading()
    if titles := _count_titles(lines):
        for title in lines[:titles]:
            whole.others += mentioned(title)
            surely = names_an_occasion(title) or is_common(title) or _heading(title) is not None
            whole.sure &= lines[0] == _SIGN_UP or (titles == 1 and surely and len(_parts(title)) == 1)
        lines = lines[titles:]
    lines = [line for line in map(_unmarked, _uncounted(lines)) if line]
    if len(lines) > 1 and all(map(_is_surname_first, lines)):
        whole.names += map(bare, lines)
    else:
        whole.add(_read_groups(lines))
    return whole


def _read_groups(lines: list[str]) -> Reading:
    """Lines under their headings. Those under "Not going:" are only offered."""
    whole = Reading()
    headings = [_heading(line) for line in lines]
    # A name with a colon may be somebody's message. Over several lines each, it is the title of a group.
    grouped = bool(lines and headings[0]) and 3 * sum(map(bool, headings)) <= len(lines)
    absent = False
    for number, (line, heading) in enumerate(zip(lines, headings, strict=True)):
        if heading is not None:
            absent = says_absent(heading)
            whole.others += mentioned(heading)
            whole.sure &= number == 0 or grouped or has_common_word(heading)
        elif is_common(line) and len(_parts(line)) == 1 and (absent or says_absent(line)):
            # A poll's answer, over those who gave it.
            absent = not says_present(line)
            whole.add(judge(line))
        elif absent:
            whole.offer(_read_line(line))
        elif number == 0 and _may_be_title(line, lines[1:]):
            whole.offer(_read_line(line))
            whole.sure = False
        else:
            whole.add(_read_line(line))
    return whole


def _count_titles(lines: list[str]) -> int:
    """How many lines stand above a list whose every line has a bullet or a number."""
    if len(lines) > 1 and NAME_HEADER.fullmatch(lines[0]):
        return 1
    first = next((number for number, line in enumerate(lines) if _MARKER.match(line)), 0)
    listed = len(lines) - first > 1 and all(map(_MARKER.match, lines[first:]))
    # Several plain lines are more likely the start of the list.
    return first if listed and (first == 1 or not all(map(is_plain, lines[:first]))) else 0


def _uncounted(lines: list[str]) -> list[str]:
    """Drops bare numbers only where they count the lines: "50 Cent" is a name."""
    counted = [found for line in lines if (found := _COUNTED.match(line))]
    in_order = all(int(found[1]) == number for number, found in enumerate(counted, 1))
    if len(counted) > 1 and len(counted) >= len(lines) - 1 and in_order:
        return [line[found.end() :] if (found := _COUNTED.match(line)) else line for line in lines]
    return lines


def _unmarked(line: str) -> str:
    return _MARKER.sub("", line).strip()


def _heading(line: str) -> str | None:
    text = SMILEY.sub("", line).strip("*_# ")
    if text.endswith(":") and len(_parts(text)) < 3:
        return text[:-1]
    return None


def _may_be_title(first: str, rest: list[str]) -> bool:
    if not rest or len(_parts(first)) > 1 or _LABEL.match(first):
        return False
    if (" " in first and first.endswith(("?", "!"))) or first.startswith("# "):
        return True
    run = [bare(part) for part in _parts(rest[0])]
    return len(rest) == 1 and len(run) > 2 and " " in bare(first) and not any(" " in name for name in run)


def _read_line(line: str) -> Reading:
    labelled = _LABEL.match(line)
    if not labelled:
        return _read_run(line)
    label, rest = labelled[1], line[labelled.end() :]
    said = read_lines([rest]) if _MARKER.match(rest) and ":" not in rest else _read_run(rest)
    if says_absent(label):
        return Reading(others=said.names + said.others, sure=False)
    if is_plain(label) and len(said.names) < 2:
        # Somebody's reply, or a note on them.
        reply = Reading(others=mentioned(rest), sure=False)
        (reply.others if says_absent(rest) else reply.names).append(label)
        return reply
    said.others += mentioned(label)
    said.sure &= (names_an_occasion(label) or is_common(label)) and (
        len(said.names) > 1 or bool(ADDRESS.search(rest))
    )
    return said


def _read_run(line: str) -> Reading:
    return joined(map(judge, _parts(line)))


def _is_surname_first(line: str) -> bool:
    halves = line.split(",")
    if len(halves) != 2 or ADDRESS.search(halves[0]) or _AND.search(line) or re.search("[;\t]", line):
        return False
    return all(is_plain(bare(half)) for half in halves)


def _parts(line: str) -> list[str]:
    if _SPACED_CHINESE.fullmatch(line):
        return line.split()
    groups = _GROUP.findall(_BAR.sub(";", line))
    parts: list[str] = []
    for group in groups:
        # Calendars write "Park, Ada <ada@…>; Ode, Ben <ben@…>".
        whole = (len(groups) > 1 or BRACKETED_ADDRESS.search(group)) and _is_surname_first(group)
        parts += [group] if whole else _CELL.findall(group)
    parts = [name for part in parts for name in _AND.split(part)]
    if len(parts) > 1:
        parts[-1:] = _LAST_AND.split(parts[-1], 1)
    if line.startswith("@"):
        parts = [name for part in parts for name in re.split(r"\s(?=@)", part)]
    if len(parts) > 1 and re.search(r"(?:\w\w(?<![JSD]r)(?<!St)\.|[。!])$", parts[-1]):
        parts[-1] = parts[-1][:-1]  # the sentence's full stop, not an initial's
    return [part for part in parts if part.strip()]
