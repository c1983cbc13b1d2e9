"""The script with which a leader teaches the table, written from its deck, house rules and way to play."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.power import Question
from moderator_app.games.hidden_roles.rules.powers import PROTECT
from moderator_app.games.hidden_roles.rules.powers.protect import NOT_AGAIN, NOT_SELF
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.rules.words import Wording, fill
from moderator_app.games.hidden_roles.story.wording import goal, side_words
from moderator_app.text import Text, _

ROLES_ON_A_PAGE = 3

TIES = {
    "revote": _("After a tie we vote once more, among the tied."),
    "nobody": _("After a tie, nobody leaves."),
    "all": _("After a tie, all the tied leave."),
    "lot": _("After a tie, one of the tied is drawn by lot."),
    "club": _(
        "After a tie we vote again among the tied. If it stays the same, we vote on whether they all leave."
    ),
}
_CARDS = {
    "always": _("Whoever leaves shows their card."),
    "never": _("Whoever leaves keeps their card hidden."),
    "choice": _("Whoever leaves may show their card."),
}


@dataclass(frozen=True, slots=True)
class Teaching:
    """The lines in which the ways to lead differ."""

    night: Text
    # How a check is answered, where players point.
    answering: Text | None = None
    # How to pick, where they do not.
    picking: tuple[Text, ...] = ()
    day: tuple[Text, ...] = ()
    full_night: tuple[Text, ...] = ()


ON_PHONES = Teaching(
    _("At night nobody speaks, and the roles act on their phones."),
    picking=(
        _("Everyone picks a name, even with no power, so that nobody stands out."),
        _("Shield your phone. Hold your card to see what your pick does."),
    ),
)


@dataclass(frozen=True, slots=True)
class Page:
    key: str
    title: Wording
    lines: tuple[Wording, ...]
    emblem: str | None = None
    # Each is read out with the words of its card.
    roles: tuple[tuple[Role, int], ...] = ()
    # What the leader does meanwhile.
    show: Text | None = None
    # Which of how many it is, from 0.
    place: int = 0
    total: int = 0

    @property
    def is_last(self) -> bool:
        return self.place == self.total - 1


def page_of(deck: Deck, rules: HouseRules, teaching: Teaching, phones_vote: bool, place: int) -> Page:
    """Past the end, the last page."""
    pages = lesson(deck, rules, teaching, phones_vote)
    place = min(place, len(pages) - 1)
    return replace(pages[place], place=place, total=len(pages))


def lesson(deck: Deck, rules: HouseRules, teaching: Teaching, phones_vote: bool) -> tuple[Page, ...]:
    """It uses only what the whole table knows."""
    role_set = deck.role_set
    ready = _("Lie as much as you like, but while you are in, never show your card. Any questions?")
    return (
        Page("goal", _("The goal"), tuple(_goal(deck, rules)), role_set.pack_role.emblem),
        Page("day", _("A day"), (*_day(rules, phones_vote), *teaching.day), role_set.filler.emblem),
        Page("night", _("A night"), tuple(_night(rules, teaching))),
        _pointing(deck, teaching),
        *_roles(deck, rules),
        *_examples(deck),
        Page("ready", _("Ready?"), (ready,)),
    )


def _goal(deck: Deck, rules: HouseRules) -> Iterator[Wording]:
    role_set = deck.role_set
    yield deck.words.premise
    others = (role for role in deck.roles.values() if role.side in (Side.ALONE, Side.JESTER))
    for role in (role_set.filler, role_set.pack_role, *others):
        side = side_words(deck, role_set.side_of(role)).title
        yield _("{side}: {goal}", side=side, goal=goal(deck, rules, role))


def _day(rules: HouseRules, phones_vote: bool) -> Iterator[Text]:
    yield _("By day we talk: accuse, defend, bluff. If anyone is nominated, the vote is among the nominees.")
    if phones_vote:
        yield _("Then we vote on our phones, once each. Whoever gets the most votes leaves.")
    else:
        yield _("Then we vote in the open, once each. Whoever gets the most votes leaves.")
    yield TIES[rules.tie]
    yield _(
        "{first} {second}",
        first=_CARDS[rules.reveal],
        second=_("They have their last words, and then keep quiet."),
    )
    if rules.captain:
        yield _("Before the first vote we elect a Captain, who has one more vote.")


def _night(rules: HouseRules, teaching: Teaching) -> Iterator[Text]:
    yield teaching.night
    if rules.causes == "told":
        yield _("In the morning you hear who is gone, and how.")
    else:
        yield _("In the morning you hear who is gone, but not how.")
    if rules.first_night == "full":
        yield _("We begin with a night, and it is a real one: somebody may leave.")
        yield from teaching.full_night
    else:
        yield _("We begin with a night in which the roles only meet. Nobody leaves yet.")


def _pointing(deck: Deck, teaching: Teaching) -> Page:
    if teaching.picking:
        return Page("point", _("How to pick"), teaching.picking)
    checks = any(isinstance(call.power, Question) for call in deck.calls)
    lines = (
        _("When you are woken, point at one player without a sound. To pass, shake your head."),
        _("If several of you wake together, agree on one player."),
        *([teaching.answering] if checks and teaching.answering else []),
        _("Try it now: everyone, point at me. Quietly!"),
    )
    return Page("point", _("How to point"), lines, show=_("Show them: point with a still arm, then nod."))


def _roles(deck: Deck, rules: HouseRules) -> Iterator[Page]:
    counts = sorted(deck.counts, key=lambda pair: pair[0].side is not Side.PACK)
    for start in range(0, len(counts), ROLES_ON_A_PAGE):
        roles = tuple(counts[start : start + ROLES_ON_A_PAGE])
        protects = any(role.has(PROTECT) for role, _count in roles)
        limits = tuple(_limits(rules)) if protects else ()
        yield Page("roles", _("Who is among us"), limits, roles=roles)


def _limits(rules: HouseRules) -> Iterator[Text]:
    if not rules.self_review:
        yield NOT_SELF
    if not rules.repeat_review:
        yield NOT_AGAIN


def _examples(deck: Deck) -> Iterator[Page]:
    for role in deck.roles.values():
        if lines := tuple(
            fill(line, role=role.title) for each in role.abilities for line in each.power.example
        ):
            title = _("An example: {role}", role=role.title)
            yield Page("example", title, lines, role.emblem, show=_("Say it to any one player."))
