"""What holds in every game, whatever the set, the deck, the house rules and the way to play."""

import json
from collections import Counter
from itertools import pairwise

import pytest

from moderator_app.games.hidden_roles.records.reading import read_record
from moderator_app.games.hidden_roles.sets import SETS
from moderator_app.tables.log import UNDO, History
from moderator_app.text import speaking
from tests.cast import ADA, ELI, IVO
from tests.games.hidden_roles.play import Play, random_game
from tests.games.hidden_roles.twins import twins, unentitled_seats

each_seed = pytest.mark.parametrize("seed", range(8))
each_host = pytest.mark.parametrize("host", ["leads", "relay", "narrator", "shared"])
each_set = pytest.mark.parametrize("game", SETS)


def restored(play):
    _names, _settings, entries = play.game.restore(json.loads(json.dumps(play.game.export(play.state))))
    history = History(play.game.begin(entries[0]))
    for entry in json.loads(json.dumps(entries[1:])):
        history = history.after(play.game, entry)
    return history


@each_host
@each_seed
def test_a_random_game_keeps_its_deck_has_words_for_each_step_and_ends(host, seed):
    play = random_game(seed, host=host, most=18)
    with speaking("ru" if seed % 2 else "en"):
        for (before, after), entry in zip(pairwise(play.states), play.entries[1:], strict=True):
            assert after.position.alive <= before.position.alive or entry["fact"] == "ruled"
            assert not after.position.shown & after.position.alive
            assert Counter(player.dealt.id for player in after.position.players) == Counter(play.roles)
            guide, card = play.game.leader_view(after), play.game.seat_view(after, entry.get("player", 0))
            assert all(map(str, (guide.title, *guide.say, *getattr(guide, "why", ()), *card.notes)))
            assert (
                guide.next
                or hasattr(guide, "choices")
                or hasattr(guide, "holder")
                or play.game.wait(after)
                or _waits(after)
            )
            assert after.lead.sees_all is False or play.game.undone(before, after, entry) or _a_players(entry)
        story = play.game.story(play.state)
        assert all(str(line) for chapter in story.chapters for line in chapter.why)
        assert all(str(award.reason) for award in story.awards)
        assert str(story.ending.title) == str(play.public.title)


def _waits(state):
    return state.step.name in ("succession", "over")


def _a_players(entry):
    return entry["fact"] in ("voted_on_phone", "took_over", "sent", "watched", "guessed")


@each_host
@each_seed
def test_an_export_replays_and_imports_to_the_same_game(host, seed):
    play = random_game(seed, host=host)
    assert read_record(play.game.export(play.state))[-1] == play.state.position
    again = restored(play).state
    assert (again.step.name, again.position) == ("over", play.state.position)


@pytest.mark.parametrize("by_night", [False, True])
def test_an_import_goes_on_at_a_shot_that_is_still_to_come(by_night):
    play = Play("werewolf").until("discuss").tap(f"foul:{ADA}")
    play = play.vote(IVO).night(werewolves=ELI) if by_night else play.vote(ELI)
    assert len(play.game.export(play.state)["phases"]) == by_night
    assert restored(play).state.step.name == restored(play.until("shot")).state.step.name == "shot"
    assert ELI not in restored(play.tap("shoot:nobody")).state.position.alive


@each_seed
def test_undo_walks_back_through_every_state_to_the_deal(seed):
    play = random_game(seed, host="leads")
    history = each = restored(play)
    while each.before:
        each = each.before
        history = history.after(play.game, UNDO)
        assert history.state.position == each.state.position
    assert history.state.step.name == "dealt"


@each_set
@each_host
@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 20))])
def test_changing_secrets_changes_no_view_of_the_unentitled(game, host, seed):
    first, second = twins(seed, game=game, host=host)
    view = first.game
    for one, other, seats in zip(first.states, second.states, unentitled_seats(first, second), strict=False):
        assert view.public_view(one) == view.public_view(other)
        assert (view.moment(one), view.wait(one)) == (view.moment(other), view.wait(other))
        assert [view.seat_view(one, s) for s in seats] == [view.seat_view(other, s) for s in seats]
        if view.leader_is_blind(one):
            screens = view.leader_view(one), view.leader_view(other)
            private = screens[0].template == "turn" and screens[0].holder not in seats
            shapes = [
                (each.template, each.holder, each.picks, each.next) if private else each for each in screens
            ]
            assert shapes[0] == shapes[1]


@pytest.mark.slow
@each_host
def test_the_twins_often_get_past_a_night(host):
    assert sum(bool(twins(seed, host=host)[1].state.position.nights) for seed in range(15)) >= 5
