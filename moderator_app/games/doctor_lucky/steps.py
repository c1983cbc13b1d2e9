"""The steps of a game, such as `fail 3 0`. Taps, the log and records all come through `take`."""

from dataclasses import dataclass, replace

from moderator_app.games.doctor_lucky import murder, turns
from moderator_app.games.doctor_lucky.attempt import UNARMED, Failure
from moderator_app.games.doctor_lucky.position import NUMBERED_ROOMS, Position, Stage, changed
from moderator_app.games.game import not_now, whole_number
from moderator_app.refusal import Refusal
from moderator_app.text import _

MAX_WEAPON = 10
MAX_BONUS = 10
MAX_FAILURE = 99

# These only change a choice on the screen, which a later step confirms.
DRAFTS = ("aim", "arm", "offer")
# These put a piece somewhere, whatever its place was, and the same turn goes on.
PLACINGS = ("move", "doctor", "beside")


@dataclass(frozen=True, slots=True)
class Step:
    verb: str
    numbers: tuple[int, ...] = ()

    @classmethod
    def read(cls, written: str) -> "Step":
        verb, *numbers = written.lower().split() or [""]
        return cls(verb, tuple(map(whole_number, numbers)))

    def __str__(self) -> str:
        return " ".join(map(str, (self.verb, *self.numbers)))


def take(position: Position, step: Step) -> Position:
    if position.stage is Stage.OVER:
        raise Refusal(_("This game has ended."))
    if step == Step("quit"):
        return replace(position, stage=Stage.OVER)
    for kind in (_opening, _turn, _dog, _attempt, _correction):
        if after := kind(position, step):
            return after
    raise Refusal(not_now())


def _opening(position: Position, step: Step) -> Position | None:
    match position.stage, step.verb, step.numbers:
        case Stage.PLACE, "doctor" | "beside", (_,) if placed := _place_doctor(position, step):
            return replace(placed, stage=Stage.FIRST, dog=placed.doctor)
        case Stage.FIRST, "turn", (seat,):
            return replace(position, stage=Stage.TURN, turn=_seat(position, seat))
        case Stage.PLACE | Stage.FIRST | Stage.TURN, "follow", (0,) if position.follows_turns:
            rules = replace(position.rules, follow="attempts")
            return replace(position, stage=Stage.TURN, rules=rules, attempted=False, walk=None)
        case Stage.TURN, "follow", (1,) if not position.follows_turns:
            return replace(
                position, stage=Stage.PLACE, rules=replace(position.rules, follow="turns"), first_round=0
            )
    return None


def _turn(position: Position, step: Step) -> Position | None:
    if position.stage is not Stage.TURN or not position.follows_turns:
        return None
    match step.verb, step.numbers:
        case "doctor" | "beside", (_,):
            return _place_doctor(position, step)
        case "move", (seat, space) if position.board:
            pawns = changed(position.pawns, _seat(position, seat), _space(position, space))
            return replace(position, pawns=pawns, walk=None)
        case "end", met if not (met and position.board):
            return turns.end_turn(position, {_seat(position, seat) for seat in met})
    return None


def _dog(position: Position, step: Step) -> Position | None:
    match position.stage, step.verb, step.numbers:
        case Stage.DOG, "dog", (space,) if space in turns.dog_steps(position):
            return turns.dog_enters(position, space)
        case Stage.FETCH, "take", (seat, tokens) if seat == position.actor:
            return turns.take_from_dog(position, seat, _within(tokens, 0, position.dog_spite))
        case Stage.TURN, "take", (seat, tokens) if position.dog_spite:
            return turns.take_from_dog(
                position, _seat(position, seat), _within(tokens, 1, position.dog_spite)
            )
        case Stage.TURN, "heel", () if position.dog_spite:
            return replace(position, dog_spite=0)
    return None


def _attempt(position: Position, step: Step) -> Position | None:
    attempt, actor = position.attempt, position.actor
    match position.stage, step.verb, step.numbers:
        case Stage.TURN, "attempt", (seat,):
            return murder.propose(position, _seat(position, seat))
        case Stage.CHECK, "aim", (0 | 1 as on_dog,) if position.dog_watches:
            return replace(position, attempt=replace(attempt, on_dog=bool(on_dog)))
        case Stage.CHECK, "unseen", ():
            # The table has the last word: the app's pawns may be behind the real ones.
            return replace(position, stage=Stage.WEAPON)
        case Stage.WEAPON, "arm", (weapon, bonus, spite):
            return _arm(position, weapon, bonus, spite)
        case Stage.WEAPON, "strike", (weapon, bonus, spite):
            return murder.strike(_arm(position, weapon, bonus, spite))
        case Stage.FAILURE, "offer", (tokens,):
            return replace(
                position, attempt=replace(attempt, offered=_within(tokens, 0, playable_spite(position)))
            )
        case Stage.FAILURE, "fail", (cards, tokens) if actor is not None:
            cards, tokens = _within(cards, 0, MAX_FAILURE), _within(tokens, 0, playable_spite(position))
            return murder.answer(position, Failure(actor, cards, tokens))
        case (Stage.CHECK | Stage.WEAPON, "cancel", ()) | (Stage.VERDICT, "next", ()):
            return replace(position, stage=Stage.TURN)
    return None


def _correction(position: Position, step: Step) -> Position | None:
    match position.stage, step.verb, step.numbers:
        case Stage.TURN, "turn", (seat,) if position.follows_turns:
            return turns.catch_up(position, _seat(position, seat))
        case Stage.TURN, "dog", (space,) if position.tracked and position.has_dog:
            return replace(position, dog=_space(position, space), walk=None)
        case Stage.TURN, "spite", (seat, tokens):
            most = position.spite[_seat(position, seat)] + position.pool
            return replace(position, spite=changed(position.spite, seat, _within(tokens, 0, most)))
    return None


def playable_spite(position: Position) -> int:
    """How many tokens the player whose chance it is could play as failure."""
    actor = position.actor
    return position.spite[actor] if actor is not None and position.rules.failure == "spite" else 0


def _place_doctor(position: Position, step: Step) -> Position | None:
    beside = step.verb == "beside"
    if beside and position.board:
        return None
    return replace(position, doctor=_space(position, step.numbers[0]), beside=beside, walk=None)


def _arm(position: Position, weapon: int, bonus: int, spite: int) -> Position:
    held = position.spite[position.attempt.attacker]
    attempt = replace(
        position.attempt,
        weapon=_within(weapon, UNARMED, MAX_WEAPON),
        bonus=_within(bonus, 0, MAX_BONUS),
        spite=_within(spite, held if position.rules.spite == "kept" else 0, held),
    )
    return replace(position, attempt=attempt)


def _seat(position: Position, seat: int) -> int:
    return _within(seat, 0, len(position.names) - 1)


def _space(position: Position, space: int) -> int:
    return _within(space, 0, (len(position.board.spaces) if position.board else NUMBERED_ROOMS) - 1)


def _within(number: int, least: int, most: int) -> int:
    if not least <= number <= most:
        raise Refusal(
            _(
                "{number} does not fit here: choose from {least} to {most}.",
                number=number,
                least=least,
                most=most,
            )
        )
    return number
