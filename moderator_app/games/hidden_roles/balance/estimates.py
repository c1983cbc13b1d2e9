"""What the lobby asks."""

from moderator_app.games.hidden_roles.rules.deck import Deck, check_players
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Power, Side


def recommended(role_set: RoleSet, players: int) -> Deck:
    """A pack of a quarter of the table, against the set's investigator and protector."""
    check_players(role_set, players)
    town = (role for role in role_set.roles if role.side is Side.TOWN)
    helpers = {role.id: 1 for role in town if role.has(Power.INSPECT) or role.has(Power.PROTECT)}
    return Deck.filled(role_set, players, **{role_set.pack_role.id: players // 4}, **helpers)
