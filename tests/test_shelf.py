import subprocess
import sys

import pytest

from moderator_app.games.shelf import BLURBS, GAMES, TITLES


def test_the_shelf_lists_each_game_by_its_own_words():
    assert [(game.id, game.title, game.blurb) for game in GAMES.values()] == [
        (key, TITLES[key], BLURBS[key]) for key in GAMES
    ]


@pytest.mark.slow
def test_the_home_page_imports_no_companion(tmp_path):
    script = f"""
import sys
from moderator_app.app import create_app
from moderator_app.config import Config
app = create_app(Config.load({{"MODERATOR_DATA_DIR": {str(tmp_path)!r}}}))
assert app.test_client().get("/").status_code == 200
print([name for name in sys.modules if name.endswith(("betrayal.game", "doctor_lucky.game"))])
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
