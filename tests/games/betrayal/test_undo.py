"""What Undo says that it takes back, and the locks that it passes over."""

from moderator_app.games.betrayal.briefings import Access, access
from moderator_app.games.betrayal.moves import MOVES
from tests.games.betrayal.house import CARD, GAME, House

SCRIPT = [
    ("next:0", {}, "end of Ada’s turn"),
    ("roll:1:might", {}, "Ben’s roll"),
    ("omen:2:0:unrolled", {}, "Cleo’s omen"),
    ("put_back:1", {}, "putting an omen back"),
    ("clip:3:speed:5", {}, "Dev’s Speed"),
    ("hurt:1:mental:2", {}, "Ben’s damage"),
    ("soften:10", {}, "Ben’s block"),
    ("take:10:1", {}, "Ben’s split"),
    ("character:2", CARD, "Cleo’s character"),
    ("wake:0", {}, "waking the house"),
    ("haunt:hidden", {"number": "7"}, "the haunt and its briefings"),
    ("monster", {"monster": "Moth", "might": "3"}, "adding Moth"),
    (
        "attack",
        {"attacker": "11", "defender": "0", "trait": "might", "roll": "1", "against": "1"},
        "Moth’s attack",
    ),
    ("stun:11", {}, "stunning Moth"),
    ("recover:11", {}, "Moth’s recovery"),
    ("remove_monster:11", {}, "removing Moth"),
    ("counter", {"counter": "Keys"}, "adding Keys"),
    ("more:12", {}, "Keys +1"),
    ("remove_counter:12", {}, "removing Keys"),
    ("die:0:sure", {}, "Ada’s death"),
    ("revive:0", {}, "Ada’s revival"),
    ("end:heroes", {}, "end of the game"),
]


def undone(house):
    return str(GAME.undone(house.before, house.state, house.state.trail.move))


def test_every_move_is_named():
    house, moves = House(), {"unmask"}
    for button, fields, words in SCRIPT:
        assert undone(house.tap(button, **fields)) == words
        assert GAME.is_out(house.state, 0) == button.startswith("die")
        moves.add(house.state.trail.move["do"])
    assert moves == set(MOVES)

    house = House().haunt("hidden")
    traitor = house.state.haunt.traitor
    assert undone(house.write(traitor, "unmask")) == f"{house.state.explorers[traitor].name}’s unmasking"


def test_an_older_logs_lock_holds_until_the_haunt_is_undone_and_is_shown_as_late():
    house, lock = House().haunt(), {"do": "lock", "aside": True, "seat": 3, "pin": "hash"}
    locked = GAME.apply(house.state, lock)
    assert access(locked.haunt, 3, "the host’s", shared=True) is Access.ASK_PIN
    assert GAME.public_view(locked).reset_names == ["Dev"]
    assert GAME.apply(house.before, lock) == house.before
