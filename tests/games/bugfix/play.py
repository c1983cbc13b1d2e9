"""A game of Bugfix through the release's names, tapped by hand."""

from moderator_app.games.bugfix import house_rules, options
from moderator_app.games.bugfix.game import Bugfix
from moderator_app.games.bugfix.lobby import deal_entry
from moderator_app.games.bugfix.roles import Role
from moderator_app.games.bugfix.state import Step
from moderator_app.games.game import Tap, Viewer
from tests.cast import NAMES, ROLES

GAME = Bugfix()
LEADER, CLOCK = "leader", "clock"


class Play:
    """A host who plays sits in the first seat."""

    def __init__(self, roles=ROLES, **chosen):
        self.roles, self.chosen = [Role(role) for role in roles], chosen
        self.names = [*NAMES, *(f"Guest {n}" for n in range(11))][: len(roles)]
        rules = house_rules.HouseRules(**{k: v for k, v in chosen.items() if k in house_rules.CHOICES})
        ways = options.Options(**{k: v for k, v in chosen.items() if k in options.CHOICES})
        self.states = [GAME.begin(deal_entry(self.names, self.roles, rules, ways, seed=1))]
        self.moves = []

    @property
    def state(self):
        return self.states[-1]

    @property
    def guide(self):
        return GAME.leader_view(self.state)

    @property
    def public(self):
        return GAME.public_view(self.state)

    @property
    def leading_seat(self):
        return None if self.state.options.host == "leads" else self.state.stand_in or 0

    def notes(self, seat):
        return [str(note) for note in GAME.seat_view(self.state, seat).notes]

    def move(self, who, button="", fields=None):
        if who == CLOCK:
            entry = GAME.expire(self.state)
        else:
            seat = self.leading_seat if who == LEADER else who
            entry = GAME.decide(self.state, Viewer(who == LEADER, seat), Tap.of(button, fields), None)
        self.states.append(GAME.apply(self.state, entry))
        self.moves.append((who, button, fields or {}))
        return self

    def tap(self, *buttons, **fields):
        for button in buttons:
            self.move(LEADER, button, {name: str(value) for name, value in fields.items()})
        return self

    def vote(self, *seats):
        return self.until(Step.VOTE).tap("count", votes=" ".join(map(str, seats)))

    def night(self, **picks):
        """From the verdict to the morning."""
        self.until(Step.PICK)
        while self.state.step is not Step.MORNING:
            answering = self.state.step is Step.ANSWER
            self.tap("next" if answering else f"pick:{picks.get(self.state.call, 'nobody')}")
        return self

    def until(self, step):
        while self.state.step is not step:
            self.move(CLOCK) if GAME.wait(self.state) else self.tap("next")
        return self
