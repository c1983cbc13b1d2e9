"""The decks that a table keeps, and a deck as a file."""

from collections.abc import Iterable, Mapping

from moderator_app.games.game import Record, Settings, not_now
from moderator_app.games.hidden_roles.lobby.setup import Setup, cards_of
from moderator_app.games.hidden_roles.records.formats import is_of_format_3
from moderator_app.games.hidden_roles.records.reading import read_set, roles_of
from moderator_app.games.hidden_roles.records.writing import with_new_ids
from moderator_app.games.hidden_roles.rules.deck import MAX_PLAYERS, Deck
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.sets import own
from moderator_app.games.hidden_roles.sets.catalogue import BUILT_IN, deck_of, entries_for, offered
from moderator_app.games.keys import refuse_slips, with_keys
from moderator_app.games.records import expect, load_record
from moderator_app.refusal import Malformed, Refusal
from moderator_app.text import _

MOST_KEPT = 8
_KEYS = ("format", "game", "deck", "roles")


def keeping(setup: Setup) -> Settings:
    """The present deck goes to the front of those kept, and this set's oldest drops off the end."""
    deck = {"game": setup.role_set.id, "cards": cards_of(setup.deck)}
    kept = [deck, *(each for each in setup.settings.get("kept", []) if each != deck)]
    too_old = [each for each in kept if each["game"] == deck["game"]][MOST_KEPT:][-1:]
    return setup.settings | {"kept": [each for each in kept if each not in too_old]}


def put_aside(setup: Setup) -> Settings:
    """Back to the recommended deck. An edited one is kept, so that no tap loses it."""
    settings = keeping(setup) if "cards" in setup.settings and not setup.is_recommended else setup.settings
    return {key: value for key, value in settings.items() if key not in ("cards", "named")}


def kept(setup: Setup) -> dict[int, Mapping[str, int]]:
    """The cards of this set's kept decks, by their place among all. One with a lost role is left out."""
    known = offered(setup.role_set).keys() | setup.written.keys()
    return {
        place: deck["cards"]
        for place, deck in enumerate(setup.settings.get("kept", []))
        if deck["game"] == setup.role_set.id and deck["cards"].keys() <= known
    }


def using(setup: Setup, place: int) -> Settings:
    if place not in kept(setup):
        raise Refusal(not_now())
    return _holding(setup, [setup.role(role_id) for role_id in kept(setup)[place]], kept(setup)[place])


def dropping(setup: Setup, place: int) -> Settings:
    return setup.settings | {
        "kept": [deck for at, deck in enumerate(setup.settings.get("kept", [])) if at != place]
    }


def with_roles(settings: Settings, roles: Iterable[Role]) -> Settings:
    """Each takes the place of the table's role with its id, or joins the end."""
    entries = {entry["id"]: entry for entry in settings.get("roles", [])}
    known = set(entries)
    entries |= {role.id: dict(role.written or {"id": role.id}) for role in roles}
    # Libraries that were merged may hold more than the limit, and can still be used.
    if entries.keys() - known - BUILT_IN.keys():
        own.check_number(entries.values())
    return settings | {"roles": list(entries.values())} if entries else settings


def write_deck(deck: Deck) -> Record:
    roles = (*deck.roles.values(), *deck.reworded)
    number = 3 if any(map(is_of_format_3, roles)) else 2
    counts = {role.id: count for role, count in deck.counts}
    file = {
        "format": number,
        "game": deck.role_set.id,
        "deck": counts,
        "roles": entries_for(deck.role_set, roles),
    }
    taken = [role.id for role in roles if number > 2 and own.takes_a_built_in_id(role)]
    return with_new_ids(file, {role_id: own.new_id(role_id, deck.roles) for role_id in taken})


def read_deck(file: Record) -> Deck:
    """It need not be legal: the lobby says what is wrong with it, and the leader can mend that."""
    file = with_keys(file, _KEYS)
    role_set = read_set(file)
    if "deck" not in file:
        raise Malformed(_("This file holds no deck. To go on with a saved game, import it on the home page."))
    refuse_slips(file, _KEYS, ["roles"])
    written = roles_of(file | {"format": max(2, expect(file.get("format", 2), int, "format"))})
    cards = with_keys(expect(file["deck"], dict, "deck"), {*written, *BUILT_IN})
    counts = {role_id: expect(count, int, role_id[:40]) for role_id, count in cards.items()}
    if any(count < 0 for count in counts.values()) or sum(counts.values()) > MAX_PLAYERS:
        raise Refusal(
            _("A deck has from 0 to {limit} cards of a role, and at most {limit} in all.", limit=MAX_PLAYERS)
        )
    return deck_of(role_set, written, counts)


def loading(setup: Setup, file: bytes) -> Settings:
    if not file.strip():
        raise Refusal(_("Choose a deck file first."))
    deck = read_deck(load_record(file))
    if deck.role_set is not setup.role_set:
        raise Refusal(
            _("This deck is for {game}. Change the table’s game first.", game=deck.role_set.words.title)
        )
    return settings_for(setup, deck)


def settings_for(setup: Setup, deck: Deck) -> Settings:
    return _holding(setup, (*deck.roles.values(), *deck.reworded), cards_of(deck))


def _holding(setup: Setup, roles: Iterable[Role], cards: Mapping[str, int]) -> Settings:
    listed = [role for role in roles if role.written or not setup.role_set.role(role.id)]
    return with_roles(put_aside(setup), listed) | {"cards": dict(cards)}
