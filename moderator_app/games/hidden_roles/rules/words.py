"""The shapes of a set's words. Each line lists the gaps that it may have."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from moderator_app.text import Text, _

# Ours are translated. A table's own stay as they were typed.
Wording = Text | str
Lines = tuple[Text, ...]


def fill(line: Text, **values: object) -> Text:
    return replace(line, values={**line.values, **values})


@dataclass(frozen=True, slots=True)
class Answers:
    """A line for a yes, or for something found, and then any line for a no. {names}, {found}, {sought}"""

    to_leader: Lines
    on_card: Lines
    in_story: Lines


@dataclass(frozen=True, slots=True)
class AbilityWords:
    """What is left out is written from the power."""

    wake: Wording | None = None
    # How a player left, if causes are told. {name}
    told: Text | None = None
    # For the leader and the story: how a player left, or was saved. {name}
    left: Text | None = None
    saved: Text | None = None
    # In the story, beside a guest who fell with their host.
    fell: Text | None = None
    not_self: Text | None = None
    not_again: Text | None = None


@dataclass(frozen=True, slots=True)
class SideWords:
    title: Wording
    goal: Wording
    wins: Wording
    epilogue: Wording


@dataclass(frozen=True, slots=True)
class Announcements:
    """Each tuple holds lines to take in turn."""

    openings: tuple[Text, ...]
    quiet_nights: tuple[Text, ...]
    losses: tuple[Text, ...]  # {names}
    verdicts: tuple[Text, ...]  # {names}
    tied: Text
    no_votes: Text
    removed: Text  # {name}


@dataclass(frozen=True, slots=True)
class Voice:
    """Sized for five nights and six days a game."""

    # These four add to the set's `Announcements`.
    openings: Lines
    quiet_nights: Lines
    losses: Lines  # {names}
    verdicts: Lines  # {names}
    # Each of these is said at most once in a game.
    third_quiet_night: Lines
    first_loss: Lines  # {names}
    double_loss: Lines  # {names}
    first_verdict: Lines  # {names}
    last_three: Lines
    # Follow the news that a day removed nobody.
    stalemates: Lines
    town_cards: Lines  # {name}, {role}
    pack_cards: Lines  # {name}, {role}
    # Add to the side's epilogue.
    town_wins: Lines
    pack_wins: Lines
    farewells: Lines


@dataclass(frozen=True, slots=True)
class PackWords:
    meet: Text
    # For a host who plays, and for the narrator.
    meet_on_a_count: Text
    meet_on_cards: Text
    mates: Text  # {names}
    no_mates: Text
    not_a_mate: Text
    answers: Answers
    # The card of an own or borrowed role that looks for the pack.
    inspector: Text
    too_few: Text
    too_many: Text  # {limit}
    only_one: Text


@dataclass(frozen=True, slots=True)
class DayWords:
    title: Text
    next: Text
    first: Text
    vote: Text
    vote_on_phones: Text


@dataclass(frozen=True, slots=True)
class Words:
    title: Text
    blurb: Text
    premise: Text
    story: Text
    # By the id of the winner. A loner who is not here gets words from their title.
    sides: Mapping[str, SideWords]
    # The town’s goal in a deck with no loner, and in one with a loner whom its usual goal does not name.
    goal_without_loners: Text
    goal_with_loners: Text
    draw: Text
    pack: PackWords
    day: DayWords
    announcements: Announcements
    voice: Voice
    # The two house rules on protecting, as the lobby asks them, and its summary of all the rules.
    self_review: Text
    repeat_review: Text
    house_rules: Text
    # By the award's key: its title and, if the common one will not do, its reason.
    awards: Mapping[str, Text]
    reasons: Mapping[str, Text]
    # How a day opens if a neighbour of the role that growls is in the pack, and if none is.
    growl: Lines = (_("The bear growls this morning."), _("The bear is quiet this morning."))
