"""A game of any set without a table: tap it by hand, or let chance play it."""

import json
from collections import Counter
from random import Random

from moderator_app.games.game import Tap, Viewer
from moderator_app.games.hidden_roles.engine import Deal
from moderator_app.games.hidden_roles.flow import options
from moderator_app.games.hidden_roles.flow.entries import write_entry
from moderator_app.games.hidden_roles.rules import house_rules
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.sets import SETS, own
from moderator_app.games.hidden_roles.sets.catalogue import deck_of, offered
from moderator_app.games.shelf import GAMES
from moderator_app.refusal import Refusal
from tests.cast import NAMES, ROLES

LEADER, CLOCK = "leader", "clock"
# For Ada, Ben, Cleo, Dev, Eli, Fay, Gus, Hana and Ivo.
CASTS = {
    "bugfix": ROLES,
    "mafia": ["mafioso", "don", "maniac", "doctor", "sheriff", "escort", "citizen", "citizen", "citizen"],
    "werewolf": ["werewolf", "werewolf", "witch", "seer", "hunter", "cupid", "guard", "jester", "villager"],
}


def names_for(players):
    return [*NAMES, *(f"Guest {n}" for n in range(players))][:players]


class Play:
    """A host who plays sits in the first seat. `written` holds own roles, as a record has them."""

    def __init__(self, game="bugfix", roles=None, written=(), **chosen):
        self.game, self.written, self.chosen = GAMES[game], list(written), chosen
        self.roles = list(roles or CASTS[game])
        self.names = names_for(len(self.roles))
        deck = deck_of(SETS[game], own.read_roles(SETS[game], self.written), Counter(self.roles))
        rules = house_rules.HouseRules(**{k: v for k, v in chosen.items() if k in house_rules.CHOICES})
        ways = options.Options(**{k: v for k, v in chosen.items() if k in options.CHOICES})
        position = Position.dealt(self.names, [deck.roles[role] for role in self.roles], deck, rules, None)
        self.entries = [write_entry(Deal.of(position, ways, seed=1))]
        self.states = [self.game.begin(self.entries[0])]
        self.moves = []

    @property
    def state(self):
        return self.states[-1]

    @property
    def guide(self):
        return self.game.leader_view(self.state)

    @property
    def public(self):
        return self.game.public_view(self.state)

    @property
    def said(self):
        return " ".join(map(str, self.guide.say))

    @property
    def settings(self):
        """Those of a lobby that would deal this deck."""
        cards = Counter(role for role in self.roles if role != self.game.role_set.filler.id)
        return {
            "cards": dict(cards),
            "roles": self.entries[0]["written"],
            "rules": self.entries[0]["rules"],
            "options": self.entries[0]["options"],
        }

    @property
    def leading_seat(self):
        return None if self.state.options.host in ("leads", "shared", "judge") else self.state.stand_in or 0

    @property
    def left(self):
        """In the latest day or night, as the leader knows it."""
        return self.state.known.last_turn.left

    def card(self, seat):
        return self.game.seat_view(self.state, seat)

    def notes(self, seat):
        return [str(note) for note in self.card(seat).notes]

    def move(self, who, button="", fields=None):
        if who == CLOCK:
            entry = self.game.expire(self.state)
        else:
            viewer = Viewer(
                who == LEADER, self.leading_seat if who == LEADER else who, self.chosen.get("screens", False)
            )
            entry = self.game.decide(self.state, viewer, Tap.of(button, fields), None)
        self.entries.append(json.loads(json.dumps(entry)))
        self.states.append(self.game.apply(self.state, self.entries[-1]))
        self.moves.append((who, button, fields or {}))
        return self

    def tap(self, *buttons, **fields):
        for button in buttons:
            self.move(LEADER, button, {name: str(value) for name, value in fields.items()})
        return self

    def point(self, **targets):
        for name, target in targets.items():
            self.move(self.names.index(name), f"point:{target}")
        return self

    def link(self, one, other):
        return self.until("link").tap(f"link:{one}", f"link:{other}")

    def vote(self, *seats):
        return self.until("vote").tap("count", votes=" ".join(map(str, seats)))

    def night(self, **picks):
        """To the morning, before the table is woken, with picks by their keys in a record."""
        self.until("pick")
        while self.guide.step != "morning":
            answering = self.guide.step == "answer"
            self.tap(
                "next"
                if answering
                else f"pick:{picks.get(self.state.step.cue(self.state.position).key, 'nobody')}"
            )
        return self

    def until(self, step):
        while self.guide.step is not step:
            if self.game.wait(self.state):
                self.move(CLOCK)
            else:
                self.tap(f"{self.guide.verb}:nobody" if getattr(self.guide, "nobody", False) else "next")
        return self


