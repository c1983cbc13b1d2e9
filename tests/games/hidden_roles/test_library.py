"""The library's roles at the table, and the leader's last word."""

import json
from functools import reduce

import pytest

from moderator_app.config import ROOT
from moderator_app.games.hidden_roles.balance.choices import TABLE_SIZES
from moderator_app.games.hidden_roles.balance.estimates import estimate
from moderator_app.games.hidden_roles.balance.named import named_decks
from moderator_app.games.hidden_roles.records.reading import read_record
from moderator_app.games.hidden_roles.sets import BUGFIX, SETS
from moderator_app.games.hidden_roles.sets.catalogue import BUILT_IN, deck_of, offered
from moderator_app.games.hidden_roles.sets.library import LIBRARY
from moderator_app.games.hidden_roles.story.rule_book import rule_book
from moderator_app.games.shelf import GAMES
from moderator_app.refusal import Refusal
from tests.cast import ADA, BEN, CLEO, DEV, ELI, FAY, GUS, NAMES
from tests.games.hidden_roles.play import CLOCK, Play


def words(lines):
    return " ".join(map(str, lines))


def village(*specials, **chosen):
    """Ada is the Werewolf, and the special roles follow from Ben on."""
    return Play("werewolf", ["werewolf", *specials, *["villager"] * (8 - len(specials))], **chosen)


def again(play):
    log = play.game.restore(json.loads(json.dumps(play.game.export(play.state))))[2]
    return reduce(play.game.apply, log[1:], play.game.begin(log[0]))


def test_there_are_54_roles_and_each_has_an_emblem_of_its_own():
    drawings = {
        (ROOT / "static" / "emblems" / f"{role.emblem}.svg").read_text() for role in BUILT_IN.values()
    }
    assert len(BUILT_IN) == len(drawings) == 54


@pytest.mark.parametrize("role_set", SETS.values(), ids=SETS)
def test_each_role_has_a_card_a_title_of_its_own_and_a_place_in_the_rules(role_set):
    roles = offered(role_set)
    book = rule_book(deck_of(role_set, {}, dict.fromkeys(roles, 1)), role_set.usual_rules)
    assert len({str(entry.role.title) for entry in book.roles}) == len(roles)
    assert all(str(entry.role.text) and str(entry.goal) for entry in book.roles)


def test_bugfix_has_no_word_of_another_set():
    book = rule_book(deck_of(BUGFIX, {}, dict.fromkeys(offered(BUGFIX), 1)), BUGFIX.usual_rules)
    cards = words(each for entry in book.roles for each in (entry.role.title, entry.role.text, entry.goal))
    said = f"{cards} {words(cue.line for cue in book.calls)} {words(rule.text for rule in book.night)}"
    others = {str(role.title) for role in BUILT_IN.values() if not BUGFIX.role(role.id)} | {
        "Mafia",
        "wolf",
        "village",
    }
    assert [word for word in others if word in said] == []


@pytest.mark.slow
@pytest.mark.parametrize("role", [role.id for role in LIBRARY])
def test_a_deck_with_any_role_gets_an_estimate(role):
    deck = deck_of(SETS["mafia"], {}, {"mafioso": 2, "sheriff": 1, "doctor": 1, role: 1, "citizen": 15})
    assert estimate(deck, deck.role_set.usual_rules).games > 100


@pytest.mark.parametrize("role_set", SETS.values(), ids=SETS)
def test_named_decks_are_legal_and_fair(role_set):
    for players in TABLE_SIZES:
        decks = named_decks(role_set, players)
        assert len(decks) >= 2, players
        for deck, tally in decks.values():
            deck.check()
            assert (deck.players, tally.is_fair) == (players, True)


def test_the_watcher_and_the_tracker_are_answered_after_every_pick():
    play = (
        village("tracker", "watcher").vote().until("pick").tap(f"pick:{GUS}", f"pick:{CLEO}", f"pick:{GUS}")
    )
    assert (play.guide.call, str(play.guide.answer.title)) == ("watcher", "Ada")
    assert (play.tap("next").guide.call, str(play.guide.answer.title)) == ("tracker", "Gus")


