"""The release's `Bugfix` class."""

from collections.abc import Sequence
from random import Random

from moderator_app.games.bugfix import lobby, views
from moderator_app.games.bugfix.record import log_of, read_record
from moderator_app.games.bugfix.state import ENGINE, State, apply, begin, decide
from moderator_app.games.game import Entry, Game, Record, Score, Settings, Tap, Undo, Viewer


class Bugfix(Game[State]):
    id = ENGINE.id
    title = ENGINE.title
    blurb = ENGINE.blurb
    start_label = ENGINE.start_label
    restart_label = ENGINE.restart_label
    has_cards = True
    role_titles = {role.id: ENGINE.role_titles[role.id] for role in ENGINE.role_set.roles}  # noqa: RUF012

    def configure(self, settings: Settings, names: Sequence[str], viewer: Viewer, tap: Tap) -> Settings:
        return lobby.configure(settings, names, viewer, tap)

    def lobby_view(self, settings: Settings, names: Sequence[str]) -> lobby.LobbyView:
        return lobby.lobby_view(settings, names)

    def start(self, settings: Settings, names: Sequence[str], rng: Random) -> Entry:
        return lobby.start(settings, names, rng)

    def needs_phones(self, settings: Settings) -> bool:
        return ENGINE.needs_phones(settings)

    def begin(self, entry: Entry) -> State:
        return begin(entry)

    def decide(self, state: State, viewer: Viewer, tap: Tap, rng: Random) -> Entry:
        return decide(state, viewer, tap)

    def apply(self, state: State, entry: Entry) -> State:
        return apply(state, entry)

    def moment(self, state: State) -> str:
        return ENGINE.moment(state.engine)

    def undo(self, before: State, state: State) -> Undo:
        return ENGINE.undo(before.engine, state.engine)

    def wait(self, state: State) -> int | None:
        return ENGINE.wait(state.engine)

    def expire(self, state: State) -> Entry:
        return ENGINE.expire(state.engine)

    def stand_in(self, state: State) -> int | None:
        return ENGINE.stand_in(state.engine)

    def speakers(self, state: State) -> Sequence[str]:
        return ENGINE.speakers(state.engine)

    def public_view(self, state: State) -> views.PublicView:
        return views.public_view(state)

    def seat_view(self, state: State, seat: int) -> views.Card:
        return views.card_view(state, seat)

    def leader_view(self, state: State) -> views.Guide:
        return views.leader_view(state)

    def leader_is_blind(self, state: State) -> bool:
        return ENGINE.leader_is_blind(state.engine)

    def scores(self, state: State) -> Sequence[Score] | None:
        return ENGINE.scores(state.engine)

    def story(self, state: State) -> views.PostMortem:
        return views.post_mortem(state.position)

    def export(self, state: State) -> Record:
        return ENGINE.export(state.engine)

    def restore(self, record: Record) -> tuple[list[str], Settings, list[Entry]]:
        position = read_record(record)[-1]
        return list(position.names), {"rules": lobby.written_rules(position.rules)}, log_of(position)
