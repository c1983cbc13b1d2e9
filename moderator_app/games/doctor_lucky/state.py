"""A position with the steps that led to it, which is what a log replays to."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field

from moderator_app.games.doctor_lucky.board_file import read_board
from moderator_app.games.doctor_lucky.house_rules import HouseRules
from moderator_app.games.doctor_lucky.position import Position
from moderator_app.games.doctor_lucky.steps import DRAFTS, PLACINGS, Step, take
from moderator_app.games.game import Entry


@dataclass(frozen=True, slots=True, eq=False)
class State:
    position: Position
    # Counts the steps that lead to a new screen.
    beat: int = 0
    # A chain, so that a long game does not copy its whole past at every step.
    last: "tuple[State, Step] | None" = field(default=None, repr=False)

    @classmethod
    def begun(cls, entry: Entry) -> "State":
        board = read_board(entry["board"]) if entry["board"] else None
        return cls(Position.opening(entry["names"], HouseRules.of(entry["rules"]), board))

    def after(self, step: Step) -> "State":
        position = take(self.position, step)
        # Phones hear of no step that changes nothing, so it must not make their forms stale.
        moved_on = step.verb not in DRAFTS + PLACINGS and position != self.position
        return State(position, self.beat + moved_on, (self, step))

    def unwound(self) -> tuple[Position, list[Step]]:
        """The opening position, and every step since."""
        state, steps = self, []
        while state.last:
            state, step = state.last
            steps.append(step)
        return state.position, steps[::-1]


def opening_entry(names: Sequence[str], rules: HouseRules, board: str) -> Entry:
    return {"do": "open", "names": list(names), "rules": asdict(rules), "board": board}


def step_entry(step: Step) -> Entry:
    return {"do": str(step)}