def random_own_role(rng, number, powers=None):
    entry = {
        "id": f"own_{number}",
        "title": f"<Own> {{{number}}}",
        "power": str(rng.choice(powers or own.powers())),
    }
    entry |= {"side": rng.choice(["town", "town", "pack", "ally", "alone"]), "disguised": rng.random() < 0.3}
    if rng.random() < 0.3:
        entry |= {rng.choice(list(own.NUMBERS)): rng.randint(0, 3), rng.choice(list(own.FLAGS)): True}
    limited = entry["power"] not in ("none", "shot") and rng.random() < 0.5
    return entry | {"uses": rng.randint(1, 2)} if limited else entry


def random_play(rng, game=None, most=13, mixed=True, **fixed):
    """A legal deck: mostly the set's roles and, if `mixed`, some own ones and some from the whole library."""
    role_set = SETS[game or rng.choice(list(SETS))]
    # A club's game has a deck of its own.
    choices = (
        house_rules.CHOICES
        | options.CHOICES
        | {"host": options.CHOICES["host"][:-1], "tie": house_rules.CHOICES["tie"][:-1]}
    )
    chosen = {key: rng.choice(values) for key, values in choices.items()} | fixed
    while True:
        players = rng.randint(7, most)
        written = [random_own_role(rng, number) for number in range(rng.randint(0, 3) * mixed)]
        borrowed = list(offered(role_set))
        roles = [role.id for role in role_set.roles if rng.random() < 0.6]
        roles += [entry["id"] for entry in written] + rng.sample(borrowed, rng.randint(0, 5) * mixed)
        roles += [role_set.pack_role.id] * rng.randint(0, players // 4)
        roles += [role_set.filler.id] * (players - len(roles))
        if len(roles) > players:
            continue
        play = Play(role_set.id, rng.sample(roles, players), written, **chosen)
        if not play.game.lobby_view(play.settings, play.names).obstacle:
            return play


def random_move(play, rng):
    """Tries taps, sensible and not, until the game takes one."""
    while True:
        try:
            return play.move(*_any_move(play, rng))
        except Refusal:
            continue


def random_game(seed, **fixed):
    rng = Random(seed)
    play = random_play(rng, **fixed)
    while play.state.step.name != "over":
        random_move(play, rng)
    return play


def _any_move(play, rng):
    state, seats = play.state, range(len(play.names))
    player, target = rng.choice(seats), rng.choice([*seats, "nobody"])
    if rng.random() < 0.003:
        fields = {"seat": str(player), "shown": rng.choice(["", "on"]), "role": rng.choice(play.roles)}
        return LEADER, "remove", fields
    if rng.random() < 0.001:
        return LEADER, f"become:{player}:{rng.choice(list(offered(play.game.role_set)))}"
    if rng.random() < 0.0003:
        return LEADER, f"end:{rng.choice(state.position.possible_winners)}"
    if play.game.wait(state) and rng.random() < 0.04:
        return (CLOCK,)
    if state.step.name == "vote" and rng.random() < 0.05:
        return LEADER, getattr(play.guide, "confirm", "end_vote")
    # A healer can only name the victim, whom chance would seldom hit.
    aim = rng.choice([target, target, state.step.picks(state).get(play.game.role_set.pack, target)])
    hands = rng.choices(play.public.candidates or seats, k=rng.randint(0, 5))
    leader = ["next", "next", "waive", "beat", f"ask:{player}:{target}", f"pick:{aim}", f"aim:{aim}"]
    leader += [f"{rng.choice(['link', 'shoot', 'elect'])}:{target}" for _twice in range(2)]
    leader += [f"{rng.choice(['record', 'record', 'show', 'add', 'spare'])}:{player}"]
    leader += [f"{rng.choice(['nominate', 'hands'])}:{player}:{rng.randrange(3)}"]
    leader += [f"{rng.choice(['foul', 'forgive', 'look', 'back', 'take_picks'])}:{player}"] * (
        rng.random() < 0.3
    )
    players = [f"vote:{target}", f"point:{aim}", f"point:{aim}", "show_mine", "take_over"]
    players += [rng.choice(["watch", f"guess:{rng.choice(seats)}"])] * (rng.random() < 0.1)
    return rng.choice(
        [
            (LEADER, "count", {"votes": " ".join(map(str, hands))}),
            *[(LEADER, "correct", {f"correct:{rng.choice(state.position.deck.calls).key}": str(target)})]
            * (rng.random() < 0.3),
            *((LEADER, button) for button in leader),
            *((player, button) for button in players),
        ]
    )
