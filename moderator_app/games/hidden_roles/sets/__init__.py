"""The sets of roles, as data, and the roles that a table makes for itself."""

from moderator_app.games.hidden_roles.sets.bugfix import BUGFIX
from moderator_app.games.hidden_roles.sets.mafia import MAFIA
from moderator_app.games.hidden_roles.sets.werewolf import WEREWOLF

__all__ = ["BUGFIX", "MAFIA", "SETS", "WEREWOLF"]

SETS = {role_set.id: role_set for role_set in (BUGFIX, MAFIA, WEREWOLF)}
