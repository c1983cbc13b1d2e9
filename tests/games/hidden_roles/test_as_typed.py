"""Files as people type them, and the defaults and slips that could decide a game."""

import json
from functools import reduce
from random import Random

import pytest

from moderator_app.games.game import Tap, Viewer
from moderator_app.games.hidden_roles.records.reading import read_record
from moderator_app.games.hidden_roles.story.rule_book import rule_book
from moderator_app.games.records import load_record
from moderator_app.games.shelf import GAMES
from moderator_app.refusal import Refusal
from tests.cast import ADA, BEN, DEV, ELI, GUS, HANA, IVO, NAMES
from tests.games.hidden_roles.play import CLOCK, Play

CAST = ["mafioso", "cupid", "sniper", "citizen", "citizen", "citizen", "citizen"]
CLEAN = {
    "format": 2,
    "game": "mafia",
    "rules": {"tie": "all", "self_review": False},
    "roles": [{"id": "sniper", "title": "Sniper", "side": "town", "power": "attack", "uses": 2}],
    "players": [{"name": name, "role": role} for name, role in zip(NAMES, CAST, strict=False)],
    "lovers": ["Fay", "Gus"],
    "phases": [{"day": [{"Dev": 2, "Eli": 2}]}, {"night": {"mafia": "Ben"}}],
}


def words(lines):
    return " ".join(map(str, lines))


def read(old="", new=""):
    return read_record(load_record(json.dumps(CLEAN).replace(old, new).encode()))[-1]


def tapped(game, settings, button, fields=None, **uploads):
    return GAMES[game].configure(settings, NAMES, Viewer(leads=True), Tap.of(button, fields, uploads))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(
            (f'"{key}"', f'"{key.title()}"')
            for key in ("rules", "phases", "roles", "lovers", "name", "day", "tie")
        ),
        *(
            (f'"{word}"', f'"{word.title()}"')
            for word in ("mafia", "mafioso", "all", "attack", "town", "format")
        ),
        ('"citizen"', '" citizen "'),
        ('"citizen"', '"ｃｉｔｉｚｅｎ"'),
        ('"self_review": false', '"Self review": "false"'),
        (": 2", ": 2.0"),
        (": 2", ': "2"'),
        ('"format"', '"venue": "kitchen", "format"'),
    ],
)
def test_a_clear_record_gives_the_clean_result(old, new):
    assert read(old, new) == read()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"phases"', '"phase"', "“phase” would be ignored.*“phases”"),
        ('"phases"', '"rounds"', "“rounds” would be ignored.*“phases”"),
        ('"rules"', '"house rules"', "would be ignored.*“rules”"),
        ('"rules"', '"options"', "would be ignored.*“rules”"),
        ('"lovers"', '"couple"', "would be ignored.*“lovers”"),
        ('"format"', '"reveal": "never", "format"', "would be ignored.*“rules”"),
        ('"format"', '"Rules": {}, "format"', "twice"),
        ('"mafia", "rules"', '"chess", "rules"', "does not know the game"),
        ('"Dev": 2', '"Dev": 2.5', "count or a list"),
        ('"format"', f'"fouls": {json.dumps([{"day": 1, "name": "Ada"}] * 501)}, "format"', "at most 500"),
    ],
    ids=range(10),
)
def test_a_key_that_could_change_the_game_is_not_passed_over(old, new, message):
    with pytest.raises(Refusal, match=message):
        read(old, new)


def test_a_deck_loads_from_utf_16_in_any_case():
    file = json.dumps({"Format": "2", "game": "Mafia", "Deck": {"Mafioso": 2.0, " sheriff": "1"}}).encode(
        "utf-16"
    )
    assert tapped("mafia", {}, "load", deck=file)["cards"] == {"mafioso": 2, "sheriff": 1}


def test_a_huge_voice_does_not_stop_the_next_deal():
    game = GAMES["mafia"]
    settings = game.restore(CLEAN | {"voice": int("9" * 4300)})[1]
    assert game.before_deal(settings, Random(1))["voice"] < 10**9


def test_a_game_that_told_nothing_leaves_its_voice_to_the_next():
    game = GAMES["bugfix"]
    state = game.begin(game.start({"voice": 5}, NAMES, Random(1)))
    assert game.before_deal(game.after_game({"voice": 5}, state), Random(1))["voice"] == 5


@pytest.mark.parametrize(
    ("game", "ending", "repeat"),
    [("bugfix", "parity", True), ("mafia", "helpless", True), ("werewolf", "helpless", False)],
)
def test_a_new_table_has_its_sets_defaults(game, ending, repeat):
    rules = GAMES[game].lobby_view({}, NAMES).rules
    assert (rules.ending, rules.repeat_review) == (ending, repeat)


@pytest.mark.parametrize(("number", "winner"), [(2, "maniac"), (3, "draw")])
def test_an_empty_table_keeps_the_winner_of_its_format_through_import_and_export(number, winner):
    players = [
        {"name": n, "role": r} for n, r in zip(NAMES, ["mafioso", "maniac", *["citizen"] * 3], strict=False)
    ]
    phases = [{"remove": "Ben"}, {"day": [dict.fromkeys(("Ada", "Cleo", "Dev", "Eli"), 1)]}]
    game, record = GAMES["mafia"], {"format": number, "game": "mafia", "rules": {"tie": "all"}}
    log = game.restore(record | {"players": players, "phases": phases})[2]
    state = reduce(game.apply, log[1:], game.begin(log[0]))
    assert (game.public_view(state).winner, game.export(state)["format"]) == (winner, number)


