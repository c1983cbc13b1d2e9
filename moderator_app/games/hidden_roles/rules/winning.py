"""Who has won, going by who is left."""

from collections.abc import Collection, Mapping, Sequence
from typing import Protocol

from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.role_set import DRAW, LOVERS, RoleSet
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.sides import Side


class Standing(Protocol):
    """A game, real or simulated, at the end of a phase."""

    @property
    def role_set(self) -> RoleSet: ...
    @property
    def rules(self) -> HouseRules: ...
    @property
    def roles(self) -> Sequence[Role]: ...
    @property
    def alive(self) -> Collection[int]: ...
    @property
    def lovers(self) -> Collection[int]: ...
    @property
    def used(self) -> Mapping[str, int]:
        """How often each call has been used."""

    @property
    def last_standing(self) -> Sequence[Role]:
        """Those among whom a loner is looked for when nobody is left."""

    def votes_of(self, seat: int) -> int: ...


def winner(game: Standing) -> str | None:
    role_set, roles, alive = game.role_set, game.roles, game.alive
    if not alive:
        loners = [role.id for role in game.last_standing if role.side is Side.ALONE]
        return loners[0] if len(loners) == 1 else DRAW
    sides = [roles[seat].side for seat in alive]
    lovers_of_two_sides = len({role_set.side_of(roles[seat]) for seat in game.lovers if seat in alive}) == 2
    if lovers_of_two_sides and len(alive) == 2:
        return LOVERS
    if sides == [Side.ALONE]:
        return roles[min(alive)].id
    if Side.PACK not in sides and Side.ALONE not in sides:
        return role_set.town
    if sides.count(Side.PACK) + sides.count(Side.ALLY) == len(alive):
        return role_set.pack
    if 2 * sides.count(Side.PACK) < len(alive) or lovers_of_two_sides or game.rules.ending == "last":
        return None
    return role_set.pack if game.rules.ending == "parity" or _is_helpless(game) else None


def _is_helpless(game: Standing) -> bool:
    """Whether the others can neither outvote the pack nor take one of it out."""
    roles = {seat: game.roles[seat] for seat in game.alive}
    armed = any(
        ability.power.lethal
        and (ability.uses is None or game.used.get(ability.key or role.id, 0) < ability.uses)
        for role in roles.values()
        if role.side not in (Side.PACK, Side.ALLY)
        for ability in role.abilities
    )
    votes = {seat: game.votes_of(seat) for seat in roles}
    return not armed and 2 * sum(votes[s] for s in roles if roles[s].side is Side.PACK) >= sum(votes.values())
