"""The cards are dealt. The leader may read the table a lesson."""

from dataclasses import dataclass

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import State, Step
from moderator_app.games.hidden_roles.flow.views import Scene, Screen
from moderator_app.games.hidden_roles.story.teaching import page_of
from moderator_app.text import _

LAST_PAGE = 99


@dataclass(frozen=True)
class Taught(Entry):
    fact = "taught"
    private = True
    page: int | None


class DealtScreen(Screen):
    template = "dealt"


class LessonScreen(Screen):
    template = "teach"


@dataclass(frozen=True)
class Dealt(Step[Taught]):
    name = "dealt"
    takes = Taught
    theme = ""
    before_play = True
    ending = _("nightfall")

    page: int | None = None

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        if tap.verb != "teach":
            return None
        return Taught(None if tap.word() == "stop" else min(tap.number(), LAST_PAGE))

    def apply(self, state: State, entry: Taught) -> State:
        return state.at(type(self)(entry.page))

    def finish(self, state: State) -> State:
        return state.lead.after_deal(state)

    def scene(self, state: State) -> Scene:
        position, page = state.position, None
        if self.page is not None:
            teaching = state.lead.teaching(position.rules)
            page = page_of(position.deck, position.rules, teaching, state.options.phones_vote, self.page)
        return Scene(
            title=_("The cards are dealt"),
            lines=(_("Look at your card in secret, and remember it."),),
            page=page,
        )

    def screen(self, state: State, scene: Scene) -> Screen:
        screen = DealtScreen if self.page is None else LessonScreen
        return screen(say=scene.lines, next=_("Next: first night"), key=str(self.page))
