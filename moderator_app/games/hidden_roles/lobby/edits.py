"""What each tap in the lobby does to the settings."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from moderator_app.games.game import Settings, Tap, not_now, whole_number
from moderator_app.games.hidden_roles.flow import options
from moderator_app.games.hidden_roles.lobby import decks
from moderator_app.games.hidden_roles.lobby.setup import Setup
from moderator_app.games.hidden_roles.rules import house_rules
from moderator_app.games.hidden_roles.rules.deck import MAX_PLAYERS
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.roles import Power, Role
from moderator_app.games.hidden_roles.sets import own
from moderator_app.names import name_key
from moderator_app.refusal import Refusal
from moderator_app.text import LANGUAGES, _, speaking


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

        case "cards" if key != setup.role_set.filler.id:
            return _with_cards(setup, setup.role(key), tap.number(1))
        case "bugs":
            return _with_cards(setup, setup.role_set.pack_role, tap.number())
        case "special" if key != setup.role_set.filler.id:
            return _with_cards(setup, setup.role(key), int(not setup.cards.get(key)))

        case "role" if key:
            return _with_role(setup, _typed(setup, setup.role(key).id, tap.fields))
        case "role":
            return _with_new_role(setup, _typed(setup, "", tap.fields))
        case "copy" if can_copy(setup.role(key)):
            return _with_new_role(setup, _copy(setup, setup.role(key)))
        case "earlier" if key in setup.written:
            return _moved_up(setup, key)
        case "forget" if key in setup.written:
            return _without_role(setup, key)

        case "recommended":
            return decks.put_aside(setup)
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
    return not role.unique and role.side in own.SIDES


def _with_cards(setup: Setup, role: Role, cards: int) -> Settings:
    settings = setup.settings
    if role.id not in setup.written and not setup.role_set.role(role.id):
        settings = settings | {"roles": [*settings.get("roles", []), {"id": role.id}]}
    return settings | {"cards": setup.cards | {role.id: min(cards, MAX_PLAYERS)}}


def _typed(setup: Setup, role_id: str, fields: Mapping[str, str]) -> dict[str, Any]:
    """A role's entry from its form. A field left empty means the usual words."""
    entry: dict[str, Any] = {"id": role_id} | {key: fields.get(key, "") for key in own.LONGEST}
    if role_id in own.BUILT_IN:
        return entry
    entry |= {key: fields[key] for key in ("side", "power", "emblem") if fields.get(key)}
    # The form still sends the uses after the power is changed to one that has none.
    if fields.get("uses", "").strip() and entry.get("power", own.NO_POWER) not in (own.NO_POWER, Power.SHOT):
        entry["uses"] = whole_number(fields["uses"])
    return entry | {"disguised": bool(fields.get("disguised"))}


def _copy(setup: Setup, role: Role) -> dict[str, Any]:
    entry = (
        dict(role.written or {})
        if role.id not in own.BUILT_IN
        else {"side": role.side.value, "emblem": role.emblem}
    )
    if role.id in own.BUILT_IN and (
        ability := next((each for each in role.abilities if not each.shared), None)
    ):
        entry["power"] = ability.power.value
    # The copy is woken by its own name.
    entry.pop("call", None)
    stem, taken = str(role.title)[: own.LONGEST["title"] - 3], _titles(setup)
    return entry | {"title": next(title for n in count(2) if name_key(title := f"{stem} {n}") not in taken)}


def _titles(setup: Setup, but: str = "") -> set[str]:
    """Those of the roles in the lobby, in every language, since each phone has its own."""
    titles: set[str] = set()
    for language in LANGUAGES:
        with speaking(language):
            titles.update(name_key(str(role.title)) for role in setup.listed if role.id != but)
    return titles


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
    if role_id not in own.BUILT_IN:
        settings["kept"] = [deck for deck in settings.get("kept", []) if role_id not in deck["cards"]]
    return settings
