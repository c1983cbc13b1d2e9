"""One module for each power."""

from moderator_app.games.hidden_roles.rules.powers.accuse import ACCUSE
from moderator_app.games.hidden_roles.rules.powers.attack import ATTACK
from moderator_app.games.hidden_roles.rules.powers.block import BLOCK
from moderator_app.games.hidden_roles.rules.powers.by_hand import BY_HAND
from moderator_app.games.hidden_roles.rules.powers.convert import CONVERT
from moderator_app.games.hidden_roles.rules.powers.frame import FRAME
from moderator_app.games.hidden_roles.rules.powers.heal import HEAL
from moderator_app.games.hidden_roles.rules.powers.identify import IDENTIFY
from moderator_app.games.hidden_roles.rules.powers.inspect import INSPECT
from moderator_app.games.hidden_roles.rules.powers.jail import JAIL
from moderator_app.games.hidden_roles.rules.powers.link import LINK
from moderator_app.games.hidden_roles.rules.powers.model import MODEL
from moderator_app.games.hidden_roles.rules.powers.poison import POISON
from moderator_app.games.hidden_roles.rules.powers.protect import PROTECT
from moderator_app.games.hidden_roles.rules.powers.seance import SEANCE
from moderator_app.games.hidden_roles.rules.powers.shelter import SHELTER
from moderator_app.games.hidden_roles.rules.powers.shield import SHIELD
from moderator_app.games.hidden_roles.rules.powers.shot import SHOT
from moderator_app.games.hidden_roles.rules.powers.silence import SILENCE
from moderator_app.games.hidden_roles.rules.powers.sniff import SNIFF
from moderator_app.games.hidden_roles.rules.powers.track import TRACK
from moderator_app.games.hidden_roles.rules.powers.watch import WATCH

# In the order in which the rules and the form for an own role list them.
ORDER = (
    BLOCK,
    JAIL,
    ATTACK,
    PROTECT,
    HEAL,
    POISON,
    SHELTER,
    SHIELD,
    CONVERT,
    FRAME,
    SILENCE,
    ACCUSE,
    INSPECT,
    IDENTIFY,
    TRACK,
    WATCH,
    SNIFF,
    SEANCE,
    BY_HAND,
    LINK,
    MODEL,
    SHOT,
)

__all__ = [
    "ACCUSE",
    "ATTACK",
    "BLOCK",
    "BY_HAND",
    "CONVERT",
    "FRAME",
    "HEAL",
    "IDENTIFY",
    "INSPECT",
    "JAIL",
    "LINK",
    "MODEL",
    "ORDER",
    "POISON",
    "PROTECT",
    "SEANCE",
    "SHELTER",
    "SHIELD",
    "SHOT",
    "SILENCE",
    "SNIFF",
    "TRACK",
    "WATCH",
]
