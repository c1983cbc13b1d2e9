"""The lobby: the deck with its buttons, the house rules and the way to play."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from moderator_app.games.hidden_roles.flow.options import PRESETS, Options
from moderator_app.games.hidden_roles.lobby import decks
from moderator_app.games.hidden_roles.lobby.edits import can_copy
from moderator_app.games.hidden_roles.lobby.setup import Setup, cards_of
from moderator_app.games.hidden_roles.rules.deck import MAX_PLAYERS, Deck
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Power, Role, Side
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.sets import SETS, own
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _, ngettext

_HOSTS = {"leads": _("You lead"), "relay": _("First one out leads"), "narrator": _("The app leads")}
_VOTING = {"count": _("Show of hands"), "roll": _("Roll call"), "phones": _("Votes from phones")}
_POWERS: Mapping[str, Text] = {
    own.NO_POWER: _("Nothing: sleeps at night"),
    Power.ATTACK: _("Attacks a player"),
    Power.POISON: _("Poisons a player: nothing saves them"),
    Power.PROTECT: _("Protects a player"),
    Power.INSPECT: _("Learns whether a player is guilty"),
    Power.BLOCK: _("Blocks a player’s power"),
    Power.SHOT: _("Takes a player along on leaving"),
    Power.BY_HAND: _("Points, and the leader decides"),
}


@dataclass(frozen=True, slots=True)
class Row:
    """A role in the deck's editor. Each tap is None where it does not apply."""

    role: Role
    count: int
    fewer: str | None
    more: str | None
    copy: str | None
    earlier: str | None
    # Deletes an own role, gives back a borrowed one, or restores the words of one of the set's.
    forget: str | None
    forget_label: Text
    is_own: bool
    # What its form starts with.
    form: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Choice:
    """The arguments of the `choice` macro."""

    legend: Text
    prefix: str
    options: tuple[tuple[str, Text], ...]
    chosen: str
    hint: Text | str = ""


@dataclass(frozen=True, slots=True)
class Kept:
    deck: Deck
    use: str
    drop: str
    in_use: bool


@dataclass(frozen=True, slots=True)
class LobbyView:
    setup: Setup
    role_set: RoleSet
    deck: Deck
    is_recommended: bool
    rules: HouseRules
    options: Options
    # Why there can be no deal.
    obstacle: Text | None
    warnings: tuple[Text, ...]

    powers = tuple(_POWERS.items())
    emblems = own.EMBLEMS
    longest = own.LONGEST
    most_uses = own.MAX_USES

    @property
    def rows(self) -> list[Row]:
        listed = self.setup.listed
        others = [role.id for role in listed if not self.role_set.role(role.id)]
        return [_row(self.setup, role, movable=role.id in others[1:]) for role in listed]

    @property
    def borrowable(self) -> list[tuple[Role, str]]:
        """Other sets' roles, each with the tap that borrows it. One plain townsperson is like another."""
        listed = {role.id for role in self.setup.listed}
        offered = (role for each in SETS.values() for role in each.roles[:-1] if role.side is not Side.PACK)
        return [(self.setup.role(role.id), f"cards:{role.id}:1") for role in offered if role.id not in listed]

    @property
    def sides(self) -> tuple[tuple[str, Wording], ...]:
        role_set = self.role_set
        town, pack = (role_set.words.sides[side].title for side in (role_set.town, role_set.pack))
        return (Side.TOWN, town), (Side.PACK, pack), (Side.ALONE, _("Alone"))

    @property
    def kept(self) -> list[Kept]:
        return [
            Kept(self.setup.deck_with(cards), f"use:{place}", f"drop:{place}", cards == cards_of(self.deck))
            for place, cards in decks.kept(self.setup).items()
        ]

    @property
    def on_a_call(self) -> bool:
        return all(getattr(self.options, key) == value for key, value in PRESETS["call"].items())

    @property
    def summary(self) -> list[Wording]:
        """The deck and the way to play, in a few words each."""
        deck, options = self.deck, self.options
        others = [role for role in deck.roles.values() if role not in (deck.pack_role, self.role_set.filler)]
        parts: list[Wording] = [_("{role} ×{count}", role=self.sides[1][1], count=deck.pack_size)]
        if others:
            parts.append(ngettext("{n} special role", "{n} special roles", len(others)))
        parts.append(_("On a call") if self.on_a_call else _HOSTS[options.host])
        if options.paper:
            parts.append(_("Paper cards"))
        if not options.narrated and not self.on_a_call:
            parts.append(_VOTING[options.voting])
        return parts

    @property
    def house_rules(self) -> list[Choice]:
        return list(_house_rules(self.role_set, self.rules))


