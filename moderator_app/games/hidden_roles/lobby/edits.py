"""What each tap in the lobby does to the settings."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from moderator_app.games.game import Settings, Tap, not_now, whole_number
from moderator_app.games.hidden_roles.flow import options
from moderator_app.games.hidden_roles.lobby import decks
from moderator_app.games.hidden_roles.lobby.setup import Setup, titles_of
from moderator_app.games.hidden_roles.rules import club, house_rules
from moderator_app.games.hidden_roles.rules.deck import MAX_PLAYERS
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.power import POWERS
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.sets import own
from moderator_app.games.hidden_roles.steps.score_sheet import hundredths
from moderator_app.names import name_key
from moderator_app.refusal import Refusal
from moderator_app.text import _


def configure(setup: Setup, tap: Tap) -> Settings:
    settings, key, word = setup.settings, tap.word(0), tap.word(1)
    match tap.verb:
        case "rule":
            value = {str(choice).lower(): choice for choice in house_rules.CHOICES.get(key, ())}.get(word)
            HouseRules.of({key: value})
            return settings | {"rules": settings.get("rules", {}) | {key: value}}
        case "option" if word in options.CHOICES.get(key, ()):
            return settings | {"options": settings.get("options", {}) | {key: word}}

        case "preset" if key in options.PRESETS:
            return settings | {"options": settings.get("options", {}) | options.PRESETS[key]}

        case "points":
            points = [hundredths(tap.fields.get(key, "")) for key in club.Values._fields]
            return settings | {"options": settings.get("options", {}) | {"points": points}}

        case "cards" if key != setup.role_set.filler.id:
            return _with_cards(setup, setup.role(key), tap.number(1))

        case "role" if key:
            return _with_role(setup, _typed(setup, setup.role(key).id, tap.fields))
        case "role":
            return _with_new_role(setup, _typed(setup, "", tap.fields))
        case "copy" if can_copy(setup.role(key)):
            return _with_new_role(setup, _copy(setup, setup.role(key)))
        case "earlier":
            return _moved_up(replace(setup, settings=_edited(setup, setup.cards)), key)
        case "forget" if key in setup.written or (key in setup.cards and not setup.role_set.role(key)):
            edited = (
                setup
                if key not in setup.cards or setup.role_set.role(key)
                else replace(setup, settings=_edited(setup, setup.cards))
            )
            return _without_role(edited, key)

        case "recommended":
            return decks.put_aside(setup)
        case "named" if key in setup.named:
            return decks.put_aside(setup) | {"named": key}
        case "keep":
            return decks.keeping(setup)
        case "use":
            return decks.using(setup, tap.number())
        case "drop":
            return decks.dropping(setup, tap.number())
        case "load":
            return decks.loading(setup, tap.file("deck"))
    raise Refusal(not_now())


def can_copy(role: Role) -> bool:
    """A copy is an own role, so it can only have what one of those can."""
    abilities = [ability for ability in role.abilities if not ability.shared]
    plain = (
        all(ability.power.for_own_roles and not ability.seeks for ability in abilities) and not role.follows
    )
    return plain and role.side in own.SIDES and set(role.traits) <= set(own.FLAGS.values())


def _with_cards(setup: Setup, role: Role, cards: int) -> Settings:
    own_titles = (each for each in setup.listed if each.id != role.id and isinstance(each.title, str))
    if cards and role not in setup.listed and any(titles_of(role) & titles_of(each) for each in own_titles):
        raise Refusal(_("There is already a role called {role}.", role=role.title))
    return _edited(setup, setup.cards | {role.id: min(cards, MAX_PLAYERS)})


def _edited(setup: Setup, cards: Mapping[str, int]) -> Settings:
    """Each role from outside the set is listed, to keep its place in the night."""
    new = [setup.role(each) for each in cards if each not in setup.written and not setup.role_set.role(each)]
    return decks.with_roles(setup.settings, new) | {"cards": dict(cards)}


def _typed(setup: Setup, role_id: str, fields: Mapping[str, str]) -> dict[str, Any]:
    """A role's entry from its form. A field left empty means the usual words."""
    entry: dict[str, Any] = {"id": role_id} | {key: fields.get(key, "") for key in own.LONGEST}
    if role_id and not setup.role(role_id).is_own:
        return entry
    entry |= {key: fields[key] for key in ("side", "power", "emblem") if fields.get(key)}
    # The form still sends the uses after the power is changed to one that has none.
    power = POWERS.get(entry.get("power", own.NO_POWER))
    numbers = (*own.NUMBERS, *(["uses"] if power and power.nightly else []))
    entry |= {key: whole_number(fields[key]) for key in numbers if fields.get(key, "").strip()}
    return entry | {key: bool(fields.get(key)) for key in ("disguised", *own.FLAGS)}


def _copy(setup: Setup, role: Role) -> dict[str, Any]:
    entry: dict[str, Any] = {"side": role.side.value, "emblem": role.emblem, "disguised": role.disguised}
    entry |= {key: getattr(role, key) for key in own.NUMBERS} | {
        key: role.has(trait) for key, trait in own.FLAGS.items()
    }
    for ability in (each for each in role.abilities if not each.shared):
        entry |= {"power": ability.power.id, "uses": ability.uses}
    entry |= role.written if role.is_own and role.written else {}
    # The copy is woken by its own name.
    entry.pop("call", None)
    stem, taken = str(role.title)[: own.LONGEST["title"] - 3], _titles(setup)
    return entry | {"title": next(title for n in count(2) if name_key(title := f"{stem} {n}") not in taken)}


def _titles(setup: Setup, but: str = "") -> set[str]:
    return {title for role in setup.listed if role.id != but for title in titles_of(role)}


def _with_new_role(setup: Setup, entry: Mapping[str, Any]) -> Settings:
    role_id = own.new_id(entry["title"], taken=setup.written)
    settings = _with_role(setup, {**entry, "id": role_id})
    return settings | {"cards": setup.cards | {role_id: 1}}


def _with_role(setup: Setup, entry: Mapping[str, Any]) -> Settings:
    role = own.read_role(setup.role_set, entry)
    if isinstance(role.title, str) and name_key(role.title) in _titles(setup, but=role.id):
        raise Refusal(_("There is already a role called {role}.", role=role.title))
    return decks.with_roles(setup.settings, [role])


def _moved_up(setup: Setup, role_id: str) -> Settings:
    """Swaps places with the role before it, among those from outside the set."""
    others = [role.id for role in setup.listed if not setup.role_set.role(role.id)]
    if role_id not in others[1:]:
        raise Refusal(not_now())
    ahead = others[others.index(role_id) - 1]
    entries = {entry["id"]: entry for entry in setup.settings["roles"]}
    swap = {role_id: ahead, ahead: role_id}
    return setup.settings | {"roles": [entries[swap.get(each, each)] for each in entries]}


def _without_role(setup: Setup, role_id: str) -> Settings:
    """One of the set’s gets its usual words back. Any other leaves the deck."""
    settings = setup.settings | {
        "roles": [entry for entry in setup.settings["roles"] if entry["id"] != role_id]
    }
    if "cards" in settings and not setup.role_set.role(role_id):
        settings["cards"] = {each: cards for each, cards in setup.cards.items() if each != role_id}
    if setup.role(role_id).is_own:
        # The plain role takes its seats.
        settings["kept"] = [
            deck | {"cards": {each: cards for each, cards in deck["cards"].items() if each != role_id}}
            for deck in settings.get("kept", [])
        ]
    return settings
