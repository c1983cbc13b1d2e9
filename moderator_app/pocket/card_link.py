"""A card as the fragment of a link: its face in short, padded and written in digits."""

import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import shake_256

from moderator_app.games.faces import Face
from moderator_app.pocket.card_book import design_in_link, line_in_link
from moderator_app.refusal import Refusal
from moderator_app.text import _, language

# Enough for any built-in role. With an address of up to 64 characters, it makes a code of 45 by 45.
USUAL_BYTES = 88
# A denser code cannot be scanned from a phone's screen.
MAX_BYTES = 1300
_STEP = 100
_NAME_BYTES = 36
# Digits depend on all the bytes before them, so these make two cards of one role look unrelated.
_LEAST_PADDING = 4


@dataclass(frozen=True, slots=True)
class Deal:
    game: str
    # A few letters, which the leader's screen shows too.
    mark: str
    # Since 1970.
    minute: int

    def packed(self, name: str, face: Face) -> bytes:
        lines = [line_in_link(self.game, line) for line in (face.goal, *face.notes)]
        design = design_in_link(self.game, face.design)
        card = [language.get(), self.minute, self.mark, _short(name), design, *lines]
        plain = json.dumps(card, ensure_ascii=False, separators=(",", ":")).encode()
        return plain if _size(len(plain)) == USUAL_BYTES else zlib.compress(plain, 9)

    def longest(self, names: Iterable[str], faces: Iterable[Face]) -> int:
        """Of any name with any face, so that a code's size tells nothing of who holds what."""
        different = {repr(face): face for face in faces}.values()
        return max(len(self.packed(name, face)) for name in names for face in different)


def fragment(card: bytes, longest: int, seed: str) -> str:
    """Padding, the card, and its length in two bytes. A QR code holds digits with the least waste."""
    size = _size(longest)
    if size > MAX_BYTES:
        raise Refusal(_("A card at this table has too many words for a QR code. Pass the phone instead."))
    padding = shake_256(seed.encode()).digest(size - len(card) - 2)
    number = int.from_bytes(padding + card + len(card).to_bytes(2))
    return str(number).zfill(len(str(256**size)))


def _size(longest: int) -> int:
    needed = max(_LEAST_PADDING + longest + 2, USUAL_BYTES)
    return needed + (USUAL_BYTES - needed) % _STEP


def _short(name: str) -> str:
    if len(name.encode()) <= _NAME_BYTES:
        return name
    return name.encode()[: _NAME_BYTES - len("…".encode())].decode(errors="ignore") + "…"
