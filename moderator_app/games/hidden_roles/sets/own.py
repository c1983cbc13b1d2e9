"""Roles that a table rewords or makes for itself, from what it wrote."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from moderator_app.games.hidden_roles.rules.deck import SECOND
from moderator_app.games.hidden_roles.rules.power import POWERS
from moderator_app.games.hidden_roles.rules.powers import ORDER
from moderator_app.games.hidden_roles.rules.role_set import DRAW, LOVERS, RoleSet
from moderator_app.games.hidden_roles.rules.roles import Ability, Role, Trait
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.rules.words import AbilityWords
from moderator_app.games.hidden_roles.sets import SETS
from moderator_app.games.hidden_roles.sets.catalogue import (
    BUILT_IN,
    OF_THE_SETS,
    find_role,
    offered,
    plain_text,
)
from moderator_app.games.keys import meant, with_keys
from moderator_app.games.records import expect, located
from moderator_app.names import is_blank, visible
from moderator_app.refusal import Malformed, Refusal
from moderator_app.text import _

MAX_OWN_ROLES = 12
MAX_USES = 9
LONGEST = {"title": 24, "text": 160, "call": 120}

SIDES = (Side.TOWN, Side.PACK, Side.ALLY, Side.ALONE)
NO_POWER = "none"
# Each with its usual number, and each from 0 to `MOST_OF_A_TRAIT`.
NUMBERS = {"lives": 0, "pardons": 0, "votes": 1}
MOST_OF_A_TRAIT = 3
FLAGS = {"meets": Trait.MEETS, "knows_pack": Trait.KNOWS_PACK}
# They belong to no set.
EMBLEMS = (
    "star",
    "mask",
    "key",
    "crown",
    "flame",
    "eye",
    "shield",
    "dagger",
    "flask",
    "anchor",
    "dice",
    "feather",
)

# What a record uses to name a side or a pick. Format 2 left two of these free.
_SINCE_FORMAT_3 = {Side.ALLY.value, SECOND}
RESERVED = frozenset(
    {DRAW, LOVERS, SECOND, *Side}
    | {side for role_set in SETS.values() for side in (role_set.town, role_set.pack)}
    | {ability.key for role in BUILT_IN.values() for ability in role.abilities if ability.key}
)

_ID = re.compile(r"[\w-]{1,40}")
_KEYS = ("id", *LONGEST, "side", "power", "uses", "disguised", *NUMBERS, *FLAGS, "emblem")


def powers() -> list[str]:
    return [
        NO_POWER,
        *(power.id for power in dict.fromkeys((*ORDER, *POWERS.values())) if power.for_own_roles),
    ]


def is_own(entry: Mapping[str, Any]) -> bool:
    """One with a side of its own stays the table's, even if the library has since come to use its id."""
    return entry["id"] not in BUILT_IN or (entry["id"] not in OF_THE_SETS and "side" in entry)


def takes_a_built_in_id(role: Role) -> bool:
    return role.is_own and (role.id in BUILT_IN or role.id in RESERVED)


def can_be_in(role_set: RoleSet, entry: Mapping[str, Any]) -> bool:
    return is_own(entry) or entry["id"] in offered(role_set)


def read_roles(role_set: RoleSet, entries: object) -> dict[str, Role]:
    """The roles that `entries` make or reword, by id and in their order."""
    written = [with_keys(expect(entry, dict, "roles"), _KEYS) for entry in expect(entries, list, "roles")]
    for entry in written:
        role_id = expect(entry.get("id"), str, "id").strip()
        entry["id"] = role_id if "side" in entry else meant(role_id, BUILT_IN)
    check_number(written)
    roles: dict[str, Role] = {}
    for entry in written:
        if entry["id"] in roles:
            raise Malformed(_("The role “{role}” is given twice.", role=entry["id"]))
        with located(_("Role “{role}”", role=entry["id"][:40])):
            roles[entry["id"]] = read_role(role_set, entry)
    return roles


def read_role(role_set: RoleSet, entry: Mapping[str, Any]) -> Role:
    for key in entry:
        if key not in _KEYS:
            raise Malformed(
                _("A role has no “{key}”. It may have: {keys}.", key=key[:40], keys=", ".join(_KEYS))
            )
    texts = {key: text for key in LONGEST if (text := _text(entry, key))}
    if is_own(entry):
        return _own(role_set, entry, texts)
    if entry.keys() - {"id", *LONGEST}:
        raise Refusal(_("A built-in role can change only its title, text and call."))
    return _reworded(find_role(role_set, {}, entry["id"]), texts)


