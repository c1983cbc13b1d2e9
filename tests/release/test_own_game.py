"""A game that someone wrote for release 13df43a, with just the methods that it required."""

import json

from jinja2 import ChoiceLoader, DictLoader

from moderator_app.games.game import Game, Score, Undo, not_now
from moderator_app.games.shelf import GAMES
from moderator_app.refusal import Refusal
from moderator_app.text import _
from tests.hosting.play import imported
from tests.web.phone import Phone, join, start_table

PLAY = """{% extends "table/shell.html" %}{% block step %}count{{ public }}{% endblock %}
{% block main %}<p id="mine">{{ mine }}</p>
<form {{ page.post("tap") }}>{{ page.stamp }}<button name="do" value="add">Add</button></form>
{% endblock %}"""
PARTS = ("assets", "lobby", "waiting", "menu", "story", "story_heading")
TEMPLATES = {
    "race/home.html": '{% extends "home/start.html" %}',
    **{f"race/{name}.html": "" for name in PARTS},
    **{f"race/{name}.html": PLAY for name in ("leader", "player", "tv")},
}


class Race(Game[tuple]):
    """Whoever makes the third tap wins. The state is the names and the seats that have tapped."""

    id = "race"
    title = blurb = _("Race")
    role_titles = {"runner": _("Runner")}  # noqa: RUF012

    def configure(self, settings, names, viewer, tap):
        raise Refusal(not_now())

    def lobby_view(self, settings, names):
        return None

    def start(self, settings, names, rng):
        return {"names": list(names)}

    def begin(self, entry):
        return tuple(entry["names"]), ()

    def decide(self, state, viewer, tap, rng):
        return {"seat": viewer.seat}

    def apply(self, state, entry):
        return state[0], (*state[1], entry["seat"])

    def moment(self, state):
        return str(len(state[1]))

    def undo(self, before, state):
        return Undo.QUIET

    def public_view(self, state):
        return len(state[1])

    def seat_view(self, state, seat):
        return state[1].count(seat)

    def leader_view(self, state):
        return None

    def leader_is_blind(self, state):
        return False

    def scores(self, state):
        names, taps = state
        return [Score("runner", seat == taps[2]) for seat in range(len(names))] if len(taps) > 2 else None

    def story(self, state):
        return state

    def export(self, state):
        return {"format": 1, "game": self.id, "names": list(state[0]), "taps": list(state[1])}

    def restore(self, record):
        return record["names"], {}, [{"names": record["names"]}, *({"seat": s} for s in record["taps"])]


def test_it_is_dealt_played_undone_exported_and_imported(app, monkeypatch):
    monkeypatch.setitem(GAMES, "race", Race())
    app.jinja_env.loader = ChoiceLoader([DictLoader(TEMPLATES), app.jinja_env.loader])
    leader = start_table(app, ["Ada", "Ben"], game="race")
    ada, ben = join(app, leader, ["Ada", "Ben"]).values()
    assert leader.send("deal").step == "count0"
    assert ada.open().tap("Add").tap("Add").page.select_one("#mine").text == "2"
    assert leader.open().send("undo", "undo:2").step == "count1"
    assert ben.poll()
    assert ben.tap("Add").tap("Add").step == "count3"
    record = leader.get(f"{leader.table}/record.json").json
    assert record["taps"] == [0, 1, 1]
    assert imported(Phone(app), json.dumps(record).encode()).step == "count3"
