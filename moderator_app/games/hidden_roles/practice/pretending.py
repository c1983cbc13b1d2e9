"""The pretend players: their deal, and whom they point at and vote for.

They aim for a tie and then a save. They decide from the game as it stands, so they play on after any tap.
"""

from collections import Counter

from moderator_app.games.game import Entry, Settings
from moderator_app.games.hidden_roles.engine import Deal
from moderator_app.games.hidden_roles.flow.entries import write_entry
from moderator_app.games.hidden_roles.flow.views import PublicView
from moderator_app.games.hidden_roles.lobby.setup import Setup
from moderator_app.games.hidden_roles.rules.deck import Call
from moderator_app.games.hidden_roles.rules.outcomes import FOILED
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.powers import INSPECT, PROTECT
from moderator_app.games.hidden_roles.rules.resolution import Picks
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.text import _

NAMES = (_("Mia"), _("Omar"), _("Noah"), _("Lena"), _("Kai"), _("Ruth"), _("Theo"))
TIED_HANDS = 2


def opening(role_set: RoleSet) -> tuple[list[str], Settings, Entry]:
    """Names in the present language, settings and the deal."""
    protector, inspector = (role_set.town_role(power) for power in (PROTECT, INSPECT))
    pack, plain = role_set.pack_role, role_set.filler
    roles = (protector, pack, plain, inspector, plain, pack, plain)
    names = list(map(str, NAMES))
    setup = Setup(role_set, {"cards": Counter(role.id for role in roles if role is not plain)}, len(names))
    position = Position.dealt(names, roles, setup.deck, setup.rules, voice=0)
    return names, {"cards": setup.cards}, write_entry(Deal.of(position, setup.options, seed=0))


def pick(position: Position, call: Call, earlier: Picks) -> int | None:
    """Whom `call` points at, after tonight's `earlier` picks."""
    legal = [seat for seat in sorted(position.alive) if not position.objection(call, seat, earlier)]
    if not (legal and position.holders(call.held_by)):
        return None
    victim = earlier.get(position.role_set.pack, _victim(position))
    if call.power is INSPECT:
        return min(legal, key=lambda seat: not _in_pack(position, seat))
    # A game that opens with a full night loses somebody in it, so that the first day has its news.
    saves = position.day > 0 and not _has_saved(position)
    at_victim = call.ability.shared or (call.power is PROTECT and saves)
    return min(legal, key=lambda seat: (seat == victim) != at_victim)


def hands(position: Position, public: PublicView) -> dict[int, int]:
    """The votes of the ballot in hand, by seat."""
    suspect, *others = sorted(public.candidates, key=lambda seat: (not _in_pack(position, seat), seat))
    has_tied = public.ballots or any(len(notice.ballots) > 1 for notice in position.notices)
    if others and not has_tied and position.rules.tie == "revote" and len(position.alive) >= 2 * TIED_HANDS:
        return dict.fromkeys(sorted((suspect, others[-1])), TIED_HANDS)
    return {suspect: len(position.alive) // 2 + 1}


def _in_pack(position: Position, seat: int) -> bool:
    return position.roles[seat].side is Side.PACK


def _victim(position: Position) -> int:
    """A player with no night's work, so that every call goes on being made in earnest."""
    return min(
        position.alive,
        key=lambda seat: (_in_pack(position, seat), bool(position.roles[seat].abilities), seat),
    )


def _has_saved(position: Position) -> bool:
    return any(event.kind is FOILED for chapter in position.chapters for event in chapter.events)
