"""The release's `Bugfix` class, and its shelf.

A game that the release could hold has the release's shapes. Any other, such as one with own roles, is
passed to the engine as it is.
"""

from collections import ChainMap
from collections.abc import Sequence
from random import Random
from typing import Any

from moderator_app.games.bugfix import lobby, views
from moderator_app.games.bugfix.record import log_of, read_record
from moderator_app.games.bugfix.state import ENGINE, State, apply, begin, decide
from moderator_app.games.game import Entry, Game, Record, Score, Settings, Tap, Undo, Viewer
from moderator_app.games.hidden_roles.flow import state as flow
from moderator_app.games.shelf import SHELF

AnyState = State | flow.State


def _engine(state: AnyState) -> flow.State:
    return state.engine if isinstance(state, State) else state


class Bugfix(Game[AnyState]):
    id = ENGINE.id
    title = ENGINE.title
    blurb = ENGINE.blurb
    start_label = ENGINE.start_label
    restart_label = ENGINE.restart_label
    has_cards = True
    role_titles = {role.id: ENGINE.role_titles[role.id] for role in ENGINE.role_set.roles}  # noqa: RUF012

    def configure(self, settings: Settings, names: Sequence[str], viewer: Viewer, tap: Tap) -> Settings:
        new = ENGINE.configure(settings, names, viewer, tap)
        return lobby.as_released(new) if lobby.is_released(new) else new

    def lobby_view(self, settings: Settings, names: Sequence[str]) -> Any:
        return (lobby if lobby.is_released(settings) else ENGINE).lobby_view(settings, names)

    def start(self, settings: Settings, names: Sequence[str], rng: Random) -> Entry:
        if lobby.is_released(settings):
            return lobby.start(settings, names, rng)
        return ENGINE.start(settings, names, rng)

    def needs_phones(self, settings: Settings) -> bool:
        return ENGINE.needs_phones(settings)

    def begin(self, entry: Entry) -> AnyState:
        return ENGINE.begin(entry) if "fact" in entry else begin(entry)

    def decide(self, state: AnyState, viewer: Viewer, tap: Tap, rng: Random) -> Entry:
        if isinstance(state, State):
            return decide(state, viewer, tap)
        return ENGINE.decide(state, viewer, tap, rng)

    def apply(self, state: AnyState, entry: Entry) -> AnyState:
        return apply(state, entry) if isinstance(state, State) else ENGINE.apply(state, entry)

    def moment(self, state: AnyState) -> str:
        return ENGINE.moment(_engine(state))

    def undo(self, before: AnyState, state: AnyState) -> Undo:
        return ENGINE.undo(_engine(before), _engine(state))

    def wait(self, state: AnyState) -> int | None:
        return ENGINE.wait(_engine(state))

    def expire(self, state: AnyState) -> Entry:
        return ENGINE.expire(_engine(state))

    def stand_in(self, state: AnyState) -> int | None:
        return ENGINE.stand_in(_engine(state))

    def speakers(self, state: AnyState) -> Sequence[str]:
        return ENGINE.speakers(_engine(state))

    def public_view(self, state: AnyState) -> Any:
        return views.public_view(state) if isinstance(state, State) else ENGINE.public_view(state)

    def seat_view(self, state: AnyState, seat: int) -> Any:
        return views.card_view(state, seat) if isinstance(state, State) else ENGINE.seat_view(state, seat)

    def leader_view(self, state: AnyState) -> Any:
        return views.leader_view(state) if isinstance(state, State) else ENGINE.leader_view(state)

    def leader_is_blind(self, state: AnyState) -> bool:
        return ENGINE.leader_is_blind(_engine(state))

    def scores(self, state: AnyState) -> Sequence[Score] | None:
        return ENGINE.scores(_engine(state))

    def story(self, state: AnyState) -> Any:
        return views.post_mortem(state.position) if isinstance(state, State) else ENGINE.story(state)

    def export(self, state: AnyState) -> Record:
        return ENGINE.export(_engine(state))

    def restore(self, record: Record) -> tuple[list[str], Settings, list[Entry]]:
        if record.get("format", 1) != 1 or "voice" in record:
            return ENGINE.restore(record)
        position = read_record(record)[-1]
        return list(position.names), {"rules": lobby.written_rules(position.rules)}, log_of(position)


class _Games(ChainMap[str, Game[Any]]):
    """The app's shelf, but for Bugfix. A game that is added here is played by the app."""

    def __setitem__(self, key: str, game: Game[Any]) -> None:
        SHELF[key] = game

    def __delitem__(self, key: str) -> None:
        del SHELF[key]

    def pop(self, key: str, *default: Any) -> Any:
        return SHELF.pop(key, *default)


GAMES = _Games({Bugfix.id: Bugfix()}, SHELF)
