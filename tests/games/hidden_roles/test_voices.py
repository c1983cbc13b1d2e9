import re
from dataclasses import replace
from random import Random

import pytest

from moderator_app.games.hidden_roles.rules.day import Ballot
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.notice import Notice, Phase
from moderator_app.games.hidden_roles.sets import BUGFIX, SETS
from moderator_app.games.hidden_roles.story.announcements import Announcer
from moderator_app.text import LANGUAGES, speaking

NAMES = tuple(f"P{seat}" for seat in range(20))
each_set = pytest.mark.parametrize("role_set", SETS.values(), ids=SETS)


def story(*losses):
    """Days and nights in turn, by how many left. A day of 0 is a tie, and of None has no votes."""
    seats, notices = iter(range(len(NAMES))), []
    for place, count in enumerate(losses):
        left = tuple(next(seats) for _ in range(count or 0))
        if place % 2:
            notices.append(Notice(Phase.NIGHT, place // 2 + 1, left))
        else:
            ballots = () if count is None else (Ballot({18: 1, 19: 1}),)
            notices.append(Notice(Phase.DAY, place // 2 + 1, left, ballots=ballots, voted_out=left))
    return tuple(notices)


def announcer(notices=(), voice=0, role_set=BUGFIX, names=NAMES):
    return Announcer(names, Deck.of(role_set, [(role, 1) for role in role_set.roles]), voice, notices)


def told(notices, voice=0, role_set=BUGFIX, names=NAMES):
    return [announcer(notices, voice, role_set, names).announce(notice) for notice in notices]


def random_story(rng):
    days, nights = rng.choice([(1,), (0,), (None,), (1, 0, None)]), rng.choice([(0,), (1,), (2,), (0, 1, 2)])
    return story(*(rng.choice(nights if place % 2 else days) for place in range(11)))


@each_set
@pytest.mark.parametrize("language", LANGUAGES)
def test_three_games_of_five_nights_share_no_line_even_with_other_names_in_it(role_set, language):
    rng = Random(1)
    for first in range(-3, 60):
        games = [told(random_story(rng), voice, role_set) for voice in range(first, first + 3)]
        with speaking(language):
            said = [str(line) for game in games for phase in game for line in phase]
        lines = [re.sub(r"P\d+((, | and | и )P\d+)*", "", line) for line in said]
        assert len(set(lines)) == len(lines)


@each_set
def test_the_same_card_and_the_same_ending_get_other_lines_in_the_next_two_games(role_set):
    games = [announcer(voice=voice, role_set=role_set) for voice in (7, 8, 9)]
    for role in role_set.roles:
        shown = Notice(Phase.REMOVE, 1, (4,), {4: role})
        cards = {str(game.announce(shown)[-1]) for game in games}
        assert len(cards) == 3
        assert all("P4" in card and str(role.title) in card for card in cards)
    for winner in (role_set.town, role_set.pack):
        assert len({str(game.closing(winner, role_set.words.sides[winner].epilogue)) for game in games}) == 3


def test_the_lines_follow_the_story():
    phases, voice = told(story(1, 0, 1, 1, 1, 0, 1, 2, 1, 0), names=NAMES[:11]), BUGFIX.words.voice
    assert phases[0][0].message == voice.first_verdict[0].message
    assert phases[3][1].message == voice.first_loss[0].message
    assert phases[7][1].message == voice.double_loss[0].message
    assert phases[9][1].message == voice.third_quiet_night[0].message
    assert [place for place, lines in enumerate(phases) if voice.last_three[0] in lines] == [8]


def test_a_phase_reads_the_same_before_it_is_public_and_long_after():
    notices = story(1, 2, 0, 0, 1, 1)
    for place, notice in enumerate(notices):
        assert announcer(notices[:place]).announce(notice) == announcer(notices).announce(notice)


def test_the_opening_owes_nothing_to_the_night():
    assert len({str(told(story(1, count))[1][0]) for count in range(3)}) == 1


def test_a_long_game_still_has_lines():
    assert all(told(story(*[0] * 200)))


def test_without_a_voice_only_the_released_lines_are_said():
    night = replace(story(1, 1)[1], shown={1: BUGFIX.filler})
    opening, news, card = announcer(voice=None).announce(night)
    assert opening in BUGFIX.words.announcements.openings
    assert news.message in [line.message for line in BUGFIX.words.announcements.losses]
    assert str(card) == "P1 shows the card: Developer."


def test_a_farewell_is_for_those_who_have_left_and_says_how():
    game = announcer(story(1, 1))
    assert [str(game.farewell(seat).title) for seat in (0, 1)] == [
        "The vote went against you",
        "You did not see the morning",
    ]
    assert game.farewell(2) is None


def test_the_unmasking_remembers_an_innocent_who_was_voted_out():
    game = announcer(story(1, 1))
    assert str(game.unmasked([(0, BUGFIX.filler)])) == "Somebody owes P0 an apology: Developer."
    assert str(game.unmasked([(0, BUGFIX.pack_role)])) == "P0 looked you straight in the eye: Bug!"


@each_set
@pytest.mark.parametrize("voice", range(6))
def test_no_cards_line_is_said_twice_running(role_set, voice):
    notices = tuple(
        replace(each, shown=dict.fromkeys(each.left, role_set.filler)) for each in story(*[1] * 9)
    )
    lines = [phase[-1].message for phase in told(notices, voice, role_set)]
    assert len(set(lines)) == len(lines)
    turned = [(seat, role_set.filler) for seat in (10, 13, 16, 19)]
    assert len({announcer(notices, voice).unmasked(turned[:count]).message for count in range(1, 5)}) == 4


@pytest.mark.parametrize("day", [0, None])
def test_days_that_remove_nobody_are_told_in_fresh_words(day):
    lines = [phase[0].values["first"].message for phase in told(story(*[day, 1] * 5))[::2]]
    assert len(set(lines)) == 5
