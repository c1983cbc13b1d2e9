from collections import Counter
from fractions import Fraction
from itertools import product
from math import sqrt
from random import Random

import pytest

from moderator_app.games.hidden_roles.balance.blind import exact_odds
from moderator_app.games.hidden_roles.rules.day import Ballot, Day
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.resolution import NightPicks
from moderator_app.games.hidden_roles.sets import BUGFIX

ALL = {"travel_manager": 1, "team_lead": 1, "tester": 1, "hr": 1}
RULES = HouseRules()


def dealt(deck, roles):
    return Position.dealt([f"P{seat}" for seat in range(deck.players)], roles, deck, RULES, None)


def choices(position):
    """The seats open to each role that is still in the game."""
    return {
        call.key: [seat for seat in sorted(position.alive) if call.key == "team_lead" or seat not in holders]
        for call in position.calls
        if (holders := position.holders(call.held_by))
    }


def play_blind(deck, rng):
    position = dealt(deck, deck.deal(rng))
    while not position.winner:
        position = position.after_day(Day((Ballot.naming(rng.choice(sorted(position.alive))),)))
        if not position.winner:
            picks = {key: rng.choice(seats) for key, seats in choices(position).items()}
            position = position.after_night(NightPicks(picks))
    return position.winner


@pytest.mark.parametrize(("players", "bugs", "percent"), [(7, 1, 54.29), (11, 2, 35.21), (19, 3, 30.66)])
def test_plain_decks_give_the_published_figures(players, bugs, percent):
    assert round(100 * float(exact_odds(Deck.filled(BUGFIX, players, bug=bugs), RULES)["team"]), 2) == percent


def test_the_shares_of_a_large_deck_add_up_to_exactly_one():
    assert sum(exact_odds(Deck.filled(BUGFIX, 20, bug=3, **ALL), RULES).values()) == 1


@pytest.mark.parametrize(("players", "bugs", "loners"), [(7, 1, 1), (10, 2, 1), (8, 2, 0)])
def test_random_games_through_the_engine_agree_with_the_exact_odds(players, bugs, loners):
    deck = Deck.filled(BUGFIX, players, bug=bugs, **ALL | {"travel_manager": loners})
    rng, games = Random(4), 2000
    wins = Counter(play_blind(deck, rng) for _ in range(games))
    for side, share in exact_odds(deck, RULES).items():
        assert abs(wins[side] / games - share) <= 4 * sqrt(share * (1 - share) / games)


def test_symmetry_gives_the_same_fractions_as_trying_every_seat():
    deck = Deck.filled(BUGFIX, 6, bug=1, travel_manager=1, team_lead=1, hr=1)

    def days(position):
        return [position.after_day(Day((Ballot.naming(seat),))) for seat in position.alive]

    def nights(position):
        options = choices(position)
        every = (dict(zip(options, seats, strict=True)) for seats in product(*options.values()))
        return [position.after_night(NightPicks(picks)) for picks in every]

    start = dealt(deck, deck.cards)
    odds, running, positions = Counter(), {start.alive: Fraction(1)}, {start.alive: start}
    for phase in (days, nights) * 6:
        before, running = running, Counter()
        for alive, chance in before.items():
            ways = phase(positions[alive])
            for after in ways:
                (odds if after.winner else running)[after.winner or after.alive] += chance / len(ways)
                positions.setdefault(after.alive, after)
    assert +Counter(exact_odds(deck, RULES)) == odds
