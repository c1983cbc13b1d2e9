"""A hidden-role game as a table sees it. There is one instance for each set."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial
from random import Random

from moderator_app.games.faces import CardBook, Face
from moderator_app.games.game import Entry, Game, Record, Score, Settings, Tap, Undo, Viewer, not_now
from moderator_app.games.hidden_roles import engine, upgrade, views
from moderator_app.games.hidden_roles.club_record import club_log, write_club
from moderator_app.games.hidden_roles.flow.entries import write_entry
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.views import Card, PublicView, Screen
from moderator_app.games.hidden_roles.lobby import decks, edits
from moderator_app.games.hidden_roles.lobby.setup import Setup
from moderator_app.games.hidden_roles.lobby.view import LobbyView
from moderator_app.games.hidden_roles.records.reading import KEYS, format_of, read_record
from moderator_app.games.hidden_roles.records.writing import write_record
from moderator_app.games.hidden_roles.restoring import log_of
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.sets import BUGFIX, MAFIA, SETS, WEREWOLF
from moderator_app.games.hidden_roles.sets.catalogue import BUILT_IN, offered
from moderator_app.games.hidden_roles.steps import gallery
from moderator_app.games.hidden_roles.steps.night_on_a_call import Wrote
from moderator_app.games.hidden_roles.steps.over import Over
from moderator_app.games.hidden_roles.story.faces import card_book
from moderator_app.games.hidden_roles.story.story import Story, story
from moderator_app.games.keys import with_keys
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _

# Voices count up from game to game, and start again here.
_VOICES = 10**9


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
        roles = {**{role.id: role for role in role_set.roles}, **BUILT_IN, **offered(role_set)}.values()
        self.role_titles = {role.id: role.title for role in roles if isinstance(role.title, Text)}

    def setup(self, settings: Settings, players: int = 0) -> Setup:
        return Setup(self.role_set, upgrade.settings(settings), players)

    def configure(self, settings: Settings, names: Sequence[str], viewer: Viewer, tap: Tap) -> Settings:
        if not viewer.leads:
            raise Refusal(not_now())
        return edits.configure(self.setup(settings, len(names)), tap)

    def lobby_view(self, settings: Settings, names: Sequence[str]) -> LobbyView:
        return LobbyView(self.setup(settings, len(names)))

    def remembered(self, settings: Settings) -> Settings:
        """An edited deck that was never saved is among the new table's saved ones."""
        kept = decks.put_aside(self.setup(settings)).get("kept", []) if "cards" in settings else []
        return {"kept": kept[:1]} if kept else {}

    def for_another_set(self, settings: Settings) -> Settings:
        """What a table takes along when it changes from this set. Each set has its own first night."""
        aside = decks.put_aside(self.setup(settings))
        return aside | {
            "rules": {key: value for key, value in aside.get("rules", {}).items() if key != "first_night"}
        }

    def for_one_phone(self, settings: Settings) -> Settings:
        options = self.setup(settings).chosen
        return (
            settings
            if options == engine.on_one_phone(options)
            else settings | {"options": asdict(engine.on_one_phone(options))}
        )

    def needs_phones(self, settings: Settings) -> bool:
        return self.setup(settings).lead.needs_phones

    def leader_sees_all(self, settings: Settings) -> bool:
        return self.setup(settings).lead.sees_all

    def before_deal(self, settings: Settings, rng: Random) -> Settings:
        """Each game at a table is told in the next voice, so that its lines are fresh."""
        return settings | {
            "voice": (settings["voice"] + 1) % _VOICES if "voice" in settings else rng.randrange(1000)
        }

    def seating(self, settings: Settings, players: int, rng: Random) -> Sequence[int] | None:
        setup = self.setup(settings, players)
        return (
            rng.sample(range(players), players)
            if setup.lead.players and setup.options.seats == "lot"
            else None
        )

    def after_game(self, settings: Settings, state: State) -> Settings:
        """A game that told nothing leaves its voice to the next."""
        position = state.position
        return (
            settings
            if position.voice is None
            else settings | {"voice": position.voice - (not position.chapters)}
        )

    def start(self, settings: Settings, names: Sequence[str], rng: Random) -> Entry:
        return write_entry(self.setup(settings, len(names)).deal(names, rng))

    def begin(self, entry: Entry) -> State:
        return upgrade.begin(entry)

    def decide(self, state: State, viewer: Viewer, tap: Tap, rng: Random) -> Entry:
        return write_entry(engine.decide(state, viewer, tap))

    def apply(self, state: State, entry: Entry) -> State:
        return upgrade.apply(state, entry)

    def moment(self, state: State) -> str:
        return views.moment(state)

    def undo(self, before: State, state: State) -> Undo:
        return engine.undo(before, state)

    def undone(self, before: State, state: State, entry: Entry) -> Text | None:
        return engine.undone(before, state, upgrade.later_entry(before, entry))

    def wait(self, state: State) -> int | None:
        return state.step.seconds(state)

    def clock(self, state: State) -> int | None:
        return state.step.clock(state)

    def expire(self, state: State) -> Entry:
        return write_entry(engine.expiry(state))

    def entry_for_one_phone(self, state: State) -> Entry | None:
        needed = state.options != engine.on_one_phone(state.options) and not isinstance(state.step, Over)
        return write_entry(engine.MovedToOnePhone()) if needed else None

    def is_closing(self, state: State, entry: Entry) -> bool:
        return (
            "fact" in entry and upgrade.later_entry(state, entry).closing and state.settled.winner is not None
        )

    def stand_in(self, state: State) -> int | None:
        return None if isinstance(state.step, Over) else state.stand_in

    def speakers(self, state: State) -> Sequence[str]:
        return state.step.speakers(state)

    def public_view(self, state: State) -> PublicView:
        return views.public_view(state)

    def seat_view(self, state: State, seat: int) -> Card:
        return views.card_view(state, seat)

    def card_face(self, state: State, seat: int) -> Face | None:
        return views.card_view(state, seat).shown

    def card_book(self) -> CardBook:
        return card_book(self.role_set)

    def leader_view(self, state: State) -> Screen:
        return views.leader_view(state)

    def leader_is_blind(self, state: State) -> bool:
        return not state.lead.sees_all and not isinstance(state.step, Over)

    def is_out(self, state: State, seat: int) -> bool:
        return gallery.is_out(state, seat)

    def scores(self, state: State) -> Sequence[Score] | None:
        if not isinstance(state.step, Over):
            return None
        winners = state.position.winners
        scores = [
            Score(role.id, seat in winners, role.title if isinstance(role.title, str) else None)
            for seat, role in enumerate(state.position.roles)
        ]
        if sheet := state.step.sheet(state):
            return [
                replace(each, points=line.points, extra=line.earned.extra)
                for each, line in zip(scores, sheet.lines, strict=True)
            ]
        return scores

    def story(self, state: State) -> Story:
        said = [(each.day, each.line(state.position.names)) for each in state.received(Wrote) if each.to_pack]
        told = story(state.position, state.misses, said, tuple(gallery.scores(state)))
        return replace(told, sheet=state.step.sheet(state)) if isinstance(state.step, Over) else told

    def export(self, state: State) -> Record:
        if state.unrecorded:
            raise Refusal(_("There is no record until the paper cards are all recorded."))
        record = write_record(
            state.known if state.known.shooters else state.settled, state.step.unfinished(state)
        )
        return record | {"club": write_club(state)} if state.lead.keeps_fouls else record

    def restore(self, record: Record) -> tuple[list[str], Settings, list[Entry]]:
        position, record = read_record(record)[-1], with_keys(record, KEYS)
        if format_of(record) > 2 and record.get("club") is not None:
            options, entries = club_log(position, record["club"])
            return list(position.names), {"options": asdict(options)}, list(map(write_entry, entries))
        usual = asdict(position.role_set.usual_rules)
        # An older record could not choose its ending, so the table's next games get the usual one.
        rules = asdict(position.rules) | ({"ending": usual["ending"]} if format_of(record) < 3 else {})
        settings = {"rules": {key: value for key, value in rules.items() if value != usual[key]}}
        voice = {} if position.voice is None else {"voice": position.voice}
        setup = Setup(position.role_set, settings | voice, len(position.names))
        log = log_of(position, record.get("unfinished"))
        return list(position.names), decks.settings_for(setup, position.deck), list(map(write_entry, log))


# For the shelf.
bugfix = partial(HiddenRoles, BUGFIX)
mafia = partial(HiddenRoles, MAFIA)
werewolf = partial(HiddenRoles, WEREWOLF)
