"""What a power is. Each one is a module in `powers/`, with its rule, its words and its simulated use."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import ClassVar, Protocol

from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.night import Night, Pick, Stage
from moderator_app.games.hidden_roles.rules.outcomes import CLEARED, FOUND, NO_EFFECT, Outcome
from moderator_app.games.hidden_roles.rules.sides import Card, Side
from moderator_app.games.hidden_roles.rules.words import AbilityWords, Answers, Words
from moderator_app.text import Text, _

# Yes or no, a role, or some seats.
Answer = bool | Card | tuple[int, ...]

POWERS: dict[str, "Power"] = {}


class Wakes(IntEnum):
    """When a power is called. Within each of these the deck's order holds."""

    FIRST = auto()
    # It changes what a check is told.
    BEFORE_CHECKS = auto()
    IN_ORDER = auto()
    # Its answer depends on every other pick.
    LAST = auto()


@dataclass(slots=True)
class Aim:
    """A pick that is about to be made."""

    seat: int
    holders: Collection[int]
    rules: HouseRules
    words: AbilityWords
    last_night: int | None
    # Whom the pack has picked tonight.
    victims: Collection[int]


@dataclass(frozen=True, slots=True)
class Actor:
    """The simulated holders of one call."""

    key: str
    side: Side
    seats: frozenset[int]


class Mind(Protocol):
    """What simulated players can think of. docs/balance.md gives the reasons."""

    def chance(self, probability: float) -> bool: ...
    def friend(self, actor: Actor, not_self: bool = False) -> int | None: ...
    def enemy(self, actor: Actor, can_be_saved: bool = False) -> int | None: ...
    def has_grounds(self, actor: Actor) -> bool: ...
    def stranger(self, actor: Actor) -> int | None: ...
    def is_precious(self, actor: Actor, seat: int) -> bool: ...
    def victim(self) -> int | None: ...


class Power:
    """Making one registers it under its `id`."""

    id: ClassVar[str]
    stage = Stage.ACT
    wakes = Wakes.IN_ORDER
    # Whether it is called every night, and whether it then points at somebody.
    nightly = True
    points = True
    # How many players it names on the first night, if that is when it is used.
    names_at_first = 0
    # It is shown the pack's picks, and so must come after them.
    follows_pack = False
    # While it has a use left, its holder can still fight the pack.
    lethal = False
    needs_leader = False
    for_own_roles = True
    # A deck has at most one card of a role that holds it.
    single = False
    # A simulated pack thinks twice before it attacks someone whom this could save.
    guards = False

    # In the form for an own role, on its card, and in the rules.
    summary: ClassVar[Text]
    text: ClassVar[Text]
    effect: ClassVar[Text]
    ruling: ClassVar[Text | None] = None
    # The line that wakes it. {role}
    wake: ClassVar[Text] = _("{role}, wake up. Whom do you choose?")
    # On a phone, for a role with more than one pick in a night.
    this_pick: ClassVar[Text] = _("This pick is for your own power.")
    # Tells the picks of such a role apart.
    noun: ClassVar[Text | None] = None
    # How a player left by it: for the leader, and for a table that is told causes. {name}, {role}
    left: ClassVar[Text | None] = None
    told: ClassVar[Text] = _("{name}: attacked. The hand behind it: {role}.")
    # A worked case for the lesson, where a card's one line does not explain it. {role}
    example: ClassVar[Sequence[Text]] = ()

    def __init__(self) -> None:
        POWERS[self.id] = self

    def objection(self, aim: Aim) -> Text | None:
        return None

    def act(self, night: Night, pick: Pick) -> None:
        return

    def outcome(self, night: Night, pick: Pick) -> Outcome:
        return NO_EFFECT

    def simulate(self, mind: Mind, actor: Actor) -> int | None:
        return mind.enemy(actor)


class Question(Power):
    """A power whose holder is told something."""

    this_pick = _("This pick is a check.")
    answers: ClassVar[Answers]

    def subject(self, night: Night) -> int | None:
        """For one that does not point: whom tonight's answer is about, if there is one."""
        return None

    def answer(self, night: Night, pick: Pick) -> Answer:
        raise NotImplementedError

    def answers_in(self, words: Words) -> Answers:
        return self.answers

    def is_spent_by(self, answer: Answer) -> bool:
        return False

    def outcome(self, night: Night, pick: Pick) -> Outcome:
        return FOUND if self.answer(night, pick) else CLEARED

    def simulate(self, mind: Mind, actor: Actor) -> int | None:
        return mind.stranger(actor)

    def deduce(self, night: Night, pick: Pick) -> tuple[Collection[int], Collection[int]]:
        """Whom a simulated holder now takes for innocent, and for guilty."""
        return ((), (pick.seat,)) if self.answer(night, pick) else ((pick.seat,), ())
