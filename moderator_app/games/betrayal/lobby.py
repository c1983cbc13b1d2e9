"""Before the game: the edition, the characters that the owners have typed, and who plays which."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from moderator_app.games.betrayal.characters import read_character, typed_character, write_character
from moderator_app.games.betrayal.odds import Edition
from moderator_app.games.betrayal.reading import one_of
from moderator_app.games.betrayal.traits import PRACTICE, Character
from moderator_app.games.game import Settings, Tap, Viewer, not_now
from moderator_app.names import stored_key
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _

MIN_PLAYERS, MAX_PLAYERS = 3, 6
MAX_CAST = 24
_REMEMBERED_PICKS = 40


@dataclass(frozen=True, slots=True)
class LobbyView:
    edition: Edition
    # By numbers that are never used twice, so a tap on a forgotten character cannot hit another.
    cast: Mapping[int, Character]
    # For each seat, its character's number.
    picks: tuple[int | None, ...]
    obstacle: Text | None

    def character(self, seat: int) -> Character:
        pick = self.picks[seat]
        return PRACTICE if pick is None else self.cast[pick]


def obstacle(players: int) -> Text | None:
    if MIN_PLAYERS <= players <= MAX_PLAYERS:
        return None
    return _("This game takes 3 to 6 players, and the table has {count}.", count=players)


def settled(settings: Settings) -> Settings:
    """Takes an imported game's characters into the cast. A remembered one of the same name stays."""
    players = settings.get("imported", [])
    settings = {key: value for key, value in settings.items() if key != "imported"}
    for player in players:
        character, cast = read_character(player["character"]), settings.get("cast", {})
        known = {stored_key(card["name"]): int(number) for number, card in cast.items()}
        number = known.get(stored_key(character.name))
        if number is None and character.name and len(cast) < MAX_CAST:
            number = settings.get("typed", 0) + 1
            settings = _saving(settings, number, character)
        settings = _picking(settings, player["name"], number)
    return settings


def renamed(settings: Settings, old: str, new: str) -> Settings:
    """A player without a character takes up the one that is remembered for the new name."""
    settings = settled(settings)
    number = settings.get("picks", {}).get(stored_key(old))
    return settings if number is None else _picking(settings, new, number)


def lobby_view(settings: Settings, names: Sequence[str]) -> LobbyView:
    settings = settled(settings)
    cast = {int(number): read_character(card) for number, card in settings.get("cast", {}).items()}
    picks: list[int | None] = []
    for name in names:
        pick = settings.get("picks", {}).get(stored_key(name))
        picks.append(pick if pick in cast and pick not in picks else None)
    edition = Edition(settings.get("edition", Edition.SECOND))
    return LobbyView(edition, cast, tuple(picks), obstacle(len(names)))


def configure(settings: Settings, names: Sequence[str], viewer: Viewer, tap: Tap) -> Settings:
    settings = settled(settings)
    view = lobby_view(settings, names)
    match tap.verb:
        case "edition" if viewer.leads:
            return settings | {"edition": one_of(Edition, tap.word())}
        case "pick":
            number = None if tap.word() == "practice" else _known(view, tap.number())
            seat = _seat(names, viewer, tap)
            _require_free(view, names, seat, number)
            return _picking(settings, names[seat], number)
        case "add":
            number = settings.get("typed", 0) + 1
            settings = _saving(settings, number, typed_character(tap.fields))
            for_nobody = viewer.leads and not tap.fields.get("plays")
            return settings if for_nobody else _picking(settings, names[_seat(names, viewer, tap)], number)
        case "edit" if viewer.leads or (viewer.seat is not None and view.picks[viewer.seat] == tap.number()):
            return _saving(settings, _known(view, tap.number()), typed_character(tap.fields))
        case "forget" if viewer.leads:
            gone = str(_known(view, tap.number()))
            return settings | {"cast": {n: card for n, card in settings["cast"].items() if n != gone}}
    raise Refusal(not_now())


def adopting(settings: Settings, names: Sequence[str], seat: int, character: Character) -> Settings:
    """Remembers a character that a player saved after the game had begun."""
    settings = settled(settings)
    view = lobby_view(settings, names)
    known = {stored_key(card.name): number for number, card in view.cast.items()}
    number = known.get(stored_key(character.name), settings.get("typed", 0) + 1)
    _require_free(view, names, seat, number)
    return _picking(_saving(settings, number, character), names[seat], number)


def _require_free(view: LobbyView, names: Sequence[str], seat: int, number: int | None) -> None:
    if number is not None and number in view.picks and view.picks[seat] != number:
        raise Refusal(_("{name} already plays that character.", name=names[view.picks.index(number)]))


def _saving(settings: Settings, number: int, character: Character) -> Settings:
    cast = settings.get("cast", {})
    others = [stored_key(card["name"]) for key, card in cast.items() if key != str(number)]
    if stored_key(character.name) in others:
        raise Refusal(_("There is already a character called {name}.", name=character.name))
    if len(others) >= MAX_CAST:
        raise Refusal(_("A table remembers {limit} characters. Forget one first.", limit=MAX_CAST))
    typed = max(number, settings.get("typed", 0))
    return settings | {"cast": cast | {str(number): write_character(character)}, "typed": typed}


def _picking(settings: Settings, name: str, number: int | None) -> Settings:
    """Picks go by name, so they outlast a reordered roster and carry over to the next table."""
    key = stored_key(name)
    others = [(k, pick) for k, pick in settings.get("picks", {}).items() if k != key and pick != number]
    return settings | {"picks": dict([*others, (key, number)][-_REMEMBERED_PICKS:])}


def _known(view: LobbyView, number: int) -> int:
    if number not in view.cast:
        raise Refusal(_("That character has been forgotten."))
    return number


def _seat(names: Sequence[str], viewer: Viewer, tap: Tap) -> int:
    """The host chooses for anyone, and a player for themselves."""
    seat = viewer.seat
    if viewer.leads and (name := tap.fields.get("plays")):
        # The pages send a name, since a place in the list shifts when somebody comes or goes.
        seat = names.index(name) if name in names else None
    if seat is None or seat >= len(names):
        raise Refusal(_("That player is no longer at this table."))
    return seat
