from contextlib import suppress
from math import sqrt
from random import Random

import pytest

from moderator_app.games.hidden_roles.balance.blind import exact_odds, has_exact_odds
from moderator_app.games.hidden_roles.balance.informed import HUNCH, BlindGame, InformedGame
from moderator_app.games.hidden_roles.balance.seating import Seating
from moderator_app.games.hidden_roles.balance.simulation import running_tallies, winners
from moderator_app.games.hidden_roles.rules.day import Ballot, Day
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.powers.heal import KINDNESS
from moderator_app.games.hidden_roles.rules.resolution import NightPicks, work_out
from moderator_app.games.hidden_roles.sets import MAFIA, SETS, WEREWOLF
from moderator_app.games.hidden_roles.sets.catalogue import offered
from moderator_app.games.hidden_roles.sets.own import powers, read_role
from moderator_app.refusal import Refusal

POWERS = [power for power in powers() if power != "by_hand"]


def random_deck(rng):
    """Of any set, with roles from the whole library and own ones."""
    role_set = rng.choice(list(SETS.values()))
    roles = list(offered(role_set).values())
    for number in range(6):
        side, power = rng.choice(("town", "pack", "ally", "alone")), rng.choice(POWERS)
        entry = {"id": f"own{number}", "title": f"Own {number}", "side": side, "power": power}
        uses = None if power in ("shot", "none") else rng.choice((None, 1, 2))
        roles.append(read_role(role_set, entry | {"uses": uses, "disguised": rng.random() < 0.3}))
    while True:
        dealt = rng.sample(roles, rng.randint(4, 12))
        deck = Deck.of(role_set, [(role, 1 if role.is_single else rng.choice((1, 1, 2))) for role in dealt])
        with suppress(Refusal):
            deck.check()
            return deck


class Refereed(InformedGame):
    """Makes each move in a real `Position` too, which refuses any that is illegal."""

    def __init__(self, deck, rng, first_night):
        roles = deck.deal(rng)
        rules = HouseRules(
            first_night=first_night,
            ending=rng.choice(("parity", "helpless")),
            repeat_review=rng.random() < 0.5,
        )
        super().__init__(Seating(deck, roles), rng, rules)
        self.position = Position.dealt([f"P{seat}" for seat in self.alive], roles, deck, rules, None)
        if self.lovers:
            self.position = self.position.linking(self.lovers)
        if self.model is not None:
            self.position = self.position.modelling(self.model)

    def vote(self):
        assert self.position.roles == tuple(self.roles)
        assert (self.position.winner, self.position.alive) == (None, set(self.alive))
        seat = super().vote()
        self.position = self.position.after_day(Day((Ballot.naming(seat),)))
        return seat

    def pick(self):
        assert (self.position.winner, self.position.alive) == (None, set(self.alive))
        picks = super().pick()
        self.position = self.position.after_night(NightPicks(picks))
        return picks

    def shoot(self, shooter):
        assert self.position.shooters[0] == shooter
        seat = super().shoot(shooter)
        self.position = self.position.after_shot(seat)
        return seat


@pytest.mark.parametrize("first_night", ["meet", "full"])
def test_simulated_games_with_any_roles_are_legal_and_end_as_the_engine_says(first_night):
    rng = Random(first_night)
    for _ in range(250):
        deck = random_deck(rng)
        game = Refereed(deck, rng, first_night)
        won = game.play()
        while game.position.shooters:  # with nobody left to shoot
            game.position = game.position.after_shot(None)
        assert won == game.position.winner
        assert won in winners(deck)


@pytest.mark.parametrize(
    "deck",
    [
        Deck.filled(MAFIA, 8, mafioso=2, maniac=1, doctor=1, sheriff=1),
        Deck.filled(WEREWOLF, 9, werewolf=2, seer=1),
    ],
)
def test_blind_games_agree_with_the_exact_odds(deck):
    assert has_exact_odds(deck)
    rules = deck.role_set.usual_rules
    tally = next(running_tallies(deck, rules, 3000, BlindGame))
    for side, share in exact_odds(deck, rules).items():
        assert abs(tally.odds[side] - share) <= 4 * sqrt(share * (1 - share) / tally.games)


def nights(deck, told=()):
    """First nights' picks, after the investigator has named `told`."""
    seating, rng = Seating(deck), Random(1)
    for _ in range(1500):
        game = InformedGame(seating, rng, HouseRules())
        game.inspected = {actor.key: set(told) for actor in seating.investigators}
        game.guilty = set(told) & seating.pack
        game.speak()
        yield game, game.pick()


def share(happened):
    happened = list(happened)
    return pytest.approx(sum(happened) / len(happened), abs=0.05)


VILLAGE = Deck.filled(WEREWOLF, 9, werewolf=2, witch=1, seer=1)
WOLF, WITCH = 0, 2


def test_a_witch_always_heals_herself_and_sometimes_another():
    picked = [picks for _game, picks in nights(VILLAGE)]
    assert all("heal" in picks for picks in picked if picks["werewolves"] == WITCH)
    assert share("heal" in picks for picks in picked if picks["werewolves"] != WITCH) == KINDNESS


def test_a_witch_poisons_whoever_is_named_and_otherwise_seldom():
    assert {picks["poison"] for _game, picks in nights(VILLAGE, told={WOLF})} == {WOLF}
    assert share("poison" in picks for _game, picks in nights(VILLAGE)) == HUNCH


def test_the_pack_attacks_the_sheriff_whom_the_don_found_unless_the_don_was_blocked():
    escort, don, sheriff = 0, 2, 3
    for game, picks in nights(Deck.filled(MAFIA, 7, escort=1, mafioso=1, don=1, sheriff=1)):
        assert picks["escort"] != escort
        held = [(call, sorted(actor.seats)) for call, actor in game.seating.calls]
        game.learn(*work_out(game.roles, game.alive, held, picks))
        assert bool(game.marked) == (picks["don"] == sheriff and picks["escort"] != don)
        assert not game.marked or game.pick()["mafia"] == sheriff


def test_a_disguise_helps_the_pack():
    def lead(disguised):
        boss = read_role(MAFIA, {"id": "boss", "title": "Boss", "side": "pack", "disguised": disguised})
        deck = Deck.of(MAFIA, [(boss, 1), (MAFIA.role("sheriff"), 1), (MAFIA.filler, 5)])
        return next(running_tallies(deck, HouseRules())).lead

    assert lead(True) < lead(False) - 0.2
