"""The ways to lead. The rest of the flow asks these what to do, and never which way it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from moderator_app.games.hidden_roles.flow.steps import Step


class MayUndo(Enum):
    ANYTHING = auto()
    ALL_BUT_THE_ENDING = auto()
    # A host who plays must not go back knowing more.
    WHAT_SHOWED_NOTHING = auto()
    NOTHING = auto()


@dataclass(frozen=True, slots=True)
class Lead:
    # Knows every role, and so can call them. Otherwise powers are used on the players' phones.
    sees_all: bool
    may_undo: MayUndo
    # The seconds after which a step ends by itself, whoever has acted, so that its length tells nothing.
    seconds: Mapping[Step, int] = field(default_factory=dict)
    # The app says the lines and takes the votes.
    narrates: bool = False
    # The first player voted out takes over.
    hands_over: bool = False


_ON_PHONES = {Step.LINK: 30, Step.NIGHT: 40, Step.SHOT: 20}
_TALK = {Step.MEET: 20, Step.DISCUSS: 180, Step.VOTE: 60, Step.TIE: 60}
_NEWS = {Step.VERDICT: 20, Step.AFTERMATH: 15, Step.MORNING: 30}

LEADER = Lead(sees_all=True, may_undo=MayUndo.ANYTHING)
PLAYING_HOST = Lead(sees_all=False, may_undo=MayUndo.WHAT_SHOWED_NOTHING, seconds=_ON_PHONES, hands_over=True)
STAND_IN = Lead(sees_all=True, may_undo=MayUndo.ALL_BUT_THE_ENDING)
NARRATOR = Lead(sees_all=False, may_undo=MayUndo.NOTHING, seconds=_ON_PHONES | _TALK | _NEWS, narrates=True)

HOSTS = {"leads": LEADER, "relay": PLAYING_HOST, "narrator": NARRATOR}
