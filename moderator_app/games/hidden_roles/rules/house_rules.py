"""The points on which tables differ."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from moderator_app.refusal import Malformed
from moderator_app.text import _

CHOICES: dict[str, tuple[str | bool, ...]] = {
    "tie": ("revote", "nobody", "all"),
    "reveal": ("always", "never", "choice"),
    "causes": ("hidden", "told"),
    "self_review": (True, False),
    "repeat_review": (True, False),
    "first_night": ("meet", "full"),
}


@dataclass(frozen=True, slots=True)
class HouseRules:
    tie: str = "revote"
    reveal: str = "always"
    causes: str = "hidden"
    self_review: bool = True
    repeat_review: bool = True
    first_night: str = "meet"

    @classmethod
    def of(cls, chosen: Mapping[str, Any]) -> "HouseRules":
        for key, value in chosen.items():
            if key not in CHOICES:
                raise Malformed(_("There is no house rule “{key}”.", key=key[:40]))
            # The type matters, since 1 == True.
            if not isinstance(value, str | bool) or value not in CHOICES[key]:
                values = ", ".join(str(choice).lower() for choice in CHOICES[key])
                raise Malformed(_("The house rule “{key}” takes one of: {values}.", key=key, values=values))
        return cls(**chosen)
