"""The town's lead with every rated deck of a set, as the SVG in docs/balance.md."""

from collections.abc import Iterator

from moderator_app.games.hidden_roles.balance.choices import TABLE_SIZES, Choice, best_of
from moderator_app.games.hidden_roles.balance.stored import stored_tallies
from moderator_app.games.hidden_roles.balance.tally import FAIR_GAP, Tally
from moderator_app.games.hidden_roles.rules.role_set import RoleSet

WIDTH, HEIGHT = 820, 520
LEFT, RIGHT, TOP, BOTTOM = 76, 800, 84, 464
COLUMN = (RIGHT - LEFT) / len(TABLE_SIZES)
INK, GRID, BAND = "#1f2430", "#d9dde3", "#e3f3e6"
# By the size of the pack. The Okabe–Ito colours stay apart for colour-blind readers.
SERIES = (
    ("pack of 1", "#0072b2"),
    ("2", "#e69f00"),
    ("3", "#009e73"),
    ("4", "#cc79a7"),
    ("5 or more", "#8a8f98"),
)
TITLE = "the town’s lead over the pack with every rated deck, informed model"


def svg_plot(role_set: RoleSet) -> str:
    title = f"{role_set.words.title}: {TITLE}"
    sizes = [stored_tallies(role_set, players) for players in TABLE_SIZES]
    lines = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}" role="img" font-family="sans-serif" font-size="13" fill="{INK}">',
        f"<title>{title}</title>",
        # Its own background keeps it readable on a dark page.
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        f'<text x="{LEFT}" y="30" font-size="16" font-weight="bold">{title}</text>',
        *_legend(),
        *_axes(),
        *(_dot(*_place(each, rated[each]), each.deck.pack_size) for rated in sizes for each in rated),
        *(_ring(*_place(best_of(rated), rated[best_of(rated)])) for rated in sizes),
        "</svg>",
    )
    return "\n".join(lines) + "\n"


def _legend() -> Iterator[str]:
    x = LEFT + 4
    for pack, (label, _colour) in enumerate(SERIES, 1):
        yield _dot(x, 56, pack, radius=4)
        yield _label(x + 9, 60, label, "start")
        x += 30 + 7 * len(label)
    yield _ring(x + 4, 56)
    yield _label(x + 16, 60, "recommended", "start")
    yield f'<rect x="{x + 122}" y="49" width="22" height="14" fill="{BAND}"/>'
    yield _label(x + 150, 60, f"within {100 * FAIR_GAP:.0f} points", "start")


def _axes() -> Iterator[str]:
    yield f'<path d="M{LEFT} {_y(FAIR_GAP):.1f}H{RIGHT}V{_y(-FAIR_GAP):.1f}H{LEFT}z" fill="{BAND}"/>'
    for points in range(-100, 101, 25):
        y = _y(points / 100)
        yield f'<path d="M{LEFT} {y:.1f}H{RIGHT}" stroke="{GRID}"/>'
        yield _label(LEFT - 8, y + 4, f"{points:+}".replace("-", "−") if points else "0", "end")
    for players in TABLE_SIZES:
        yield _label(_x(players), BOTTOM + 22, str(players), "middle")
    yield _label((LEFT + RIGHT) / 2, BOTTOM + 44, "Players", "middle")
    caption = _label(-_y(0), 22, "Town’s chance minus the pack’s, points", "middle")
    yield f'<g transform="rotate(-90)">{caption}</g>'


def _place(choice: Choice, tally: Tally) -> tuple[float, float]:
    """Decks with more special roles stand further right, so that they do not hide each other."""
    return _x(choice.players) + (len(choice.specials) - 2) * COLUMN / 9, _y(tally.lead)


def _x(players: int) -> float:
    return LEFT + (TABLE_SIZES.index(players) + 0.5) * COLUMN


def _y(share: float) -> float:
    return TOP + (1 - share) / 2 * (BOTTOM - TOP)


def _dot(x: float, y: float, pack: int, radius: float = 1.8) -> str:
    _name, colour = SERIES[min(pack, len(SERIES)) - 1]
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" fill="{colour}"/>'


def _ring(x: float, y: float) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="6" fill="none" stroke="{INK}" stroke-width="1.8"/>'


def _label(x: float, y: float, words: str, anchor: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{words}</text>'
