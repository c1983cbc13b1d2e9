"""Sport Mafia. Ada and Ben are Mafiosi, Cleo is the Don and Dev the Sheriff."""

import json
from functools import reduce
from random import Random

import pytest

from moderator_app.games.game import Tap, Viewer
from moderator_app.games.hidden_roles.rules import club
from moderator_app.games.shelf import GAMES
from moderator_app.refusal import Refusal
from tests.cast import ADA, BEN, CLEO, DEV, ELI, FAY, GUS, HANA, IVO
from tests.games.hidden_roles.play import Play, names_for

GAME = GAMES["mafia"]
ROLES = ["mafioso", "mafioso", "don", "sheriff", *["citizen"] * 6]


class Club(Play):
    def __init__(self):
        super().__init__("mafia", ROLES, host="judge", **club.RULES)
        self.until("discuss")

    def talk(self, *nominees):
        """Through the day's speeches, in which the first speakers name these."""
        self.until("discuss")
        for seat in nominees:
            self.tap(f"nominate:{seat}", "next")
        while self.guide.step == "discuss":
            self.tap("next")
        return self

    def hands(self, *counts):
        self.until("vote")
        for count in counts:
            self.tap(f"hands:{self.public.up}:{count}")
        return self.tap("next")

    @property
    def points(self):
        return [score.points for score in GAME.scores(self.state)]


def test_only_the_mafia_meet_and_each_speech_is_one_tap_with_its_clock():
    play = Club()
    assert [GAME.clock(state) for state in play.states] == [None, 60, None, 60]
    assert [play.public.up, *(play.tap("next").public.up for _speech in range(9))] == list(range(10))
    assert play.said == "The floor goes to number 10 (Guest 0)."


def test_each_day_opens_with_the_next_living_seat():
    play = Club().talk(BEN, GUS).hands(6).night()
    assert play.until("discuss").public.up == CLEO
    assert play.talk().night(mafia=HANA).until("discuss").public.up == DEV


def test_a_speaker_nominates_one_player_once():
    play = Club().tap(f"nominate:{GUS}")
    with pytest.raises(Refusal, match="one player"):
        play.tap(f"nominate:{HANA}")
    with pytest.raises(Refusal, match="already"):
        play.tap("next", f"nominate:{GUS}")


def test_a_lone_nominee_leaves_except_on_the_first_day():
    play = Club().talk(GUS)
    assert (play.guide.step, play.left) == ("verdict", ())
    assert play.night().talk(GUS).left == (GUS,)
    assert (play.public.shown, play.tap("next").guide.step, GAME.clock(play.state)) == ({}, "last_words", 60)


def test_whoever_has_not_voted_goes_to_the_last_nominee():
    play = Club().talk(GUS, ELI, HANA).hands(3, 2)
    assert (play.left, dict(play.public.ballots[0].counts)) == ((HANA,), {ELI: 2, GUS: 3, HANA: 5})


@pytest.mark.parametrize(("for_all", "left"), [(6, (ELI, GUS)), (5, ())])
def test_a_tie_is_voted_again_while_it_narrows_and_then_on_all_leaving(for_all, left):
    play = Club().talk(GUS, ELI, HANA, IVO).hands(3, 3, 3)
    assert (play.guide.step, play.public.up, GAME.clock(play.state)) == ("tie", GUS, 30)
    play.hands(5, 5).hands(5).tap(f"all_leave:{for_all}")
    assert play.left == left
    assert GAME.export(play.state)["phases"][0]["all"] == for_all


def test_the_mafia_may_shoot_their_own_and_every_call_is_made():
    play = Club().talk(DEV, GUS).hands(9).until("pick")
    assert ADA in play.guide.choices
    assert [str(title) for title in play.guide.desk.night_order] == ["Mafia", "Don", "Sheriff"]


def test_the_third_foul_costs_one_speech_but_not_the_nomination():
    play = Club().tap(*[f"foul:{BEN}"] * 3, "next")
    assert (GAME.clock(play.state), play.tap(f"nominate:{GUS}").public.nominees) == (None, (GUS,))
    assert (play.talk().night().until("discuss").public.up, GAME.clock(play.state)) == (BEN, 60)


