"""Roles that change once a phase is complete."""

from collections.abc import Collection, Sequence

from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.powers import MODEL
from moderator_app.games.hidden_roles.rules.roles import Role, Trait
from moderator_app.games.hidden_roles.rules.sides import Side


def changed(
    deck: Deck, roles: Sequence[Role], alive: Collection[int], turning: Collection[int], model: int | None
) -> dict[int, Role]:
    """The new roles, by seat. Each kind of change sees those before it."""
    now = {seat: roles[seat] for seat in alive}
    orphaned = model is not None and model not in alive
    for seat, role in now.items():
        if seat in turning or (orphaned and role.has(MODEL)):
            now[seat] = deck.pack_role
    if all(role.side is not Side.PACK for role in now.values()):
        now |= {seat: deck.pack_role for seat in now if now[seat].has(Trait.TURNS_WHEN_PACK_IS_GONE)}
    for seat, role in now.items():
        if role.follows and not any(
            each.side is Side.TOWN and each.has(role.follows) for each in now.values()
        ):
            now[seat] = deck.heir_to(role) or role
    return {seat: now[seat] for seat in sorted(now) if now[seat].id != roles[seat].id}
