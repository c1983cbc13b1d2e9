"""The points on which tables differ."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from moderator_app.games.keys import meant, with_keys
from moderator_app.refusal import Malformed
from moderator_app.text import _

# Each rule's default in a record comes first.
CHOICES: dict[str, tuple[str | bool, ...]] = {
    "tie": ("revote", "nobody", "all", "lot", "club"),
    "reveal": ("always", "never", "choice"),
    "causes": ("hidden", "told"),
    "self_review": (True, False),
    "repeat_review": (True, False),
    "first_night": ("meet", "full"),
    "ending": ("parity", "helpless", "last"),
    "captain": (False, True),
    "friendly_fire": (False, True),
}


@dataclass(frozen=True, slots=True)
class HouseRules:
    tie: str = "revote"
    reveal: str = "always"
    causes: str = "hidden"
    self_review: bool = True
    repeat_review: bool = True
    first_night: str = "meet"
    ending: str = "parity"
    captain: bool = False
    friendly_fire: bool = False

    @classmethod
    def of(cls, chosen: Mapping[str, Any]) -> "HouseRules":
        rules: dict[str, Any] = {}
        for key, written in with_keys(chosen, CHOICES).items():
            if key not in CHOICES:
                raise Malformed(_("There is no house rule “{key}”.", key=key[:40]))
            values = {str(choice).lower(): choice for choice in CHOICES[key]}
            word = meant(str(written), values)
            if word not in values:
                raise Malformed(
                    _("The house rule “{key}” takes one of: {values}.", key=key, values=", ".join(values))
                )
            rules[key] = values[word]
        return cls(**rules)
