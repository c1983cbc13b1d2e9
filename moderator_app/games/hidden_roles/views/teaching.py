"""The script with which a leader teaches the table, written from its deck, house rules and way to play."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.roles import Power, Role, Side
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.views.wording import goal, side_words
from moderator_app.text import Text, _

ROLES_ON_A_PAGE = 3

_TIES = {
    "revote": _("After a tie we vote once more, among the tied."),
    "nobody": _("After a tie, nobody leaves."),
    "all": _("After a tie, all the tied leave."),
}
_CARDS = {
    "always": _("Whoever leaves shows their card, and says no more."),
    "never": _("Whoever leaves keeps their card hidden, and says no more."),
    "choice": _("Whoever leaves may show their card, and says no more."),
}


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


def page_of(deck: Deck, rules: HouseRules, options: Options, place: int) -> Page:
    """Past the end, the last page."""
    pages = lesson(deck, rules, options)
    place = min(place, len(pages) - 1)
    return replace(pages[place], place=place, total=len(pages))


def lesson(deck: Deck, rules: HouseRules, options: Options) -> tuple[Page, ...]:
    """It uses only what the whole table knows."""
    role_set = deck.role_set
    ready = _("Lie as much as you like, but while you are in, never show your card. Any questions?")
    return (
        Page("goal", _("The goal"), tuple(_goal(deck)), role_set.pack_role.emblem),
        Page("day", _("A day"), tuple(_day(rules, options)), role_set.filler.emblem),
        Page("night", _("A night"), tuple(_night(rules, options))),
        _pointing(deck, options),
        *_roles(deck, rules),
        *_examples(deck),
        Page("ready", _("Ready?"), (ready,)),
    )


def _goal(deck: Deck) -> Iterator[Wording]:
    role_set = deck.role_set
    yield role_set.words.premise
    others = (role for role in deck.roles.values() if role.side in (Side.ALONE, Side.JESTER))
    for role in (role_set.filler, role_set.pack_role, *others):
        side = side_words(deck, role_set.side_of(role)).title
        yield _("{side}: {goal}", side=side, goal=goal(deck, role))


def _day(rules: HouseRules, options: Options) -> Iterator[Text]:
    yield _("By day we talk: accuse, defend, bluff.")
    if options.phones_vote:
        yield _("Then we vote on our phones, once each. Whoever gets the most votes leaves.")
    else:
        yield _("Then we vote in the open, once each. Whoever gets the most votes leaves.")
    yield _TIES[rules.tie]
    yield _CARDS[rules.reveal]
    if options.lead.hands_over:
        yield _("On the first day we vote until somebody leaves. That player leads from then on.")


def _picks_on_phones(options: Options) -> bool:
    return options.phones_pick or options.narrated


def _night(rules: HouseRules, options: Options) -> Iterator[Text]:
    if _picks_on_phones(options):
        yield _("At night nobody speaks, and the roles act on their phones.")
    elif options.lead.hands_over:
        yield _("At night everyone closes their eyes. Open yours only when your role is called.")
    else:
        yield _(
            "At night everyone closes their eyes. I wake the roles one by one: open yours only for your own."
        )
    if rules.causes == "told":
        yield _("In the morning you hear who is gone, and how.")
    else:
        yield _("In the morning you hear who is gone, but not how.")
    if rules.first_night == "full":
        yield _("We begin with a night, and it is a real one: somebody may leave.")
        if options.lead.hands_over:
            yield _("That one night is on phones: everyone picks a name, even with no power.")
    else:
        yield _("We begin with a night in which the roles only meet. Nobody leaves yet.")


def _pointing(deck: Deck, options: Options) -> Page:
    if _picks_on_phones(options):
        cover = _("Everyone picks a name, even with no power, so that nobody stands out.")
        return Page(
            "point",
            _("How to pick"),
            (cover, _("Shield your phone. Hold your card to see what your pick does.")),
        )
    lines = [
        _("When you are woken, point at one player without a sound. To pass, shake your head."),
        _("If several of you wake together, agree on one player."),
    ]
    if deck.has(Power.INSPECT) and options.lead.hands_over:
        lines.append(_("If you check someone, the leader’s nod is yes, and a shake of the head is no."))
    elif deck.has(Power.INSPECT):
        lines.append(_("If you check someone, I nod for yes and shake my head for no."))
    lines.append(_("Try it now: everyone, point at me. Quietly!"))
    return Page(
        "point", _("How to point"), tuple(lines), show=_("Show them: point with a still arm, then nod.")
    )


def _roles(deck: Deck, rules: HouseRules) -> Iterator[Page]:
    counts = sorted(deck.counts, key=lambda pair: pair[0].side is not Side.PACK)
    for start in range(0, len(counts), ROLES_ON_A_PAGE):
        roles = tuple(counts[start : start + ROLES_ON_A_PAGE])
        protects = any(role.has(Power.PROTECT) for role, _count in roles)
        limits = tuple(_limits(rules)) if protects else ()
        yield Page("roles", _("Who is among us"), limits, roles=roles)


def _limits(rules: HouseRules) -> Iterator[Text]:
    if not rules.self_review:
        yield _("House rule: nobody may protect themselves.")
    if not rules.repeat_review:
        yield _("House rule: no protecting one player two nights running.")


def _examples(deck: Deck) -> Iterator[Page]:
    """For the two powers that a card's one line does not explain."""
    for role in deck.roles.values():
        if role.has(Power.SHELTER):
            lines = (
                _("Say that {role} picks you tonight.", role=role.title),
                _("If you are attacked, you stay: you were not at home."),
                _("But if the attack falls on {role}, you both leave.", role=role.title),
            )
        elif role.has(Power.LINK):
            lines = (
                _("Say that {role} picks you and your neighbour.", role=role.title),
                _("If one of you leaves, by day or by night, so does the other."),
                _("If you are on different sides, you now win together, as the last two."),
            )
        else:
            continue
        title = _("An example: {role}", role=role.title)
        yield Page("example", title, lines, role.emblem, show=_("Say it to any one player."))
