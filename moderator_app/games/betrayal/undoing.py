"""What Undo takes back, in words that tell no secret."""

from moderator_app.games.betrayal.state import MONSTERS, State
from moderator_app.games.betrayal.traits import TRAIT_TITLES, Trait
from moderator_app.games.game import Entry
from moderator_app.text import Text, _


def undone(before: State, state: State, move: Entry) -> Text | None:
    if "seat" in move:
        return _of_explorer(before.explorers[move["seat"]].name, move)
    match move["do"]:
        case "next" if before.turn == MONSTERS:
            return _("end of the monsters’ turn")
        case "next":
            return _("end of {name}’s turn", name=before.explorers[before.turn].name)
        case "take":
            return _("{name}’s split", name=before.explorers[before.wounds[move["wound"]].seat].name)
        case "soften":
            return _("{name}’s block", name=before.explorers[before.wounds[move["wound"]].seat].name)
        case "attack":
            return _("{name}’s attack", name=before.fighter(move["attacker"]).name)
        case "put_back":
            return _("putting an omen back")
        case "haunt":
            return _("the haunt and its briefings")
        case "end":
            return _("end of the game")
    return _of_piece(before, state, move)


def _of_explorer(name: str, move: Entry) -> Text | None:
    if move["do"] == "clip":
        return _("{name}’s {trait}", name=name, trait=TRAIT_TITLES[Trait(move["trait"])])
    return {
        "roll": _("{name}’s roll", name=name),
        "omen": _("{name}’s omen", name=name),
        "hurt": _("{name}’s damage", name=name),
        "die": _("{name}’s death", name=name),
        "revive": _("{name}’s revival", name=name),
        "unmask": _("{name}’s unmasking", name=name),
        "character": _("{name}’s character", name=name),
        "wake": _("waking the house"),
    }.get(move["do"])


def _of_piece(before: State, state: State, move: Entry) -> Text:
    number: int = move.get("monster") or move.get("counter") or before.next_id
    holder = state if number == before.next_id else before
    name = (holder.monsters.get(number) or holder.counters[number]).name
    match move["do"]:
        case "monster" | "counter":
            return _("adding {name}", name=name)
        case "stun":
            return _("stunning {name}", name=name) if move["stunned"] else _("{name}’s recovery", name=name)
        case "count":
            return _("{name} {change}", name=name, change=format(move["by"], "+"))
    return _("removing {name}", name=name)
