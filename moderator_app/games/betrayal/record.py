"""A game as a file: the explorers, every move that stands, and the briefings."""

from collections.abc import Iterable

from moderator_app.games.betrayal import lobby
from moderator_app.games.betrayal.briefings import writing
from moderator_app.games.betrayal.characters import read_character, write_character
from moderator_app.games.betrayal.moves import apply, read_move
from moderator_app.games.betrayal.odds import Edition
from moderator_app.games.betrayal.reading import one_of
from moderator_app.games.betrayal.state import Explorer, State
from moderator_app.games.betrayal.traits import Character
from moderator_app.games.game import Entry, Record, Settings
from moderator_app.games.keys import only_keys
from moderator_app.games.records import FORMAT, expect, located
from moderator_app.names import stored_name, stored_names
from moderator_app.refusal import Refusal
from moderator_app.text import _

# What a full log holds after its opening entry, and the end that it still takes.
MAX_MOVES = 3000
KEYS = ("format", "game", "edition", "players", "moves", "briefings")


def opening(edition: Edition, players: Iterable[tuple[str, Character]]) -> Entry:
    written = [{"name": name, "character": write_character(character)} for name, character in players]
    return {"edition": edition.value, "players": written}


def begin(entry: Entry) -> State:
    players = expect(entry.get("players"), list, "players")
    if obstacle := lobby.obstacle(len(players)):
        raise Refusal(obstacle)
    explorers = []
    for number, player in enumerate(players, 1):
        with located(_("Player {number}", number=number)):
            player = only_keys(expect(player, dict, "players"), ("name", "character"))
            name = stored_name(expect(player.get("name"), str, "name"))
            character = read_character(player.get("character"))
        explorers.append(Explorer(name, character, {t: track.start for t, track in character.tracks.items()}))
    stored_names(explorer.name for explorer in explorers)
    entered = tuple(explorer.character for explorer in explorers)
    return State(one_of(Edition, entry.get("edition")), tuple(explorers), entered)


def write_record(state: State) -> Record:
    moves, trail = [], state.trail
    while trail:
        moves.append(trail.move)
        trail = trail.before
    pages = sorted(state.haunt.pages.items()) if state.haunt else []
    return {
        "format": FORMAT,
        "game": "betrayal",
        **_opening_of(state),
        "moves": moves[::-1],
        "briefings": [{"seat": seat, "goal": page.goal, "notes": list(page.notes)} for seat, page in pages],
    }


def read_record(record: Record) -> tuple[list[str], Settings, list[Entry]]:
    record = only_keys(record, KEYS)
    state = begin(record)
    log = [_opening_of(state)]
    moves = expect(record.get("moves", []), list, "moves")
    pages = expect(record.get("briefings", []), list, "briefings")
    if len(moves) > MAX_MOVES or len(pages) > len(state.explorers):
        raise Refusal(_("A record holds at most {limit} moves, and one briefing a player.", limit=MAX_MOVES))
    for number, move in enumerate(moves, 1):
        with located(_("Move {number}", number=number)):
            log.append(read_move(expect(move, dict, "moves")))
            state = apply(state, log[-1])
    for number, page in enumerate(pages, 1):
        with located(_("Briefing {number}", number=number)):
            # An end stays last: it is the only entry that a full log takes.
            log.insert(len(log) - bool(state.winner), _read_page(state, expect(page, dict, "briefings")))
    playing = ((explorer.name, explorer.character) for explorer in state.explorers)
    # Kept apart from the cast, which would otherwise replace the characters that the phone remembers.
    settings = {"edition": state.edition.value, "imported": opening(state.edition, playing)["players"]}
    return [explorer.name for explorer in state.explorers], settings, log


def _opening_of(state: State) -> Entry:
    return opening(state.edition, zip((each.name for each in state.explorers), state.entered, strict=True))


def _read_page(state: State, page: Record) -> Entry:
    if state.haunt is None:
        raise Refusal(_("There are no briefings before the haunt."))
    page = only_keys(page, ("seat", "goal", "notes"))
    seat = expect(page.get("seat"), int, "seat")
    state.explorer(seat)
    notes = tuple(expect(note, str, "notes") for note in expect(page.get("notes", []), list, "notes"))
    return writing(seat, expect(page.get("goal", ""), str, "goal"), notes)
