"""What people type, and what records hold."""

import json
from contextlib import suppress
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moderator_app.games.betrayal.characters import typed_track
from moderator_app.games.betrayal.dice import typed_total
from moderator_app.games.betrayal.traits import Track
from moderator_app.games.game import Tap, Viewer
from moderator_app.games.records import load_record
from moderator_app.refusal import Refusal
from tests.cast import NAMES
from tests.games.betrayal.house import CARD, GAME, HOST, House


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        (" 2,3, 3;4 - 4/5.6\t7 ", "4"),
        ("23344567", "4"),
        ("2334 4567", "4"),
        ("２３３４４５６７", "4"),
        ("💀 2 3 3 [4] 4 5 6 7", ""),
        ("0 2 3 3 4* 4 5 6 7", "4"),
        ("7654(4)332", ""),
    ],
)
def test_a_track_as_people_type_it(typed, start):
    assert typed_track(typed, start) == Track((2, 3, 3, 4, 4, 5, 6, 7), 4)


@pytest.mark.parametrize(
    ("typed", "start", "cause"),
    [
        ("2 3 3 4 4 5 6", "4", "has 7"),
        ("1234556", "4", "has 7"),
        ("2 3 4 5 6 7 12", "4", "has 7"),
        ("2 3 4 3 4 5 6 7", "4", "out of order: 2 3 4 3 4 5 6 7"),
        ("2 3 3 4 4 5 67", "x", "whole number"),
        ("2 3 3 4 4 5 6 77", "4", "from 1 to 12"),
        ("23344567", "", "Choose the starting"),
        ("233[4]4567", "5", "Two different"),
    ],
)
def test_a_faulty_track_gets_its_cause(typed, start, cause):
    with pytest.raises(Refusal, match=cause):
        typed_track(typed, start)


def test_dice_are_typed_as_a_total_or_as_faces():
    assert {typed_total(typed, 4) for typed in ("5", " 5.", "2 1 0 2", "2+1+0+2", "2102")} == {5}
    for typed in ("9", "-1", "2 1", "3 1 0 1", "five"):
        with pytest.raises(Refusal):
            typed_total(typed, 4)


def test_a_character_has_one_player_and_only_that_player_or_the_host_corrects_it():
    chosen = GAME.configure({}, NAMES[:3], Viewer(seat=1), Tap.of("add", CARD))
    assert GAME.lobby_view(chosen, NAMES[2::-1]).picks == (None, 1, None)
    for button, cause in (("pick:1", "Ben already"), ("add", "already a character"), ("edit:1", "cannot")):
        with pytest.raises(Refusal, match=cause):
            GAME.configure(chosen, NAMES[:3], Viewer(seat=0), Tap.of(button, CARD))
    assert GAME.lobby_view(GAME.configure(chosen, NAMES[:3], HOST, Tap.of("forget:1")), NAMES).cast == {}


def test_a_rename_keeps_the_character():
    chosen = GAME.configure({}, NAMES[:3], Viewer(seat=1), Tap.of("add", CARD))
    assert GAME.lobby_view(GAME.renamed(chosen, "Ben", "Benny"), ["Ben", "Benny"]).picks == (None, 1)
    assert GAME.lobby_view(GAME.renamed(chosen, "Ada", "Adah"), ["Adah", "Ben"]).picks == (None, 1)


def test_the_host_chooses_for_the_name_that_was_shown_though_the_list_has_shifted():
    chosen = GAME.configure({}, NAMES[1:4], HOST, Tap.of("add", CARD | {"plays": "Cleo"}))
    assert GAME.lobby_view(chosen, NAMES[1:4]).picks == (None, 1, None)
    with pytest.raises(Refusal, match="no longer at this table"):
        GAME.configure(chosen, NAMES[1:4], HOST, Tap.of("pick:practice", {"plays": "Ada"}))


def test_names_that_could_no_longer_be_typed_still_replay():
    names = ["O’Neil", "O'Neil", "\u034f"]
    state = GAME.begin(GAME.start({}, names, None))
    assert GAME.restore(through_a_file(state))[0] == names


@pytest.mark.parametrize("players", [2, 7])
def test_the_game_takes_three_to_six(players):
    with pytest.raises(Refusal, match="3 to 6"):
        House(players)


def played():
    house = House().tap("roll:0:might").tap("omen:0:0").haunt().write(1, "goal", goal="Wait")
    house.tap("monster", monster="Moth", might="3").attack(10, 0, "", "").tap("counter", counter="Keys")
    return house.write(2, "note", note="Run").tap("clip:2:speed:5").tap("end:heroes")


def through_a_file(state):
    return load_record(json.dumps(GAME.export(state), ensure_ascii=False, indent=1).encode())


def restored(record):
    _names, _settings, log = GAME.restore(record)
    return reduce(GAME.apply, log[1:], GAME.begin(log[0]))


def test_a_record_restores_the_same_game():
    state = played().state
    assert restored(through_a_file(state)) == state


def test_the_fullest_game_can_still_end_and_be_imported():
    house = House(6).haunt("hidden")
    for seat in range(6):
        house.write(seat, "goal", goal="🕯" * 300)
        for note in range(10):
            house.write(seat, "note", note=str(note) + "🕯" * 149)
    with pytest.raises(Refusal, match="record is full"):
        [house.tap("roll:0:8") for _roll in range(3000)]
    assert restored(through_a_file(house.tap("end:nobody").state)).winner == "nobody"


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from places(inner)


@settings(max_examples=400)
@given(st.data(), st.sampled_from([None, True, -1, 0, 5, 10, 10**30, 1.5, "", "x", "٢", [], [[]], {}]))
def test_a_damaged_record_is_refused_or_gives_a_game_that_can_be_shown(data, junk):
    record = through_a_file(played().state)
    holder, key = data.draw(st.sampled_from(list(places(record))))
    holder[key] = junk
    with suppress(Refusal):
        state = restored(record)
        assert GAME.story(state).table == GAME.public_view(restored(through_a_file(state)))


def loosely(value, key=""):
    """As a person might type it: other case, stray spaces, and numbers as 2.0."""
    if isinstance(value, dict):
        return {f" {name.title()}": loosely(inner, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [loosely(inner, key) for inner in value]
    if key in ("game", "edition", "do", "trait", "kind", "winner"):
        return f"{value.upper()} "
    if type(value) is int:
        return str(value) if key == "seat" else float(value)
    return value


def test_a_record_as_people_type_it_gives_the_same_game():
    state = played().state
    loose = load_record(json.dumps(loosely(through_a_file(state))).encode())
    assert through_a_file(restored(loose)) == through_a_file(state)


@pytest.mark.parametrize("place", ["record", "player", "character", "move", "briefing"])
def test_no_unknown_key_is_passed_over(place):
    record = through_a_file(played().state)
    player = record["players"][0]
    holders = {"player": player, "character": player["character"], "move": record["moves"][0]}
    (holders | {"record": record, "briefing": record["briefings"][0]})[place]["turns"] = []
    with pytest.raises(Refusal, match="stray key, “turns”"):
        restored(record)


def test_a_late_character_keeps_what_was_lost_and_goes_through_a_record():
    house = House().tap("roll:0:might").tap("clip:0:might:3").tap("character:0", **CARD)
    explorer = house.state.explorers[0]
    assert (explorer.character.name, list(explorer.clips.values())) == ("The Lodger", [2, 3, 3, 3])
    assert restored(through_a_file(house.state)) == house.state
    with pytest.raises(Refusal):
        house.haunt().tap("character:1", **CARD)
