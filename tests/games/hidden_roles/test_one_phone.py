"""One phone goes round the table, and nobody leads."""

import pytest

from moderator_app.games.game import Undo
from moderator_app.games.hidden_roles.steps.night_on_one_phone import rounds
from tests.cast import ADA, BEN, CLEO, DEV, ELI, FAY, GUS, HANA, IVO
from tests.games.hidden_roles.play import Play


def words(lines):
    return " ".join(map(str, lines))


def go_round(play, **picks):
    """One round. Each holder picks their seats in turn, or nobody. Returns each one's pages' notes."""
    seen = {}
    while play.guide.template == "cover" and (name := play.names[play.guide.holder]) not in seen:
        aims, seen[name] = list(picks.get(name, ())), []
        play.tap("open")
        while play.guide.template == "turn":
            if play.guide.picks:
                play.tap(f"aim:{aims.pop(0) if aims else 'nobody'}")
            seen[name].append(words(play.guide.notes))
            play.tap("next")
    return seen


def at_night(game="bugfix", roles=None, **rules):
    return Play(game, roles, host="shared", first_night="full", **rules).tap("next")


@pytest.mark.parametrize(
    ("specials", "shape"),
    [
        ([], [False]),
        (["seer"], [True]),
        (["seer", "witch"], [True, False]),
        (["seer", "escort"], [False, True]),
        (["seer", "escort", "witch"], [False, True]),
        (["watcher", "witch"], [False, False, True]),
    ],
)
def test_the_rounds_depend_on_the_deck_alone(specials, shape):
    deck = Play("werewolf", ["werewolf", *specials, *["villager"] * 4]).state.position.deck
    assert [each.answers for each in rounds(deck)] == shape


def test_everyone_has_as_many_pages_and_the_tester_is_answered_at_once():
    play = at_night()
    seen = go_round(play, Ada=[GUS], Ben=[GUS], Eli=[BEN])
    assert {len(pages) for pages in seen.values()} == {2}
    assert ("Ada → Gus" in seen["Ben"][0], "Bug found: Ben" in seen["Eli"][1]) == (True, True)
    assert all("Gus" not in words(seen[name]) for name in ("Cleo", "Dev", "Hana"))
    assert (play.guide.step, play.left) == ("morning", (GUS,))


@pytest.mark.parametrize(
    ("picks", "victim"), [((GUS, GUS, HANA), GUS), ((GUS, HANA, IVO), IVO), ((GUS, HANA, ADA), HANA)]
)
def test_most_picks_settle_a_disagreement_and_then_the_last(picks, victim):
    play = at_night(roles=["bug"] * 3 + ["developer"] * 6)
    go_round(play, **{name: [seat] for name, seat in zip(("Ada", "Ben", "Cleo"), picks, strict=True)})
    assert play.left == (victim,)


def test_the_witch_sees_the_victim_in_a_second_round_that_is_held_without_her_too():
    play = at_night("werewolf", ["witch", "werewolf", *["villager"] * 5])
    first = go_round(play, Ben=[DEV])
    assert [name for name, pages in first.items() if "goes round again" in pages[0]] == ["Ada"]
    assert "Tonight’s victim: Dev." in go_round(play, Ada=[DEV, ELI])["Ada"][0]
    assert play.left == (ELI,)
    play.vote(ADA).tap("next")
    assert (len(go_round(play)), len(go_round(play)), play.guide.step) == (5, 5, "morning")


def test_a_pick_can_be_changed_and_nothing_can_be_undone():
    play = at_night().tap("open", f"aim:{GUS}", f"aim:{HANA}")
    assert play.guide.aim == HANA
    play.tap("next", "next")
    assert {play.game.undo(*play.states[at : at + 2]) for at in range(len(play.states) - 1)} == {Undo.NO}


def test_lovers_are_made_and_told_in_rounds_of_their_own():
    play = Play("werewolf", host="shared").tap("next")
    go_round(play, Fay=[GUS, IVO])
    assert "Your lover: Ivo" in go_round(play)["Gus"][0]
    assert play.guide.step == "discuss"


def test_a_second_look_is_announced_and_keeps_the_clock():
    play = Play(host="shared").tap("next")
    go_round(play)
    moment = play.game.moment(play.state)
    assert play.tap(f"look:{FAY}", "open").guide.face.id == "hr"
    assert (play.game.moment(play.state), play.tap("next").said) == (
        moment,
        "Looked at their card again: Fay.",
    )
    assert "Cleo" not in play.tap(f"look:{CLEO}", "cancel").said


def test_a_hidden_hunter_shoots_in_private_as_any_leaver_would():
    steps = []
    for seat in (ELI, IVO):
        play = Play("werewolf", host="shared", reveal="never").tap("next")
        go_round(play), go_round(play)
        steps.append(play.vote(seat).tap("next").guide.template)
        go_round(play, **{play.names[seat]: [ADA]})
        assert (ADA in play.public.alive) == (seat == IVO)
    assert steps == ["cover", "cover"]
