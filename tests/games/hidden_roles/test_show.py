"""Beats, the day's procedure and the leader's private tools."""

from functools import reduce
from random import Random

import pytest

from moderator_app.games.game import Tap, Undo, Viewer
from moderator_app.games.hidden_roles.records.reading import read_record
from moderator_app.games.shelf import GAMES
from moderator_app.refusal import Refusal
from moderator_app.tables.log import UNDO, History
from tests.cast import ADA, BEN, CLEO, DEV, ELI, FAY, GUS, HANA, IVO, NAMES, record
from tests.games.hidden_roles.play import Play


def words(lines):
    return " ".join(map(str, lines))


def undone(play):
    start = History(play.states[0])
    return reduce(
        lambda history, entry: history.after(play.game, entry), [*play.entries[1:], UNDO], start
    ).state


def test_a_round_takes_twelve_taps_for_a_leader_who_uses_nothing_new():
    play = Play().until("discuss")
    before = len(play.moves)
    play.vote(IVO).night(bugs=GUS).until("discuss")
    # The loser's name is tapped in the page, and sent with Next.
    assert len(play.moves) - before + 1 == 12


def test_both_kinds_of_night_end_in_the_dark():
    play = Play().tap(*["next"] * 6)
    assert (play.guide.step, play.guide.dark, play.said) == ("meet", True, "HR, close your eyes.")
    play.vote().night(bugs=GUS)
    assert (play.guide.dark, play.said, play.public.is_night) == (True, "HR, close your eyes.", True)
    assert (play.tap("next").guide.step, play.guide.dark, "Gus" in play.said) == ("morning", False, True)


def test_the_table_learns_nothing_of_a_night_before_its_beat():
    def mornings(*taps):
        nights = ({}, {"bugs": GUS}, {"bugs": ELI, "travel_manager": HANA})
        return [Play(reveal="choice").vote().night(**picks).tap(*taps) for picks in nights]

    views = [(play.public, [play.card(seat) for seat in range(9)]) for play in mornings("next")]
    assert views[0] == views[1] == views[2]
    assert not any(play.game.is_out(play.state, GUS) for play in mornings("next"))
    assert [len(play.public.alive) for play in mornings("next", "beat")] == [9, 8, 7]


def test_cards_turn_one_beat_at_a_time_and_next_tells_the_rest():
    play = Play().vote().night(bugs=ELI, travel_manager=HANA).tap("next", "beat")
    assert (play.public.shown, str(play.guide.beat.label)) == ({}, "Turn the card: Eli")
    assert play.tap("beat").public.shown == {ELI: "tester"}
    assert [beat.kind for beat in play.public.beats] == ["wake", "gone", "card"]
    assert play.game.undo(*play.states[-2:]) is Undo.WARN
    assert len(play.tap("next").public.shown) == 2


def test_any_one_pick_can_be_corrected_before_the_table_wakes():
    play = Play().vote().night(bugs=GUS, team_lead=HANA, tester=GUS)
    assert play.tap("correct", **{"correct:team_lead": GUS}).left == ()
    tester = play.tap("correct", **{"correct:tester": ADA}).guide.rows[3]
    assert (tester.picked, str(tester.answer)) == (ADA, "Nod: yes")
    with pytest.raises(Refusal, match="cannot pick a Bug"):
        play.tap("correct", **{"correct:bugs": BEN})
    with pytest.raises(Refusal):
        play.tap("next").tap("correct", **{"correct:bugs": HANA})


def test_the_end_unmasks_the_innocent_first_and_undo_still_takes_it_back():
    play = Play().vote(IVO).tap("end:bugs")
    assert play.public.unmasking.face_down == (DEV, ELI, FAY, GUS, HANA, CLEO, ADA, BEN)
    assert "Dev" in play.tap("unmask").said
    assert play.tap("report").public.unmasking.done
    assert undone(play).step.name == "verdict"


def test_the_vote_walks_through_the_nominees_and_takes_no_other():
    play = Play().until("discuss").tap(*(f"nominate:{seat}" for seat in (HANA, ADA, BEN, ADA)), "next")
    assert play.said == "Hands up for Hana."
    assert len(play.tap(f"hands:{HANA}:4").guide.buttons) == 6
    with pytest.raises(Refusal, match="more votes than"):
        play.tap(f"hands:{BEN}:6")
    with pytest.raises(Refusal, match="nominees only, not Ada"):
        play.tap("count", votes=ADA)
    assert str(play.tap(f"hands:{BEN}:4").guide.next) == "Next: revote between Ben and Hana"
    assert play.tap("next", "next", f"hands:{HANA}:0", f"hands:{BEN}:1", "next").left == (BEN,)
    assert play.night().until("discuss").public.nominees == ()


