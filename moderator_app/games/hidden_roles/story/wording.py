"""The words for a call, an answer or a side, where its role or its set has none of its own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from moderator_app.games.hidden_roles.rules.deck import Call, Deck
from moderator_app.games.hidden_roles.rules.events import Event
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.power import Question
from moderator_app.games.hidden_roles.rules.powers.inspect import SEEKING
from moderator_app.games.hidden_roles.rules.role_set import DRAW, LOVERS
from moderator_app.games.hidden_roles.rules.roles import Ability, Role
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.rules.words import Lines, SideWords, Wording, fill
from moderator_app.games.hidden_roles.sets import SETS
from moderator_app.games.hidden_roles.sets.catalogue import offered
from moderator_app.text import Text, _

NOBODY = _("Nobody")
# A card has room for this many lines of answers.
_ANSWERS_ON_A_CARD = 4

_LOVERS = SideWords(
    _("Lovers"),
    _("If you are of different sides, you win as the last two."),
    _("The lovers win"),
    _("They were meant to be enemies. Nobody is left to object."),
)
_PACK_GOALS = {
    "helpless": _("You win when your side is half of those left, and nobody can stop it."),
    "last": _("You win when only your side is left."),
}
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
    return ability.words.wake or fill(ability.power.wake, role=role.plural or role.title)


def label(call: Call) -> Wording:
    """Tells apart the picks of a role that has two."""
    noun = _("second pick") if call.is_second else call.power.noun if len(call.role.abilities) > 1 else None
    return _("{role}, {power}", role=call.title, power=noun) if noun else call.title


def arrow(who: Wording, picked: object) -> Text:
    return _("{name} → {picked}", name=who, picked=picked)


def answer_line(
    deck: Deck, names: Sequence[str], event: Event, where: str, seats: Iterable[int] = ()
) -> Text:
    """`where` is a field of `Answers`."""
    call, answer = event.call, event.answer
    assert call
    assert isinstance(call.power, Question)
    seeks = call.ability.seeks
    lines: Lines = getattr(SEEKING if seeks else call.power.answers_in(deck.words), where)
    found = [names[seat] for seat in answer] if isinstance(answer, tuple) else getattr(answer, "title", "")
    sought = deck.worded(offered(deck.role_set)[seeks]).title if seeks else ""
    about = [names[seat] for seat in sorted(seats or [event.seat])]
    return fill(lines[not answer], names=about, found=found, sought=sought)


def findings(deck: Deck, names: Sequence[str], events: Sequence[Event]) -> Iterator[Text]:
    """What a player has been told, for their card. Like answers share a line, and the latest counts."""
    answered = {
        (event.call and event.call.key, event.seat): event for event in events if event.answer is not None
    }
    alike: dict[object, list[Event]] = {}
    for event in sorted(
        answered.values(), key=lambda event: isinstance(event.answer, bool) and not event.answer
    ):
        shared = isinstance(event.answer, bool) or not event.answer
        alike.setdefault((event.call, bool(event.answer), shared or event.seat), []).append(event)
    for group in list(alike.values())[-_ANSWERS_ON_A_CARD:]:
        yield answer_line(deck, names, group[0], "on_card", [event.seat for event in group])
    if blocked := sorted({event.seat for event in events} - {event.seat for event in answered.values()}):
        yield _("Blocked, so no answer: {names}", names=[names[seat] for seat in blocked])


def side_words(deck: Deck, side: str) -> SideWords:
    words = deck.words
    if side == DRAW:
        return SideWords(_("A draw"), "", _("A draw"), words.draw)
    if side == LOVERS:
        return _LOVERS
    if side in (deck.role_set.town, deck.role_set.pack):
        return words.sides[side]
    role = _one_of_a_side(deck, side)
    known = _OF_ANY_SET.get(side)
    if known and side in words.sides and not role.written:
        return known
    return SideWords(
        role.title,
        known.goal if known else _("You win alone, when everyone else has left."),
        _("{role} wins", role=role.title),
        _("One against all, and all of them lost."),
    )


def goal(deck: Deck, rules: HouseRules, role: Role) -> Wording:
    role_set, words = deck.role_set, deck.words
    loners = [each for each in deck.roles.values() if each.side is Side.ALONE]
    match role.side:
        case Side.TOWN if not loners:
            return words.goal_without_loners
        case Side.TOWN if any(each != role_set.role(each.id) for each in loners):
            return words.goal_with_loners
        case Side.ALLY:
            return _(
                "You win with this side, though you are not of it: {side}.",
                side=words.sides[role_set.pack].title,
            )
        case Side.PACK if rules.ending in _PACK_GOALS:
            return _PACK_GOALS[rules.ending]
    return side_words(deck.with_card(role) if role.id not in deck.cast else deck, role_set.side_of(role)).goal


def ending(deck: Deck, winner: str) -> Ending:
    role_set, words = deck.role_set, side_words(deck, winner)
    if winner in (DRAW, LOVERS):
        return Ending(winner, words.wins, words.epilogue, None if winner == DRAW else LOVERS, winner)
    role = {role_set.town: role_set.filler, role_set.pack: role_set.pack_role}.get(winner)
    role = role or _one_of_a_side(deck, winner)
    return Ending(winner, words.wins, words.epilogue, role.emblem, role.side)


def _one_of_a_side(deck: Deck, side: str) -> Role:
    """The leader may have given a role that was not dealt."""
    return (
        deck.roles.get(side)
        or offered(deck.role_set).get(side)
        or Role(side, Side.ALONE, side, "", symbol="star")
    )
