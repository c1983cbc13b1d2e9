"""The steps that each power adds, with a leader and on phones."""

import pytest

from moderator_app.games.game import Undo
from moderator_app.refusal import Refusal
from tests.cast import ADA, BEN, CLEO, DEV, ELI, FAY, GUS, HANA, IVO
from tests.games.hidden_roles.play import CASTS, CLOCK, Play

TOGETHER = "If your sides differ, you win together as the last two."


def werewolf(**chosen):
    """Ada and Ben are Werewolves, Cleo the Witch, Dev the Seer, Eli the Hunter and Fay Cupid."""
    return Play("werewolf", **{"first_night": "full"} | chosen)


def test_cupid_picks_two_who_are_woken_and_then_know_each_other():
    play = werewolf().link(GUS, IVO)
    assert (play.guide.awake, play.notes(GUS)) == ((GUS, IVO), [])
    assert (play.tap("next").notes(GUS), play.notes(FAY)) == (["Your lover: Ivo", TOGETHER], [])


def test_the_witch_is_shown_the_victim_and_can_heal_nobody_else():
    play = werewolf().until("pick").tap("pick:nobody", f"pick:{IVO}")
    assert (play.guide.choices, "Point at Ivo" in str(play.guide.hint)) == ({IVO}, True)
    with pytest.raises(Refusal, match="Only tonight’s victim"):
        play.tap(f"pick:{GUS}")


def test_a_witch_with_no_potions_is_called_in_the_same_words():
    def calls(**first_night):
        play = werewolf().night(guard=GUS, **first_night).vote().until("pick")
        play.tap("pick:nobody", f"pick:{IVO}")
        return [(play.said, play.guide.choices), (play.tap("pick:nobody").said, play.guide.choices)]

    full, spent = calls(poison=HANA), calls(werewolves=IVO, heal=IVO, poison=HANA)
    assert [said for said, _choices in full] == [said for said, _choices in spent]
    assert [choices for _said, choices in spent] == [set(), set()]


def test_a_shot_is_a_step_of_its_own_that_can_be_undone():
    play = werewolf(first_night="meet").vote(ELI).tap("next")
    assert (play.guide.step, play.public.lit) == ("shot", (ELI,))
    assert (
        play.tap(f"shoot:{ADA}").said == "Eli fires one last shot. Ada leaves. Ada shows the card: Werewolf."
    )
    assert play.game.undo(*play.states[-2:]) is Undo.WARN
    assert play.tap("next").guide.step == "pick"


def test_a_removal_waits_for_the_shot_and_cannot_be_its_target():
    play = werewolf(first_night="meet").vote(ELI).tap("remove", seat=IVO).tap("next")
    with pytest.raises(Refusal, match="Ivo is no longer"):
        play.tap(f"shoot:{IVO}")
    phases = play.game.export(play.tap(f"shoot:{GUS}", "next").state)["phases"]
    assert phases == [{"day": ["Eli"], "shots": {"Eli": "Gus"}}, {"remove": "Ivo"}]


@pytest.mark.parametrize(("causes", "told"), [("hidden", False), ("told", True)])
def test_a_lover_is_named_as_one_only_if_causes_are_told(causes, told):
    play = werewolf(causes=causes).link(GUS, IVO).night(werewolves=IVO)
    assert (
        "broken heart" in " ".join(map(str, play.public.announcer.announce(play.state.known.last_turn)))
    ) is told


def test_a_blocked_inspector_gets_a_shrug():
    play = Play("mafia", first_night="full").until("pick").tap(f"pick:{BEN}", "pick:nobody", f"pick:{ELI}")
    assert (play.guide.call, play.guide.answer.gesture) == ("don", "shrug")


def test_the_leader_adds_and_spares_leavers_and_can_take_that_back():
    play = Play().vote().night(bugs=GUS).tap(f"spare:{GUS}", f"add:{HANA}")
    assert play.left == (HANA,)
    assert play.game.export(play.state)["format"] == 2
    assert play.tap(f"add:{GUS}", f"spare:{HANA}").left == (GUS,)
    assert play.game.export(play.state)["format"] == 1


def test_paper_cards_tell_the_don_from_the_rest_of_the_mafia():
    play = Play("mafia", cards="paper").tap("next")
    play.tap(*(f"record:{seat}" for seat in (IVO, HANA, GUS, FAY, ELI, DEV))).until("discuss")
    assert [role.id for role in play.guide.desk.faces.values()][DEV:] == [
        "sheriff",
        "doctor",
        "maniac",
        "mafioso",
        "don",
        "escort",
    ]


def test_the_leader_can_name_the_winner():
    play = Play("mafia").until("discuss").tap("end:maniac")
    assert [score.won for score in play.game.scores(play.state)] == [seat == CLEO for seat in range(9)]


@pytest.mark.parametrize("host", ["narrator", "relay"])
def test_every_power_is_used_on_phones_while_nobody_sees_all(host):
    play = werewolf(host=host).until("link").point(Fay=GUS, Ivo=ADA).point(Fay=IVO, Ivo=BEN).until("night")
    assert play.notes(DEV)[0] == "Dev → …"
    play.point(Ada=DEV, Ben=DEV, Dev=ADA, Cleo=GUS).move(CLOCK)
    assert "Tonight’s victim: Dev." in play.notes(CLEO)
    play.point(Cleo=DEV).move(CLOCK).point(Cleo=ELI).move(CLOCK)
    assert (play.left, play.notes(DEV), play.notes(IVO)) == (
        (ELI,),
        ["Werewolf: Ada"],
        ["Your lover: Gus", TOGETHER],
    )
    assert play.until("shot").point(Eli=GUS).move(CLOCK).left == (ELI, GUS, IVO)


def test_outside_the_cards_face_every_phone_is_alike_in_every_turn():
    play = werewolf(host="narrator").until("link")
    while play.public.is_night:
        for seat in range(9) if play.card(ADA).verb else ():
            play.move(seat, f"point:{ADA}")
        assert len({(card.verb, str(card.prompt), card.pointed) for card in map(play.card, range(9))}) == 1
        play.move(CLOCK)


def test_on_phones_a_hunter_who_does_not_shoot_stays_hidden():
    def after_voting_out_ivo(roles):
        play = Play("werewolf", roles, host="narrator", reveal="never").until("vote").move(ADA, f"vote:{IVO}")
        play.until("night")
        return [(play.game.public_view(state), play.game.wait(state)) for state in play.states]

    swapped = list(CASTS["werewolf"])
    swapped[ELI], swapped[IVO] = swapped[IVO], swapped[ELI]
    assert after_voting_out_ivo(swapped) == after_voting_out_ivo(CASTS["werewolf"])


def test_a_night_with_nobody_left_to_call_still_has_its_morning():
    hermit = {"id": "hermit", "title": "Hermit", "side": "alone"}
    play = Play(roles=["bug", "hermit", *["developer"] * 3], written=[hermit]).vote(ADA).tap("next")
    assert (play.guide.step, play.said.startswith("Night falls.")) == ("morning", True)
