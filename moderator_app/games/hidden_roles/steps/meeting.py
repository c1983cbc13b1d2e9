"""The first night, on which a leader wakes each role to see who holds it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import assert_never

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Ended, Entry
from moderator_app.games.hidden_roles.flow.state import State, Step
from moderator_app.games.hidden_roles.flow.tapping import seat_or_nobody
from moderator_app.games.hidden_roles.flow.views import Choosing, Scene, Screen
from moderator_app.games.hidden_roles.rules.facts import Player
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.power import Wakes
from moderator_app.games.hidden_roles.rules.powers import LINK, MODEL
from moderator_app.games.hidden_roles.rules.role_set import LOVERS
from moderator_app.games.hidden_roles.rules.roles import Role, Trait
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.steps import dark
from moderator_app.games.hidden_roles.story.wording import wake_line
from moderator_app.text import Text, _, ngettext


@dataclass(frozen=True)
class Met(Entry):
    fact = "met"
    meeting: str

    def undone(self, names: Sequence[str]) -> Text:
        return dark.LAST_CALL


@dataclass(frozen=True)
class Recorded(Entry):
    fact = "recorded"
    seat: int
    role: str

    def undone(self, names: Sequence[str]) -> Text:
        return _("the last card noted")


@dataclass(frozen=True)
class FirstLover(Entry):
    fact = "first_lover"
    seat: int | None

    def undone(self, names: Sequence[str]) -> Text:
        return dark.LAST_PICK


@dataclass(frozen=True)
class Linked(Entry):
    """Two lovers, one model, or nobody."""

    fact = "linked"
    role: str
    lovers: Sequence[int]

    def undone(self, names: Sequence[str]) -> Text:
        return dark.LAST_PICK


Entries = Met | Recorded | FirstLover | Linked


@dataclass(frozen=True, slots=True)
class Meeting:
    key: str
    title: Wording
    # The role whose holders are found at this meeting. For the lovers, it is the one that made them.
    role: Role
    wakes: frozenset[str] = frozenset()


class WakingScreen(Screen):
    template = "waking"


def with_card(state: State, seat: int, role_id: str) -> State:
    """Swaps stand-in roles, so that the position always holds the whole deck."""
    position, players = state.position, list(state.position.players)
    other = next(s for s, held in enumerate(position.roles) if held.id == role_id and s not in state.recorded)
    for one, card in ((seat, position.roles[other]), (other, position.roles[seat])):
        players[one] = Player.holding(position.names[one], card)
    return replace(
        state, position=replace(position, players=tuple(players)), recorded=state.recorded | {seat}
    )


def with_first_pick(position: Position, role: Role, seats: Sequence[int]) -> Position:
    if not seats:
        return position
    return position.modelling(seats[0]) if role.has(MODEL) else position.linking(seats)


@dataclass(frozen=True)
class Meetings(Step[Entries]):
    name = "meet"
    takes = Entries
    theme = "night"
    before_play = True
    ending = dark.LAST_CALL

    met: frozenset[str] = frozenset()
    first_lover: int | None = None

    def roles(self, state: State) -> list[Role]:
        """Those that are woken, in order."""
        deck, paper = state.position.deck, state.options.paper

        def place(role: Role) -> tuple[bool, bool, bool]:
            # A leader who cannot see the cards must know the pack's other roles before it all wakes together.
            early = paper and role.side is Side.PACK and role is not deck.pack_role
            blocks = any(ability.power.wakes is Wakes.FIRST for ability in role.abilities)
            return role.has(Trait.KNOWS_PACK), not blocks, not early

        def is_woken(role: Role) -> bool:
            acts = role.abilities or role.has(Trait.MEETS) or role.has(Trait.KNOWS_PACK)
            dealt = role.id in deck.roles and role.id != deck.role_set.filler.id
            return role is deck.pack_role or (dealt and bool(acts or paper))

        return sorted(filter(is_woken, deck.cast.values()), key=place)

    def meetings(self, state: State) -> list[Meeting]:
        """Like calls, they go by the cards that are face down, so they tell the table nothing."""
        position, found = state.position, []
        for role in self.roles(state):
            wakes = position.deck.pack if role is position.deck.pack_role else frozenset({role.id})
            if wakes & position.face_down:
                found.append(Meeting(role.id, role.plural or role.title, role, wakes))
            if role.has(LINK) and (role.id in position.face_down or position.lovers):
                found.append(Meeting(LOVERS, _("Lovers"), role))
        return found

    def meeting(self, state: State) -> Meeting | None:
        return next((meeting for meeting in self.meetings(state) if meeting.key not in self.met), None)

    def picking(self, state: State) -> Meeting | None:
        """The present meeting, if it waits for a pick."""
        meeting = self.meeting(state)
        picks = meeting and meeting.key != LOVERS and meeting.role.first_pick and not _missing(state, meeting)
        return meeting if picks else None

    def has_met(self, key: str) -> bool:
        return key in self.met

    def next(self, state: State) -> Entry | None:
        meeting = self.meeting(state)
        if meeting is None:
            return Ended(self.name)
        return None if _missing(state, meeting) or self.picking(state) else Met(meeting.key)

    def leader_tap(self, state: State, tap: Tap) -> Entry | None:
        meeting, position = self.meeting(state), state.position
        if (
            tap.verb == "record"
            and meeting
            and _missing(state, meeting)
            and tap.number() not in state.recorded
        ):
            position.check_alive(tap.number())
            return Recorded(tap.number(), meeting.role.id)
        if tap.verb != "link" or not (meeting := self.picking(state)):
            return None
        if (seat := seat_or_nobody(tap)) is None:
            return Linked(meeting.role.id, [])
        first = tap.number(1) if tap.word(1) else self.first_lover
        seats = [seat] if first is None else [first, seat]
        for each in seats:
            position.check_alive(each)
        if meeting.role.has(LINK) and first is None:
            return FirstLover(seat)
        with_first_pick(position, meeting.role, seats)
        return Linked(meeting.role.id, seats if position.holders(meeting.wakes) else [])

    def apply(self, state: State, entry: Entries) -> State:
        match entry:
            case Met():
                return self._having_met(state, entry.meeting)
            case Recorded():
                state = with_card(state, entry.seat, entry.role)
                return state if self.next(state) is None else self._having_met(state, entry.role)
            case FirstLover():
                return state.at(replace(self, first_lover=entry.seat))
            case Linked():
                position = with_first_pick(
                    state.position, state.position.deck.roles[entry.role], entry.lovers
                )
                return replace(self, first_lover=None)._having_met(
                    replace(state, position=position), entry.role
                )
        assert_never(entry)

    def finish(self, state: State) -> State:
        return state.lead.begin_play(state)

    def after_removal(self, state: State, seat: int) -> State:
        return replace(self, first_lover=None if self.first_lover == seat else self.first_lover)._going_on(
            state
        )

    def _having_met(self, state: State, key: str) -> State:
        return replace(self, met=self.met | {key})._going_on(replace(state, removed=0))

    def _going_on(self, state: State) -> State:
        """After the last meeting a full first night goes on. Otherwise the leader wakes the table."""
        if self.meeting(state):
            return state.at(self)
        # Whoever never woke holds the filler.
        state = state.at(self, recorded=frozenset(range(len(state.position.names))))
        return self.finish(state) if state.position.rules.first_night == "full" else state

    def scene(self, state: State) -> Scene:
        return Scene(title=dark.FIRST_NIGHT, lines=(dark.EYES_CLOSED,))

    def screen(self, state: State, scene: Scene) -> Screen:
        meetings, meeting = self.meetings(state), self.meeting(state)
        if meeting:
            return self.at_meeting(state, meetings, meeting)
        last = dark.sleep(meetings[-1].title) if meetings else dark.DUSK
        return WakingScreen(say=(last,), next=dark.WAKE_THE_TABLE, dark=True)

    def at_meeting(self, state: State, meetings: list[Meeting], meeting: Meeting) -> Choosing:
        position, index, lovers = state.position, meetings.index(meeting), meeting.key == LOVERS
        holders = position.lovers if lovers else position.holders(meeting.wakes)
        awake = tuple(seat for seat in holders if seat in state.recorded and seat in position.alive)
        opening = dark.sleep(meetings[index - 1].title) if index else dark.DUSK
        screen = Choosing(
            title=meeting.title,
            say=(opening, _greeting(state, meeting)),
            next=_("Next") if self.next(state) else None,
            call=meeting.key,
            key=f"{meeting.key}.{len(state.recorded)}",
            progress=(index + 1, len(meetings)),
            dusk=not index,
            emblem=LOVERS if lovers else meeting.role.emblem,
            awake=awake,
            matters=awake,
            lit=awake,
        )
        if missing := _missing(state, meeting):
            hint = ngettext(
                "Tap who woke up: {n} player to go.", "Tap who woke up: {n} players to go.", missing
            )
            return replace(screen, hint=hint, verb="record", choices=position.alive - state.recorded)
        if not lovers and (ability := meeting.role.first_pick):
            first, question = self.first_lover, wake_line(meeting.role, ability)
            two = _("Tap the two they point at.") if first is None else _("Now tap the second.")
            barred = awake if meeting.role.has(MODEL) else () if first is None else (first,)
            screen = replace(
                screen,
                step="link",
                say=(question,) if state.options.paper else (opening, question),
                hint=two if meeting.role.has(LINK) else _("Tap whom they point at."),
                verb="link",
                choices=position.alive.difference(barred),
                lit=() if first is None else (first,),
                nobody=True,
            )
        elif lovers:
            hint = _(
                "Walk round the whole table, and touch these on the shoulder: {names}.",
                names=position.names_of(awake),
            )
            screen = replace(screen, hint=hint)
        elif position.rules.first_night == "full" and any(e.power.nightly for e in meeting.role.abilities):
            hint = _(
                "Awake: {names}. No pick yet: that comes at their next call.", names=position.names_of(awake)
            )
            screen = replace(screen, hint=hint)
        idle = dark.idle_seconds(state, meeting.role.id, screen.nobody)
        return screen if awake else replace(screen, hint=None, idle_seconds=idle)


def _missing(state: State, meeting: Meeting) -> int:
    """How many paper cards are still to be recorded at this meeting."""
    return sum(role.id == meeting.key for role in state.unrecorded)


def _greeting(state: State, meeting: Meeting) -> Wording:
    role, deck = meeting.role, state.position.deck
    if meeting.key == LOVERS:
        return _(
            "If I touch your shoulder, wake up and see whom you love. "
            "If your sides differ, you two can win together."
        )
    if role is deck.pack_role:
        return deck.words.pack.meet
    if role.has(Trait.KNOWS_PACK):
        pack = deck.words.sides[deck.role_set.pack].title
        return _(
            "{pack}, keep your eyes closed and raise a thumb. {role}, wake up and see them.",
            pack=pack,
            role=role.title,
        )
    if role.has(Trait.MEETS):
        return _("Everyone with this card, wake up and see each other: {role}.", role=role.title)
    # A role that is never called again has its own call now.
    own = next(
        (each.words.wake for each in role.abilities if not each.power.nightly and not role.first_pick), None
    )
    return own or _("{role}, wake up and wave to me.", role=meeting.title)
