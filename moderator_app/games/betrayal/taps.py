"""Which tap is allowed to whom, and the move that it makes.

The moment changes only with the step, so that phones do not refuse each other. A tap that another
phone could have overtaken carries what it saw, such as the turn, the clip's position or the damage.
"""

from dataclasses import dataclass
from random import Random

from moderator_app.games.betrayal import briefings
from moderator_app.games.betrayal.characters import typed_character, write_character
from moderator_app.games.betrayal.dice import MAX_DICE, Written, throw, typed_total
from moderator_app.games.betrayal.haunt import Extreme, by_trait
from moderator_app.games.betrayal.moves import apply
from moderator_app.games.betrayal.reading import one_of, read_number, within
from moderator_app.games.betrayal.state import FIRST_ID, MONSTERS, Kind, State, Step, present
from moderator_app.games.betrayal.traits import TRAIT_TITLES, Trait
from moderator_app.games.game import Entry, Tap, Viewer, not_now, whole_number
from moderator_app.names import clean_name
from moderator_app.refusal import Refusal
from moderator_app.text import _


@dataclass(frozen=True, slots=True)
class Witnessed(Tap):
    """A tap with the hash of each seat's phone. Only the server can make one, so no form forges a lock."""

    phones: tuple[str, ...] = ()
    # The seats that read on the host's phone.
    shared: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Unlocked(Tap):
    """A tap on a briefing or its lock, which the server has allowed. `pin` is the hash of a new PIN."""

    seat: int = 0
    pin: str = ""


def decide(state: State, viewer: Viewer, tap: Tap, rng: Random) -> Entry:
    if not viewer.leads and viewer.seat is None:
        raise Refusal(not_now())
    if isinstance(tap, Unlocked):
        entry = _on_briefing(state, tap)
    else:
        entry = _for_explorer(state, viewer, tap, rng) or _for_table(state, viewer, tap, rng)
    after = apply(state, entry)
    kills = any(new.dead and not old.dead for old, new in zip(state.explorers, after.explorers, strict=True))
    if kills and tap.args[-1] != "sure":
        raise Refusal(_("That would be fatal. Look again, and confirm it if you mean it."))
    return entry


def _for_explorer(state: State, viewer: Viewer, tap: Tap, rng: Random) -> Entry | None:
    if tap.verb in ("take", "soften"):
        wound = present(state.wounds, tap.number())
        _runs(viewer, wound.seat)
        _as_shown(tap, "points", wound.points)
        share = {"first": tap.number(1)} if tap.verb == "take" else {}
        return {"do": tap.verb, "wound": tap.number(), **share}
    if tap.verb not in ("clip", "roll", "omen", "hurt", "die", "revive", "character"):
        return None
    seat = _runs(viewer, tap.number())
    explorer, typed = state.explorer(seat), tap.fields.get("total", "")
    entry: Entry = {"do": tap.verb, "seat": seat}
    match tap.verb:
        case "clip":
            _still(abs(explorer.clips[one_of(Trait, tap.word(1))] - tap.number(2)) == 1)
            entry |= {"trait": tap.word(1), "to": tap.number(2)}
        case "roll":
            trait = None if tap.word(1).isdecimal() else one_of(Trait, tap.word(1))
            if trait:
                _as_shown(tap, trait, explorer.value(trait))
            dice = min(explorer.value(trait), MAX_DICE) if trait else tap.number(1)
            within(dice, 1, MAX_DICE, _("Dice"))
            entry |= {"dice": dice, "trait": trait, "roll": _roll(typed, dice, rng)}
        case "omen":
            _still(tap.number(1) == state.omens)
            if tap.word(2) != "unrolled":
                entry["roll"] = _roll(typed, state.edition.dice(state.omens + 1), rng)
        case "character":
            entry["character"] = write_character(typed_character(tap.fields))
        case "hurt":
            entry |= {"harm": tap.word(1), "points": tap.number(2)}
    return entry


def _for_table(state: State, viewer: Viewer, tap: Tap, rng: Random) -> Entry:
    fields = tap.fields
    match tap.verb:
        case "next":
            _still(tap.number() == state.turns)
            if state.turn != MONSTERS:
                _runs(viewer, state.turn)
            return {"do": "next"}
        case "put_back" if viewer.leads:
            _still(tap.number() == state.omens)
            return {"do": "put_back"}
        case "wake" if viewer.leads:
            return {"do": "wake", "seat": tap.number()}
        case "end" if viewer.leads:
            return {"do": "end", "winner": tap.word()}
        case "haunt" if isinstance(tap, Witnessed) and state.revealer is not None:
            _runs(viewer, state.revealer)
            awaited = [state.explorers[seat].name for seat in tap.shared if seat not in state.pins]
            if awaited and tap.word() != Kind.NONE:
                raise Refusal(_("First these must choose a PIN on the host’s phone: {names}.", names=awaited))
            locks = {"phones": list(tap.phones), "shared": list(tap.shared)}
            return _haunt(state, state.revealer, tap, rng) | locks
        case "attack":
            return _attack(state, viewer, tap, rng)
        case "monster":
            traits = {t.value: read_number(fields.get(t, ""), TRAIT_TITLES[t], blank=0) for t in Trait}
            return {"do": "monster", "name": clean_name(fields.get("monster", "")), **traits}
        case "stun" | "recover":
            return {"do": "stun", "monster": tap.number(), "stunned": tap.verb == "stun"}
        case "remove_monster":
            return {"do": "remove_monster", "monster": tap.number()}
        case "counter":
            value = read_number(fields.get("value", ""), _("Counter"), blank=0)
            return {"do": "counter", "name": clean_name(fields.get("counter", "")), "value": value}
        case "more" | "less":
            return {"do": "count", "counter": tap.number(), "by": 1 if tap.verb == "more" else -1}
        case "remove_counter":
            return {"do": "remove_counter", "counter": tap.number()}
    raise Refusal(not_now())


