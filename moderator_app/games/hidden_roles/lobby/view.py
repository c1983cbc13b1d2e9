"""The lobby: who leads, the deck with its buttons, and the house rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from moderator_app.games.hidden_roles.balance.named import THEMES
from moderator_app.games.hidden_roles.flow.options import PRESETS, Options
from moderator_app.games.hidden_roles.flow.views import Button
from moderator_app.games.hidden_roles.lobby import choices, decks
from moderator_app.games.hidden_roles.lobby.choices import Choice
from moderator_app.games.hidden_roles.lobby.edits import can_copy
from moderator_app.games.hidden_roles.lobby.setup import Setup, cards_of
from moderator_app.games.hidden_roles.rules import club
from moderator_app.games.hidden_roles.rules.deck import MAX_PLAYERS, Deck
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.power import POWERS
from moderator_app.games.hidden_roles.rules.powers import ATTACK
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.sets import own
from moderator_app.games.hidden_roles.sets.catalogue import offered, other_names
from moderator_app.games.hidden_roles.story.wording import goal
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _, ngettext


@dataclass(frozen=True, slots=True)
class Row:
    """A role in the deck's editor. Each tap is None where it does not apply."""

    role: Role
    count: int
    goal: Wording
    fills: bool
    fewer: str | None
    more: str | None
    copy: str | None
    earlier: str | None
    # Deletes an own role, gives back a borrowed one, or restores the words of one of the set's.
    forget: str | None
    forget_label: Text
    # What its form starts with.
    form: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Offer:
    role: Role
    tap: str
    # What a search finds it by, beside its title and its card.
    other_names: list[Wording]


@dataclass(frozen=True, slots=True)
class Kept:
    deck: Deck
    use: str
    drop: str
    in_use: bool


@dataclass(frozen=True)
class LobbyView:
    setup: Setup

    emblems = own.EMBLEMS
    longest = own.LONGEST
    most_uses = own.MAX_USES
    numbers = own.NUMBERS
    most_of_a_trait = own.MOST_OF_A_TRAIT

    @property
    def role_set(self) -> RoleSet:
        return self.setup.role_set

    @property
    def deck(self) -> Deck:
        return self.setup.deck

    @property
    def rules(self) -> HouseRules:
        return self.setup.rules

    @property
    def options(self) -> Options:
        return self.setup.options

    @property
    def is_recommended(self) -> bool:
        return self.setup.is_recommended

    @property
    def needs_phones(self) -> bool:
        return self.setup.lead.needs_phones

    @property
    def points(self) -> list[tuple[str, Text, int]]:
        """A club's point values: each one's field, label and hundredths. Empty in any other game."""
        labels = (
            _("A win"),
            _("A best move with two of the Mafia"),
            _("A best move with all three"),
            _("Removed for fouls"),
        )
        values = club.Values(*self.options.points)
        return list(zip(values._fields, labels, values, strict=True)) if self.setup.lead.keeps_fouls else []

    @cached_property
    def obstacle(self) -> Text | None:
        """Why there can be no deal."""
        try:
            self.setup.check()
        except Refusal as refusal:
            return refusal.reason
        return None

    @property
    def warnings(self) -> tuple[Text, ...]:
        return () if self.obstacle else tuple(_warnings(self.deck, self.rules))

    @property
    def named(self) -> list[Button]:
        """From the plainest to the wildest, with the recommended deck after the first."""
        setup, cards = self.setup, cards_of(self.deck)
        chosen = setup.settings.get("named") if "cards" not in setup.settings else None
        buttons = [Button(f"named:{key}", THEMES[key].title, key == chosen) for key in setup.named]
        usual = cards == setup.recommended_cards and chosen not in setup.named
        buttons.insert("first" in setup.named, Button("recommended", _("Classic"), usual))
        return buttons

    @cached_property
    def rows(self) -> list[Row]:
        listed = self.setup.listed
        others = [role.id for role in listed if not self.role_set.role(role.id)]
        return [_row(self.setup, role, movable=role.id in others[1:]) for role in listed]

    @property
    def sides(self) -> dict[Side, Wording]:
        town, pack = (self.deck.words.sides[side].title for side in (self.role_set.town, self.role_set.pack))
        return {Side.TOWN: town, Side.PACK: pack, Side.ALLY: _("Their allies"), Side.ALONE: _("Alone")}

    @property
    def offers(self) -> list[tuple[Wording, list[Offer]]]:
        """By side, every built-in role that has no card yet. One plain townsperson is like another."""
        setup, by_side = self.setup, {side: list[Offer]() for side in self.sides}
        for role in map(setup.role, offered(self.role_set)):
            if role.id not in self.deck.roles and role.id not in ("developer", "citizen", "villager"):
                by_side.get(role.side, by_side[Side.ALONE]).append(
                    Offer(role, f"cards:{role.id}:1", other_names(role))
                )
        return [(self.sides[side], offers) for side, offers in by_side.items() if offers]

    @property
    def powers(self) -> list[tuple[str, Text]]:
        return [
            (key, POWERS[key].summary if key in POWERS else _("Nothing: sleeps at night"))
            for key in own.powers()
        ]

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
        parts: list[Wording] = [_("{role} ×{count}", role=self.sides[Side.PACK], count=deck.pack_size)]
        if others:
            parts.append(ngettext("{n} special role", "{n} special roles", len(others)))
        parts.append(_("On a call") if self.on_a_call else choices.HOSTS[options.host].summary)
        return [*parts, _("Paper cards")] if options.paper else parts

    def who_leads(self, phones: bool) -> Choice:
        """`phones` is whether other phones can join this table."""
        return choices.who_leads(self.setup, phones)

    def ways(self, phones: bool) -> list[Choice]:
        return list(choices.ways(self.setup, self.on_a_call, phones))

    @property
    def house_rules(self) -> list[Choice]:
        return list(choices.house_rules(self.deck, self.rules))


