"""A set of roles: all that one game of this family has and another lacks."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.power import Power
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.rules.words import Words

DRAW = "draw"
LOVERS = "lovers"


@dataclass(frozen=True, slots=True, eq=False)
class RoleSet:
    id: str
    # These name the winner in a record.
    town: str
    pack: str
    # In the order of their calls. The last one fills the seats that the others leave.
    roles: tuple[Role, ...] = field(repr=False)
    words: Words = field(repr=False)
    # The house rules that a new table starts with, where they are not a record's defaults.
    house_rules: Mapping[str, str | bool] = field(default_factory=dict)
    # The table sizes of the published game, if there is one.
    published: range | None = None

    @property
    def filler(self) -> Role:
        return self.roles[-1]

    @property
    def pack_role(self) -> Role:
        """The plain member of the pack, whose ability all the pack shares."""
        return next(role for role in self.roles if any(ability.shared for ability in role.abilities))

    @property
    def usual_rules(self) -> HouseRules:
        return HouseRules.of(self.house_rules)

    def role(self, role_id: str) -> Role | None:
        return next((role for role in self.roles if role.id == role_id), None)

    def town_role(self, power: Power) -> Role:
        """The set's own inspector, or protector."""
        return next(role for role in self.roles if role.side is Side.TOWN and role.has(power))

    def side_of(self, role: Role) -> str:
        """The winner with whom this role wins."""
        return (
            self.town
            if role.side is Side.TOWN
            else self.pack
            if role.side in (Side.PACK, Side.ALLY)
            else role.id
        )
