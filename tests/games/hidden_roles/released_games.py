"""Random Bugfix games with all that is said of them, through the names of release 13df43a only.

released_games.json.gz holds that release's results. It is made by running this file in a checkout of it.
"""

import gzip
import json
from pathlib import Path
from random import Random

from moderator_app.commands.replay import summary
from moderator_app.games.bugfix.day import Ballot, calls_for_revote
from moderator_app.games.bugfix.deck import Deck
from moderator_app.games.bugfix.explanation import explain
from moderator_app.games.bugfix.house_rules import CHOICES, HouseRules
from moderator_app.games.bugfix.position import Position
from moderator_app.games.bugfix.record import read_record, write_record
from moderator_app.games.bugfix.roles import SPECIALS

RESULTS = Path(__file__).with_name("released_games.json.gz")
GAMES = 300


def game(seed):
    rng = Random(seed)
    players = rng.choice([7, 8, 9, 9, 10, 12, 20])
    deck = Deck(
        players, rng.randint(1, players // 3), frozenset(rng.sample(SPECIALS, rng.choice([1, 3, 4, 4])))
    )
    rules = HouseRules(**{key: rng.choice(values) for key, values in CHOICES.items()})
    position = Position.dealt([f"P{seed}.{seat}" for seat in range(players)], deck.deal(rng), rules)
    reasons, is_day = [], True
    while not position.winner:
        if rng.random() < 0.05:
            position = position.after_removal(rng.choice(sorted(position.alive)))
        elif rng.random() < 0.005:
            position = position.after_draw()
        elif is_day:
            position, is_day = position.after_day(_ballots(position, rng)), False
        else:
            picks = _picks(position, rng)
            reasons.append([str(line) for line in explain(position, picks)])
            position, is_day = position.after_night(picks), True
        if rules.reveal == "choice":
            position = position.showing([seat for seat in position.notices[-1].left if rng.random() < 0.5])
    record = write_record(position)
    return {"record": record, "replay": summary(read_record(record)), "reasons": reasons}


def _ballots(position, rng):
    ballots = []
    while not ballots or (calls_for_revote(ballots, position.rules.tie) and rng.random() < 0.8):
        choices = sorted(position.candidates(ballots))
        voters = rng.sample(sorted(position.alive), min(rng.randint(0, 4), len(position.alive)))
        ballots.append(Ballot.roll_call({voter: rng.choice(choices) for voter in voters}))
    return ballots


def _picks(position, rng):
    """Among a few players, often with HR, so that the powers meet."""
    few = [*rng.sample(sorted(position.alive), 2), *position.holders(SPECIALS[-1])]
    picks = {
        role: rng.choice(few) for role in position.calls if position.holders(role) and rng.random() < 0.85
    }
    return {role: seat for role, seat in picks.items() if not position.objection(role, seat)}


if __name__ == "__main__":
    RESULTS.write_bytes(gzip.compress(json.dumps([game(seed) for seed in range(GAMES)]).encode(), mtime=0))
