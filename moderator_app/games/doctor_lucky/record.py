"""The game record: what export writes and import reads."""

from dataclasses import asdict

from moderator_app.games.doctor_lucky.board_file import read_board
from moderator_app.games.doctor_lucky.house_rules import HouseRules
from moderator_app.games.doctor_lucky.state import State, opening_entry, step_entry
from moderator_app.games.doctor_lucky.steps import Step
from moderator_app.games.game import Entry, Record, Settings
from moderator_app.games.keys import only_keys
from moderator_app.games.records import FORMAT, expect, located
from moderator_app.names import stored_names
from moderator_app.refusal import Refusal
from moderator_app.text import _

# What a full log holds after its opening entry, and the end that it still takes.
MAX_STEPS = 3000
KEYS = ("format", "game", "players", "rules", "board", "steps")


def write_record(state: State) -> Record:
    opening, steps = state.unwound()
    return {
        "format": FORMAT,
        "game": "doctor_lucky",
        "players": list(opening.names),
        "rules": asdict(opening.rules),
        "board": opening.board and opening.board.source,
        "steps": list(map(str, steps)),
    }


def read_record(record: Record) -> tuple[list[str], Settings, list[Entry]]:
    record = only_keys(record, KEYS)
    players = expect(record.get("players"), list, "players")
    with located("players"):
        names = stored_names(expect(name, str, "name") for name in players)
    rules = HouseRules.of(expect(record.get("rules", {}), dict, "rules"))
    board = "" if record.get("board") is None else expect(record["board"], str, "board")
    with located("board"):
        board = board and read_board(board).source
    steps = expect(record.get("steps", []), list, "steps")
    if len(steps) > MAX_STEPS:
        raise Refusal(_("A record of this game has at most {limit} steps.", limit=MAX_STEPS))

    log = [opening_entry(names, rules, board)]
    state = State.begun(log[0])
    for number, written in enumerate(steps, 1):
        with located(_("Step {number} ({step})", number=number, step=str(written)[:40])):
            step = Step.read(expect(written, str, "step"))
            state = state.after(step)
        log.append(step_entry(step))
    # A game without a board leaves the one that the phone remembers in place.
    settings = {"rules": asdict(rules), "board_off": not board} | ({"board": board} if board else {})
    return names, settings, log