def test_a_record_saved_in_mid_night_keeps_the_picks():
    play = Play().vote().until("pick").tap(f"pick:{GUS}", "pick:nobody")
    log = play.game.restore(play.game.export(play.state))[2]
    state = reduce(play.game.apply, log[1:], play.game.begin(log[0]))
    assert (play.game.leader_view(state).call, state.step.picks(state)) == ("team_lead", {"bugs": GUS})


def test_next_does_not_end_a_vote_with_nominees_still_to_count():
    play = (
        Play()
        .until("discuss")
        .tap(*(f"nominate:{seat}" for seat in (GUS, HANA, IVO)), "next", f"hands:{GUS}:3")
    )
    with pytest.raises(Refusal):
        play.tap("next")
    assert ("Hana and Ivo" in str(play.guide.early), play.tap("end_vote").left) == (True, (GUS,))


def test_the_screens_are_told_who_left_on_a_morning_that_ends_the_game():
    play = (
        Play(roles=["bug", *["developer"] * 4])
        .vote(BEN)
        .night(bugs=DEV)
        .vote()
        .night(bugs=ELI)
        .tap("next", "next")
    )
    assert (play.public.winner, play.public.recalls, play.public.latest[0].left) == ("bugs", True, (ELI,))


def test_the_story_has_the_fouls_of_a_day_that_the_game_ended_in():
    play = Play().until("discuss").tap(f"nominate:{GUS}", f"foul:{ADA}", "draw")
    assert words(play.game.story(play.state).chapters[0].remarks) == "Nominated: Gus. Fouls: Ada."


def test_deleting_a_role_keeps_the_decks_that_held_it():
    settings = tapped("mafia", tapped("mafia", {}, "role", {"title": "Spy", "side": "town"}), "keep")
    [deck] = tapped("mafia", settings, "forget:spy")["kept"]
    assert deck["cards"] == {key: count for key, count in settings["cards"].items() if key != "spy"}


@pytest.mark.parametrize(
    ("game", "role", "old"),
    [("mafia", "sheriff", "Sheriff"), ("werewolf", "werewolf", "Werewol"), ("bugfix", "bug", "Bug")],
)
def test_a_renamed_role_is_called_by_its_old_name_nowhere(game, role, old):
    play = Play(game, written=[{"id": role, "title": "Vampire"}], causes="told")
    play.vote(IVO).night(**{play.game.role_set.pack: HANA}, don=GUS, tester=ADA, seer=ADA).until("discuss")
    play.tap(f"end:{play.game.role_set.pack}")
    said = []
    for state in play.states[1:]:
        guide, cards = play.game.leader_view(state), [play.game.seat_view(state, seat) for seat in range(9)]
        said += [
            guide.title,
            *guide.say,
            *getattr(guide, "why", ()),
            getattr(getattr(guide, "answer", ""), "text", ""),
        ]
        said += [line for card in cards for line in (card.face.text, card.goal, *card.notes)]
    story, position = play.game.story(play.state), play.state.position
    said += [story.ending.title, story.ending.epilogue, *(a.result for c in story.chapters for a in c.arrows)]
    said += rule_book(position.deck, position.rules).order
    assert [str(line) for line in said if old in str(line)] == []


def test_on_phones_a_one_shot_role_is_told_how_to_keep_it_and_the_witchs_turns_differ():
    play = Play("werewolf", host="narrator", first_night="full").until("night")
    turns = [(words(play.move(CLOCK).public.lines), str(play.card(GUS).prompt)) for _turn in range(2)]
    assert ("Witch, healing" in turns[0][0], "Witch, poison" in turns[1][0]) == (True, True)
    assert "Nobody to keep a power" in turns[0][1]


def test_only_the_player_whom_the_vote_took_is_offered_the_lead_and_is_told_when_it_ends():
    play = Play("werewolf", host="relay").vote(ELI).until("shot").point(Eli=BEN).until("succession")
    assert [seat for seat in range(9) if play.card(seat).may_take_over] == [ELI]
    assert "controls again" in str(play.move(ELI, "take_over").tap("draw").card(ELI).word)


def test_a_double_tap_keeps_cupids_first_pick():
    play = Play("werewolf").until("link").tap(f"link:{GUS}")
    with pytest.raises(Refusal):
        play.tap(f"link:{GUS}")
    assert (play.guide.lit, GUS in play.guide.choices) == ((GUS,), False)


def test_a_role_with_no_power_is_not_called_to_wave():
    play = Play("werewolf").until("discuss")
    assert "Jester" not in words(line for state in play.states for line in play.game.leader_view(state).say)


def test_a_leaver_guesses_or_if_the_table_allows_it_watches():
    play = Play().vote(IVO).until("pick")
    public = play.public
    with pytest.raises(Refusal):
        play.move(IVO, "watch")
    assert play.move(IVO, f"guess:{ADA}").move(IVO, f"guess:{GUS}").public == public
    assert words(play.game.story(play.tap("draw").state).guesses) == "Ivo guessed Ada and Gus: 1 of 2 right."
    play = Play(leavers="watch").vote(IVO).until("pick")
    assert (play.card(IVO).gallery.roles, play.card(GUS).gallery) == ({}, None)
    assert (play.move(IVO, "watch").public.watchers, len(play.card(IVO).gallery.roles)) == ((IVO,), 9)
