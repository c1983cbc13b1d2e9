import pytest

from moderator_app.games.hidden_roles.records.reading import read_record
from moderator_app.games.shelf import GAMES
from moderator_app.refusal import Refusal
from tests.cast import ROLES, record

GAME = GAMES["bugfix"]
DAY = {"day": []}
TEAM_WINS = [{"remove": name} for name in ("Ada", "Ben", "Cleo")]


@pytest.mark.parametrize(
    ("phases", "message"),
    [
        ([{"night": {}}], r"Phase 1 \(night\).*alternate"),
        ([DAY, DAY], r"Phase 2 \(day\).*alternate"),
        ([{"day": [{"Zed": 1}]}], "Phase 1.*No player is called “Zed”"),
        ([{"day": [{"Ada": 10}]}], "more votes than living players"),
        ([{"day": [{"Ada": -1}]}], "count or a list"),
        ([{"day": [{"Ada": True}]}], "count or a list"),
        ([{"day": [{"Ada": ["Ben"], "Cleo": ["Ben"]}]}], "Ben votes more than once"),
        ([{"day": [{"Ada": 2}, {"Ada": 2}]}], "No tie called"),
        ([{"day": [{"Ada": 2, "Ben": 2}, {"Gus": 2}]}], "tied players only"),
        ([{"remove": "Gus"}, {"day": [{"Ada": ["Gus"]}]}], "Phase 2.*Gus is no longer"),
        ([{"day": ["Eli"]}, {"night": {"tester": "Ada"}}], "No living player has this role: Tester"),
        ([DAY, {"night": {"bugs": "Ben"}}], "cannot pick a Bug"),
        ([DAY, {"night": {"developer": "Ben"}}], "“developer” wakes"),
        ([{"day": ["Gus"], "revealed": ["Ada"]}], "does not leave in this phase"),
        ([*TEAM_WINS, DAY], "Phase 4.*already over"),
        ([{"end": "draw"}, DAY], "already over"),
        ([{"end": "team"}], "only be ended as a “draw”"),
        ([{"day": [], "night": {}}], "one of the keys"),
        (["day"], "one of the keys"),
    ],
)
def test_a_faulty_phase_is_named_with_its_cause(phases, message):
    with pytest.raises(Refusal, match=message):
        read_record(record(*phases))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"speed": 1}, "no house rule “speed”"),
        ({"self_review": 1}, "true, false"),
        ({"roles": ["bug"] * 5 + ROLES[5:]}, "fewer than half"),
        ({"roles": ["developer"] * 9}, "at least one Bug"),
        ({"roles": [*ROLES[:-1], "tester"]}, "at most one card"),
        ({"roles": [*ROLES[:-1], "intern"]}, "no role “intern”"),
    ],
)
def test_a_faulty_deal_gets_its_cause(changes, message):
    with pytest.raises(Refusal, match=message):
        read_record(record(**changes))


def test_namesakes_are_refused():
    twice = record()
    twice["players"][1]["name"] = "ada "
    with pytest.raises(Refusal, match="Two players are called Ada"):
        read_record(twice)


def test_unknown_keys_at_the_top_and_on_players_are_ignored():
    extended = record(DAY) | {"venue": "kitchen"}
    extended["players"][0]["team"] = "billing"
    assert read_record(extended) == read_record(record(DAY))


@pytest.mark.parametrize(
    ("phases", "step"), [([], "dealt"), ([DAY], "pick"), ([DAY, {"night": {}}], "discuss")]
)
def test_an_unfinished_record_resumes_at_its_next_phase(phases, step):
    deal, *entries = GAME.restore(record(*phases))[2]
    state = GAME.begin(deal)
    for entry in entries:
        state = GAME.apply(state, entry)
    assert GAME.leader_view(state).step == step