def check_number(entries: Iterable[Mapping[str, Any]]) -> None:
    if sum(map(is_own, entries)) > MAX_OWN_ROLES:
        raise Refusal(_("A table has at most {limit} roles of its own.", limit=MAX_OWN_ROLES))


def new_id(title: str, taken: Collection[str]) -> str:
    """Made from the title, so that a record reads well and a scoreboard tells own roles apart."""
    stem = "_".join(re.findall(r"\w+", title[: LONGEST["title"]].casefold()))[:32] or "role"
    ids = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
    return next(each for each in ids if each not in taken and each not in BUILT_IN and each not in RESERVED)


def _text(entry: Mapping[str, Any], key: str) -> str:
    typed = entry.get(key)
    text = "" if typed is None else " ".join(visible(expect(typed, str, key)).split())
    if len(text) > LONGEST[key]:
        raise Refusal(
            _(
                "“{start}…” is too long: the limit here is {limit} characters.",
                start=text[:16],
                limit=LONGEST[key],
            )
        )
    return "" if is_blank(text) else text


def _one_of(entry: Mapping[str, Any], key: str, values: Collection[str], default: str | None = None) -> str:
    value = meant(str(entry.get(key, default)), values)
    if value not in values or entry.get(key, default) is None:
        raise Malformed(_("“{key}” takes one of: {values}.", key=key, values=", ".join(values)))
    return str(value)


def _own(role_set: RoleSet, entry: Mapping[str, Any], texts: Mapping[str, str]) -> Role:
    if not _ID.fullmatch(entry["id"]):
        raise Malformed(_("An id is up to 40 letters, digits, hyphens and underscores."))
    if entry["id"] in RESERVED - _SINCE_FORMAT_3:
        raise Refusal(_("This id already names a side or a pick. Choose another."))
    if "title" not in texts:
        raise Refusal(_("A role needs a name."))
    side, power_id = _one_of(entry, "side", SIDES), _one_of(entry, "power", powers(), NO_POWER)
    emblem = _one_of(entry, "emblem", (*EMBLEMS, *BUILT_IN), EMBLEMS[0])
    power, uses = (
        POWERS.get(power_id),
        None if entry.get("uses") is None else expect(entry["uses"], int, "uses"),
    )
    if uses is not None and not (power and power.nightly):
        raise Refusal(_("Only a night power can have a number of uses."))
    if uses is not None and not 1 <= uses <= MAX_USES:
        raise Refusal(_("A limited power has from 1 to {limit} uses.", limit=MAX_USES))
    flags = {key: True for key in ("disguised", *FLAGS) if expect(entry.get(key, False), bool, key)}
    numbers = {key: expect(entry.get(key, usual), int, key) for key, usual in NUMBERS.items()}
    for key in (key for key, number in numbers.items() if not 0 <= number <= MOST_OF_A_TRAIT):
        raise Refusal(_("“{key}” is from 0 to {limit}.", key=key, limit=MOST_OF_A_TRAIT))

    extras = ({"uses": uses} if uses else {}) | flags | {k: n for k, n in numbers.items() if n != NUMBERS[k]}
    role = Role(
        entry["id"],
        Side(side),
        texts["title"],
        "",
        (Ability(power, uses=uses, words=AbilityWords(wake=texts.get("call"))),) if power else (),
        tuple(trait for key, trait in FLAGS.items() if key in flags),
        disguised="disguised" in flags,
        lives=numbers["lives"],
        pardons=numbers["pardons"],
        votes=numbers["votes"],
        symbol=emblem,
        written={"id": entry["id"], **texts, "side": side, "power": power_id, **extras, "emblem": emblem},
    )
    return replace(role, text=texts.get("text") or plain_text(role_set, role))


def _reworded(role: Role, texts: Mapping[str, str]) -> Role:
    if not texts:
        return role
    abilities = list(role.abilities)
    if "title" in texts:
        # The role's own lines have its old name in them.
        abilities = [replace(each, words=AbilityWords()) for each in abilities]
        role = replace(role, title=texts["title"], plural=None)
    if "call" in texts and abilities:
        abilities[0] = replace(abilities[0], words=replace(abilities[0].words, wake=texts["call"]))
    return replace(
        role, text=texts.get("text", role.text), abilities=tuple(abilities), written={"id": role.id, **texts}
    )
