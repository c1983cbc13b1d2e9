import pytest

from moderator_app.games.hidden_roles.balance import estimates
from moderator_app.games.hidden_roles.balance.choices import TABLE_SIZES, Choice, candidates
from moderator_app.games.hidden_roles.balance.estimates import cannot_rate, estimate, known, recommended
from moderator_app.games.hidden_roles.balance.search import is_clearly_unfair, search
from moderator_app.games.hidden_roles.balance.simulation import is_settled, simulate
from moderator_app.games.hidden_roles.balance.stored import stored_tallies
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.sets import BUGFIX, MAFIA, SETS, WEREWOLF
from moderator_app.games.hidden_roles.sets.own import read_role
from moderator_app.refusal import Refusal

each_set = pytest.mark.parametrize("role_set", SETS.values(), ids=SETS)
STALE = "Simulate again: see docs/balance.md"


@pytest.fixture(autouse=True)
def _no_estimates_yet(monkeypatch):
    monkeypatch.setattr(estimates, "_estimates", {})


def with_own(players=9, **entry):
    own = read_role(MAFIA, {"id": "own", "title": "Mayor", "side": "town"} | entry)
    return Deck.of(MAFIA, [(MAFIA.pack_role, 2), (own, 1), (MAFIA.filler, players - 3)])


@each_set
def test_every_deck_that_could_beat_the_recommended_one_was_rated_and_is_unfair(role_set):
    for players in TABLE_SIZES:
        deck, rated = recommended(role_set, players), stored_tallies(role_set, players)
        deck.check()
        tally, merit = known(deck, role_set.usual_rules), Choice.of(deck).merit
        assert (deck.players, is_settled(tally)) == (players, True)
        for rival in candidates(role_set, players):
            if rival.merit > merit or not tally.is_fair:
                assert not rated[rival].is_fair
                assert is_settled(rated[rival]) or is_clearly_unfair(rated[rival])


def test_seven_play_bugfix_with_a_tester():
    assert "tester" in recommended(BUGFIX, 7).roles


@pytest.mark.slow
@each_set
def test_the_seeded_simulation_reproduces_the_stored_figures(role_set):
    assert search(role_set, 5) == stored_tallies(role_set, 5), STALE
    deck, rules = recommended(role_set, 11), role_set.usual_rules
    assert simulate(deck, rules) == known(deck, rules), STALE


@pytest.mark.parametrize("players", [4, 31])
def test_no_deck_is_recommended_outside_the_limits(players):
    with pytest.raises(Refusal, match="players"):
        recommended(WEREWOLF, players)


def test_an_edited_deck_is_simulated_only_when_asked_and_only_once():
    deck, rules = with_own(power="attack", uses=1), HouseRules()
    assert known(deck, rules) is None
    tally = estimate(deck, rules)
    assert 0 < tally.error < 0.02
    assert known(with_own(power="attack", uses=1), rules) is tally
    assert known(with_own(power="attack", uses=2), rules) is None


def test_a_larger_deck_gets_fewer_games_and_says_so_in_its_error():
    small, large = (estimate(with_own(players), HouseRules()) for players in (8, 30))
    assert large.games < small.games / 3
    assert large.error > small.error


def test_a_renamed_role_keeps_its_figures():
    deck = recommended(MAFIA, 10)
    renamed = read_role(MAFIA, {"id": "sheriff", "title": "Commissioner"})
    ours = Deck.of(MAFIA, [(renamed if role.id == "sheriff" else role, n) for role, n in deck.counts])
    assert known(ours, MAFIA.usual_rules) == known(deck, MAFIA.usual_rules) is not None


def test_a_full_first_night_is_rated_apart_and_helps_the_pack():
    deck = Deck.filled(BUGFIX, 7, bug=1)
    assert estimate(deck, HouseRules(first_night="full")).lead < estimate(deck, HouseRules()).lead - 0.1


def test_a_role_played_by_hand_cannot_be_rated():
    deck = with_own(power="by_hand")
    assert "Mayor" in str(cannot_rate(deck))
    with pytest.raises(Refusal, match="cannot be rated"):
        estimate(deck, HouseRules())
