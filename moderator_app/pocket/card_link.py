"""A card as the fragment of a link: what its face shows, compressed, padded and written in digits."""

import json
import re
import zlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from hashlib import shake_256
from html.parser import HTMLParser

from moderator_app.refusal import Refusal
from moderator_app.text import _

# Enough for a usual card in any language. Longer words enlarge all the codes of their table alike.
USUAL_BYTES = 660
# A denser code cannot be scanned from a phone's screen.
MAX_BYTES = 1300
_STEP = 160
# Digits depend on all the bytes before them, so these make two cards of one role look unrelated.
_LEAST_PADDING = 8
_VOID = ("br", "hr", "img", "input", "wbr")


@dataclass(slots=True)
class Face:
    lang: str
    name: str
    colours: Sequence[str]
    role: str = ""
    # An SVG <symbol>.
    emblem: str = ""
    # Pairs of a kind (title, text, aside or note) and its words.
    lines: list[tuple[str, str]] = field(default_factory=list)


class _FaceReader(HTMLParser):
    """Reads the game's own card template, so the link shows what a passed phone would."""

    def __init__(self, face: Face) -> None:
        super().__init__()
        self.face = face
        # The kind of line in each open element, from the face inwards.
        self._kinds: list[str] = []
        self._words = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if "data-role" in given:
            self.face.role, self._kinds = given["data-role"], ["text"]
        elif self._kinds and tag not in _VOID:
            self._end_line(tag)
            classes = given.get("class", "").split()
            kind = "note" if "notes" in classes else "aside" if "aside" in classes else self._kinds[-1]
            self._kinds.append("title" if tag == "h2" else kind)

    def handle_endtag(self, tag: str) -> None:
        if self._kinds and tag not in _VOID:
            self._end_line(tag)
            self._kinds.pop()

    def handle_data(self, data: str) -> None:
        if self._kinds:
            self._words += data

    def _end_line(self, tag: str) -> None:
        if tag in ("div", "h2", "h3", "li", "p"):
            if words := " ".join(self._words.split()):
                self.face.lines.append((self._kinds[-1], words))
            self._words = ""


def read_face(html: str, face: Face) -> bytes | None:
    """The compressed face of a drawn card, or None if it has no face."""
    _FaceReader(face).feed(html)
    # The drawing itself. A file's address would change with an update, and tell the host of the role.
    if drawing := re.search(r'data-role=.*?<svg class="icon" (viewBox="[^"]*")[^>]*>(.*?)</svg>', html, re.S):
        face.emblem = f"<symbol {drawing[1]}>{drawing[2]}</symbol>".replace('"', "'")
    text = json.dumps(list(asdict(face).values()), ensure_ascii=False, separators=(",", ":"))
    return zlib.compress(text.encode(), 9) if face.role else None


def fragment(face: bytes, longest: int, seed: str) -> str:
    """Padding, the face, and its length in two bytes. A QR code holds digits with the least waste."""
    needed = _LEAST_PADDING + longest + 2
    size = next((size for size in range(USUAL_BYTES, MAX_BYTES + 1, _STEP) if size >= needed), None)
    if size is None:
        raise Refusal(_("A card at this table has too many words for a QR code. Pass the phone instead."))
    padding = shake_256(seed.encode()).digest(size - len(face) - 2)
    number = int.from_bytes(padding + face + len(face).to_bytes(2))
    return str(number).zfill(len(str(256**size)))
