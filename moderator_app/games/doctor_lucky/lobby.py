"""Set-up: house rules, the optional board, and advice on how long the game will be."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from moderator_app.games.doctor_lucky.board import Board
from moderator_app.games.doctor_lucky.board_file import EXAMPLE, read_board
from moderator_app.games.doctor_lucky.house_rules import HouseRules
from moderator_app.games.doctor_lucky.position import too_few_or_many
from moderator_app.games.doctor_lucky.state import opening_entry
from moderator_app.games.game import Entry, Settings, Tap, Viewer, not_now
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _


@dataclass(frozen=True, slots=True)
class Length:
    # From 1, the shortest, to 4.
    rank: int
    title: Text
    advice: Text


@dataclass(frozen=True, slots=True)
class LobbyView:
    rules: HouseRules
    length: Length
    board: Board | None
    # Kept while the board is switched off, so that its owner never types it twice.
    source: str
    obstacle: Text | None


def configure(settings: Settings, viewer: Viewer, tap: Tap) -> Settings:
    if not viewer.leads:
        raise Refusal(_("Only the leader sets the game up."))
    match tap.verb, tap.word():
        case "rule", rule:
            return settings | {"rules": asdict(HouseRules.of(asdict(_rules(settings)) | {rule: tap.word(1)}))}
        case "board", "upload" if not tap.text("upload"):
            raise Refusal(_("Choose a board file first, one that is not empty."))
        case "board", "save" if not tap.text("upload"):
            return with_pasted_board(settings, tap.fields.get("paste", ""))
        case "board", "paste" | "upload" | "save" as way:
            source = read_board(tap.text("paste" if way == "paste" else "upload")).source
            return settings | {"board": source, "board_off": False}
        case "board", "example" if not settings.get("board"):
            return settings | {"board": EXAMPLE, "board_off": False}
        case "board", "on" | "off" as switch:
            return settings | {"board_off": switch == "off"}
    raise Refusal(not_now())


def with_pasted_board(settings: Settings, typed: str) -> Settings:
    """The box also shows a board that is switched off, and that one stays off."""
    if not typed.strip() or (source := read_board(typed).source) == settings.get("board"):
        return settings
    return settings | {"board": source, "board_off": False}


def lobby_view(settings: Settings, names: Sequence[str]) -> LobbyView:
    rules, source = _rules(settings), _source_in_use(settings)
    board = read_board(source) if source else None
    return LobbyView(rules, length_of(rules), board, settings.get("board", ""), too_few_or_many(len(names)))


def start(settings: Settings, names: Sequence[str]) -> Entry:
    if objection := too_few_or_many(len(names)):
        raise Refusal(objection)
    return opening_entry(names, _rules(settings), _source_in_use(settings))


def length_of(rules: HouseRules) -> Length:
    half = rules.deck == "half"
    if rules.dog == "watchdog":
        rank = 4
        advice = _(
            "The watchdog sees almost everything. With all failure cards, six can play for four hours."
        )
    elif rules.dog == "both":
        rank = 3
        advice = _("One more witness slows the game down, and his spite wins only some of that time back.")
    elif rules.dog == "spite":
        rank = 2
        advice = _(
            "The spite dog makes attempts grow fast. With all failure cards, six can take 30–60 minutes."
        )
    else:
        rank = 2
        advice = _("With no dog and half the failure cards, six can be done in 15 minutes.")
    titles = (_("A quick game"), _("A middling game"), _("A long game"), _("A whole evening"))
    return Length(rank - half, titles[rank - half - 1], advice)


def _rules(settings: Settings) -> HouseRules:
    return HouseRules.of(settings.get("rules", {}))


def _source_in_use(settings: Settings) -> str:
    return "" if settings.get("board_off") else settings.get("board", "")
