"""Runs a game: a tap becomes an entry, and an entry the next state."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from moderator_app.games.game import Tap, Undo, Viewer, not_now
from moderator_app.games.hidden_roles.flow.entries import Ended, Entry
from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.flow.state import Anytime, State
from moderator_app.games.hidden_roles.leads import LEADS, lead_for
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.sets import SETS
from moderator_app.games.hidden_roles.sets.catalogue import deck_of, entries_for
from moderator_app.games.hidden_roles.sets.own import read_roles
from moderator_app.games.hidden_roles.steps import gallery, last_word
from moderator_app.games.hidden_roles.steps.dealt import Dealt
from moderator_app.games.hidden_roles.steps.over import Over
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _


@dataclass(frozen=True)
class Deal(Entry):
    """A log's first entry."""

    fact = "dealt"
    game: str
    written: Sequence[Mapping[str, Any]]
    names: Sequence[str]
    roles: Sequence[str]
    rules: Mapping[str, Any]
    options: Mapping[str, Any]
    seed: int
    voice: int | None
    # As it was in every game stored before this field.
    loner_outlasts: bool = True

    @classmethod
    def of(cls, position: Position, options: Options, seed: int) -> "Deal":
        deck = position.deck
        written = entries_for(deck.role_set, (*deck.roles.values(), *deck.reworded))
        roles, rules = [player.dealt.id for player in position.players], asdict(position.rules)
        return cls(
            deck.role_set.id,
            written,
            list(position.names),
            roles,
            rules,
            asdict(options),
            seed,
            position.voice,
            position.loner_outlasts,
        )

    def begin(self) -> State:
        role_set = SETS[self.game]
        deck = deck_of(role_set, read_roles(role_set, self.written), Counter(self.roles))
        position = Position.dealt(
            self.names, [deck.roles[role] for role in self.roles], deck, HouseRules(**self.rules), self.voice
        )
        lead = lead_for(Options(**self.options))
        options = lead.settled(Options(**self.options))
        recorded = frozenset() if options.paper else position.alive
        return State(
            replace(position, loner_outlasts=self.loner_outlasts), Dealt(), lead, options, self.seed, recorded
        )


@dataclass(frozen=True)
class MovedToOnePhone(Anytime):
    """A leader who sees every role takes over. What phones had sent for an open step is asked for again."""

    fact = "moved_to_one_phone"
    private = True

    def apply(self, state: State) -> State:
        options = on_one_phone(state.options)
        return state.step.for_a_leader(replace(state, lead=lead_for(options), options=options, stand_in=None))


def on_one_phone(options: Options) -> Options:
    """The nearest way to play that needs no phone but the leader's."""
    host = "leads" if LEADS[options.host].needs_phones else options.host
    return replace(options, host=host, picks="leader", voting=options.voting.replace("phones", "roll"))


def decide(state: State, viewer: Viewer, tap: Tap) -> Entry:
    step, entry, playing = state.step, None, not isinstance(state.step, Over)
    if viewer.seat is not None and playing:
        entry = step.player_tap(state, viewer.seat, tap) or gallery.player_tap(state, viewer.seat, tap)
    if entry is None and viewer.leads and (not playing or state.lead.takes(tap)):
        entry = step.next(state) if tap.verb == "next" else step.leader_tap(state, tap)
        entry = entry or (last_word.leader_tap(state, tap) if playing else None)
    if entry is None:
        raise Refusal(not_now())
    return entry.for_screens() if viewer.has_screens else entry


def expiry(state: State) -> Entry:
    state.step.next(state)  # Refuses if the game is too long to go on.
    return Ended(state.step.name)


def apply(state: State, entry: Entry) -> State:
    if isinstance(entry, Anytime):
        return entry.apply(state)
    if isinstance(entry, Ended):
        return state.step.finish(replace(state, removed=0) if state.removed else state)
    # Undo applies private entries again to earlier steps, and an older log may name a screen that is gone.
    return state.step.apply(state, entry) if isinstance(entry, state.step.takes) else state


def undo(before: State, state: State) -> Undo:
    if not state.lead.may_undo(before, state):
        return Undo.NO
    # A verdict may have been read out before it is put on the screens.
    read_out = state.step.theme == "day" and before.position.notices != state.position.notices
    announced = isinstance(state.step, Over) or read_out or before.told.notices != state.told.notices
    told = before.step.is_telling(before) or state.step.is_telling(state)
    return Undo.WARN if announced or told or state.step.is_lost_at(before.step) else Undo.QUIET


def undone(before: State, state: State, entry: Entry) -> Text | None:
    if isinstance(entry, Ended | last_word.GameEnded):
        ending = _("the ending") if isinstance(state.step, Over) else before.step.ending
        return state.step.is_lost_at(before.step) or ending or state.step.beginning
    return entry.undone(state.position.names)
