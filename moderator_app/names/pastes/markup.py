"""Names copied with their HTML around them."""

import re
from html import unescape

# Only real tags: "<Ada>" is a name in brackets.
_TAG = r"</?(?:{})(?:\s[^<>@]{{0,300}}|\s+href=[^<>]{{0,300}})?\s?/?>"
_LINE = re.compile(_TAG.format("br|p|div|li|ul|ol|tr|table|tbody|thead|h[1-6]"), re.IGNORECASE)
_BETWEEN_CELLS = re.compile(r"(?<=</t[dh]>)\s*(?=<t[dh]\b)", re.IGNORECASE)
_INLINE = re.compile(_TAG.format("a|b|i|u|em|strong|span|font|mark|small|code|td|th"), re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,8};")


def without_html(typed: str) -> str:
    text = _INLINE.sub("", _LINE.sub("\n", _BETWEEN_CELLS.sub("\t", typed)))
    return _ENTITY.sub(lambda entity: unescape(entity[0]), text)
