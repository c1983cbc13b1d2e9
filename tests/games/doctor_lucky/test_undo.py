"""What Undo says that it takes back."""

import pytest

from moderator_app.games.doctor_lucky.game import DoctorLucky
from moderator_app.games.doctor_lucky.state import State
from tests.games.doctor_lucky.table import attack, game, lodge

GAME = DoctorLucky()
FOILED = (*attack(0), "fail 2 0")


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        (["doctor 4"], "the Doctor’s move"),
        (["beside 4"], "the Doctor’s move"),
        (["turn 2"], "giving Cleo the turn"),
        (["end"], "end of Ada’s turn"),
        (["attempt 1"], "Ben’s attempt"),
        (["attempt 1", "aim 1"], "choice of victim"),
        (["attempt 1", "unseen"], "“Nobody sees”"),
        (["attempt 1", "cancel"], "calling it off"),
        (["attempt 1", "unseen", "arm 2 0 0"], "Ben’s weapon"),
        (attack(1), "Ben’s attack"),
        ([*attack(1), "offer 0"], "Cleo’s spite"),
        (FOILED, "Ben’s failure"),
        ([*FOILED, "next"], "playing on"),
        ([*FOILED, "next", "take 3 1"], "Dev’s tokens"),
        ([*FOILED, "next", "heel"], "the dog’s tokens"),
        (["spite 2 4"], "Cleo’s spite"),
        (["follow 0"], "following attempts only"),
        (["follow 0", "follow 1"], "following every turn"),
        (["quit"], "end of the game"),
        (["move 1 2"], "Ben’s move"),
        (["dog 2"], "the dog’s move"),
    ],
)
def test_every_step_is_named(steps, words):
    opening = lodge if steps[0].startswith(("move", "dog")) else game
    before, entry = State(opening(*steps[:-1], dog="both")), {"do": steps[-1]}
    assert str(GAME.undone(before, GAME.apply(before, entry), entry)) == words
