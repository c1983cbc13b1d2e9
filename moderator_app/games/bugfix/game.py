"""Bugfix as a table sees it."""

from collections.abc import Sequence
from dataclasses import asdict
from random import Random

from moderator_app.games.bugfix import lobby, steps, taps, undoing
from moderator_app.games.bugfix.card import Card, card_view
from moderator_app.games.bugfix.guide import Guide, leader_view
from moderator_app.games.bugfix.post_mortem import PostMortem, post_mortem
from moderator_app.games.bugfix.public import PublicView, public_view
from moderator_app.games.bugfix.record import read_record, write_record
from moderator_app.games.bugfix.restore import log_of
from moderator_app.games.bugfix.roles import side
from moderator_app.games.bugfix.state import State, Step
from moderator_app.games.bugfix.wording import ROLE_TITLES
from moderator_app.games.game import Entry, Game, Record, Score, Settings, Tap, Undo, Viewer
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _

# A narrated step's seconds. A night lasts this long whoever has picked, so its length tells nothing.
_SECONDS = {
    Step.MEET: 20,
    Step.DISCUSS: 180,
    Step.VOTE: 60,
    Step.TIE: 60,
    Step.VERDICT: 20,
    Step.NIGHT: 40,
    Step.MORNING: 30,
}
_PACE = {"brisk": 0.75, "steady": 1, "slow": 1.5}


class Bugfix(Game[State]):
    id = "bugfix"
    title = _("Bugfix")
    blurb = _("Mafia in a software team")
    start_label = _("Deal")
    restart_label = _("Deal again")
    has_cards = True
    role_titles = {role.value: title for role, title in ROLE_TITLES.items()}  # noqa: RUF012

    def configure(self, settings: Settings, names: Sequence[str], viewer: Viewer, tap: Tap) -> Settings:
        return lobby.configure(settings, names, viewer, tap)

    def lobby_view(self, settings: Settings, names: Sequence[str]) -> lobby.LobbyView:
        return lobby.lobby_view(settings, names)

    def start(self, settings: Settings, names: Sequence[str], rng: Random) -> Entry:
        return lobby.start(settings, names, rng)

    def needs_phones(self, settings: Settings) -> bool:
        return lobby.chosen_options(settings).host != "leads"

    def leader_sees_all(self, settings: Settings) -> bool:
        return lobby.chosen_options(settings).host == "leads"

    def begin(self, entry: Entry) -> State:
        return steps.begin(entry)

    def decide(self, state: State, viewer: Viewer, tap: Tap, rng: Random) -> Entry:
        return taps.decide(state, viewer, tap)

    def apply(self, state: State, entry: Entry) -> State:
        return steps.apply(state, entry)

    def moment(self, state: State) -> str:
        return f"{state.stage}-{state.position.day}-{state.round}"

    def undo(self, before: State, state: State) -> Undo:
        return undoing.rule(before, state)

    def undone(self, before: State, state: State, entry: Entry) -> Text | None:
        return undoing.label(before, state, entry)

    def wait(self, state: State) -> int | None:
        if not state.options.narrated or state.stage not in _SECONDS:
            return None
        return round(_SECONDS[state.stage] * _PACE[state.options.pace])

    def expire(self, state: State) -> Entry:
        return {"do": "next"}

    def stand_in(self, state: State) -> int | None:
        return None if state.stage is Step.OVER else state.stand_in

    def speakers(self, state: State) -> Sequence[str]:
        if state.stage not in (Step.DISCUSS, Step.TIE):
            return ()
        position = state.position
        names = position.names_of(position.candidates(state.ballots))
        # A different player opens each day.
        first = (position.day - 1) % len(names)
        return names[first:] + names[:first]

    def public_view(self, state: State) -> PublicView:
        return public_view(state)

    def seat_view(self, state: State, seat: int) -> Card:
        return card_view(state, seat)

    def leader_view(self, state: State) -> Guide:
        return leader_view(state)

    def leader_is_blind(self, state: State) -> bool:
        return state.blind and state.stage is not Step.OVER

    def is_out(self, state: State, seat: int) -> bool:
        return seat not in state.position.alive

    def scores(self, state: State) -> Sequence[Score] | None:
        if state.stage is not Step.OVER:
            return None
        winner = state.position.winner
        return [Score(role.value, side(role) is winner) for role in state.position.roles]

    def story(self, state: State) -> PostMortem:
        return post_mortem(state.position, state.misses)

    def export(self, state: State) -> Record:
        if len(state.recorded) < len(state.position.names):
            raise Refusal(_("There is no record until the paper cards are all recorded."))
        return write_record(state.settled)

    def restore(self, record: Record) -> tuple[list[str], Settings, list[Entry]]:
        position = read_record(record)[-1]
        return list(position.names), {"rules": asdict(position.rules)}, log_of(position)