def _row(setup: Setup, role: Role, movable: bool) -> Row:
    count = next((count for each, count in setup.deck.counts if each.id == role.id), 0)
    fills, of_the_set = role.id == setup.role_set.filler.id, setup.role_set.role(role.id) is not None
    full = count >= (1 if role.is_single else MAX_PLAYERS)
    forget = (
        _("Delete this role") if role.is_own else _("Use the usual words") if of_the_set else _("Take it out")
    )
    return Row(
        role,
        count,
        goal(setup.deck, setup.rules, role),
        fills,
        fewer=None if fills or not count else f"cards:{role.id}:{count - 1}",
        more=None if fills or full else f"cards:{role.id}:{count + 1}",
        copy=f"copy:{role.id}" if can_copy(role) else None,
        earlier=f"earlier:{role.id}" if movable else None,
        forget=f"forget:{role.id}" if role.written or not of_the_set else None,
        forget_label=forget,
        form=role.written or {},
    )


def _warnings(deck: Deck, rules: HouseRules) -> Iterator[Text]:
    attacks = sum(call.power is ATTACK and not call.is_second for call in deck.calls)
    nights = 1 + (rules.first_night == "full")
    if deck.players - 1 - attacks * nights <= 2 * deck.pack_size:
        yield _("One wrong vote and one night can end this game.")
    if (
        deck.pack_size == 1
        and not deck.can_change
        and all(role.side is not Side.ALONE for role in deck.roles.values())
    ):
        yield deck.words.pack.only_one
    for call in deck.calls:
        if call.ability.seeks and call.ability.seeks not in deck.cast:
            yield _("{role}: the role that they look for is not in this deck.", role=call.title)
    if rules.causes == "told":
        yield _("Telling how each player left hints at roles.")
    published = deck.role_set.published
    if published and deck.players > published[-1]:
        yield _("The published game stops at {most} players; expect a long evening.", most=published[-1])
    if published and deck.players < published[0]:
        yield _("The published game starts at {least} players; expect a short one.", least=published[0])
