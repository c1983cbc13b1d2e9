"""What phones show and send while powers are used on them. Outside the card, every phone is alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import Anytime, State
from moderator_app.games.hidden_roles.flow.tapping import seat_or_nobody
from moderator_app.games.hidden_roles.flow.views import Card
from moderator_app.games.hidden_roles.rules.deck import Call, Deck
from moderator_app.games.hidden_roles.rules.pointing import Points
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.powers import LINK
from moderator_app.games.hidden_roles.rules.resolution import Picks
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.story.wording import NOBODY, arrow, label
from moderator_app.text import Text, _, ngettext

COVER = _("Your pick is only cover for the others.")
LOVERS_ON_CARDS = _("Everyone, check your card: the lovers now see each other.")
_IS_IN = _("Your pick is in. Hold your card to see if it counts.")


@dataclass(frozen=True)
class Pointed(Entry):
    fact = "pointed"
    player: int
    seats: Sequence[int]


@dataclass(frozen=True)
class Sent(Anytime):
    """A pick sent to a leader. It is kept through Undo, so that a night which is begun again still has it."""

    fact = "sent"
    private = True
    player: int
    seats: Sequence[int]
    stage: str
    day: int
    turn: int
    # The call or the role for which it counts. None if it is only cover.
    key: str | None

    def apply(self, state: State) -> State:
        def is_needed(entry: Entry) -> bool:
            return not isinstance(entry, Sent) or (
                entry.day >= self.day - 1 and replace(entry, seats=self.seats) != self
            )

        return replace(state, inbox=(*filter(is_needed, state.inbox), self))


def sent(state: State, turn: int | None = None, key: str | None = None) -> Points:
    """At this step: every phone's pick in a turn, or those that count for a key."""
    here = (
        each
        for each in state.received(Sent)
        if (each.stage, each.day) == (state.step.name, state.position.day)
    )
    return {
        each.player: tuple(each.seats) for each in here if (each.key == key if key else each.turn == turn)
    }


def aim(position: Position, tap: Tap, earlier: Sequence[int] = (), count: int = 1) -> list[int]:
    """The last `count` names. An illegal pick is taken too: a refusal on screen would be a tell."""
    if (seat := seat_or_nobody(tap)) is None:
        return []
    position.check_alive(seat)
    return [*(each for each in earlier if each != seat), seat][-count:]


def names_at_first(deck: Deck) -> int:
    return 2 if deck.has(LINK) else 1


def first_pick(position: Position, role: Role, holder: int, aimed: Sequence[int]) -> Sequence[int]:
    """What a first-night pick on a phone comes to: all the names that it needs, or none."""
    count = role.first_pick.power.names_at_first if role.first_pick else 0
    seats = aimed[-count:] if count else ()
    legal = len(position.alive.intersection(seats)) == count and (role.has(LINK) or holder not in seats)
    return seats if legal else ()


def first_cue(count: int) -> Text:
    if count == 2:
        return _("Everyone, shield your phone, check your card and pick two names.")
    return _("Everyone, shield your phone, check your card and pick a name.")


def first_prompt(pointed: Sequence[int] | None, count: int) -> Text:
    if pointed is None:
        return _("Everyone picks two names, whatever their role.") if count == 2 else night_prompt(None, ())
    return _("Now pick a second name.") if 0 < len(pointed) < count else _IS_IN


def night_cue(calls: Sequence[Call], turn: int) -> Text:
    if not turn:
        return _("Night falls. Everyone, shield your phone, check your card and pick a name, or Nobody.")
    roles = [label(call) for call in calls]
    return _(
        "The night goes on. This turn is for: {roles}. Everyone, check your card and pick once more.",
        roles=roles,
    )


def night_prompt(pointed: Sequence[int] | None, calls: Sequence[Call]) -> Text:
    if pointed is not None:
        return _IS_IN
    if any(call.ability.uses for call in calls):
        return _("Hold your card first. Everyone picks a name, or Nobody to keep a power for later.")
    return _("Everyone picks a name, whatever their role.")


def pointing(card: Card, notes: Iterator[Text] | Sequence[Text], prompt: Text, pointed: bool) -> Card:
    return replace(card, notes=tuple(notes), verb="point", prompt=prompt, pointed=pointed)


def pointer(position: Position, player: int, points: Points) -> Text:
    aimed = points.get(player)
    picked = "…" if aimed is None else [position.names[seat] for seat in aimed] or NOBODY
    return arrow(position.names[player], picked)


def briefing(position: Position, seat: int, call: Call, tonight: Picks) -> Iterator[Text]:
    """What a holder is told before they pick."""
    left = position.uses_left(call)
    if call.is_second:
        yield _("You have a second victim tonight.") if left != 0 else _("There is no second pick tonight.")
    elif call.power.follows_pack:
        victims = position.names_of(position.victims(tonight))
        yield _("Tonight’s victim: {name}.", name=victims) if victims else _("There is no victim tonight.")
        if victims and left != 0:
            yield call.power.this_pick
    elif left != 0 and sum(position.roles[seat].id in each.held_by for each in position.in_play.calls) > 1:
        yield call.power.this_pick


def answering(
    position: Position, seat: int, call: Call, points: Points, tonight: Picks, until: Text
) -> Iterator[Text]:
    """The card of a holder of `call`. `until` says how long a pick can be changed."""
    holders, left, aimed = position.holders(call.held_by), position.uses_left(call), points.get(seat)
    yield from briefing(position, seat, call, tonight)
    yield from (pointer(position, holder, points) for holder in holders)
    if left == 0:
        yield COVER if call.is_second else _("This power is spent. Your pick is only cover.")
    elif aimed and (objection := position.objection(call, aimed[0], tonight)):
        yield objection
    elif call.ability.shared or len(holders) > 1:
        yield _("All your picks must agree.")
    elif left:
        yield ngettext(
            "{n} use left. To keep it, pick Nobody.", "{n} uses left. To keep them, pick Nobody.", left
        )
    else:
        yield until
