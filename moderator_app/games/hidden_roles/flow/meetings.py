"""The first night, on which a leader wakes each role to see who holds it."""

from dataclasses import dataclass

from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.role_set import LOVERS
from moderator_app.games.hidden_roles.rules.roles import Power, Role, Side
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.text import _


@dataclass(frozen=True, slots=True)
class Meeting:
    key: str
    title: Wording
    # The role whose holders are found at this meeting. For the lovers, it is the one that made them.
    role: Role
    wakes: frozenset[str] = frozenset()


def meetings(position: Position, options: Options) -> tuple[Meeting, ...]:
    """Like calls, they go by the cards that are face down, so they tell the table nothing."""
    deck, found = position.deck, []
    for role in _in_order(deck, options):
        if options.phones_pick and role is not deck.pack_role and not role.has(Power.LINK):
            # On a call there is nobody to wave to.
            continue
        wakes = deck.pack if role is deck.pack_role else frozenset({role.id})
        if wakes & position.face_down:
            found.append(Meeting(role.id, role.plural or role.title, role, wakes))
        if role.has(Power.LINK) and (role.id in position.face_down or position.lovers):
            found.append(Meeting(LOVERS, _("Lovers"), role))
    return tuple(found)


def _in_order(deck: Deck, options: Options) -> list[Role]:
    def place(role: Role) -> tuple[bool, bool]:
        if options.phones_pick:
            # The pack's line opens the night, and the lovers' closes it.
            return False, role is not deck.pack_role
        # A leader who cannot see the cards must know the pack's other roles before it all wakes together.
        early = options.paper and role.side is Side.PACK and role is not deck.pack_role
        return not role.has(Power.BLOCK), not early

    return sorted((role for role in deck.woken if role.id != deck.role_set.filler.id), key=place)
