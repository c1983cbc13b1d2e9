"""Roles that a table borrows, rewords or makes for itself, from what it wrote."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.role_set import DRAW, LOVERS, RoleSet
from moderator_app.games.hidden_roles.rules.roles import Ability, Power, Role, Side
from moderator_app.games.hidden_roles.rules.words import AbilityWords, Wording
from moderator_app.games.hidden_roles.sets import SETS
from moderator_app.games.records import expect, located
from moderator_app.names import is_blank, visible
from moderator_app.refusal import Malformed, Refusal
from moderator_app.text import Text, _, ngettext

MAX_OWN_ROLES = 12
MAX_USES = 9
LONGEST = {"title": 24, "text": 160, "call": 120}

SIDES = (Side.TOWN, Side.PACK, Side.ALONE)
NO_POWER = "none"
POWERS = (
    NO_POWER,
    Power.ATTACK,
    Power.POISON,
    Power.PROTECT,
    Power.INSPECT,
    Power.BLOCK,
    Power.SHOT,
    Power.BY_HAND,
)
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

BUILT_IN = {role.id: role for role_set in SETS.values() for role in role_set.roles}
# What a record already uses to name a side or a pick.
RESERVED = frozenset(
    {DRAW, LOVERS, *Side}
    | {side for role_set in SETS.values() for side in (role_set.town, role_set.pack)}
    | {ability.key for role in BUILT_IN.values() for ability in role.abilities if ability.key}
)

_ID = re.compile(r"[\w-]{1,40}")
_KEYS = ("id", *LONGEST, "side", "power", "uses", "disguised", "emblem")
_TEXTS: Mapping[str, Text] = {
    NO_POWER: _("You have no power of your own. By day, listen, argue and vote."),
    Power.ATTACK: _("At night, attack one player. They leave, unless somebody saves them."),
    Power.POISON: _("At night, poison one player. They leave, and nothing can save them."),
    Power.PROTECT: _("At night, protect one player. They are safe from attack until morning."),
    Power.BLOCK: _("At night, block one player. Their power does nothing that night."),
    Power.SHOT: _("When you leave, by day or by night, fire one last shot and take a player along."),
    Power.BY_HAND: _("At night, point at one player. The leader decides what comes of it."),
}


def read_roles(role_set: RoleSet, entries: object) -> dict[str, Role]:
    """The roles that `entries` make or reword, by id and in their order."""
    written = [expect(entry, dict, "roles") for entry in expect(entries, list, "roles")]
    check_number([expect(entry.get("id"), str, "id") for entry in written])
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
    if entry["id"] not in BUILT_IN:
        return _own(role_set, entry, texts)
    if entry.keys() - {"id", *LONGEST}:
        raise Refusal(_("A built-in role can change only its title, text and call."))
    return _reworded(find_role(role_set, {}, entry["id"]), texts)


def find_role(role_set: RoleSet, written: Mapping[str, Role], role_id: str) -> Role:
    """A role that the table wrote, one of the set's, or one borrowed from another set."""
    if role := written.get(role_id) or role_set.role(role_id):
        return role
    if role_id not in BUILT_IN:
        valid = ", ".join(dict.fromkeys([*(role.id for role in role_set.roles), *written]))
        raise Malformed(
            _("There is no role “{role}”. The roles are: {roles}.", role=role_id[:40], roles=valid)
        )
    role = BUILT_IN[role_id]
    if role.side is Side.PACK:
        raise Refusal(
            _("This role belongs to another game’s pack, and cannot be borrowed: {role}.", role=role.title)
        )
    # These two kinds of card name the pack of their own set.
    if role.has(Power.INSPECT):
        return replace(role, text=role_set.words.pack.inspector)
    return replace(role, text=_TEXTS[NO_POWER]) if role.side is Side.TOWN and not role.abilities else role


def deck_of(role_set: RoleSet, written: Mapping[str, Role], counts: Mapping[str, int]) -> Deck:
    """Roles from outside the set keep the order in which they were written. It owes nothing to the seats."""
    roles = {role_id: find_role(role_set, written, role_id) for role_id in counts}
    order = dict.fromkeys([*written, *BUILT_IN])
    return Deck.of(role_set, ((roles[role_id], counts[role_id]) for role_id in order if role_id in counts))


