"""The steps of a game with a dedicated leader."""

import pytest

from moderator_app.games.game import Undo
from moderator_app.games.shelf import GAMES
from moderator_app.refusal import Refusal
from tests.cast import ADA, BEN, CLEO, DEV, ELI, FAY, GUS, HANA, IVO, ROLES
from tests.games.hidden_roles.play import Play

GAME = GAMES["bugfix"]
NIGHT_ORDER = ("bug", "travel_manager", "team_lead", "tester", "hr")


def morning(play):
    return play.tap("next").said


def test_the_first_night_wakes_each_role_in_order_and_then_the_bugs_know_each_other():
    play = Play().tap("next")
    assert play.notes(ADA) == []
    woken = []
    while not play.guide.dark:
        woken.append((play.guide.call, play.guide.awake))
        play.tap("next")
    assert woken == list(zip(NIGHT_ORDER, [(ADA, BEN), (CLEO,), (DEV,), (ELI,), (FAY,)], strict=True))
    assert (play.notes(ADA), play.notes(CLEO)) == (["Also a Bug: Ben"], [])


def test_a_full_night_takes_six_taps():
    play = Play().vote(IVO).until("pick")
    dusk = len(play.moves)
    assert len(play.night(bugs=GUS).moves) - dusk == 6


@pytest.mark.parametrize(
    ("tested", "nod"), [(BEN, "nod"), (CLEO, "shake"), (GUS, "shake"), ("nobody", "none")]
)
def test_the_tester_gets_a_nod_only_for_a_bug(tested, nod):
    play = Play().vote().until("pick").tap(*["pick:nobody"] * 3, f"pick:{tested}")
    assert (play.guide.step, play.guide.answer.gesture) == ("answer", nod)


def test_a_night_is_public_only_after_the_morning_is_read():
    play = Play().vote(IVO).until("pick")
    dusk = play.public
    play.night(bugs=GUS, travel_manager=HANA, team_lead=HANA)
    assert play.public == dusk
    assert list(map(str, play.guide.why)) == [
        "Gus was the Bugs’ victim.",
        "Hana was attacked, and saved by code review.",
    ]
    assert "Gus" in morning(play)
    assert "Hana" not in play.said
    assert GUS not in play.tap("next").public.alive


def test_the_morning_reads_the_same_whoever_attacked_or_saved():
    nights = [{"bugs": GUS}, {"travel_manager": GUS}, {"bugs": HANA, "hr": HANA, "travel_manager": GUS}]
    assert len({morning(Play().vote().night(**picks)) for picks in nights}) == 1


def test_mornings_vary_from_day_to_day():
    play = Play()
    assert len({morning(play.vote().night()) for _day in range(10)}) == 10


def test_a_hidden_leaver_is_still_called_with_the_same_grid_and_taps():
    out, alive = (Play(reveal="never").vote(seat).until("pick") for seat in (ELI, IVO))
    for play in (out, alive):
        play.tap(*["pick:nobody"] * 3)
    assert (out.said, len(out.guide.choices)) == (alive.said, len(alive.guide.choices))
    assert (bool(out.guide.idle_seconds), alive.guide.idle_seconds) == (True, None)
    assert out.tap(f"pick:{ADA}").guide.step is alive.tap(f"pick:{ADA}").guide.step == "answer"
    assert out.guide.answer.gesture == "none"


def test_idle_pauses_vary():
    play = Play(reveal="never").vote(CLEO)
    pauses = set()
    for _night in range(6):
        pauses.add(play.until("pick").tap("pick:nobody").guide.idle_seconds)
        play.night().vote()
    assert len(pauses) > 2
    assert all(4 <= pause <= 10 for pause in pauses)


def test_a_role_whose_card_was_shown_is_not_called():
    assert "Tester" not in map(str, Play().vote(ELI).until("pick").guide.desk.night_order)


def test_a_leaver_chooses_whether_to_show():
    play = Play(reveal="choice").vote(ELI)
    assert (play.public.shown, play.guide.may_show) == ({}, (ELI,))
    assert play.move(ELI, "show_mine").public.shown == {ELI: "tester"}


