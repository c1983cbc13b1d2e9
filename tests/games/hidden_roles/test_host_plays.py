"""The two forms without a dedicated leader."""

from itertools import pairwise

import pytest

from moderator_app.games.game import Undo
from moderator_app.games.shelf import GAMES
from moderator_app.refusal import Refusal
from tests.cast import ADA, BEN, CLEO, DEV, ELI, GUS, HANA, IVO
from tests.games.hidden_roles.play import CLOCK, Play

GAME = GAMES["bugfix"]


def narrated_night(**points):
    play = Play(host="narrator").until("night")
    for name, target in points.items():
        play.move(play.names.index(name), f"point:{target}")
    return play


def test_the_first_player_voted_out_takes_the_lead_and_only_then_sees_roles():
    play = Play(host="relay").vote(IVO).tap("next")
    assert all(not GAME.leader_view(state).desk.faces for state in play.states)
    with pytest.raises(Refusal):
        play.move(GUS, "take_over")
    play.move(IVO, "take_over")
    assert (play.guide.step, len(play.guide.desk.faces), GAME.stand_in(play.state)) == ("pick", 9, IVO)
    assert GAME.undo(*play.states[-2:]) is Undo.NO


@pytest.mark.parametrize("hands", [(), (GUS, HANA)])
def test_a_first_day_that_removes_nobody_is_voted_again(hands):
    play = Play(host="relay", tie="nobody").vote(*hands)
    assert (play.guide.step, play.public.notices) == ("vote", ())


def test_a_host_who_plays_cannot_turn_up_a_card_or_undo_what_showed_one():
    play = Play(host="relay", reveal="never").until("discuss").tap("remove", seat=GUS, shown="on")
    assert play.public.shown == {}
    assert GAME.undo(*play.vote(IVO).states[-2:]) is Undo.WARN
    assert GAME.undo(*Play(host="relay").vote(IVO).states[-2:]) is Undo.NO


@pytest.mark.parametrize(
    ("points", "leavers"),
    [
        ({"Ada": GUS, "Ben": GUS}, (GUS,)),
        ({"Ada": GUS, "Ben": HANA}, ()),
        ({"Ada": GUS, "Ben": "nobody"}, ()),
        ({"Ada": GUS}, (GUS,)),
        ({"Ada": BEN, "Ben": BEN}, ()),
        ({"Ada": GUS, "Dev": GUS}, ()),
        ({"Gus": HANA, "Ivo": HANA}, ()),
    ],
)
def test_bugs_must_agree_and_a_silent_one_blocks_nothing(points, leavers):
    assert narrated_night(**points).move(CLOCK).public.notices[-1].left == leavers


def test_bugs_see_each_others_picks_and_nobody_else_does():
    play = narrated_night(Ben=GUS)
    assert "Ben → Gus" in play.notes(ADA)
    assert all("Gus" not in " ".join(play.notes(seat)) for seat in (CLEO, DEV, ELI, HANA))


def test_the_tester_alone_gets_the_answer_and_only_once_the_pick_is_final():
    play = narrated_night(Eli=BEN)
    assert "Bug" not in " ".join(play.notes(ELI))
    play.move(CLOCK)
    assert (play.notes(ELI), play.notes(GUS)) == (["Bug found: Ben"], [])


def test_a_night_lasts_as_long_whoever_has_picked():
    play = narrated_night(**dict.fromkeys(Play().names, GUS))
    assert play.public == narrated_night().public
    with pytest.raises(Refusal):
        play.tap("next")


def test_a_vote_closes_when_all_have_voted_or_when_its_time_is_up():
    play = Play(host="narrator").until("vote")
    for voter in range(8):
        play.move(voter, f"vote:{GUS}")
    assert GAME.public_view(GAME.apply(play.state, GAME.expire(play.state))).notices[-1].left == (GUS,)
    assert play.move(IVO, "vote:nobody").public.notices[-1].left == (GUS,)


def test_a_narrating_host_can_neither_undo_nor_vote_for_others():
    play = Play(host="narrator").until("morning").until("vote")
    assert {GAME.undo(*pair) for pair in pairwise(play.states)} == {Undo.NO}
    with pytest.raises(Refusal):
        play.tap(f"ask:{BEN}:{GUS}")