def test_a_changed_player_is_told_at_a_call_that_sounds_the_same_without_one():
    turned, idle = (village("cursed").vote().night(werewolves=seat).vote().tap("next") for seat in (BEN, GUS))
    assert (turned.said, turned.guide.awake, idle.guide.awake) == (idle.said, (BEN,), ())
    assert (turned.card(BEN).role, turned.notes(ADA)) == ("werewolf", ["Also a Werewolf: Ben"])


def test_a_spent_life_and_a_turning_read_as_any_quiet_night():
    plays = [
        village("elder", "cursed", "guard").vote().night(werewolves=seat, guard=GUS)
        for seat in (BEN, CLEO, GUS)
    ]
    assert (
        plays[0].until("discuss").public
        == plays[1].until("discuss").public
        == plays[2].until("discuss").public
    )


@pytest.mark.parametrize(("out", "real"), [(BEN, True), (GUS, False)])
def test_a_second_pick_is_called_whenever_the_cub_may_have_left(out, real):
    play = village("cub", reveal="never").vote(out).until("pick").tap(f"pick:{ELI}")
    assert ("second victim" in play.said, FAY in play.guide.choices) == (True, real)
    assert "second" not in village("cub").vote(GUS).until("pick").tap(f"pick:{ELI}").said


def test_the_bear_growls_beside_the_pack_and_is_quiet_once_its_tamer_has_left_unshown():
    play = village("bear_tamer", reveal="never").until("discuss")
    assert "growls" in play.said
    assert "quiet" in play.vote(BEN).night().until("discuss").said


def test_the_leader_is_told_who_counts_for_more_or_less():
    play = village("mayor", "raven", "silencer", voting="roll").until("vote").tap("confirm")
    play.night(raven=GUS, silencer=FAY).until("vote")
    assert (
        words(play.guide.weights)
        == "Ben has 2 votes. Fay has no vote. Votes against Gus before anyone has spoken: 2."
    )
    assert (FAY in play.guide.waiting, play.public.shown) == (False, {BEN: "mayor"})
    assert play.tap(f"ask:{BEN}:{ELI}", f"ask:{ADA}:{ELI}").guide.ballot.counts == {ELI: 3, GUS: 2}


def test_a_leader_who_counts_hands_is_told_that_nothing_is_added():
    assert words(village("mayor").until("vote").guide.weights).endswith("each tap is one vote.")
    assert village("seer").until("vote").guide.weights == ()


def test_a_meeting_before_a_full_first_night_says_that_picks_come_later():
    hints = [village(first_night=night).until("meet").guide.hint for night in ("meet", "full")]
    assert (hints[0], str(hints[1])) == (None, "Awake: Ada. No pick yet: that comes at their next call.")


def test_a_lot_is_drawn_once_and_written_as_a_second_ballot():
    play = village(tie="lot").vote(FAY, GUS)
    assert play.left in ((FAY,), (GUS,))
    assert play.game.export(play.state)["phases"] == [{"day": [{"Fay": 1, "Gus": 1}, NAMES[play.left[0]]]}]


def test_a_captain_is_elected_first_and_names_an_heir():
    play = village(captain=True).until("captain").tap(f"elect:{BEN}").vote(BEN).tap("next")
    assert "Ben, you were Captain" in play.said
    phases = play.game.export(play.tap(f"elect:{GUS}").state)["phases"]
    assert (phases[0], phases[2], play.guide.step) == ({"captain": "Ben"}, {"captain": "Gus"}, "pick")


def test_on_phones_the_table_elects_and_only_the_captain_names_the_heir():
    play = village(captain=True, host="narrator").until("captain").move(ADA, f"vote:{BEN}").move(CLOCK)
    play.until("vote").move(ADA, f"vote:{BEN}").until("captain")
    assert [seat for seat in range(9) if play.card(seat).verb] == [BEN]
    assert str(play.move(BEN, f"vote:{GUS}").public.badges[GUS]) == "Captain"


