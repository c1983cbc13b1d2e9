"""A hidden-role game as a table sees it. There is one instance for each set."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from random import Random

from moderator_app.games.game import Entry, Game, Record, Score, Settings, Tap, Undo, Viewer, not_now
from moderator_app.games.hidden_roles import upgrade
from moderator_app.games.hidden_roles.flow import entries, on_a_call, taps, undoing
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.steps import Step
from moderator_app.games.hidden_roles.lobby import decks, edits
from moderator_app.games.hidden_roles.lobby.setup import Setup
from moderator_app.games.hidden_roles.records.reading import read_record
from moderator_app.games.hidden_roles.records.restoring import log_of
from moderator_app.games.hidden_roles.records.writing import write_record
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.sets import BUGFIX, MAFIA, SETS, WEREWOLF
from moderator_app.games.hidden_roles.sets.own import BUILT_IN
from moderator_app.games.hidden_roles.views.card import Card, card_view
from moderator_app.games.hidden_roles.views.guide import Guide
from moderator_app.games.hidden_roles.views.leader import leader_view
from moderator_app.games.hidden_roles.views.lobby import LobbyView, lobby_view
from moderator_app.games.hidden_roles.views.public import PublicView, public_view
from moderator_app.games.hidden_roles.views.story import Story, story
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _


class HiddenRoles(Game[State]):
    """The set decides only what is dealt. A log names its own set, so any instance can replay any log."""

    start_label = _("Deal")
    restart_label = _("Deal again")
    has_cards = True
    sets = tuple(SETS)
    library_keys = ("roles", "kept")

    def __init__(self, role_set: RoleSet) -> None:
        self.role_set = role_set
        self.id, self.title, self.blurb = role_set.id, role_set.words.title, role_set.words.blurb
        self.role_titles = {role.id: role.title for role in BUILT_IN.values() if isinstance(role.title, Text)}

    def setup(self, settings: Settings, players: int = 0) -> Setup:
        return Setup(self.role_set, upgrade.settings(settings), players)

    def configure(self, settings: Settings, names: Sequence[str], viewer: Viewer, tap: Tap) -> Settings:
        if not viewer.leads:
            raise Refusal(not_now())
        return edits.configure(self.setup(settings, len(names)), tap)

    def lobby_view(self, settings: Settings, names: Sequence[str]) -> LobbyView:
        return lobby_view(self.setup(settings, len(names)))

    def remembered(self, settings: Settings) -> Settings:
        """An edited deck that was never saved is among the new table's saved ones."""
        kept = decks.put_aside(self.setup(settings)).get("kept", []) if "cards" in settings else []
        return {"kept": kept[:1]} if kept else {}

    def for_one_phone(self, settings: Settings) -> Settings:
        return settings | {"options": asdict(self.setup(settings).options.on_one_phone())}

    def entry_for_one_phone(self, state: State) -> Entry | None:
        needs_phones = state.options != state.options.on_one_phone() and state.stage is not Step.OVER
        return entries.fact("moved_to_one_phone", aside=True) if needs_phones else None

    def is_closing(self, state: State, entry: Entry) -> bool:
        decided = state.stage is Step.OVER or state.settled.winner is not None
        return decided and entry.get("fact") in entries.CLOSING

    def for_another_set(self, settings: Settings) -> Settings:
        """What a table takes along when it changes from this set. Each set has its own first night."""
        aside = decks.put_aside(self.setup(settings))
        rules = {key: value for key, value in aside.get("rules", {}).items() if key != "first_night"}
        return aside | {"rules": rules}

    def needs_phones(self, settings: Settings) -> bool:
        return not self.leader_sees_all(settings)

    def leader_sees_all(self, settings: Settings) -> bool:
        return self.setup(settings).options.lead.sees_all

    def before_deal(self, settings: Settings, rng: Random) -> Settings:
        """Each game at a table is told in the next voice, so that its lines are fresh."""
        return settings | {"voice": settings["voice"] + 1 if "voice" in settings else rng.randrange(1000)}

    def start(self, settings: Settings, names: Sequence[str], rng: Random) -> Entry:
        return self.setup(settings, len(names)).deal(names, rng)

    def begin(self, entry: Entry) -> State:
        return entries.begin(upgrade.first_entry(entry))

    def decide(self, state: State, viewer: Viewer, tap: Tap, rng: Random) -> Entry:
        return taps.decide(state, viewer, tap)

    def apply(self, state: State, entry: Entry) -> State:
        return upgrade.apply(state, entry)

    def moment(self, state: State) -> str:
        turn = state.turn or on_a_call.turn(state)
        return f"{state.stage}-{state.position.day}-{state.round}" + (f"-{turn}" if turn else "")

    def undo(self, before: State, state: State) -> Undo:
        return undoing.rule(before, state)

    def undone(self, before: State, state: State, entry: Entry) -> Text | None:
        return undoing.label(before, state, upgrade.later_entry(before, entry))

    def wait(self, state: State) -> int | None:
        return state.seconds

    def expire(self, state: State) -> Entry:
        return taps.expiry(state)

    def stand_in(self, state: State) -> int | None:
        return None if state.stage is Step.OVER else state.stand_in

    def speakers(self, state: State) -> Sequence[str]:
        if state.news and state.stage in (Step.VERDICT, Step.MORNING, Step.AFTERMATH):
            shots = state.news.shots[state.shots_told :] if state.stage is Step.AFTERMATH else ()
            return state.position.names_of([seat for shot in shots for seat in shot.left] or state.news.left)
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
        """A leaver who may still shoot could use what they learn."""
        return seat not in state.public.alive and not (
            state.stage is not Step.NIGHT and seat in state.may_shoot
        )

    def scores(self, state: State) -> Sequence[Score] | None:
        if state.stage is not Step.OVER:
            return None
        winners = state.position.winners
        return [
            Score(role.id, seat in winners, role.title if isinstance(role.title, str) else None)
            for seat, role in enumerate(state.position.roles)
        ]

    def story(self, state: State) -> Story:
        return story(state.position, state.misses)

    def export(self, state: State) -> Record:
        if state.unrecorded_roles:
            raise Refusal(_("There is no record until the paper cards are all recorded."))
        return write_record(state.dawn if state.dawn.shooters else state.settled)

    def restore(self, record: Record) -> tuple[list[str], Settings, list[Entry]]:
        position = read_record(record)[-1]
        voice = {} if position.voice is None else {"voice": position.voice}
        setup = Setup(position.role_set, {"rules": asdict(position.rules), **voice}, len(position.names))
        return list(position.names), decks.settings_for(setup, position.deck), log_of(position)


# For the shelf.
bugfix = partial(HiddenRoles, BUGFIX)
mafia = partial(HiddenRoles, MAFIA)
werewolf = partial(HiddenRoles, WEREWOLF)
