"""The leader's view: what to say, what to know and what to tap at each step."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from moderator_app.games.hidden_roles.flow.steps import Step
from moderator_app.games.hidden_roles.flow.taps import LONGEST_NOTE
from moderator_app.games.hidden_roles.rules.day import Ballot
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.views.beats import Beat
from moderator_app.games.hidden_roles.views.peek import Peek
from moderator_app.text import Text


@dataclass(frozen=True, slots=True)
class Button:
    tap: str
    label: Wording
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Answer:
    """How to answer an inspector without a word."""

    # nod, shake, shrug or none
    gesture: str
    title: Text
    text: Text


@dataclass(frozen=True, slots=True)
class Tally:
    """Next's label while hands are counted in the page, by how many lead. `{names}` is left open in them."""

    none: Text
    one: Text
    tie: Text


@dataclass(frozen=True, slots=True)
class Correction:
    """One of the night's picks. `<tap>:<seat>` changes it."""

    tap: str
    title: Wording
    emblem: str
    picked: int | None
    choices: frozenset[int]
    answer: Text | None


@dataclass(frozen=True, slots=True)
class Walk:
    """The count of hands for one nominee after another."""

    # None once all are counted.
    seat: int | None
    place: int
    total: int
    buttons: tuple[Button, ...]


@dataclass(frozen=True, slots=True)
class Guide:
    step: Step
    title: Wording
    when: Text
    say: tuple[Wording, ...]
    next: Text | None = None
    removable: tuple[int, ...] = ()
    # The ways to end the game now, other than as a draw.
    endings: tuple[Button, ...] = ()
    night_order: tuple[Wording, ...] = ()
    # The night is over, but eyes are still closed.
    dark: bool = False
    # An announcement's beats, and the tap that shows the table the next one or turns the next card.
    beats: tuple[Beat, ...] = ()
    beat: Button | None = None
    may_nominate: bool = False
    may_foul: bool = False

    # For the leader's eyes. A blind leader gets none of the secrets among these.
    hint: Text | None = None
    faces: Mapping[int, Role] = field(default_factory=dict)
    # The lovers, and what is left of limited powers.
    secrets: tuple[Text, ...] = ()
    unrecorded: tuple[Role, ...] = ()
    may_show: tuple[int, ...] = ()
    peek: Peek | None = None
    may_note: bool = False
    notes: Mapping[int, str] = field(default_factory=dict)
    longest_note: int = LONGEST_NOTE

    # A name's tap is `<verb>:<seat>`. With `nobody`, `<verb>:nobody` is one too.
    verb: str | None = None
    choices: frozenset[int] = frozenset()
    lit: tuple[int, ...] = ()
    nobody: bool = False

    # A meeting or a call: its role's id, and which of how many it is, from 1.
    call: str | None = None
    progress: tuple[int, int] | None = None
    emblem: str | None = None
    awake: tuple[int, ...] = ()
    idle_seconds: int | None = None
    recap: Text | None = None
    answer: Answer | None = None
    # On a call: what the holders have sent from their phones, and the tap that takes it if it stands.
    sent: tuple[Text, ...] = ()
    accept: Button | None = None

    # The morning. A ruling adds a player to the leavers or, if they are `chosen`, spares them.
    why: tuple[Text, ...] = ()
    rulings: tuple[Button, ...] = ()
    corrections: tuple[Correction, ...] = ()
    # A pick waits for the leader's word, or that has been given.
    by_hand: bool = False

    # A show of hands has a tally. A vote by name has the ballot so far, and whom to ask next.
    tally: Tally | None = None
    walk: Walk | None = None
    ballot: Ballot | None = None
    voted: int = 0
    voter: int | None = None
    # Those for whom the leader may vote, and the votes entered for them so far.
    voters: tuple[int, ...] = ()
    entered: Mapping[int, int | None] = field(default_factory=dict)
    waive: Text | None = None

    @property
    def roles(self) -> dict[int, str]:
        return {seat: role.id for seat, role in self.faces.items()}
