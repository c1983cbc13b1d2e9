"""What printings and tables disagree on."""

from collections.abc import Mapping
from dataclasses import dataclass

from moderator_app.games.keys import meant, with_keys
from moderator_app.refusal import Malformed
from moderator_app.text import _

CHOICES: dict[str, tuple[str, ...]] = {
    "dog": ("none", "watchdog", "spite", "both"),
    # kept: all of it is added to every attempt. spent: the attacker chooses how much, and loses that.
    "spite": ("kept", "spent"),
    # spite: tokens may be played as failure too.
    "failure": ("cards", "spite"),
    "deck": ("full", "half"),
    "follow": ("turns", "attempts"),
}


@dataclass(frozen=True, slots=True)
class HouseRules:
    dog: str = "none"
    spite: str = "kept"
    failure: str = "cards"
    deck: str = "full"
    follow: str = "turns"

    @classmethod
    def of(cls, chosen: Mapping[str, object]) -> "HouseRules":
        rules = {}
        for rule, value in with_keys(chosen, CHOICES).items():
            if rule not in CHOICES:
                raise Malformed(_("“{rule}” is not a house rule of this game.", rule=rule[:40]))
            rules[rule] = meant(str(value), CHOICES[rule])
            if rules[rule] not in CHOICES[rule]:
                raise Malformed(
                    _("“{rule}” is one of: {values}.", rule=rule, values=", ".join(CHOICES[rule]))
                )
        return cls(**rules)

    @property
    def dog_watches(self) -> bool:
        """A dog who is a witness can also be attacked."""
        return self.dog in ("watchdog", "both")

    @property
    def dog_hoards(self) -> bool:
        return self.dog in ("spite", "both")