def lobby_view(setup: Setup) -> LobbyView:
    obstacle = None
    try:
        setup.check()
    except Refusal as refusal:
        obstacle = refusal.reason
    warnings = () if obstacle else tuple(_warnings(setup.deck, setup.rules))
    return LobbyView(
        setup,
        setup.role_set,
        setup.deck,
        setup.is_recommended,
        setup.rules,
        setup.options,
        obstacle,
        warnings,
    )


def _row(setup: Setup, role: Role, movable: bool) -> Row:
    count = next((count for each, count in setup.deck.counts if each.id == role.id), 0)
    fills, of_the_set = role.id == setup.role_set.filler.id, setup.role_set.role(role.id) is not None
    is_own = role.id not in own.BUILT_IN
    full = count >= (1 if role.is_single else MAX_PLAYERS)
    return Row(
        role,
        count,
        fewer=None if fills or not count else f"cards:{role.id}:{count - 1}",
        more=None if fills or full else f"cards:{role.id}:{count + 1}",
        copy=f"copy:{role.id}" if can_copy(role) else None,
        earlier=f"earlier:{role.id}" if movable else None,
        forget=f"forget:{role.id}" if role.written or not of_the_set else None,
        forget_label=_("Delete this role")
        if is_own
        else _("Use the usual words")
        if of_the_set
        else _("Give it back"),
        is_own=is_own,
        form=role.written or {},
    )


def _house_rules(role_set: RoleSet, rules: HouseRules) -> Iterator[Choice]:
    def choice(key: str, legend: Text, options: Iterable[tuple[str, Text]], hint: Text | str = "") -> Choice:
        return Choice(legend, f"rule:{key}", tuple(options), str(getattr(rules, key)).lower(), hint)

    yes_no = (("true", _("Yes")), ("false", _("No")))
    yield choice(
        "tie",
        _("After a tied vote"),
        (("revote", _("Revote")), ("nobody", _("Nobody leaves")), ("all", _("All leave"))),
    )
    yield choice(
        "reveal",
        _("Leavers show their cards"),
        (("always", _("Always")), ("never", _("Never")), ("choice", _("Their choice"))),
    )
    yield choice(
        "causes",
        _("The morning tells how each one left"),
        (("told", _("Yes")), ("hidden", _("No"))),
        _("Telling how each player left hints at roles."),
    )
    yield choice("self_review", role_set.words.self_review, yes_no)
    yield choice("repeat_review", role_set.words.repeat_review, yes_no)
    yield choice(
        "first_night",
        _("On the first night"),
        (("meet", _("Roles only meet")), ("full", _("Roles also act"))),
    )


def _warnings(deck: Deck, rules: HouseRules) -> Iterator[Text]:
    attacks = sum(call.power is Power.ATTACK for call in deck.calls)
    nights = 1 + (rules.first_night == "full")
    if deck.players - 1 - attacks * nights <= 2 * deck.pack_size:
        yield _("One wrong vote and one night can end this game.")
    if deck.pack_size == 1 and all(role.side is not Side.ALONE for role in deck.roles.values()):
        yield deck.role_set.words.pack.only_one
    titles = [str(role.title).casefold() for role in deck.roles.values()]
    for place, role in enumerate(deck.roles.values()):
        if titles[place] in titles[:place]:
            yield _("Two roles in this deck have one name: {role}. Rename one of them.", role=role.title)
    for call in deck.calls:
        if call.ability.seeks and call.ability.seeks not in deck.roles:
            yield _("{role}: the role that they look for is not in this deck.", role=call.title)
    if rules.causes == "told":
        yield _("Telling how each player left hints at roles.")
    published = deck.role_set.published
    if published and deck.players > published[-1]:
        yield _("The published game stops at {most} players; expect a long evening.", most=published[-1])
    if published and deck.players < published[0]:
        yield _("The published game starts at {least} players; expect a short one.", least=published[0])
