"""The table is awake, and hears what the night came to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.views import Scene
from moderator_app.games.hidden_roles.rules.power import Question
from moderator_app.games.hidden_roles.steps.news import Announcement, BeatTold, Showed, lines_of
from moderator_app.games.hidden_roles.story.beats import Beat
from moderator_app.text import Text, _


@dataclass(frozen=True, kw_only=True)
class Morning(Announcement[BeatTold | Showed]):
    name = "morning"
    takes = BeatTold | Showed

    # The night was on phones, so any answers are on the cards.
    on_phones: bool = False
    # Said in place of the set's line, which wakes a table whose eyes were closed.
    opening: Text | None = None

    def apply(self, state: State, entry: BeatTold | Showed) -> State:
        return self.tell(state, entry)

    def worded(self, state: State, beats: tuple[Beat, ...]) -> tuple[Beat, ...]:
        first = Beat("wake", (self.opening,)) if self.opening else beats[0]
        cue = tuple(self._cue(state)) if self.on_phones else ()
        return (replace(first, lines=(*first.lines, *cue)), *beats[1:])

    def scene(self, state: State) -> Scene:
        beats = self.beats(state)
        return Scene(title=_("Morning"), lines=lines_of(beats), beats=beats, self_paced=not self.staged)

    def _cue(self, state: State) -> Iterator[Text]:
        """All look, so that whoever has an answer or a new role does not stand out."""
        asking = {call.role.id: call for call in self.before.calls if isinstance(call.power, Question)}
        if len(asking) > 1 or state.position.deck.can_change:
            yield _("Everyone, check your card: some now show a result.")
        elif asking:
            yield _(
                "Everyone, check your card: the {role}’s now shows the result.",
                role=asking.popitem()[1].title,
            )
