"""How the fixtures in `release-13df43a` were made: `python -m tests.release.make`, on that commit's code.

They stand for what people have on their disks, so they are never made again.
"""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from secrets import token_hex
from tempfile import TemporaryDirectory

from moderator_app.games.betrayal.moves import MOVES
from moderator_app.games.game import Tap, Undo, Viewer
from moderator_app.games.shelf import GAMES
from moderator_app.tables import clock, groups, seats
from moderator_app.tables.log import UNDO, History
from moderator_app.tables.models import Table, db
from moderator_app.tables.sitting import Sitting
from moderator_app.web.visitor import phone_id
from tests.cast import NAMES
from tests.conftest import Clock
from tests.fixtures.make import phone_of
from tests.release.chance import TRAITS, any_move
from tests.release.stored import DUMP, FACTS, FOLDER, PIN, app_in, position_of, screens_of

# Each way to play: its game, and the taps in its lobby.
WAYS = {
    "led": ("bugfix", "rule:reveal:choice"),
    "roll-call": ("bugfix", "option:voting:roll rule:reveal:never rule:causes:told"),
    "phone-votes": ("bugfix", "option:voting:phones rule:tie:all rule:self_review:false"),
    "paper": ("bugfix", "option:cards:paper rule:tie:nobody rule:repeat_review:false"),
    "first-one-out": ("bugfix", "option:host:relay rule:reveal:choice"),
    "first-one-out-phone-votes": ("bugfix", "option:host:relay option:voting:phones"),
    "narrated": ("bugfix", "option:host:narrator option:pace:brisk rule:reveal:choice"),
    "betrayal": ("betrayal", ""),
    "betrayal-third": ("betrayal", "edition:third"),
    "lucky": ("doctor_lucky", "rule:dog:both rule:spite:spent rule:failure:spite"),
    "lucky-board": ("doctor_lucky", "board:example rule:dog:both"),
    "lucky-attempts": ("doctor_lucky", "rule:follow:attempts rule:deck:half"),
}
DECK = {"bugs": 2, "specials": ["hr", "team_lead", "tester", "travel_manager"]}
LEADER = Viewer(leads=True)


class Way:
    def __init__(self, name):
        self.name, self.game = name, GAMES[WAYS[name][0]]
        self.names = NAMES if self.game.id == "bugfix" else NAMES[:4]
        self.settings = {"deck": DECK} if self.game.id == "bugfix" else {}
        for button in WAYS[name][1].split():
            self.settings = self.game.configure(self.settings, self.names, LEADER, Tap.of(button))
        host_plays = self.game.id != "bugfix" or self.game.needs_phones(self.settings)
        holders = ["leader" if host_plays else "Ada", *self.names[1:]]
        self.phones = tuple(phone_id(f"the-fixture-phone-of-{who}") for who in holders)

    def play(self, seed):
        """A whole log, and the state after each entry."""
        game, rng = self.game, Random(seed)
        log = [game.start(self.settings, self.names, rng)]
        history = History(game.begin(log[0]))
        states = [history.state]
        while not game.scores(history.state):
            may_undo = history.before and game.undo(history.before.state, history.state) is not Undo.NO
            undoes = may_undo and rng.random() < 0.08
            log.append(UNDO if undoes else any_move(game, history.state, self.phones, rng)[2])
            history = history.after(game, log[-1])
            states.append(history.state)
        return log, states

    def step(self, state):
        if self.game.id == "betrayal" and state.step == "haunt":
            return f"haunt-{state.haunt.kind}"
        return str(state.position.stage if self.game.id == "doctor_lucky" else state.step)

    def cases(self, log, states):
        """Each kind of entry with the step at which it came and the one to which it led."""
        steps = list(map(self.step, states))
        return {(steps[n - 1], log[n]["do"].split()[0], steps[n]) for n in range(1, len(log))}

    def games(self):
        """Of many games, a few that hold all the cases that any of them does."""
        games = [(game, self.cases(*game)) for game in map(self.play, range(60)) if len(game[0]) < 250]
        missing = set().union(*(cases for _game, cases in games))
        while missing:
            game, cases = max(games, key=lambda each: len(each[1] & missing) / (len(each[0][0]) + 40))
            missing -= cases
            yield game


