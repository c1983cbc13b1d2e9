"""Lists, numbers and pasted names follow each language's habits."""

from collections import Counter

import pytest

from moderator_app.games.hidden_roles.sets import SETS
from moderator_app.games.hidden_roles.sets.catalogue import offered
from moderator_app.names.pasted import read_list
from moderator_app.text import LANGUAGES, listed, ngettext, number, speaking

CHINESE = ["张伟", "李娜", "王芳"]


def test_each_language_goes_by_its_own_name():
    assert LANGUAGES == {"en": "English", "de": "Deutsch", "es": "Español", "ru": "Русский", "zh": "简体中文"}


@pytest.mark.parametrize(
    ("code", "names", "wording"),
    [
        ("en", ["Ada", "Ben", "Cy"], "Ada, Ben and Cy"),
        ("de", ["Ada", "Ben", "Cy"], "Ada, Ben und Cy"),
        ("es", ["Ada", "Ben", "Cy"], "Ada, Ben y Cy"),
        ("es", ["Ana", "Inés"], "Ana e Inés"),
        ("es", ["Ana", "Hierro"], "Ana y Hierro"),
        ("en", ["Ana", "José y Inés"], "Ana and José y Inés"),
        ("zh", CHINESE, "张伟、李娜和王芳"),
        ("zh", ["{0}", "{1}"], "{0}和{1}"),
    ],
)
def test_lists(code, names, wording):
    with speaking(code):
        assert listed(names) == wording


@pytest.mark.parametrize(
    ("code", "wording"), [("en", "−0.25"), ("de", "−0,25"), ("es", "−0,25"), ("zh", "−0.25")]
)
def test_numbers(code, wording):
    with speaking(code):
        assert number(-0.25) == wording


@pytest.mark.parametrize("game", SETS)
@pytest.mark.parametrize("code", LANGUAGES)
def test_no_two_roles_share_a_title(code, game):
    with speaking(code):
        titles = Counter(str(role.title) for role in offered(SETS[game]).values())
    assert [title for title, count in titles.items() if count > 1] == []


def test_spanish_plurals():
    with speaking("es"):
        assert [str(ngettext("{n} player", "{n} players", n)) for n in (1, 2)] == ["1 jugador", "2 jugadores"]


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("张伟、李娜、王芳", CHINESE),
        ("张伟，李娜，王芳。", CHINESE),
        ("张伟\u3000李娜\u3000王芳", CHINESE),
        ("１．张伟\n２．李娜\n３．王芳", CHINESE),
        ("1、张伟 2、李娜 3、王芳", CHINESE),
        ("1号 张伟\n2号 李娜\n3号 王芳", CHINESE),
        ("#接龙\n周五狼人杀，七点开始\n例 张三\n\n1. 张伟\n2. 李娜\n3. 王芳\n4.", CHINESE),
        ("玩家：张伟、李娜和王芳", CHINESE),
        ("王芳、张伟、李和平", ["王芳", "张伟", "李和平"]),
        ("Spieler:\nAnna\nJürgen\nLena", ["Anna", "Jürgen", "Lena"]),
        ("Spieler: Anna, Jürgen und Lena", ["Anna", "Jürgen", "Lena"]),
        ("Jugadores\nAna\nCarlos Mesa\nInés", ["Ana", "Carlos Mesa", "Inés"]),
        ("Jugadores: Ana, José e Inés", ["Ana", "José", "Inés"]),
        ("1.- Ana\n2.- José\n3.- Luis", ["Ana", "José", "Luis"]),
    ],
)
def test_a_paste_is_seated_at_once(typed, names):
    reading = read_list(typed)
    assert (reading.names, reading.sure) == (names, True)


def test_somebody_who_dropped_out_of_a_sign_up_is_only_offered():
    reading = read_list("#接龙\n1. 张伟\n2. 李娜 不来了\n3. 王芳")
    assert (reading.names, reading.sure) == (["张伟", "王芳"], False)
    assert "李娜" in reading.others