@pytest.mark.parametrize(
    ("rules", "picks", "reason"),
    [
        ({}, [BEN], "cannot pick a Bug"),
        ({}, [IVO], "Ivo is no longer"),
        ({}, [99], "no such seat"),
        ({"self_review": False}, [GUS, GUS, DEV], "may not review themselves"),
    ],
)
def test_an_illegal_pick_is_refused(rules, picks, reason):
    play = Play(**rules).vote(IVO).until("pick").tap(*(f"pick:{seat}" for seat in picks[:-1]))
    assert picks[-1] not in play.guide.choices
    with pytest.raises(Refusal, match=reason):
        play.tap(f"pick:{picks[-1]}")


def test_a_five_way_tie_is_shown_before_the_leader_confirms():
    play = Play(tie="all", voting="roll").until("vote").tap(*(f"ask:{s}:{s + 2}" for s in range(5)))
    assert str(play.guide.next) == "Next: vote out Cleo, Dev, Eli, Fay and Gus"
    assert len(play.public.alive) == 9


def test_a_revote_is_among_the_tied_and_can_be_waived():
    play = Play().vote(GUS, HANA)
    assert (play.guide.step, play.public.candidates) == ("tie", (GUS, HANA))
    assert len(Play().vote(GUS, HANA).tap("waive").public.alive) == 9
    with pytest.raises(Refusal, match="tied players only"):
        play.vote(IVO)
    assert GUS not in play.vote(GUS).public.alive


def test_a_vote_that_arrives_after_the_leader_has_looked_is_not_confirmed_unseen():
    play = Play(voting="phones").until("vote").move(ADA, f"vote:{GUS}").move(BEN, f"vote:{HANA}")
    with pytest.raises(Refusal, match="late vote"):
        play.tap(f"confirm:{GUS}")


def test_removing_the_team_lead_during_their_own_call_lets_the_night_end():
    play = Play().vote().until("pick").tap(f"pick:{GUS}", "pick:nobody").tap("remove", seat=DEV)
    assert play.night().tap("next", "next").public.alive == {ADA, BEN, CLEO, ELI, FAY, HANA, IVO}


@pytest.mark.parametrize(("removed", "leavers"), [(GUS, ()), (DEV, (GUS,))])
def test_a_removal_voids_picks_at_that_player_and_by_them(removed, leavers):
    play = Play(reveal="never").vote().until("pick").tap(f"pick:{GUS}", "pick:nobody", f"pick:{GUS}")
    assert play.tap("remove", seat=removed).night().tap("next", "next").public.notices[-1].left == leavers


def test_a_removal_during_a_vote_discards_its_ballots():
    play = Play().vote(GUS, HANA).tap("remove", seat=IVO)
    assert (play.guide.step, play.public.ballots) == ("vote", ())


def test_a_draw_is_offered_after_three_quiet_days_and_nights():
    play = Play()
    offered = [play.vote().night().tap("next", "next").public.stalled for _day in range(3)]
    assert offered == [False, False, True]
    assert play.tap("draw").public.winner == "draw"


def test_undo_warns_only_when_it_crosses_an_announcement():
    play = Play().vote(IVO)
    assert GAME.undo(*play.states[-2:]) is Undo.WARN
    assert GAME.undo(*play.until("pick").tap(f"pick:{GUS}").states[-2:]) is Undo.QUIET
    assert GAME.undo(*play.tap("pick:nobody", "pick:nobody", f"pick:{ADA}").states[-2:]) is Undo.WARN
    assert GAME.undo(*play.night().states[-2:]) is Undo.WARN
    assert GAME.undo(*play.tap("next").states[-2:]) is Undo.WARN


def test_paper_cards_are_recorded_during_the_first_night():
    play = Play(cards="paper").tap("next")
    with pytest.raises(Refusal):
        play.tap("next")
    with pytest.raises(Refusal, match="no record until"):
        GAME.export(play.state)
    play.tap(*(f"record:{seat}" for seat in (IVO, HANA, GUS, FAY, ELI, DEV)), "next")
    assert play.guide.step == "discuss"
    assert [role.id for role in play.guide.desk.faces.values()] == ROLES[::-1]


def test_a_player_cannot_tap_for_the_leader():
    for button in ("next", "draw", f"pick:{GUS}"):
        with pytest.raises(Refusal):
            Play().until("discuss").move(ADA, button)