def test_the_fourth_foul_removes_and_cancels_the_vote_in_one_entry():
    play = Club().tap(*[f"foul:{IVO}"] * 3).talk(GUS, HANA).tap(f"foul:{IVO}")
    assert (play.guide.step, play.left, IVO in play.public.alive) == ("verdict", (), False)
    assert GAME.public_view(play.states[-2]).step == "vote"
    assert play.tap("next").guide.step == "pick"
    assert play.night().talk(GUS).left == (GUS,)


def test_three_quiet_nights_are_a_draw():
    play = Club().talk().night().talk().night().talk().night().tap("next", "next")
    assert (play.public.winner, play.points) == ("draw", [0] * 10)


def test_there_is_no_best_move_after_two_left_on_the_first_day():
    play = Club().talk(GUS, HANA).hands(5).hands(5).tap("all_leave:9").night(mafia=ELI).tap("next", "next")
    assert play.guide.step == "last_words"


def town_wins():
    play = Club().tap(*[f"foul:{IVO}"] * 4).talk().night(mafia=ELI).until("best_move")
    play.tap(*(f"suspect:{seat}" for seat in (ADA, BEN, FAY)))
    return play.talk(ADA).night().talk(BEN).night().talk(CLEO).tap("next")


def test_the_sheet_adds_wins_the_best_move_fouls_and_extras():
    play = town_wins().tap("extras", **{"extra:0": "+0,3", "note:0": "Bold", "extra:3": "−0.05"})
    assert play.points == [30, 0, 0, 95, 125, 100, 100, 100, 50, 100]
    with pytest.raises(Refusal, match="in steps of"):
        play.tap("extras", **{"extra:0": "0.33"})


def test_a_record_carries_it_all():
    play = town_wins().tap("extras", **{"extra:0": "0.3", "note:0": "Bold"})
    record = json.loads(json.dumps(GAME.export(play.state)))
    _names, settings, log = GAME.restore(record)
    again = reduce(GAME.apply, json.loads(json.dumps(log[1:])), GAME.begin(log[0]))
    assert (GAME.export(again), GAME.scores(again)) == (record, GAME.scores(play.state))
    assert settings["options"]["host"] == "judge"


def test_the_preset_deals_the_clubs_game_to_exactly_ten_with_its_own_points():
    def tapped(settings, *tap):
        return GAME.configure(settings, names_for(10), Viewer(leads=True), Tap.of(*tap))

    values = {"win": "2", "two_suspects": "0,3", "three_suspects": ".5", "fouled_out": "-1"}
    settings = tapped(tapped({}, "preset:sport"), "points", values)
    deal = GAME.start(settings, names_for(10), Random(1))
    assert (sorted(deal["roles"]), list(deal["options"]["points"])) == (sorted(ROLES), [200, 30, 50, -100])
    assert (deal["rules"]["ending"], deal["rules"]["reveal"]) == ("parity", "never")
    assert "exactly 10" in str(GAME.lobby_view(settings, names_for(12)).obstacle)
    assert sorted(GAME.seating(settings, 10, Random(1))) == list(range(10))
    assert GAME.seating(tapped(settings, "option:seats:kept"), 10, Random(1)) is None


@pytest.mark.parametrize("key", ["fouls", "nominations", "reminders"])
def test_a_misspelt_name_in_a_record_is_refused_and_not_dropped(key):
    record = GAME.export(town_wins().state) | {key: [{"day": 1, "name": "Iwo", "text": "Hush"}]}
    with pytest.raises(Refusal, match=f"{key}: .*Iwo"):
        GAME.restore(record)


def test_a_foul_under_a_day_that_never_came_still_costs_its_points():
    play = town_wins()
    record = GAME.export(play.state)
    record["fouls"][0]["day"] = 9
    _names, _settings, log = GAME.restore(record)
    assert GAME.scores(reduce(GAME.apply, log[1:], GAME.begin(log[0]))) == GAME.scores(play.state)
