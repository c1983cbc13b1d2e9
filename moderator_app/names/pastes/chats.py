"""Copied messages: whoever wrote is playing, unless a message lists the players."""

import re
from dataclasses import dataclass

from moderator_app.names.pastes.lists import read_lines
from moderator_app.names.pastes.pieces import bare, is_plain, mentioned
from moderator_app.names.pastes.reading import Reading
from moderator_app.names.pastes.words import says_absent

_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:\s?[AaPp]\.?[Mm]\.?)?"
_STAMP = rf"(?:\[[^\]]{{0,24}}\d:\d\d[^\]]{{0,16}}\]|(?:[\d./-]{{6,10}},? )?{_TIME}(?: -)?)"
_DAY = r"(?:[Tt]oday|[Yy]esterday|[Сс]егодня|[Вв]чера),? (?:at |в )?"
_STAMP_FIRST = re.compile(rf"{_STAMP}\s(?:From )?([^:]{{1,80}}?)(?: to [^:]{{1,40}})? ?(?::(.*)|$)")
_STAMP_LAST = re.compile(rf"([^:]{{1,80}}?)(?:,| [-–—])?\s(?:{_DAY})?{_STAMP}()$")
_UNSTAMPED = re.compile(r"([^:,]{1,40}):()$")
# Fewer names in a message are more likely talk than the list.
_SHORTEST_LIST = 3


@dataclass(slots=True)
class _Message:
    author: str
    lines: list[str]


def read_chat(lines: list[str]) -> Reading | None:
    lines = [line.strip() for line in lines]
    messages = [_Message("", [])]
    for line in lines:
        if opened := _opening(line):
            messages.append(opened)
        else:
            messages[-1].lines.append(line)
    stamped = _STAMP_FIRST.match(lines[0])
    if len(messages) < (2 if stamped else 3):
        return None
    bodies = [line for message in messages for line in message.lines]
    if any(map(_UNSTAMPED.match, lines)) and all(map(is_plain, bodies)):
        return None  # headings over names
    whole = Reading(sure=bool(stamped and stamped[2] and not messages[0].lines))
    # The last word of each author counts.
    coming: dict[str, bool] = {}
    lists = []
    for message in messages:
        said = read_lines(message.lines)
        if len(said.names) >= _SHORTEST_LIST:
            lists.append(said.names)
        coming[message.author] = not (message.lines and says_absent(message.lines[0]))
        if len(said.names) > 1:
            whole.others += said.names
        whole.others += [name for line in message.lines for name in mentioned(line)]
    coming.pop("")
    whole.sure &= all(coming.values()) and set(whole.others) <= set(coming) and all(map(is_plain, coming))
    whole.others[:0] = coming
    whole.names = [author for author in coming if coming[author]]
    if lists:
        listed = max(reversed(lists), key=len)
        whole.sure &= set(listed) == set(coming)
        whole.names = whole.names if whole.sure else listed
    return whole


def _opening(line: str) -> _Message | None:
    """The message that this line starts, if it does."""
    found = _STAMP_FIRST.match(line)
    if found and found[2] is not None:
        return _Message(bare(found[1]).lstrip("~ "), [found[2].strip()] if found[2].strip() else [])
    found = found or _STAMP_LAST.match(line) or _UNSTAMPED.match(line)
    if found and is_plain(author := bare(found[1])):
        return _Message(author, [])
    return None
