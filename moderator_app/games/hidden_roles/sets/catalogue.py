"""Every built-in role as each set offers it, and decks made of those and of a table's own."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.powers import INSPECT
from moderator_app.games.hidden_roles.rules.renaming import (
    ATTACKS_TOGETHER,
    SLEEPS,
    mentions,
    old_names,
    reworded,
)
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Role, Trait
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.rules.words import AbilityWords, Wording
from moderator_app.games.hidden_roles.sets import BUGFIX, SETS
from moderator_app.games.hidden_roles.sets.library import INSPECTOR, KNOWN_AS, LIBRARY
from moderator_app.games.hidden_roles.sets.office import OFFICE
from moderator_app.games.keys import meant
from moderator_app.refusal import Malformed, Refusal
from moderator_app.text import Text, _, ngettext

OF_THE_SETS = {role.id: role for role_set in SETS.values() for role in role_set.roles}
BUILT_IN = OF_THE_SETS | {role.id: role for role in LIBRARY}


@cache
def offered(role_set: RoleSet) -> Mapping[str, Role]:
    """All but the packs of the other sets."""
    others = (role for role in BUILT_IN.values() if role.side is not Side.PACK or role.id not in OF_THE_SETS)
    return {role.id: _in_set(role_set, role) for role in others} | {role.id: role for role in role_set.roles}


def other_names(role: Role) -> list[Wording]:
    """What a table may know a role as, whatever its set calls it."""
    usual = BUILT_IN.get(role.id)
    return list(filter(None, (usual.title, usual.known_as, KNOWN_AS.get(role.id)))) if usual else []


def find_role(role_set: RoleSet, written: Mapping[str, Role], role_id: str) -> Role:
    """A role that the table wrote, or a built-in one."""
    role_id = meant(role_id, {*written, *BUILT_IN})
    if role := written.get(role_id) or offered(role_set).get(role_id):
        return role
    if role_id in BUILT_IN:
        title = BUILT_IN[role_id].title
        raise Refusal(
            _("This role belongs to another game’s pack, and cannot be borrowed: {role}.", role=title)
        )
    valid = ", ".join(dict.fromkeys([*(role.id for role in role_set.roles), *written, *offered(role_set)]))
    raise Malformed(_("There is no role “{role}”. The roles are: {roles}.", role=role_id[:40], roles=valid))


def deck_of(role_set: RoleSet, written: Mapping[str, Role], counts: Mapping[str, int]) -> Deck:
    """Roles from outside the set keep the order in which they were written. It owes nothing to the seats."""
    roles = {role_id: find_role(role_set, written, role_id) for role_id in counts}
    changed = [role for role in written.values() if role.written and role_set.role(role.id)]
    if old_names(role_set, changed):
        roles = {role_id: _without_old_names(role_set, changed, role) for role_id, role in roles.items()}
    order = dict.fromkeys([*written, *BUILT_IN])
    return Deck.of(role_set, ((roles[each], counts[each]) for each in order if each in counts), changed)


def entries_for(role_set: RoleSet, roles: Iterable[Role]) -> list[dict[str, Any]]:
    """What `read_roles` needs to make these roles again. A borrowed one is listed to keep its place."""
    return [
        dict(role.written or {"id": role.id}) for role in roles if role.written or not role_set.role(role.id)
    ]


def plain_text(role_set: RoleSet, role: Role, changed: Iterable[Role] = ()) -> Wording:
    """A card's text, written from what the role has. `changed` are the set's reworded roles."""
    first, *rest = _sentences(role_set, role, {each.id: each for each in changed})
    for sentence in rest:
        first = _("{first} {second}", first=first, second=sentence)
    return first


def _sentences(role_set: RoleSet, role: Role, changed: Mapping[str, Role]) -> Iterator[Wording]:
    def title(role_id: str) -> Wording:
        return changed.get(role_id, BUILT_IN[role_id]).title

    own = [ability for ability in role.abilities if not ability.shared]
    traits = list(_traits(role))
    if role.side is Side.PACK and (own or traits):
        yield _("You also pick a victim with your side.")
    elif role.side is Side.PACK:
        yield ATTACKS_TOGETHER if role_set.pack_role.id in changed else role_set.pack_role.text
    elif role.follows:
        followed = title(role_set.town_role(role.follows).id)
        yield _("Once nobody on your side has the power of this role, you become it: {role}.", role=followed)
    elif not own and not traits:
        yield SLEEPS
    for ability in own:
        if ability.seeks:
            yield _(
                "At night, check one player and learn whether they are the {sought}.",
                sought=title(ability.seeks),
            )
        else:
            yield (
                reworded(role_set, changed.values()).pack.inspector
                if ability.power is INSPECT
                else ability.power.text
            )
        if ability.uses:
            yield ngettext("{n} use in a game.", "{n} uses in a game.", ability.uses)
    yield from traits


def _traits(role: Role) -> Iterator[Text]:
    if role.lives:
        yield ngettext("You survive {n} attack.", "You survive {n} attacks.", role.lives)
    if role.pardons:
        yield ngettext(
            "You survive {n} vote against you.", "You survive {n} votes against you.", role.pardons
        )
    if role.votes != 1:
        yield ngettext(
            "Your card is open, and you have {n} vote.",
            "Your card is open, and you have {n} votes.",
            role.votes,
        )
    if role.has(Trait.MEETS):
        yield _("On the first night you meet the others with this card.")
    if role.has(Trait.KNOWS_PACK):
        yield _("On the first night you are shown the guilty.")


def _in_set(role_set: RoleSet, role: Role) -> Role:
    """A borrowed card that speaks of its own set is written afresh."""
    inspector = role_set.town_role(INSPECT).id
    abilities = tuple(
        replace(each, seeks=inspector) if each.seeks == INSPECTOR else each for each in role.abilities
    )
    role = replace(role, abilities=abilities)
    names_a_pack = role.id in OF_THE_SETS and (
        role.has(INSPECT) or (role.side is Side.TOWN and not abilities)
    )
    text = None if names_a_pack else role.text
    if role_set is BUGFIX and (job := OFFICE.get(role.id)):
        calls = (*job.calls, None, None)
        abilities = tuple(
            replace(each, words=AbilityWords(call)) for each, call in zip(abilities, calls, strict=False)
        )
        role, text = replace(role, title=job.title, abilities=abilities), job.text
    return replace(role, text=text or plain_text(role_set, role))


def _without_old_names(role_set: RoleSet, changed: list[Role], role: Role) -> Role:
    names = old_names(role_set, changed)
    abilities = tuple(
        replace(each, words=AbilityWords()) if mentions(each.words.wake, names) else each
        for each in role.abilities
    )
    text = role.text
    if mentions(text, names):
        # A library role's usual words name no set.
        usual = None if role.id in OF_THE_SETS or role.is_own else BUILT_IN[role.id].text
        text = usual or plain_text(role_set, role, changed)
    return replace(role, text=text, abilities=abilities)