def test_nominations_and_fouls_are_in_the_history_and_the_record():
    play = Play().until("discuss").tap(f"nominate:{GUS}", *[f"foul:{ADA}"] * 3, f"forgive:{ADA}").vote(GUS)
    assert words(play.public.history(play.public.notices)[0].remarks) == "Nominated: Gus. Fouls: Ada ×2."
    written = play.game.export(play.state)
    assert (written["format"], written["nominations"]) == (1, [{"day": 1, "name": "Gus"}])
    assert read_record(written)[-1] == play.state.position


def test_a_record_that_used_those_keys_for_its_own_ends_still_opens():
    assert read_record(
        record() | {"fouls": [3, {"day": 1, "name": "Zed"}], "nominations": "x"}
    ) == read_record(record())


def test_notes_are_the_leaders_alone_and_survive_undo():
    play = Play().until("vote")
    public = play.public
    assert play.tap(f"note:{BEN}", text=" too  quiet ").public == public
    assert (undone(play).step.name, play.game.leader_view(undone(play)).desk.notes) == (
        "discuss",
        {BEN: "too quiet"},
    )
    with pytest.raises(Refusal):
        Play(host="relay").tap(f"note:{BEN}", text="x")


def test_the_peek_has_roles_by_side_and_earlier_picks():
    peek = Play().vote().night(bugs=GUS).vote().until("pick").tap(f"pick:{HANA}").guide.desk.peek
    assert [(str(group.title), len(group.players)) for group in peek.sides] == [
        ("Bugs", 2),
        ("Travel manager", 1),
        ("Team", 6),
    ]
    assert [(str(title), words(picks)) for title, picks in peek.nights] == [
        ("Night 3", "Bugs → Hana"),
        ("Night 2", "Bugs → Gus"),
    ]


def test_a_fresh_vote_is_named_for_those_who_stand_in_it():
    play = Play(host="relay").until("discuss").tap(f"nominate:{BEN}", f"nominate:{CLEO}", "next")
    play.tap(f"hands:{BEN}:2", f"hands:{CLEO}:2", "next")
    assert str(play.guide.waive) == "Vote again among all nominees"
    assert play.tap("waive").public.candidates == (BEN, CLEO)


def test_the_lobby_warns_of_a_don_with_no_sheriff_to_find():
    def warnings(**cards):
        return words(GAMES["mafia"].lobby_view({"cards": {"mafioso": 1, "don": 1, **cards}}, NAMES).warnings)

    assert "Don: the role that they look for is not in this deck." in warnings()
    assert "Don" not in warnings(sheriff=1)


def test_picks_from_phones_need_a_leader_who_does_not_play():
    assert Play(host="relay", picks="phones").state.options.picks == "leader"


@pytest.mark.parametrize("by_night", [False, True])
def test_a_removal_that_waited_for_a_shot_is_announced(by_night):
    play = Play("werewolf")
    play = play.vote().night(werewolves=ELI) if by_night else play.vote(ELI)
    assert "Ivo" in play.tap("remove", seat=IVO).until("shot").tap("shoot:nobody").said


@pytest.mark.parametrize("power", ["none", "block"])
def test_an_own_role_in_the_pack_is_told_of_its_attack(power):
    boss = {"id": "boss", "title": "Boss", "side": "pack", "power": power}
    assert "victim" in str(Play("werewolf", ["boss", *["villager"] * 4], [boss]).card(ADA).face.text)


def test_two_roles_with_one_name_cannot_be_dealt():
    own = {"id": "medic", "title": "tester", "side": "town"}
    settings = {"roles": [own], "cards": {"bug": 2, "medic": 1, "tester": 1}}
    assert "have one name: tester" in str(GAMES["bugfix"].lobby_view(settings, NAMES).obstacle)


def test_the_call_preset_is_named_in_the_summary():
    game = GAMES["bugfix"]
    lobby = game.lobby_view(game.configure({}, NAMES, Viewer(leads=True), Tap.of("preset:call")), NAMES)
    assert list(map(str, lobby.summary)) == ["Bugs ×2", "4 special roles", "On a call"]


def test_a_tables_games_have_consecutive_voices():
    game, rng = GAMES["mafia"], Random(0)
    first = game.before_deal({}, rng)
    voices = [game.start(settings, NAMES, rng)["voice"] for settings in (first, game.before_deal(first, rng))]
    assert voices[1] == voices[0] + 1
