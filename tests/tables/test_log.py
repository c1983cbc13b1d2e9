"""Replaying a log, with a game whose state is the entries that count."""

from random import Random

from moderator_app.tables.log import UNDO, History, history_of


class Counting:
    applied = 0

    def begin(self, _entry):
        return ()

    def apply(self, state, entry):
        self.applied += 1
        return (*state, entry["n"])


def counted(entries):
    kept = []
    for entry in entries:
        if entry != UNDO:
            kept.append(entry)
        elif steps := [each for each in kept if not each.get("aside")]:
            kept.remove(steps[-1])
    return tuple(entry["n"] for entry in kept)


def steps_back(history):
    while history:
        yield history.state, history.last, history.depth, history.private
        history = history.before


def test_a_log_replays_alike_whole_or_in_pieces():
    for seed in range(200):
        rng = Random(seed)
        entries = [rng.choice([{"n": n}, {"n": n, "aside": True}, UNDO]) for n in range(30)]
        cut = rng.randrange(30)
        pieces = History(()).after_all(Counting(), entries[:cut]).after_all(Counting(), entries[cut:])
        assert [*steps_back(pieces)] == [*steps_back(history_of(Counting(), [{}, *entries]))]
        assert (pieces.state, pieces.length) == (counted(entries), 31)


def test_each_entry_is_applied_at_most_once_however_many_undos_pass_it():
    game = Counting()
    steps, asides = [{"n": n} for n in range(990)], [{"n": -1, "aside": True}] * 990
    assert history_of(game, [{}, *steps, *asides, *[UNDO] * 990]).state == (-1,) * 990
    assert game.applied == 990
