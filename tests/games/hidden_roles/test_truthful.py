"""What is announced stays so, and what is said is so."""

from itertools import pairwise

import pytest

from moderator_app.games.records import MAX_RECORD_BYTES, dump_record, load_record
from moderator_app.games.shelf import GAMES
from moderator_app.refusal import Refusal
from moderator_app.tables.log import MAX_ENTRIES
from tests.cast import ADA, BEN, CLEO, DEV, ELI, FAY, GUS, HANA, IVO, record
from tests.games.hidden_roles.play import CLOCK, Play

GAME = GAMES["bugfix"]


def words(lines):
    return " ".join(map(str, lines))


def restored(written):
    deal, *entries = GAME.restore(written)[2]
    assert len(entries) < MAX_ENTRIES
    state = GAME.begin(deal)
    for entry in entries:
        state = GAME.apply(state, entry)
    return state


def story(*phases):
    return GAME.story(restored(record(*phases, {"end": "draw"})))


def test_a_removal_on_the_morning_screen_comes_after_the_night():
    play = Play().vote().night(bugs=GUS, team_lead=GUS).tap("next")
    morning, dusk = words(play.guide.say), play.public
    play.tap("remove", seat=DEV)
    assert words(play.guide.say).startswith(f"{morning} Dev is off the project.")
    assert play.public == dusk
    assert GAME.export(play.tap("next").state)["phases"][1:] == [
        {"night": {"bugs": "Gus", "team_lead": "Gus"}},
        {"remove": "Dev"},
    ]


def test_a_stored_removal_on_the_morning_screen_keeps_its_result():
    morning = Play().vote().night(bugs=GUS, team_lead=GUS).state
    stored = GAME.apply(morning, {"do": "remove", "seat": DEV, "shown": False})
    assert GAME.export(stored)["phases"][1:] == [{"remove": "Dev"}, {"night": {"bugs": "Gus"}}]


def test_the_nights_leaver_cannot_be_removed_and_a_draw_keeps_the_night():
    play = Play().vote().night(bugs=GUS)
    with pytest.raises(Refusal, match="Gus is no longer"):
        play.tap("remove", seat=GUS)
    assert GAME.export(play.tap("draw").state)["phases"][1:] == [{"night": {"bugs": "Gus"}}, {"end": "draw"}]


def test_undo_names_a_pick_without_saying_whose_or_at_whom():
    play = Play(voting="roll").until("vote")
    assert str(GAME.undone(play.state, play.state, {"do": "vote", "voter": BEN, "seat": GUS})) == "Ben’s vote"
    play.tap("confirm").night(bugs=GUS)
    pick = {"do": "pick", "role": "bug", "seat": GUS}
    assert {str(GAME.undone(*pair, pick)) for pair in pairwise(play.states[-7:])} == {"the last pick"}


def test_the_table_is_told_who_sees_all_and_who_is_out():
    hosts = ("leads", "relay", "narrator")
    assert [GAME.leader_sees_all({"options": {"host": host}}) for host in hosts] == [True, False, False]
    morning = Play().vote(IVO).night(bugs=GUS).state
    assert [seat for seat in range(9) if GAME.is_out(morning, seat)] == [IVO]


def test_no_award_counts_votes_that_nobody_counted():
    awards = story({"day": ["Ivo"]}, {"night": {}}, {"day": ["Ada"]}).awards
    assert [str(award.title) for award in awards] == ["False positive"]


def test_a_guest_under_review_falls_with_hr_and_not_to_the_bugs():
    night = {"bugs": "Gus", "travel_manager": "Fay", "team_lead": "Gus", "hr": "Gus"}
    arrows = story({"day": []}, {"night": night}).chapters[1].arrows
    assert [(arrow.players[0], str(arrow.result)) for arrow in arrows] == [
        (ADA, "blocked"),
        (CLEO, "hit"),
        (DEV, "no effect"),
        (FAY, "fell with HR"),
    ]


def test_the_post_mortem_shows_how_narrated_bugs_disagreed():
    play = Play(host="narrator").until("night").move(ADA, f"point:{GUS}").move(BEN, "point:nobody")
    night = GAME.story(play.move(CLOCK).tap("draw").state).chapters[1]
    assert [(arrow.players, arrow.target) for arrow in night.arrows] == [((ADA,), GUS), ((BEN,), None)]
    assert "did not agree" in words(night.why)


def test_skipping_the_revote_says_what_it_does():
    assert str(Play().vote(GUS, HANA).guide.waive) == "Skip the revote: nobody leaves"
    assert str(Play(host="relay").vote(GUS, HANA).guide.waive) == "Vote again among everyone"


def test_the_narrator_announces_a_removal_once():
    play = Play(host="narrator").until("discuss").tap("remove", seat=GUS)
    assert words(play.public.lines).startswith("Gus is off the project.")
    assert "Gus" not in words(play.tap("next").public.lines)


@pytest.mark.parametrize(("removed", "mentioned"), [(GUS, True), (ELI, False)])
def test_the_narrator_stops_mentioning_a_tester_who_is_openly_out(removed, mentioned):
    play = Play(host="narrator").until("discuss").tap("remove", seat=removed).until("morning")
    assert ("Tester’s" in words(play.public.lines)) is mentioned


@pytest.mark.slow
def test_a_narrated_game_that_filled_its_log_imports():
    written = record(*[{"day": [{}]}, {"night": {}}] * (MAX_ENTRIES // 5))
    assert GAME.export(restored(written))["phases"] == written["phases"]


@pytest.mark.parametrize("days", [1, 100, 300])
def test_an_export_of_any_size_can_be_loaded(days):
    written = record(*[{"day": [{"Я" * 40: ["Ю" * 40] * 9 + ["Ada"] * 150}]}] * days)
    data = dump_record(written)
    assert len(data) <= MAX_RECORD_BYTES
    assert load_record(data) == written


@pytest.mark.parametrize(("cut", "reason"), [(None, "unpacks to at most"), (40, "damaged")])
def test_a_gzipped_record_that_is_too_large_or_cut_short_is_refused(cut, reason):
    with pytest.raises(Refusal, match=reason):
        load_record(dump_record(record() | {"notes": "x" * 3_000_000})[:cut])
