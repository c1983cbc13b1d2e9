"""A new step is one module: this one. A way to lead puts it into the order of play."""

from dataclasses import dataclass

from jinja2 import ChoiceLoader, DictLoader

from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import Step
from moderator_app.games.hidden_roles.flow.views import Scene, Screen
from moderator_app.games.hidden_roles.leads import LEADS
from moderator_app.games.hidden_roles.leads.leader import Leader
from tests.web.leading import until
from tests.web.phone import Phone

TEMPLATE = """{% from "components/play.html" import dock %}
<form {{ page.post("tap") }}>{{ page.stamp }}<button name="do" value="clink">Clink</button></form>
{{ dock(page, guide.next) }}"""


@dataclass(frozen=True)
class Clinked(Entry):
    fact = "clinked"


class ToastScreen(Screen):
    template = "toast"


@dataclass(frozen=True)
class Toast(Step[Clinked]):
    name = "toast"
    takes = Clinked

    clinks: int = 0

    def leader_tap(self, state, tap):
        return Clinked() if tap.verb == "clink" else None

    def apply(self, state, entry):
        return state.at(Toast(self.clinks + 1))

    def finish(self, state):
        return state.lead.begin_night(state)

    def scene(self, state):
        return Scene(title="A toast", lines=(f"Clinks: {self.clinks}",))

    def screen(self, state, scene):
        return ToastScreen(say=scene.lines, next="Next")


class Toastmaster(Leader):
    def begin_evening(self, state):
        return state.at(Toast())


def test_it_is_tapped_shown_undone_and_left(app, leader, monkeypatch):
    monkeypatch.setitem(LEADS, "leads", Toastmaster())
    toast = DictLoader({"hidden_roles/steps/toast.html": TEMPLATE})
    app.jinja_env.loader = ChoiceLoader([toast, app.jinja_env.loader])
    until(leader, "toast").tap("Clink").tap("Clink").tap("Undo")
    assert "Clinks: 1" in Phone(app).open(f"{leader.table}/tv").text
    assert leader.tap("Next").step == "pick"
