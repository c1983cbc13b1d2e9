"""The lobby, with settings and a first entry as the release stored them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from moderator_app.games.bugfix import options
from moderator_app.games.bugfix.deck import Deck
from moderator_app.games.bugfix.house_rules import CHOICES
from moderator_app.games.bugfix.roles import SPECIALS, Role, Winner
from moderator_app.games.bugfix.state import ENGINE
from moderator_app.games.game import Entry, Settings, Tap, Viewer
from moderator_app.games.hidden_roles.balance.estimates import estimate
from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.text import Text, _


@dataclass(frozen=True, slots=True)
class LobbyView:
    deck: Deck
    is_recommended: bool
    rules: HouseRules
    options: Options
    obstacle: Text | None
    odds: Mapping[Winner, float]
    warnings: tuple[Text, ...]


def is_released(settings: Settings) -> bool:
    """Whether the release could hold these settings."""
    setup = ENGINE.setup(settings)
    cards = settings.get("cards", {})
    usual_cards = all(role == Role.BUG or (role in SPECIALS and count <= 1) for role, count in cards.items())
    usual_play = setup.rules.first_night == "meet" and not setup.options.phones_pick
    return usual_cards and usual_play and not settings.get("roles")


def configure(settings: Settings, names: Sequence[str], viewer: Viewer, tap: Tap) -> Settings:
    return as_released(ENGINE.configure(settings, names, viewer, tap))


def as_released(settings: Settings) -> Settings:
    new = dict(settings)
    new.pop("kept", None)
    if cards := new.pop("cards", None):
        new["deck"] = {
            "bugs": cards.get(Role.BUG, 0),
            "specials": sorted(r.value for r in SPECIALS if cards.get(r)),
        }
    return new | {"rules": written_rules(HouseRules(**new["rules"]))} if "rules" in new else new


def lobby_view(settings: Settings, names: Sequence[str]) -> LobbyView:
    new = ENGINE.lobby_view(settings, names)
    deck = Deck(
        len(names), new.deck.pack_size, frozenset(role for role in SPECIALS if role in new.deck.roles)
    )
    odds, warnings = {}, new.warnings
    if not new.obstacle:
        tally = estimate(new.deck, new.rules)
        odds = {side: tally.odds.get(side, 0.0) for side in Winner}
        if not tally.is_fair:
            favoured = (
                _("A lopsided deck: it favours the team.")
                if tally.lead > 0
                else _("A lopsided deck: it favours the Bugs.")
            )
            warnings = (*warnings, favoured)
    return LobbyView(deck, new.is_recommended, new.rules, new.options, new.obstacle, odds, warnings)


def start(settings: Settings, names: Sequence[str], rng: Random) -> Entry:
    new = ENGINE.start(settings, names, rng)
    roles = [Role(role) for role in new["roles"]]
    return deal_entry(names, roles, HouseRules(**new["rules"]), Options(**new["options"]), new["seed"])


def deal_entry(
    names: Sequence[str], roles: Sequence[Role], rules: HouseRules, chosen: Options, seed: int
) -> Entry:
    return {
        "do": "deal",
        "names": list(names),
        "roles": [role.value for role in roles],
        "rules": written_rules(rules),
        "options": {key: getattr(chosen, key) for key in options.CHOICES},
        "seed": seed,
    }


def chosen_options(settings: Settings) -> Options:
    return ENGINE.setup(settings).options


def written_rules(rules: HouseRules) -> dict[str, object]:
    return {key: getattr(rules, key) for key in CHOICES}