def check_number(role_ids: Iterable[str]) -> None:
    if sum(role_id not in BUILT_IN for role_id in role_ids) > MAX_OWN_ROLES:
        raise Refusal(_("A table has at most {limit} roles of its own.", limit=MAX_OWN_ROLES))


def new_id(title: str, taken: Collection[str]) -> str:
    """Made from the title, so that a record reads well and a scoreboard tells own roles apart."""
    stem = "_".join(re.findall(r"\w+", title[: LONGEST["title"]].casefold()))[:32] or "role"
    ids = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
    return next(each for each in ids if each not in taken and each not in BUILT_IN and each not in RESERVED)


def can_be_in(role_set: RoleSet, role_id: str) -> bool:
    role = BUILT_IN.get(role_id)
    return role is None or role.side is not Side.PACK or role_set.role(role_id) is not None


def entries_for(role_set: RoleSet, roles: Iterable[Role]) -> list[dict[str, Any]]:
    """What `read_roles` needs to make these roles again. A borrowed one is listed to keep its place."""
    return [
        dict(role.written or {"id": role.id}) for role in roles if role.written or not role_set.role(role.id)
    ]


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


def _one_of(entry: Mapping[str, Any], key: str, values: tuple[str, ...], default: str | None = None) -> str:
    value = entry.get(key, default)
    if not isinstance(value, str) or value not in values:
        raise Malformed(_("“{key}” takes one of: {values}.", key=key, values=", ".join(values)))
    return str(value)


def _own(role_set: RoleSet, entry: Mapping[str, Any], texts: Mapping[str, str]) -> Role:
    if not _ID.fullmatch(entry["id"]):
        raise Malformed(_("An id is up to 40 letters, digits, hyphens and underscores."))
    if entry["id"] in RESERVED:
        raise Refusal(_("This id already names a side or a pick. Choose another."))
    if "title" not in texts:
        raise Refusal(_("A role needs a name."))
    side, power = _one_of(entry, "side", SIDES), _one_of(entry, "power", POWERS, NO_POWER)
    emblem = _one_of(entry, "emblem", (*EMBLEMS, *BUILT_IN), EMBLEMS[0])
    disguised = expect(entry.get("disguised", False), bool, "disguised")
    uses = None if entry.get("uses") is None else expect(entry["uses"], int, "uses")
    if uses is not None and (power == NO_POWER or not Power(power).is_nightly):
        raise Refusal(_("Only a night power can have a number of uses."))
    if uses is not None and not 1 <= uses <= MAX_USES:
        raise Refusal(_("A limited power has from 1 to {limit} uses.", limit=MAX_USES))

    text: Wording = role_set.words.pack.inspector if power == Power.INSPECT else _TEXTS[power]
    if side == Side.PACK and power == NO_POWER:
        text = role_set.pack_role.text
    elif side == Side.PACK:
        text = _("You also pick a victim with your side. {text}", text=text)
    if uses:
        text = ngettext("{text} {n} use in a game.", "{text} {n} uses in a game.", uses, text=text)
    words = AbilityWords(wake=texts.get("call"))
    extras = {key: value for key, value in (("uses", uses), ("disguised", disguised)) if value}
    return Role(
        entry["id"],
        Side(side),
        texts["title"],
        texts.get("text", text),
        () if power == NO_POWER else (Ability(Power(power), uses=uses, words=words),),
        symbol=emblem,
        disguised=disguised,
        written={"id": entry["id"], **texts, "side": side, "power": power, **extras, "emblem": emblem},
    )


def _reworded(role: Role, texts: Mapping[str, str]) -> Role:
    if not texts:
        return role
    abilities = list(role.abilities)
    if "title" in texts:
        # The role's own lines have its old name in them.
        abilities = [replace(each, words=AbilityWords(answers=each.words.answers)) for each in abilities]
        role = replace(role, title=texts["title"], plural=None)
    if "call" in texts and abilities:
        abilities[0] = replace(abilities[0], words=replace(abilities[0].words, wake=texts["call"]))
    return replace(
        role, text=texts.get("text", role.text), abilities=tuple(abilities), written={"id": role.id, **texts}
    )
