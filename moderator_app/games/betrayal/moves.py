"""Every move and its keys. A tapped move and an imported one pass the same checks here."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from types import UnionType

from moderator_app.games.betrayal import attacks, damage, exploring, haunt, pieces
from moderator_app.games.betrayal.briefings import apply_aside
from moderator_app.games.betrayal.dice import Written
from moderator_app.games.betrayal.state import State, Trail
from moderator_app.games.betrayal.traits import Trait
from moderator_app.games.game import Entry
from moderator_app.games.keys import folded, meant, only_keys, with_keys
from moderator_app.games.records import expect
from moderator_app.refusal import Malformed, Refusal
from moderator_app.text import _

# With the fullest briefings a record then still fits the limit on imports.
MAX_MOVES_BYTES = 145_000

_PHONES: dict[str, type | UnionType] = {"phones": list | None, "shared": list | None}
_WORDS = ("trait", "harm", "kind", "winner")

MOVES: Mapping[str, tuple[Callable[..., State], Mapping[str, type | UnionType]]] = {
    "next": (exploring.pass_turn, {}),
    "roll": (exploring.roll_dice, {"seat": int, "dice": int, "roll": Written, "trait": str | None}),
    "omen": (exploring.draw_omen, {"seat": int, "roll": Written | None}),
    "character": (exploring.take_character, {"seat": int, "character": dict}),
    "put_back": (exploring.put_omen_back, {}),
    "wake": (exploring.wake_house, {"seat": int}),
    "clip": (damage.move_clip, {"seat": int, "trait": str, "to": int}),
    "hurt": (damage.hurt, {"seat": int, "harm": str, "points": int}),
    "soften": (damage.soften, {"wound": int}),
    "take": (damage.take_damage, {"wound": int, "first": int}),
    "die": (damage.die, {"seat": int}),
    "revive": (damage.revive, {"seat": int}),
    "haunt": (haunt.begin_haunt, {"number": int, "kind": str, "traitor": int | None} | _PHONES),
    "unmask": (haunt.unmask, {"seat": int}),
    "end": (haunt.end, {"winner": str}),
    "attack": (
        attacks.attack,
        {"attacker": int, "defender": int, "trait": str, "roll": Written, "against": Written, "ranged": bool},
    ),
    "monster": (pieces.add_monster, {"name": str} | {trait.value: int for trait in Trait}),
    "stun": (pieces.stun, {"monster": int, "stunned": bool}),
    "remove_monster": (pieces.remove_monster, {"monster": int}),
    "counter": (pieces.add_counter, {"name": str, "value": int}),
    "count": (pieces.count, {"counter": int, "by": int}),
    "remove_counter": (pieces.remove_counter, {"counter": int}),
}


def apply(state: State, entry: Entry) -> State:
    if entry.get("aside"):
        return apply_aside(state, entry)
    move = portable(entry)
    rule, keys = MOVES[move["do"]]
    if state.winner and move["do"] != "end":
        raise Refusal(_("The game is over."))
    # Measured at the depth that it has in a record.
    size = len(json.dumps([[move]], ensure_ascii=False, indent=1).encode()) - 8
    size += state.trail.size if state.trail else 0
    if size > MAX_MOVES_BYTES + (1000 if move["do"] == "end" else 0):
        raise Refusal(_("This game’s record is full. End the game from the menu."))
    after = rule(state, **{key: entry.get(key) for key in keys})
    return replace(after, trail=Trail(move, state.trail, size))


def read_move(written: Entry) -> Entry:
    """A record's move, whatever its case and spaces, and however it writes a whole number."""
    name = with_keys(written, ("do",)).get("do")
    name = meant(name, MOVES) if isinstance(name, str) else str(name)
    if name not in MOVES:
        return portable({"do": name})
    kinds = MOVES[name][1]
    move = only_keys(written, ("do", *kinds)) | {"do": name}
    for key, kind in kinds.items():
        value = move.get(key)
        if isinstance(value, str) and key in _WORDS:
            move[key] = folded(value)
        elif isinstance(value, float | str) and isinstance(0, kind) and not isinstance(value, kind):
            move[key] = expect(value, int, key)
    return portable(move)


def portable(entry: Entry) -> Entry:
    """The move as a record holds it: its own keys, checked, and nothing about anyone's phone."""
    name = entry.get("do")
    if not isinstance(name, str) or name not in MOVES:
        raise Malformed(_("“{word}” is not a move of this game.", word=str(name)[:20]))
    move: Entry = {"do": name}
    for key, kind in MOVES[name][1].items():
        if key in _PHONES:
            continue
        value = entry.get(key)
        if not isinstance(value, kind) or isinstance(value, bool) != (kind is bool):
            raise Malformed(_("“{key}” is missing, or of the wrong kind.", key=key))
        if value is not None:
            move[key] = value
    return move
