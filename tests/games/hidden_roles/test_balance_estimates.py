from math import sqrt

import pytest

from moderator_app.games.hidden_roles.balance.blind import exact_odds
from moderator_app.games.hidden_roles.balance.choices import Choice, best_of, legal_choices
from moderator_app.games.hidden_roles.balance.simulation import TARGET_ERROR, simulate
from moderator_app.games.hidden_roles.balance.stored import IN_FULL, path_of, stored_tallies, to_csv
from moderator_app.games.hidden_roles.balance.tally import Tally
from moderator_app.games.hidden_roles.sets import BUGFIX

SPECIALS = ("travel_manager", "team_lead", "tester", "hr")
RULES, SIZES = BUGFIX.usual_rules, IN_FULL["bugfix"]


def split(team, bugs):
    return Tally({"team": team, "bugs": bugs, "travel_manager": 1000 - team - bugs}, "team", "bugs")


def with_specials(count, bugs=2):
    return Choice(BUGFIX, 9, bugs, ("tester", "hr", "team_lead", "travel_manager")[:count])


def in_full():
    return {
        each: stored_tallies(BUGFIX, size)[each] for size in SIZES for each in legal_choices(BUGFIX, size)
    }


def test_every_legal_deck_of_the_usual_sizes_has_precise_figures():
    assert all(tally.error <= TARGET_ERROR for tally in in_full().values())


@pytest.mark.parametrize(
    ("players", "bugs", "specials"), [(9, 2, SPECIALS), (13, 5, SPECIALS[2:]), (20, 8, SPECIALS)]
)
def test_the_seeded_simulation_reproduces_the_stored_figures(players, bugs, specials):
    choice = Choice(BUGFIX, players, bugs, specials)
    assert simulate(choice.deck, RULES) == stored_tallies(BUGFIX, players)[choice], "See docs/balance.md"


def test_the_data_file_is_what_precompute_would_write_for_its_tallies():
    assert set(to_csv(in_full()).splitlines()) <= set(path_of(BUGFIX, 7).read_text().splitlines())


def test_without_a_tester_the_stored_figures_agree_with_the_exact_blind_ones():
    for choice in (*legal_choices(BUGFIX, 7), *legal_choices(BUGFIX, 10)):
        if "tester" not in choice.specials:
            tally = stored_tallies(BUGFIX, choice.players)[choice]
            for side, share in exact_odds(choice.deck, RULES).items():
                assert abs(tally.odds[side] - share) <= 4 * sqrt(share * (1 - share) / tally.games)


@pytest.mark.parametrize(
    ("team", "bugs", "fair"), [(550, 400, True), (400, 550, True), (551, 400, False), (300, 600, False)]
)
def test_fair_means_within_fifteen_points_either_way(team, bugs, fair):
    assert split(team, bugs).is_fair is fair


def test_the_fair_deck_with_the_most_special_roles_is_best():
    leads = {with_specials(2): 0, with_specials(3): 140, with_specials(4): 160}
    assert best_of({deck: split(400 + lead, 400) for deck, lead in leads.items()}) == with_specials(3)


def test_the_smaller_gap_breaks_a_tie():
    rated = {with_specials(3, bugs=1): split(550, 450), with_specials(3): split(480, 520)}
    assert best_of(rated) == with_specials(3)


def test_the_closest_deck_is_best_when_none_is_fair():
    assert best_of({with_specials(4): split(200, 800), with_specials(0): split(600, 400)}) == with_specials(0)


def test_the_lead_is_twice_as_uncertain_as_a_share_when_two_sides_split_the_games():
    tally = split(300, 700)
    assert tally.error == pytest.approx(sqrt(0.3 * 0.7 / 1000))
    assert tally.lead_error == pytest.approx(2 * tally.error)