def _haunt(state: State, revealer: int, tap: Tap, rng: Random) -> Entry:
    entry = {"do": "haunt", "number": read_number(tap.fields.get("number", ""), _("Haunt number"))}
    match tap.word():
        case "none":
            return entry | {"kind": Kind.NONE}
        case "hidden":
            return entry | {"kind": Kind.HIDDEN, "traitor": rng.randrange(len(state.explorers))}
        case "revealer":
            traitor = revealer
        case "left":
            traitor = state.seats_from(revealer)[1]
        case "explorer":
            traitor = tap.number(1)
        case extreme:
            traitor = by_trait(state, revealer, one_of(Extreme, extreme), one_of(Trait, tap.word(1)))
            _as_shown(tap, f"{extreme}_{tap.word(1)}", traitor)
    return entry | {"kind": Kind.OPEN, "traitor": traitor}


def _attack(state: State, viewer: Viewer, tap: Tap, rng: Random) -> Entry:
    fields = tap.fields
    if not fields.get("defender"):
        raise Refusal(_("Choose someone else to attack."))
    attacker, defender = whole_number(fields.get("attacker", "")), whole_number(fields["defender"])
    if attacker < FIRST_ID:
        _runs(viewer, attacker)
    trait = one_of(Trait, fields.get("trait"))
    entry = {"do": "attack", "attacker": attacker, "defender": defender, "trait": trait}
    for key, number in (("roll", attacker), ("against", defender)):
        fighter, typed = state.fighter(number), fields.get(key, "")
        dice = fighter.value(trait) + read_number(fields.get(f"{key}_extra", ""), _("Extra dice"), blank=0)
        if typed.strip():
            # The table may have rolled more or fewer dice than the trait gives.
            digits = sum(sign.isdecimal() for sign in typed)
            is_total = digits < 3 and typed.strip(" .").isdecimal()
            entry[key] = typed_total(typed, MAX_DICE if is_total else min(digits, MAX_DICE))
        elif dice < 1:
            raise Refusal(_("{name} has no dice to roll. Add some, or type a total.", name=fighter.name))
        else:
            entry[key] = throw(dice, rng)
    return entry | {"ranged": bool(fields.get("ranged"))}


def _on_briefing(state: State, tap: Unlocked) -> Entry:
    if tap.verb == "pin":
        state.require(Step.NAMING)
        return briefings.choosing_pin(tap.seat, tap.pin)
    state.require(Step.HAUNT)
    assert state.haunt
    page = briefings.page_of(state.haunt, tap.seat)
    match tap.verb:
        case "reset":
            return briefings.choosing_pin(tap.seat, tap.pin)
        case "lock":
            return briefings.locking(tap.seat, tap.pin)
        case "goal":
            return briefings.setting_goal(tap.seat, page, tap.fields.get("goal", ""), tap.fields.get("seen"))
        case "note":
            note = tap.fields.get("note", "")
            if not note.strip():
                raise Refusal(_("Type the note first."))
            return briefings.writing(tap.seat, page.goal, (*page.notes, note))
        case "strike":
            # By its words, since another hero may have changed the list meanwhile.
            kept = tuple(note for note in page.notes if note != tap.fields.get("struck"))
            return briefings.writing(tap.seat, page.goal, kept)
        case "unmask":
            return {"do": "unmask", "seat": tap.seat}
    raise Refusal(not_now())


def _roll(typed: str, dice: int, rng: Random) -> Written:
    return typed_total(typed, dice) if typed.strip() else throw(dice, rng)


def _runs(viewer: Viewer, seat: int) -> int:
    if not viewer.leads and viewer.seat != seat:
        raise Refusal(_("Only that player, or the host, can do that."))
    return seat


def _as_shown(tap: Tap, name: str, now: int) -> None:
    _still(tap.fields.get(f"shown_{name}", str(now)) == str(now))


def _still(true: bool) -> None:
    if not true:
        raise Refusal(_("Another phone has just changed that. Look again."))
