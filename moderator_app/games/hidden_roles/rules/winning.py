"""Who has won, going by who is left."""

from collections.abc import Collection, Sequence

from moderator_app.games.hidden_roles.rules.role_set import DRAW, LOVERS, RoleSet
from moderator_app.games.hidden_roles.rules.roles import Role, Side


def winner(
    role_set: RoleSet, roles: Sequence[Role], alive: Collection[int], lovers: Collection[int] = ()
) -> str | None:
    if not alive:
        dealt = [role.id for role in roles if role.side is Side.ALONE]
        return dealt[0] if len(dealt) == 1 else DRAW
    sides = [roles[seat].side for seat in alive]
    lovers_of_two_sides = len({role_set.side_of(roles[seat]) for seat in lovers if seat in alive}) == 2
    if lovers_of_two_sides and len(alive) == 2:
        return LOVERS
    if sides == [Side.ALONE]:
        return roles[min(alive)].id
    if Side.PACK not in sides and Side.ALONE not in sides:
        return role_set.town
    if 2 * sides.count(Side.PACK) >= len(alive) and not lovers_of_two_sides:
        return role_set.pack
    return None
