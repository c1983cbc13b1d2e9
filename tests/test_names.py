import pytest

from moderator_app.names import clean_name, name_key, refuse_namesakes, stored_names
from moderator_app.refusal import Refusal

ALIKE = [
    *(("O'Neil", f"O{sign}Neil") for sign in "’‘ʼ`´′"),
    *(("Anne-Marie", f"Anne{sign}Marie") for sign in "‐‑–—−"),
    ('Al "Ace"', "Al “Ace”"),
    ("Ann", "An\u034fn"),
    ("Ann", "Ann\ufe01"),
    ("Пётр", "Петр"),
    ("Сергей", "Cергей"),
    ("علي", "علی"),
]
UNSEEN = ["\u034f", "\u034f \u034f", "\u180e", "\u17b4", "\ufe00", "\U000e0041", "\u206a", "\ufffc", "\u0301"]


@pytest.mark.parametrize("pair", ALIKE)
def test_names_that_look_alike_are_one_name(pair):
    with pytest.raises(Refusal, match="Two players are called"):
        refuse_namesakes(pair)


@pytest.mark.parametrize(
    "pair",
    [
        ("Zoe", "Zoë"),
        ("Hana", "Нана"),
        ("Ada", "Ада"),
        ("🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f", "🏴"),
    ],
)
def test_names_that_look_different_stay_apart(pair):
    assert name_key(pair[0]) != name_key(pair[1])


@pytest.mark.parametrize("name", UNSEEN)
def test_a_name_of_marks_alone_is_blank(name):
    with pytest.raises(Refusal, match="cannot be blank"):
        clean_name(name)


@pytest.mark.parametrize("names", [*ALIKE, UNSEEN])
def test_stored_games_keep_names_that_could_not_be_typed_today(names):
    assert stored_names(names) == list(names)


def test_a_stored_game_still_cannot_list_a_player_twice():
    with pytest.raises(Refusal, match="Two players are called Ann"):
        stored_names(["Ann", "ann"])


def test_namesakes_who_are_seated_already_keep_out_only_a_third():
    seated = ["O'Neil", "O’Neil"]
    refuse_namesakes(["Ann"], seated)
    with pytest.raises(Refusal, match="Neil"):
        refuse_namesakes(["o`neil"], seated)
