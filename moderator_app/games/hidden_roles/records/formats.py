"""The oldest format of record that can hold a game, and why no older one can."""

from collections.abc import Iterator

from moderator_app.games.hidden_roles.rules.day import Day
from moderator_app.games.hidden_roles.rules.notice import Phase
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.role_set import DRAW
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.sets import BUGFIX, own
from moderator_app.games.hidden_roles.sets.catalogue import OF_THE_SETS
from moderator_app.text import Text, _

_POWERS_OF_FORMAT_2 = (own.NO_POWER, "attack", "poison", "protect", "inspect", "block", "shot", "by_hand")
# The format in which each house rule came.
RULES_SINCE = {"first_night": 2, "ending": 3, "captain": 3, "friendly_fire": 3}


def needs(position: Position) -> Iterator[tuple[int, Text]]:
    """Each thing in the game that format 1 cannot hold, with the format that can."""
    deck, rules = position.deck, position.rules
    for role in (*position.in_play.roles.values(), *deck.reworded):
        if is_of_format_3(role):
            yield (
                3,
                _("Only a record of format {number} can have this role: {role}.", number=3, role=role.title),
            )
        elif deck.role_set is not BUGFIX or role != BUGFIX.role(role.id):
            yield (
                2,
                _("Only a record of format {number} can have this role: {role}.", number=2, role=role.title),
            )
    for role, count in deck.counts:
        if count > 1 and role not in (BUGFIX.pack_role, BUGFIX.filler):
            yield (
                2,
                _(
                    "A deck has at most one card of this role in a record of format 1: {role}.",
                    role=role.title,
                ),
            )
    if rules.first_night == "full":
        yield 2, _("Only a record of format 2 can have a full first night.")
    for key, usual in (("ending", "parity"), ("captain", False), ("friendly_fire", False)):
        if getattr(rules, key) != usual:
            yield 3, _key(3, key)
    if rules.tie not in ("revote", "nobody", "all"):
        yield 3, _key(3, f"tie: {rules.tie}")
    if any(night.also or night.spared for night in position.nights):
        yield 2, _key(2, "also, spared")
    if position.declared not in (None, DRAW):
        yield 2, _("A game can only be ended as a “draw”.")
    for chapter in position.chapters:
        if chapter.notice.phase is Phase.BECOME:
            yield 3, _key(3, Phase.BECOME)
        elif isinstance(chapter.moves, Day) and (chapter.moves.also or chapter.moves.spared):
            yield 3, _key(3, "also, spared")


def _key(number: int, key: str) -> Text:
    return _("Only a record of format {number} can have “{key}” here.", number=number, key=key)


def is_of_format_3(role: Role) -> bool:
    if not role.is_own or role.written is None:
        return role.id not in OF_THE_SETS
    written = role.written
    traits = written.keys() & {*own.NUMBERS, *own.FLAGS}
    emblem = written["emblem"] not in (*own.EMBLEMS, *OF_THE_SETS)
    return bool(traits) or emblem or role.side is Side.ALLY or written["power"] not in _POWERS_OF_FORMAT_2
