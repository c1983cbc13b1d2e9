"""What each viewer is shown. A step fills in a `Scene`, a `Screen` and its part of a `Card`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from moderator_app.games.faces import Face
from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.flow.peek import Peek
from moderator_app.games.hidden_roles.rules.day import Ballot
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.facts import Marks
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.notice import Notice, Phase
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.story.announcements import Announcer, heading
from moderator_app.games.hidden_roles.story.beats import Beat
from moderator_app.games.hidden_roles.story.explanation import marks_of
from moderator_app.games.hidden_roles.story.faces import face_of
from moderator_app.games.hidden_roles.story.story import Sheet
from moderator_app.games.hidden_roles.story.teaching import Page
from moderator_app.games.hidden_roles.story.wording import Ending
from moderator_app.text import Text


@dataclass(frozen=True, slots=True)
class Button:
    tap: str
    label: Wording
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Item:
    """A phase in the table's history."""

    phase: Phase
    heading: Text
    lines: tuple[Text, ...]
    ballots: tuple[Ballot, ...]
    # The day's nominations and fouls.
    remarks: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class Unmasking:
    # The seat whose card was turned last, and those still to come.
    last: int | None
    face_down: tuple[int, ...]
    # The report has taken its place.
    done: bool


@dataclass(frozen=True, kw_only=True)
class Scene:
    """A step as the whole table sees it, in the pieces that phones and the TV can draw."""

    title: Wording
    lines: tuple[Wording, ...] = ()
    beats: tuple[Beat, ...] = ()
    # The beats come all at once, for the screen to play one after another.
    self_paced: bool = True
    # The latest news is shown again, for whoever missed it.
    recalls: bool = False
    # The names to light, and the one in the spotlight.
    lit: tuple[int, ...] = ()
    up: int | None = None
    # Who can be picked on a phone.
    candidates: tuple[int, ...] = ()
    nominees: tuple[int, ...] = ()
    ballots: tuple[Ballot, ...] = ()
    hands: Mapping[int, int] = field(default_factory=dict)
    # While phones vote: who has, and how many may.
    voted: frozenset[int] = frozenset()
    voters: int = 0
    page: Page | None = None
    unmasking: Unmasking | None = None
    sheet: Sheet | None = None


@dataclass(frozen=True, kw_only=True)
class PublicView(Scene):
    """What everyone at the table may know."""

    step: str
    moment: str
    names: tuple[str, ...]
    when: Text
    theme: str
    day: int
    alive: frozenset[int]
    # The cards that are face up.
    faces: Mapping[int, Role]
    # A word beside a name, such as the Captain's.
    badges: Mapping[int, Text]
    rules: HouseRules
    options: Options
    announcer: Announcer
    nominations: Marks
    fouls_by_day: Marks
    # What is said of those removed at this step.
    removals: tuple[Text, ...]
    watchers: tuple[int, ...]
    stalled: bool
    ending: Ending | None
    winners: tuple[int, ...]

    @property
    def deck(self) -> Deck:
        return self.announcer.deck

    @property
    def notices(self) -> tuple[Notice, ...]:
        return self.announcer.notices

    @property
    def role_set(self) -> RoleSet:
        return self.deck.role_set

    @property
    def is_night(self) -> bool:
        return self.theme == "night"

    @property
    def winner(self) -> str | None:
        return self.ending.winner if self.ending else None

    @property
    def shown(self) -> dict[int, str]:
        return {seat: role.id for seat, role in self.faces.items()}

    @property
    def leaving(self) -> set[int]:
        """Those whom this step tells of."""
        return {seat for beat in self.beats for seat in beat.seats}

    @property
    def big_cards(self) -> list[tuple[int, Role | None, int, int]]:
        """Each leaver, their card if it is turned, and how many lines are said before each of the two."""
        lines, cards = 0, dict[int, tuple[int, Role | None, int, int]]()
        for beat in self.beats:
            for seat in beat.seats:
                cards[seat] = (seat, beat.role, cards[seat][2] if seat in cards else lines, lines)
            lines += len(beat.lines)
        return list(cards.values())

    def names_of(self, seats: Iterable[int]) -> list[str]:
        return [self.names[seat] for seat in seats]

    def fouls(self, seat: int) -> int:
        return sum(fouled == seat for _day, fouled in self.fouls_by_day)

    @property
    def latest(self) -> tuple[Notice, ...]:
        """The last day or night, and whatever came since."""
        start = max(len(self.notices) - 1, 0)
        while start and not self.notices[start].phase.is_turn:
            start -= 1
        return self.notices[start:]

    def history(self, notices: Iterable[Notice]) -> list[Item]:
        """A morning is kept without its greeting."""
        return [
            Item(
                each.phase,
                heading(each),
                self.announcer.announce(each)[each.phase is Phase.NIGHT :],
                each.ballots,
                tuple(marks_of(self.names, each.number, self.nominations, self.fouls_by_day))
                if each.phase is Phase.DAY
                else (),
            )
            for each in notices
        ]


