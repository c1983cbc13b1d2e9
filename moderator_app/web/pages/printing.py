"""Laying cards out on paper, in millimetres."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from moderator_app.refusal import Refusal
from moderator_app.text import _

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
CARDS = {"poker": (63.0, 88.0), "mini": (44.0, 63.0)}
SMALLEST, LARGEST = 35, 130
# Three rows of poker cards leave 7.7 mm on Letter.
MARGIN = 7.0

_LENGTH = re.compile(r"(\d{1,3}(?:[.,]\d{1,3})?)\s*(mm|мм|cm|см|in|\")?")
_UNITS = {"cm": 10, "см": 10, "in": 25.4, '"': 25.4}


@dataclass(frozen=True, slots=True)
class Sheet:
    """The cards are centred and touch, so one cut serves two and the backs line up in any duplex mode."""

    paper: str
    width: float
    height: float

    @classmethod
    def chosen(cls, asked: Mapping[str, str]) -> "Sheet":
        paper, size = asked.get("paper", "a4").lower(), asked.get("size", "poker").lower()
        if paper not in PAPERS or size not in (*CARDS, "custom"):
            raise Refusal(_("Choose a card size and a paper size from the lists."))
        if size in CARDS:
            return cls(paper, *CARDS[size])
        return cls(paper, _millimetres(asked.get("width", "57")), _millimetres(asked.get("height", "89")))

    @property
    def page(self) -> tuple[float, float]:
        return PAPERS[self.paper]

    @property
    def cuts(self) -> tuple[list[float], list[float]]:
        """Where the vertical and the horizontal cuts run."""
        return _cuts(self.page[0], self.width), _cuts(self.page[1], self.height)

    @property
    def capacity(self) -> int:
        across, down = self.cuts
        return (len(across) - 1) * (len(down) - 1)

    @property
    def query(self) -> str:
        return urlencode({"paper": self.paper, "size": "custom", "width": self.width, "height": self.height})

    def css(self) -> str:
        across, down = self.cuts
        lengths = {
            "page-width": self.page[0],
            "page-height": self.page[1],
            "card-width": self.width,
            "card-height": self.height,
            "left": across[0],
            "top": down[0],
            # Type is sized for a poker card, and scaled to whichever side is tighter.
            "unit": min(self.width / 63, self.height / 88),
        }
        variables = "".join(f"--{name}:{length:.3f}mm;" for name, length in lengths.items())
        return f"@page{{size:{self.paper};margin:0}}:root{{{variables}--columns:{len(across) - 1}}}"


def _cuts(page: float, card: float) -> list[float]:
    count = int((page - 2 * MARGIN) // card)
    start = (page - count * card) / 2
    return [round(start + card * index, 2) for index in range(count + 1)]


def _millimetres(typed: str) -> float:
    found = _LENGTH.fullmatch(typed.strip().lower())
    length = float(found[1].replace(",", ".")) * _UNITS.get(found[2], 1) if found else 0
    if not SMALLEST <= length <= LARGEST:
        raise Refusal(
            _("A card’s width and height are from {least} to {most} mm.", least=SMALLEST, most=LARGEST)
        )
    return round(length, 1)
