"""What players who are out do on their phones: watch with every role shown, or guess at the pack."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from moderator_app.games.game import Tap
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.state import Anytime, State
from moderator_app.games.hidden_roles.flow.views import Gallery
from moderator_app.games.hidden_roles.rules.sides import Side
from moderator_app.refusal import Refusal
from moderator_app.text import Text, _

# A guess is changed one name at a time, and each change is an entry in the log.
MOST_CHANGES = 20


@dataclass(frozen=True)
class Watched(Anytime):
    """Undo cannot make a player forget, so the table goes on being told."""

    fact = "watched"
    private = True
    player: int

    def apply(self, state: State) -> State:
        return replace(state, inbox=(*state.inbox, self))


@dataclass(frozen=True)
class Guessed(Watched):
    fact = "guessed"
    seats: Sequence[int]


def is_out(state: State, seat: int) -> bool:
    """A leaver who may still shoot, or name an heir, could use what they learn."""
    told = state.told
    shoots = state.known is state.position and seat in state.step.may_shoot(state)
    return seat not in told.alive and not shoots and not (told.badge_is_loose and seat == told.badge)


def watchers(state: State) -> tuple[int, ...]:
    return tuple(sorted({each.player for each in state.received(Watched) if not isinstance(each, Guessed)}))


def guesses(state: State) -> dict[int, tuple[int, ...]]:
    return {each.player: tuple(each.seats) for each in state.received(Guessed)}


def view(state: State, seat: int) -> Gallery | None:
    position = state.told
    if not is_out(state, seat) or seat == state.stand_in or state.step.is_open(state) or state.unrecorded:
        return None
    if state.options.leavers == "watch":
        return Gallery(None, 0, dict(enumerate(position.roles)) if seat in watchers(state) else {})
    return Gallery(guesses(state).get(seat, ()), position.deck.pack_size, {})


def player_tap(state: State, seat: int, tap: Tap) -> Entry | None:
    gallery = view(state, seat) if tap.verb in ("watch", "guess") else None
    if gallery is None:
        return None
    if gallery.guess is None:
        return Watched(seat) if tap.verb == "watch" and not gallery.roles else None
    if tap.verb != "guess":
        return None
    if sum(each.player == seat for each in state.received(Guessed)) >= MOST_CHANGES:
        raise Refusal(_("Your guess now stands as it is."))
    named = tap.number()
    if named in gallery.guess:
        return Guessed(seat, [each for each in gallery.guess if each != named])
    state.told.check_alive(named)
    return Guessed(seat, [*gallery.guess, named][-gallery.most :])


def scores(state: State) -> Iterator[Text]:
    """Best first. Those of the pack knew, and are left out."""
    position = state.position
    pack = {seat for seat, role in enumerate(position.roles) if role.side is Side.PACK}
    made = {seat: named for seat, named in guesses(state).items() if named and seat not in pack}
    for seat in sorted(made, key=lambda seat: -len(pack.intersection(made[seat]))):
        yield _(
            "{name} guessed {names}: {right} of {total} right.",
            name=position.names[seat],
            names=position.names_of(made[seat]),
            right=len(pack.intersection(made[seat])),
            total=len(made[seat]),
        )
