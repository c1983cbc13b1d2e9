"""The lobby's questions, each with its few answers."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.leads import LEADS
from moderator_app.games.hidden_roles.lobby.setup import Setup
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.text import Text, _


@dataclass(frozen=True, slots=True)
class Choice:
    """The arguments of the `choice` macro."""

    legend: Text
    prefix: str
    options: tuple[tuple[str, Text], ...]
    chosen: str
    hint: Text | str = ""


class Host(NamedTuple):
    label: Text
    summary: Text
    hint: Text


HOSTS = {
    "leads": Host(_("I lead"), _("You lead"), _("You see every role and do not play.")),
    "relay": Host(
        _("First one out"),
        _("First one out leads"),
        _(
            "You play too. This phone runs the first night and day without secrets, "
            "then the first player voted out leads."
        ),
    ),
    "narrator": Host(
        _("The app, on all phones"),
        _("The app leads"),
        _("Everyone plays to the end on their own phone. This phone narrates aloud and keeps time."),
    ),
    "shared": Host(
        _("One phone, no leader"),
        _("One phone"),
        _("Everyone plays. This phone goes round at night, and lies in the middle by day."),
    ),
    "judge": Host(
        _("A judge: sport Mafia"), _("Sport Mafia"), _("Ten players, timed speeches, fouls and points.")
    ),
}
_ENDINGS = {
    "parity": _("They win as soon as they are half of those left."),
    "helpless": _("They win at half, once nobody can still attack, shoot or outvote them."),
    "last": _("They win only when nobody else is left."),
}


def who_leads(setup: Setup, phones: bool) -> Choice:
    options, here = setup.options, (None, setup.role_set.id)
    offered = tuple(
        (key, host.label)
        for key, host in HOSTS.items()
        if (phones or not LEADS[key].needs_phones) and LEADS[key].only_set in here
    )
    return Choice(_("Who leads"), "option:host", offered, options.host, HOSTS[options.host].hint)


def ways(setup: Setup, on_a_call: bool, phones: bool) -> Iterator[Choice]:
    """Those that make a difference to the way of leading that is chosen."""
    options, lead = setup.options, setup.lead

    def choice(key: str, legend: Text, labels: Mapping[str, Text], hint: Text | str = "") -> Iterator[Choice]:
        tried: dict[str, dict[str, Any]] = {value: asdict(options) | {key: value} for value in labels}
        free = [value for value in labels if getattr(lead.settled(Options(**tried[value])), key) == value]
        if len(free) > 1:
            yield Choice(
                legend,
                f"option:{key}",
                tuple((value, labels[value]) for value in free),
                getattr(options, key),
                hint,
            )

    if lead.players:
        yield from choice("seats", _("Seats"), {"lot": _("Drawn by lot"), "kept": _("As they are")})
    elif phones:
        places = (("table", _("At one table")), ("call", _("We are on a call")))
        hint = _("Send everyone the link. Cards, night picks and votes are all on their own phones.")
        yield Choice(
            _("Where you play"), "preset", places, "call" if on_a_call else "table", hint if on_a_call else ""
        )
    cards = (
        _("Anyone without a phone can look on yours.")
        if phones
        else _("Pass this phone round, or show each player a QR code.")
    )
    paper = _("You hand out the cards, and record who is who during the first night.")
    yield from choice(
        "cards",
        _("Roles"),
        {"phones": _("On phones"), "paper": _("Paper cards")},
        paper if options.paper else cards,
    )
    if phones and lead.sees_all and not (options.paper or lead.players):
        picks = (("leader", _("By pointing")), ("phones", _("From phones")))
        yield Choice(_("Night picks"), "option:picks", picks, options.picks)
    voting = {"count": _("Count hands"), "roll": _("Roll call")} | (
        {"phones": _("From phones")} if phones else {}
    )
    recorded = _("Who voted for whom is recorded, and public afterwards.")
    yield from choice("voting", _("Voting"), voting, recorded if options.votes_by_name else "")
    if lead.narrates:
        yield from choice("pace", _("Pace"), {"brisk": _("Brisk"), "steady": _("Steady"), "slow": _("Slow")})
    if phones:
        leavers = {"guess": _("Guess who is guilty"), "watch": _("May see every role")}
        told = _("Everyone is told who is watching.") if options.leavers == "watch" else ""
        yield from choice("leavers", _("Players who are out"), leavers, told)


def house_rules(deck: Deck, rules: HouseRules) -> Iterator[Choice]:
    def choice(key: str, legend: Text, labels: Mapping[str, Text], hint: Text | str = "") -> Choice:
        return Choice(legend, f"rule:{key}", tuple(labels.items()), str(getattr(rules, key)).lower(), hint)

    yes_no, words = {"true": _("Yes"), "false": _("No")}, deck.words
    ties = {"revote": _("Revote"), "nobody": _("Nobody leaves"), "all": _("All leave"), "lot": _("Draw lots")}
    yield choice("tie", _("After a tied vote"), ties)
    yield choice(
        "reveal",
        _("Leavers show their cards"),
        {"always": _("Always"), "never": _("Never"), "choice": _("Their choice")},
    )
    causes = _("Telling how each player left hints at roles.")
    yield choice(
        "causes", _("The morning tells how each one left"), {"told": _("Yes"), "hidden": _("No")}, causes
    )
    yield choice("self_review", words.self_review, yes_no)
    yield choice("repeat_review", words.repeat_review, yes_no)
    yield choice(
        "first_night", _("On the first night"), {"meet": _("Roles only meet"), "full": _("Roles also act")}
    )
    endings = {"parity": _("At half"), "helpless": _("When unstoppable"), "last": _("At the last")}
    yield choice("ending", _("The guilty win"), endings, _ENDINGS[rules.ending])
    yield choice("friendly_fire", _("The guilty may attack their own"), yes_no)
    yield choice("captain", _("The table elects a Captain, with one more vote"), yes_no)
