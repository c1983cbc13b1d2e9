"""A leader who sees every role, and players who pick on their phones."""

from functools import reduce

import pytest

from moderator_app.refusal import Refusal
from moderator_app.tables.log import UNDO, History
from tests.cast import ADA, BEN, CLEO, ELI, FAY, GUS, HANA, IVO, NAMES
from tests.games.hidden_roles.play import Play


def words(lines):
    return " ".join(map(str, lines))


def first_night(game="werewolf", **rules):
    return Play(game, picks="phones", first_night="full", **rules).until("pick")


def all_pick(play, seat="nobody", **others):
    return play.point(**{NAMES[each]: seat for each in play.public.alive} | others)


def test_the_leader_waits_on_one_screen_and_every_phone_is_alike():
    play = Play(picks="phones").vote().until("pick")
    dusk = play.public
    with pytest.raises(Refusal):
        play.point(Ada=GUS, Ben=GUS).tap("next")
    all_pick(play, HANA, Ada=GUS, Ben=HANA, Eli=ADA, Cleo="nobody")
    assert len({(card.verb, str(card.prompt), card.pointed) for card in map(play.card, range(9))}) == 1
    assert (words(play.guide.sent[0]), "did not agree" in str(play.guide.early)) == (
        "Ada → Gus Ben → Hana",
        True,
    )
    assert (str(play.point(Ben=GUS).guide.hint), play.public) == ("All picks are in.", dusk)
    assert play.tap("next").left == (GUS,)
    assert play.until("discuss").notes(ELI) == ["Bug found: Ada"]


def test_the_leader_picks_for_a_missing_phone():
    play = Play(picks="phones").vote().until("pick").tap("correct", **{"correct:bugs": GUS})
    assert play.tap("take_picks").left == (GUS,)


def test_cupid_and_the_witch_use_their_phones():
    play = Play("werewolf", picks="phones", first_night="full").tap("next")
    assert (play.said, play.card(FAY).verb) == (words(play.public.lines), None)
    assert "pick two names" in play.tap("next").said
    play.point(Fay=GUS).point(Fay=IVO).tap(play.guide.accept.tap)
    assert "Your lover: Gus" in play.notes(IVO)
    assert "Ivo" not in words(play.until("pick").point(Ada=IVO).notes(CLEO))
    assert "Tonight’s victim: Ivo." in play.tap("take_picks").notes(CLEO)
    assert play.point(Cleo=IVO).tap("take_picks", "take_picks").left == ()


def test_a_pick_made_as_cover_counts_for_no_later_turn():
    play = all_pick(first_night(), IVO, Gus="nobody")
    moment = play.game.moment(play.state)
    assert play.game.moment(play.tap("next").state) != moment
    assert not any(play.card(seat).pointed for seat in range(9))
    assert play.tap("take_picks", "take_picks").left == (IVO,)


def test_the_leader_says_the_same_to_a_witch_who_has_left():
    plays = [first_night(reveal="never").point(Ada=seat).tap(*["take_picks"] * 3) for seat in (CLEO, IVO)]
    assert len({play.vote().until("pick").tap("take_picks").said for play in plays}) == 1


def test_undoing_nightfall_keeps_the_picks_that_were_sent():
    play = Play(picks="phones").vote().until("pick").point(Ada=GUS, Ben=GUS)
    entries = [*play.entries[1:], UNDO, {"fact": "step_ended", "step": "verdict"}]
    again = reduce(lambda history, entry: history.after(play.game, entry), entries, History(play.states[0]))
    assert words(play.game.leader_view(again.state).sent[0]) == "Ada → Gus Ben → Gus"


@pytest.mark.parametrize("game", ["bugfix", "mafia", "werewolf"])
def test_nobody_is_told_to_wake_or_to_close_their_eyes(game):
    play, said = Play(game, picks="phones"), []
    while play.public.day < 2 or play.guide.step != "discuss":
        said += [play.said, words(play.public.lines), str(play.guide.next)]
        tap = {"pick": "take_picks", "link": "link:nobody", "vote": "count"}.get(play.guide.step, "next")
        play.tap(tap)
    assert [line for line in said if "wake" in line.lower() or "eyes" in line.lower()] == []


def test_the_pack_alone_reads_its_messages_and_the_story_has_them():
    play = Play(picks="phones").vote().until("pick")
    dusk = play.public, play.card(ELI)
    play.move(ADA, "write", {"text": " <b>Gus?</b> "}).move(GUS, "write", {"text": "cover"})
    assert play.notes(BEN)[-1] == "Ada: “<b>Gus?</b>”"
    assert ((play.public, play.card(ELI)), play.notes(GUS)[-1]) == (dusk, "Gus: “cover”")
    with pytest.raises(Refusal, match="1 to 60"):
        play.move(ADA, "write", {"text": "x" * 61})
    night = play.game.story(play.tap("take_picks", "draw").state).chapters[1]
    assert words(night.remarks) == "Ada: “<b>Gus?</b>”"
