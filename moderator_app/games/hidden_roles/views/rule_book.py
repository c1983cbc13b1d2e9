"""The rules of a deck in a few lines, written from the powers that it holds."""

from collections.abc import Iterator
from dataclasses import dataclass

from moderator_app.games.hidden_roles.rules.deck import MAX_PLAYERS, MIN_PLAYERS, Deck
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.role_set import LOVERS, RoleSet
from moderator_app.games.hidden_roles.rules.roles import Power, Role, Side
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.sets import SETS
from moderator_app.games.hidden_roles.views.wording import goal, side_words, wake_line
from moderator_app.text import Text, _

_PUBLISHED = {
    "bugfix": (
        _("Bugfix was invented at DataArt. Credit: Kolya Kharitonov."),
        "https://habr.com/ru/post/374961/",
    )
}
_FOLK = _("A folk game with many readings. These rules are ours."), None

# In the order in which a night is worked out.
_EFFECTS = {
    Power.BLOCK: _(
        "A blocked player’s pick does nothing. A shared pick fails only if all who share it are blocked."
    ),
    Power.ATTACK: _("Whoever is attacked leaves, unless they are saved."),
    Power.PROTECT: _("Saves one player from every attack that night."),
    Power.HEAL: _("Is shown the night’s main victim, and may save them from every attack."),
    Power.POISON: _("Nothing saves a player from poison."),
    Power.SHELTER: _(
        "The guest is saved from attack. But if the host falls, so does the guest, even a protected one."
    ),
    Power.BY_HAND: _("The leader decides what comes of this pick, and adds or spares a leaver."),
    Power.LINK: _("When one lover leaves, by night or by the vote, the other leaves too."),
    Power.SHOT: _("On leaving by night or by the vote, shoots one player in the open, or passes."),
}
_IDLE_CALLS = _("A role is called every night until all its cards are face up, even if nobody wakes.")
_RULINGS = (
    _("The most votes are enough; half is not needed. With no votes, nobody leaves."),
    _("After a tie there is one revote among the tied. A second tie, or a skipped revote, removes nobody."),
    _("Everyone who is in at dusk acts that night, and may point at nobody, or at themselves."),
    _("Those who attack together may pick anyone outside their side."),
    _("Holders of one role wake together and share one pick."),
    _IDLE_CALLS,
    _(
        "A player removed at night counts as gone before it: picks by them or at them are void. "
        "A removal during a vote restarts the vote."
    ),
    _("Once the morning is on the leader’s screen, a removal comes after that night."),
    _(
        "If nobody is left, it is a draw, unless just one role of the deck plays to be the last: "
        "then that one wins."
    ),
    _(
        "The leader may end a game and name its winner, "
        "and is offered a draw after three quiet days and nights."
    ),
)
_RULINGS_ON_POWERS = {
    Power.BLOCK: _(
        "A block always works, saves nobody and stops no shot. A blocked check is answered with a shrug."
    ),
    Power.INSPECT: _("To a check, someone who plays alone is innocent."),
    Power.HEAL: _("A potion is spent once it is used, whatever comes of it. Both may be used in one night."),
    Power.SHELTER: _("A host who is their own guest is not saved."),
    Power.LINK: _("When a lover is removed by the leader, the other plays on."),
    Power.SHOT: _("Shots are fired in seat order, after lovers have left. A removed player does not shoot."),
}


@dataclass(frozen=True, slots=True)
class RoleEntry:
    role: Role
    goal: Wording
    # What the other sets call it.
    equivalents: tuple[Wording, ...]


@dataclass(frozen=True, slots=True)
class Rule:
    titles: tuple[Wording, ...]
    text: Wording


@dataclass(frozen=True, slots=True)
class Cue:
    emblem: str
    title: Wording
    line: Wording


@dataclass(frozen=True, slots=True)
class RuleBook:
    order: tuple[Text, ...]
    roles: tuple[RoleEntry, ...]
    night: tuple[Rule, ...]
    endings: tuple[Rule, ...]
    rulings: tuple[Text, ...]
    source: str | None
    # For the leader's printed sheet.
    calls: tuple[Cue, ...]
    reminders: tuple[Text, ...]


def credit(role_set: RoleSet) -> Text:
    return _PUBLISHED.get(role_set.id, _FOLK)[0]


def rule_book(deck: Deck, rules: HouseRules) -> RuleBook:
    nod = (_("Answer a check with a nod for yes, and a shake for no."),) if deck.has(Power.INSPECT) else ()
    roles = sorted(deck.roles.values(), key=lambda role: not role.has(Power.BLOCK))
    return RuleBook(
        order=tuple(_order(deck, rules)),
        roles=tuple(RoleEntry(role, goal(deck, role), _equivalents(deck.role_set, role)) for role in roles),
        night=tuple(
            Rule(_holders(deck, power), text) for power, text in _EFFECTS.items() if _holders(deck, power)
        ),
        endings=tuple(_endings(deck)),
        rulings=tuple(_rulings(deck)),
        source=_PUBLISHED.get(deck.role_set.id, _FOLK)[1],
        calls=tuple(
            Cue(call.role.emblem, call.title, wake_line(call.role, call.ability)) for call in deck.calls
        ),
        reminders=(*nod, _IDLE_CALLS),
    )


def _order(deck: Deck, rules: HouseRules) -> Iterator[Text]:
    pack = side_words(deck, deck.role_set.pack).title
    meeting = _(
        "First night: eyes closed. The leader wakes each role in turn, and the {pack} meet.", pack=pack
    )
    acts = _("An ordinary night follows at once.") if rules.first_night == "full" else _("Nobody leaves yet.")
    yield _("{first} {second}", first=meeting, second=acts)
    yield _("Day: everyone talks, then votes. The player with the most votes leaves.")
    yield _("Night: each role wakes in turn and silently points at one player.")
    yield _("Morning: the leader says who has left, and the next day begins.")


def _holders(deck: Deck, power: Power) -> tuple[Wording, ...]:
    if power.is_nightly:
        return tuple(call.title for call in deck.calls if call.power is power)
    return tuple(role.title for role in deck.roles.values() if role.has(power))


def _equivalents(role_set: RoleSet, role: Role) -> tuple[Wording, ...]:
    others = (each for other in SETS.values() if other is not role_set for each in other.roles)
    return tuple(each.title for each in others if each.id != role.id and _kind(each) == _kind(role))


def _kind(role: Role) -> object:
    return role.side, [(ability.power, ability.uses, ability.seeks) for ability in role.abilities]


def _endings(deck: Deck) -> Iterator[Rule]:
    role_set = deck.role_set
    yield Rule((side_words(deck, role_set.town).title,), goal(deck, role_set.filler))
    yield Rule((side_words(deck, role_set.pack).title,), goal(deck, role_set.pack_role))
    for role in deck.roles.values():
        if role.side in (Side.ALONE, Side.JESTER):
            yield Rule((role.title,), goal(deck, role))
    if deck.has(Power.LINK):
        lovers = side_words(deck, LOVERS)
        yield Rule((lovers.title,), lovers.goal)


def _rulings(deck: Deck) -> Iterator[Text]:
    yield from (text for power, text in _RULINGS_ON_POWERS.items() if deck.has(power))
    if deck.has(Power.LINK):
        yield _("While lovers of different sides are both in, nobody wins by being half the table.")
    yield from _RULINGS
    if published := deck.role_set.published:
        yield _(
            "The published game is for {least} to {most} players. We allow {fewest} to {limit}.",
            least=published[0],
            most=published[-1],
            fewest=MIN_PLAYERS,
            limit=MAX_PLAYERS,
        )
