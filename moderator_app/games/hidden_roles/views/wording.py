"""The words for a power or a side, where its role or its set has none of its own."""

from dataclasses import dataclass

from moderator_app.games.hidden_roles.rules.deck import Call, Deck
from moderator_app.games.hidden_roles.rules.role_set import DRAW, LOVERS
from moderator_app.games.hidden_roles.rules.roles import Ability, Power, Role, Side
from moderator_app.games.hidden_roles.rules.words import Answers, SideWords, Wording, fill
from moderator_app.games.hidden_roles.sets import SETS
from moderator_app.text import _

PICK_TWO = _("Everyone, shield your phone, check your card and pick two names.")

_WAKE = {
    Power.ATTACK: _("{role}, wake up. Whom do you attack?"),
    Power.POISON: _("{role}, wake up. Whom do you poison?"),
    Power.PROTECT: _("{role}, wake up. Whom do you protect?"),
    Power.HEAL: _("{role}, wake up. I point at tonight’s victim. Do you heal them?"),
    Power.SHELTER: _("{role}, wake up. Whom do you take in?"),
    Power.INSPECT: _("{role}, wake up. Whom do you check?"),
    Power.BLOCK: _("{role}, wake up. Whom do you block?"),
    Power.LINK: _("{role}, wake up. Which two fall in love?"),
    Power.BY_HAND: _("{role}, wake up. Whom do you choose?"),
}
_POTIONS = {Power.HEAL: _("healing"), Power.POISON: _("poison")}
_LOVERS = SideWords(
    _("Lovers"),
    _("If you are of different sides, you win as the last two."),
    _("The lovers win"),
    _("They were meant to be enemies. Nobody is left to object."),
)
_OF_ANY_SET = {side: words for role_set in SETS.values() for side, words in role_set.words.sides.items()}


@dataclass(frozen=True, slots=True)
class Ending:
    winner: str
    title: Wording
    epilogue: Wording
    # None for a draw.
    emblem: str | None
    # For styling: a `Side`, "lovers" or "draw".
    side: str


def wake_line(role: Role, ability: Ability) -> Wording:
    return ability.words.wake or fill(_WAKE[ability.power], role=role.plural or role.title)


def label(call: Call) -> Wording:
    """Tells apart the picks of a role that has two."""
    potion = _POTIONS.get(call.power) if len(call.role.abilities) > 1 else None
    return _("{role}, {power}", role=call.title, power=potion) if potion else call.title


def answers(deck: Deck, call: Call) -> Answers:
    return call.ability.words.answers or deck.role_set.words.pack.answers


def side_words(deck: Deck, side: str) -> SideWords:
    words, role = deck.role_set.words, deck.roles.get(side)
    if side == DRAW:
        return SideWords(_("A draw"), "", _("A draw"), words.draw)
    if side == LOVERS:
        return _LOVERS
    if role is None:
        return words.sides[side]
    known = _OF_ANY_SET.get(side)
    if known and side in words.sides and not role.written:
        return known
    return SideWords(
        role.title,
        known.goal if known else _("You win alone, when everyone else has left."),
        _("{role} wins", role=role.title),
        _("One against all, and all of them lost."),
    )


def goal(deck: Deck, role: Role) -> Wording:
    role_set = deck.role_set
    loners = [each for each in deck.roles.values() if each.side is Side.ALONE]
    if role.side is Side.TOWN and not loners:
        return role_set.words.goal_without_loners
    if role.side is Side.TOWN and any(each is not role_set.role(each.id) for each in loners):
        return role_set.words.goal_with_loners
    return side_words(deck, role_set.side_of(role)).goal


def ending(deck: Deck, winner: str) -> Ending:
    role_set, words = deck.role_set, side_words(deck, winner)
    if winner in (DRAW, LOVERS):
        return Ending(winner, words.wins, words.epilogue, None if winner == DRAW else LOVERS, winner)
    role = {role_set.town: role_set.filler, role_set.pack: role_set.pack_role}.get(winner) or deck.roles[
        winner
    ]
    return Ending(winner, words.wins, words.epilogue, role.emblem, role.side)