def store(app, way, log=(), phones=None):
    with app.app_context():
        table = groups.open_table(way.game, phone_id("the-fixture-phone-of-leader"), token_hex(8), way.names)
        table.settings = way.settings
        for seat, phone in zip(table.players, way.phones[:phones], strict=False):
            seats.give(table, seat, phone)
        sitting = Sitting(table, way.game)
        if log:
            sitting.begin(log)
        sitting.commit()
        return table.code


def tapped(app, way, *buttons):
    """A table dealt and played through its pages."""
    leader = phone_of(app, "leader").open(f"/t/{store(app, way, phones=3)}").send("deal")
    for button in buttons:
        assert leader.send("tap", button).status == 200
    return leader


def by_hand(app):
    """What a table stores beside its log."""
    led, house = Way("led"), Way("betrayal")
    passing = (
        tapped(app, led).send("pass", "lock:all", pin=PIN).send("passing", "open").send("passing", "next")
    )
    timed = tapped(app, led, *["next"] * 6).send("timer", "speakers:60").send("timer", "pass")
    timed.send("timer", "pause")
    haunted = tapped(app, house, "wake:1").send("move", "haunt:revealer", number="7")
    page = phone_of(app, "leader").open(f"{haunted.table}/briefing/3").tap("pin", pin=PIN)
    assert page.tap("goal", goal="Keep the candle lit").status == 200
    page = phone_of(app, "Ben").open(f"{haunted.table}/briefing/1").tap("goal", goal="Blow it out")
    assert (passing.step, timed.step, page.status) == ("passing", "discuss", 200)
    typed = phone_of(app, "leader").open(f"/t/{store(app, house)}")
    typed.send(
        "setup", "add", player="1", character="The Lodger", **dict.fromkeys(TRAITS, "1 2 [3] 4 5 6 7 8")
    )
    assert "The Lodger" in typed.open(typed.table).text

    morning = tapped(app, led, *["next"] * 7)
    roles = [player["role"] for player in morning.get(f"{morning.table}/record.json").json["players"]]
    target = roles.index("developer")
    morning.send("tap", "count", votes="")
    for button in ("next", f"pick:{target}", "pick:nobody", f"pick:{target}", "pick:nobody"):
        morning.send("tap", button)
    while morning.step != "morning":
        morning.send("tap", "next" if morning.step == "answer" else "pick:nobody")
    assert morning.send("tap", "remove", seat=roles.index("team_lead")).status == 200
    named = {"passing": passing, "speeches": timed, "briefings": haunted, "character": typed}
    return {name: phone.table[3:] for name, phone in (named | {"removal-at-morning": morning}).items()}


def make(folder):
    app = app_in(Path(folder))
    stops, logs, kinds = by_hand(app), {}, set()
    for way in map(Way, WAYS):
        stops[f"{way.name}-lobby"] = store(app, way)
        for number, (log, states) in enumerate(way.games(), 1):
            kinds |= {(way.game.id, entry["do"].split()[0]) for entry in log[1:]}
            positions = [position_of(way.game, state, len(way.names)) for state in states]
            changes = [
                {key: value for key, value in new.items() if key not in old or old[key] != value}
                for old, new in zip([{}, *positions], positions, strict=False)
            ]
            if way.game.id != "bugfix":
                # A companion's record only lists its moves, so the last one says it all.
                for change in changes[:-1]:
                    change.pop("record", None)
            logs[f"{way.name}-{number}"] = {"code": store(app, way, log), "changes": changes}
            steps = list(map(way.step, states))
            for step in dict.fromkeys(steps):
                if f"{way.name}-{step}" not in stops:
                    lengths = [n for n, each in enumerate(steps, 1) if each == step]
                    stops[f"{way.name}-{step}"] = store(app, way, log[: lengths[len(lengths) // 2]])
    assert {("betrayal", move) for move in MOVES} <= kinds
    with closing(sqlite3.connect(f"{folder}/moderator.db")) as connection:
        dump = "\n".join(connection.iterdump())
    facts = {"logs": logs, "stops": {name: stop(app, code) for name, code in stops.items()}}
    FOLDER.mkdir()
    DUMP.write_bytes(gzip.compress(dump.encode()))
    FACTS.write_bytes(gzip.compress(json.dumps(facts).encode()))


def stop(app, code):
    with app.app_context():
        table = db.session.get(Table, code)
        sitting = Sitting(table, GAMES[table.game])
        position = sitting.history and position_of(sitting.game, sitting.state, len(table.names))
    return {"code": code, "position": position, "screens": screens_of(app, code)}


if __name__ == "__main__":
    clock.now = lambda: Clock.time
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        make(temporary)