def test_those_who_meet_find_each_other_on_their_cards():
    play = village("mason", "mason", "minion", "madman", host="narrator").until("meet")
    assert [play.notes(seat) for seat in (BEN, DEV, ELI)] == [
        ["With the same card: Cleo"],
        ["Werewolves: Ada"],
        [],
    ]


@pytest.mark.parametrize(
    ("options", "refused"),
    [({}, False), ({"host": "relay"}, False), ({"host": "shared"}, True), ({"picks": "phones"}, True)],
)
def test_peeking_needs_closed_eyes(options, refused):
    settings = {"cards": {"werewolf": 2, "little_girl": 1}, "options": options}
    assert ("peeks" in str(GAMES["werewolf"].lobby_view(settings, NAMES).obstacle)) is refused


def test_the_leader_spares_by_day_before_the_screens_have_the_card():
    play = village("seer", screens=True).vote(BEN).tap(f"spare:{BEN}", f"add:{GUS}")
    assert all(BEN not in play.game.public_view(state).shown for state in play.states)
    assert play.game.export(play.state)["phases"] == [{"day": ["Ben"], "also": ["Gus"], "spared": ["Ben"]}]


def test_a_new_role_changes_one_card_and_is_called_that_night():
    play = village().until("discuss")
    public = play.public
    assert (play.tap(f"become:{GUS}:seer").public, play.card(GUS).role) == (public, "seer")
    assert play.vote().until("pick").tap("pick:nobody").guide.awake == (GUS,)
    assert again(play).position.roles == play.state.position.roles
    assert "Gus has a new role: Seer." in words(play.game.story(play.tap("draw").state).chapters[0].why)


def test_a_reminder_shows_when_its_seat_matters_and_is_in_the_record_and_the_story():
    play = village().until("discuss").tap(f"remind:{GUS}", text="Immune today")
    assert (play.guide.reminders, play.vote(GUS).guide.reminders) == ({}, {GUS: "Immune today"})
    assert again(play).position.reminders == ((1, GUS, "Immune today"),)
    assert "Immune today" in words(play.game.story(play.tap("draw").state).chapters[0].remarks)


def test_an_own_role_stays_own_when_the_library_has_its_id():
    own = {"id": "mayor", "title": "Mayor", "side": "town"}
    play = Play("mafia", ["mafioso", "mayor", *["citizen"] * 4], [own], ending="helpless")
    written = play.game.export(play.state)
    assert (play.public.shown, written["format"], written["players"][1]["role"]) == ({}, 3, "mayor_2")
    assert read_record(written)[-1].roles[1].votes == 1


@pytest.mark.parametrize(
    ("roles", "changes", "message"),
    [
        (["elder"], {"format": 2}, "format 3 can have this role: Elder"),
        (["villager"], {"format": 2, "rules": {"ending": "last"}}, "format 3 can have “ending”"),
        (["apprentice"], {}, "needs somebody to follow"),
        (["fox", "fox"], {}, "at most one card"),
        (["minion", "madman", "traitor"], {}, "their allies must be fewer"),
        (["villager"], {"model": "Ada"}, "nobody in the deck can pick one"),
        (["villager"], {"phases": [{"captain": "Ada"}]}, "house rule"),
        (["fox"], {"phases": [{"become": {"Gus": "fox"}}]}, "at most one card"),
        (["villager"], {"rules": {"tie": "lot"}, "phases": [{"day": [{"Ada": 1, "Ben": 1}]}]}, "by lot"),
        (["cub"], {"phases": [{"day": []}, {"night": {"second": "Gus"}}]}, "no second pick"),
        (["jailer"], {"phases": [{"day": []}, {"night": {"jailer": "Ben"}}]}, "another player"),
    ],
)
def test_an_illegal_record_says_why(roles, changes, message):
    cast = ["werewolf", *roles, *["villager"] * 7][:7]
    players = [{"name": name, "role": role} for name, role in zip(NAMES, cast, strict=False)]
    with pytest.raises(Refusal, match=message):
        read_record({"format": 3, "game": "werewolf", "players": players} | changes)
