from random import Random

import pytest

from moderator_app.games.hidden_roles.balance.blind import exact_odds
from moderator_app.games.hidden_roles.balance.informed import GUARD, HUNT, TRUST, InformedGame
from moderator_app.games.hidden_roles.balance.seating import Seating
from moderator_app.games.hidden_roles.balance.simulation import simulate
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.sets import BUGFIX

DECK = Deck.filled(BUGFIX, 9, bug=2, travel_manager=1, team_lead=1, tester=1, hr=1)
BUG, OTHER_BUG, TRAVEL_MANAGER, TEAM_LEAD, TESTER, HR, DEV, OTHER_DEV, LAST_DEV = range(9)


def morning(tested, then_gone=()):
    game = InformedGame(Seating(DECK), Random(1), HouseRules())
    game.inspected["tester"] = set(tested)
    game.guilty = {BUG, OTHER_BUG} & set(tested)
    game.speak()
    game.alive = [seat for seat in game.alive if seat not in then_gone]
    return game


def how_often(happens):
    return pytest.approx(sum(happens() for _ in range(2000)) / 2000, abs=0.04)


def test_the_tester_keeps_quiet_with_little_to_tell():
    assert not morning({DEV, HR, OTHER_DEV}).told


def test_the_tester_speaks_on_finding_a_bug():
    assert morning({DEV, BUG}).told == {DEV, BUG, TESTER}


def test_the_tester_speaks_once_they_can_vouch_for_half_the_table():
    assert morning({DEV, HR, OTHER_DEV, LAST_DEV}).told


def test_what_a_silent_tester_knew_leaves_with_them():
    game = morning((), then_gone={TESTER})
    game.inspected["tester"] = {BUG}
    game.speak()
    assert not game.told


def test_a_living_tester_is_mostly_believed():
    game = morning({BUG})
    assert how_often(lambda: game.vote() == BUG) == TRUST + (1 - TRUST) / 9


def test_a_departed_tester_is_always_believed():
    game = morning({BUG}, then_gone={TESTER})
    assert {game.vote() for _ in range(200)} == {BUG}


def test_a_cleared_player_is_spared_until_only_the_travel_manager_is_sought():
    game = morning({BUG, TRAVEL_MANAGER}, then_gone={TESTER, BUG})
    assert TRAVEL_MANAGER not in {game.vote() for _ in range(200)}
    game.alive.remove(OTHER_BUG)
    assert TRAVEL_MANAGER in {game.vote() for _ in range(200)}


def test_a_tester_who_spoke_is_hunted_and_guarded():
    game = morning({BUG})
    assert how_often(lambda: game.pick()["bugs"] == TESTER) == HUNT
    assert how_often(lambda: game.pick()["team_lead"] == TESTER) == GUARD + (1 - GUARD) / 9
    assert how_often(lambda: game.pick()["hr"] == TESTER) == GUARD + (1 - GUARD) / 8


def test_the_bugs_always_attack_a_tester_whom_nobody_can_guard():
    game = morning({BUG}, then_gone={TEAM_LEAD, HR})
    assert {game.pick()["bugs"] for _ in range(200)} == {TESTER}


def test_a_speaking_tester_helps_the_team():
    deck = Deck.filled(BUGFIX, 7, bug=2, tester=1)
    tally = simulate(deck, HouseRules())
    assert tally.odds["team"] > exact_odds(deck, HouseRules())["team"] + 4 * tally.error