@dataclass(frozen=True, slots=True)
class Gallery:
    """What a player who is out can do."""

    # The names that they take for the pack, and how many they may name. None at a table where leavers watch.
    guess: tuple[int, ...] | None
    most: int
    # Every role, once they have chosen to watch.
    roles: Mapping[int, Role]


@dataclass(frozen=True, kw_only=True)
class Card:
    """What one player knows beyond the public facts."""

    # Shown on the card's face only. There is no face while a paper card is not yet recorded.
    face: Role | None
    goal: Wording | None
    notes: tuple[Text, ...]
    # These look the same for every role, so they may show while the card is face down.
    # The tap that a name makes on this phone, what to say above the names, and the name that was tapped.
    verb: str | None = None
    prompt: Text | None = None
    pointed: bool = False
    vote: int | None = None
    abstained: bool = False
    may_write: bool = False
    may_show: bool = False
    may_take_over: bool = False
    word: Text | None = None
    gallery: Gallery | None = None

    @property
    def role(self) -> str | None:
        return self.face.id if self.face else None

    @property
    def shown(self) -> Face | None:
        return face_of(self.face, self.goal or "", self.notes) if self.face else None


@dataclass(frozen=True, kw_only=True)
class Desk:
    """What the leader has to hand at every step. A host who plays gets none of the secrets."""

    living: tuple[int, ...] = ()
    # The ways to end the game now, other than as a draw.
    endings: tuple[Button, ...] = ()
    night_order: tuple[Wording, ...] = ()
    may_foul: bool = False
    shows_fouls: bool = False
    # This phone speaks the lines.
    narrates: bool = False
    shared: bool = False

    faces: Mapping[int, Role] = field(default_factory=dict)
    unrecorded: tuple[Role, ...] = ()
    peek: Peek | None = None
    notes: Mapping[int, str] = field(default_factory=dict)
    reminders: Mapping[int, str] = field(default_factory=dict)
    roles_to_give: tuple[Role, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Screen:
    """The leader's view. Each step adds what its template in `steps/` needs."""

    template: ClassVar[str] = "seat"

    say: tuple[Wording, ...]
    next: Text | None = None
    hint: Text | None = None
    # Eyes are closed, whatever the table's screens show.
    dark: bool = False
    # Those whose reminders are due.
    matters: tuple[int, ...] = ()
    # Tells apart screens of one moment, so that each starts afresh.
    key: str = ""
    # Left empty, these are the public ones.
    step: str = ""
    title: Wording = ""
    desk: Desk = field(default_factory=Desk)

    @property
    def reminders(self) -> dict[int, str]:
        return {seat: text for seat, text in self.desk.reminders.items() if seat in self.matters}


@dataclass(frozen=True, kw_only=True)
class Choosing(Screen):
    """The leader speaks to somebody, and may tap whom they point at."""

    template = "call"

    # A name's tap is `<verb>:<seat>`. With `nobody`, `<verb>:nobody` is one too.
    verb: str | None = None
    choices: frozenset[int] = frozenset()
    nobody: bool = False
    lit: tuple[int, ...] = ()
    emblem: str
    # A meeting or a call: its role's id, and which of how many it is, from 1.
    call: str | None = None
    progress: tuple[int, int] | None = None
    # Eyes may still be open.
    dusk: bool = False
    awake: tuple[int, ...] = ()
    idle_seconds: int | None = None
    recap: Text | None = None
    # What the holders have sent from their phones, and the tap that takes it.
    sent: tuple[Text, ...] = ()
    accept: Button | None = None
