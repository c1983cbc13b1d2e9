"""The leader's view: what to say, what to know and what to tap at each step."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from moderator_app.games.hidden_roles.flow.steps import Step
from moderator_app.games.hidden_roles.rules.day import Ballot
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.rules.words import Wording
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

    # For the leader's eyes. A blind leader gets none of the secrets among these.
    hint: Text | None = None
    faces: Mapping[int, Role] = field(default_factory=dict)
    # The lovers, and what is left of limited powers.
    secrets: tuple[Text, ...] = ()
    unrecorded: tuple[Role, ...] = ()
    may_show: tuple[int, ...] = ()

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

    # The morning. A ruling adds a player to the leavers or, if they are `chosen`, spares them.
    why: tuple[Text, ...] = ()
    rulings: tuple[Button, ...] = ()
    # A pick waits for the leader's word, or that has been given.
    by_hand: bool = False

    # A show of hands has a tally. A vote by name has the ballot so far, and whom to ask next.
    tally: Tally | None = None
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

    @property
    def is_bug(self) -> bool | None:
        """The answer, under the name that it was released with."""
        return {"nod": True, "shake": False}.get(self.answer.gesture) if self.answer else None
