"""The rules of a deck in a few lines, written from the powers that it holds."""

from collections.abc import Iterator
from dataclasses import dataclass

from moderator_app.games.hidden_roles.rules.deck import MAX_PLAYERS, MIN_PLAYERS, Deck
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.power import POWERS, Power, Question
from moderator_app.games.hidden_roles.rules.powers import LINK, ORDER
from moderator_app.games.hidden_roles.rules.role_set import LOVERS, RoleSet
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.sets import SETS
from moderator_app.games.hidden_roles.story.teaching import TIES
from moderator_app.games.hidden_roles.story.wording import goal, side_words, wake_line
from moderator_app.text import Text, _

_PUBLISHED = {
    "bugfix": (
        _("Bugfix was invented at DataArt. Credit: Kolya Kharitonov."),
        "https://habr.com/ru/post/374961/",
    )
}
_FOLK = _("A folk game with many readings. These rules are ours."), None

_IDLE_CALLS = _("A role is called every night until all its cards are face up, even if nobody wakes.")
_RULINGS = (
    _("The most votes are enough; half is not needed. With no votes, nobody leaves."),
    _("Everyone who is in at dusk acts that night, and may point at nobody, or at themselves."),
    _("Holders of one role wake together and share one pick."),
    _IDLE_CALLS,
    _(
        "A player removed at night counts as gone before it: picks by them or at them are void. "
        "A removal during a vote restarts the vote."
    ),
    _("Once the morning is on the leader’s screen, a removal comes after that night."),
    _(
        "The leader may end a game and name its winner, "
        "and is offered a draw after three quiet days and nights."
    ),
)
_TIES = TIES | {
    "revote": _(
        "After a tie there is one revote among the tied. A second tie, or a skipped revote, removes nobody."
    )
}


_CLUB = (
    _("Federations differ in detail, so these club rules are our own reading."),
    _("Each of you speaks for a minute, in seat order, and may nominate one player."),
    _("Whoever has not voted votes for the last nominee."),
    _("A lone nominee leaves, except on the first day. For all of the tied to leave takes more than half."),
    _("The Mafia miss unless they all shoot at one player, who may be their own."),
    _("The first player to be shot names three suspects, unless two or more left on the first day."),
    _("A third foul costs your next speech, and a fourth removes you."),
    _("A removal for fouls cancels that day’s vote. Three nights in a row with no leaver are a draw."),
)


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

    @property
    def goals(self) -> dict[str, Wording]:
        return {entry.role.id: entry.goal for entry in self.roles}


def credit(role_set: RoleSet) -> Text:
    return _PUBLISHED.get(role_set.id, _FOLK)[0]


def rule_book(deck: Deck, rules: HouseRules) -> RuleBook:
    checks = any(isinstance(call.power, Question) for call in deck.calls)
    nod = (_("Answer a check with a nod for yes, and a shake for no."),) if checks else ()
    roles = [role for role in deck.woken if role.id in deck.roles]
    return RuleBook(
        order=tuple(_order(deck, rules)),
        roles=tuple(
            RoleEntry(role, goal(deck, rules, role), _equivalents(deck.role_set, role)) for role in roles
        ),
        night=tuple(Rule(_holders(deck, power), power.effect) for power in _powers(deck)),
        endings=tuple(_endings(deck, rules)),
        rulings=tuple(_rulings(deck, rules)),
        source=_PUBLISHED.get(deck.role_set.id, _FOLK)[1],
        calls=tuple(_cues(deck)),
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


def _powers(deck: Deck) -> list[Power]:
    return [power for power in dict.fromkeys((*ORDER, *POWERS.values())) if _holders(deck, power)]


def _holders(deck: Deck, power: Power) -> tuple[Wording, ...]:
    if power.nightly:
        return tuple(call.title for call in deck.calls if call.power is power and not call.is_second)
    return tuple(role.title for role in deck.roles.values() if role.has(power))


def _equivalents(role_set: RoleSet, role: Role) -> tuple[Wording, ...]:
    others = (each for other in SETS.values() if other is not role_set for each in other.roles)
    return tuple(each.title for each in others if each.id != role.id and _kind(each) == _kind(role))


def _kind(role: Role) -> object:
    abilities = [(ability.power, ability.uses, ability.seeks) for ability in role.abilities]
    return (
        role.side,
        abilities,
        role.traits,
        role.disguised,
        role.lives,
        role.pardons,
        role.votes,
        role.follows,
    )


def _endings(deck: Deck, rules: HouseRules) -> Iterator[Rule]:
    role_set = deck.role_set
    yield Rule((side_words(deck, role_set.town).title,), goal(deck, rules, role_set.filler))
    yield Rule((side_words(deck, role_set.pack).title,), goal(deck, rules, role_set.pack_role))
    for role in deck.roles.values():
        if role.side in (Side.ALLY, Side.ALONE, Side.JESTER):
            yield Rule((role.title,), goal(deck, rules, role))
    if deck.has(LINK):
        lovers = side_words(deck, LOVERS)
        yield Rule((lovers.title,), lovers.goal)


def _rulings(deck: Deck, rules: HouseRules) -> Iterator[Text]:
    yield from {power.ruling.message: power.ruling for power in _powers(deck) if power.ruling}.values()
    yield _TIES[rules.tie]
    if rules.tie == "club":
        yield from _CLUB
    if rules.captain:
        yield _(
            "The table elects a Captain, who has one more vote. "
            "A Captain who leaves names an heir, or nobody."
        )
    if not rules.friendly_fire:
        yield _("Those who attack together may pick anyone outside their side.")
    if rules.ending == "helpless":
        yield _(
            "Being half the table is not enough while an opponent can still attack, poison or shoot, "
            "or the others hold more votes."
        )
    if deck.can_change:
        yield _("Roles change after any last shots. The player is told at the next night’s first call.")
    if deck.role_set.published:
        yield _(
            "If nobody is left, it is a draw, unless just one role of the deck plays to be the last: "
            "then that one wins."
        )
    else:
        yield _(
            "If nobody is left, it is a draw, unless one who plays to be the last was among the last to go."
        )
    if deck.has(LINK):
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


def _cues(deck: Deck) -> Iterator[Cue]:
    for role in deck.roles.values():
        if role.first_pick:
            title = _("{name}: {names}", name=_("First night"), names=role.title)
            yield Cue(role.emblem, title, wake_line(role, role.first_pick))
    for call in deck.calls:
        yield Cue(call.role.emblem, call.title, wake_line(call.role, call.ability))
