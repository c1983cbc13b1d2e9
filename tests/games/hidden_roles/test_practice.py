"""The pretend players and their coach, followed to the letter and not at all."""

from random import Random

import pytest

from moderator_app.games.hidden_roles.practice.coach import coaching
from moderator_app.games.hidden_roles.practice.pretending import opening
from moderator_app.games.hidden_roles.sets import SETS
from tests.games.hidden_roles.play import Play, random_play


def practice(game):
    play = Play(game)
    play.names, _settings, deal = opening(SETS[game])
    play.entries, play.states = [deal], [play.game.begin(deal)]
    return play


def coach(play):
    return coaching(play.state)


def obey(play):
    """Does what the coach says, and returns the taps that it took."""
    guide, taps = play.guide, coach(play).taps
    if guide.template == "hands":
        play.tap("count", votes=" ".join(map(str, taps)))
        return len(taps) + 1
    if play.public.up is not None:
        play.tap(f"hands:{play.public.up}:{coach(play).line.values['count']}")
    elif guide.template == "roll_call" and taps:
        play.tap(f"ask:{guide.waiting[0]}:{taps[0]}")
    elif guide.template == "roll_call":
        play.tap(guide.confirm)
    elif guide.template == "gathering":
        play.tap("take_picks")
    else:
        play.tap(
            f"{guide.verb}:{taps[0]}"
            if taps
            else f"{guide.verb}:nobody"
            if getattr(guide, "nobody", False)
            else "next"
        )
    return 1


def to_the_end(play):
    lines, taps = [], 0
    while play.guide.step != "over":
        assert taps < 600
        lines.append(str(coach(play).line))
        taps += obey(play)
    return lines, taps


@pytest.mark.parametrize(
    ("game", "pointing", "protector"),
    [("bugfix", "Bugs", "Team lead"), ("mafia", "Mafia", "Doctor"), ("werewolf", "Werewolves", "Guard")],
)
def test_a_short_game_has_a_tie_and_a_save_and_the_town_wins(game, pointing, protector):
    play = practice(game)
    lines, taps = to_the_end(play)
    assert f"The {pointing} point at Noah: tap that name." in lines
    assert sum(line.startswith("A tie!") for line in lines) == 1
    assert sum(line.startswith(f"A save! The {protector} protected") for line in lines) == 1
    assert play.state.position.winner == SETS[game].town
    assert taps <= 36


@pytest.mark.parametrize("game", SETS)
def test_only_a_wrong_pick_is_remarked_on(game):
    play = practice(game)
    while play.guide.step != "over":
        assert coach(play).slip is None
        if play.guide.step == "pick":
            (right,) = coach(play).taps
            assert play.names[right] in str(coach(play.tap(f"pick:{max(play.guide.choices - {right})}")).slip)
            play.states.pop()
        obey(play)


@pytest.mark.parametrize("seed", range(12))
def test_the_coach_leads_to_an_end_after_any_wrong_taps(seed):
    rng = Random(seed)
    play = practice(list(SETS)[seed % len(SETS)])
    for _step in range(rng.randrange(30)):
        guide = play.guide
        if guide.step == "over":
            break
        if guide.step == "discuss" and rng.random() < 0.5:
            play.tap(f"nominate:{rng.choice(guide.desk.living)}")
        elif guide.template == "hands":
            play.tap("count", votes=rng.choice(sorted(guide.choices)))
        elif guide.step == "pick":
            play.tap(f"pick:{rng.choice([*guide.choices, 'nobody'])}")
        else:
            obey(play)
    to_the_end(play)
    assert "whole job" in str(coach(play).line)


@pytest.mark.parametrize("seed", range(12))
def test_the_coach_copes_with_any_deck_and_rules_from_the_lobby(seed):
    play = random_play(Random(seed), most=8, host="leads")
    to_the_end(play)
    assert play.state.position.winner
