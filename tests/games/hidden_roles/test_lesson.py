import pytest

from moderator_app.games.hidden_roles.balance.estimates import recommended
from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.leads import lead_for
from moderator_app.games.hidden_roles.rules.deck import Deck
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.sets import BUGFIX, MAFIA, SETS
from moderator_app.games.hidden_roles.sets.own import read_role
from moderator_app.games.hidden_roles.story.teaching import ON_PHONES, lesson, page_of

NINE = recommended(BUGFIX, 9)


def script(deck=NINE, options=None, **rules):
    chosen = HouseRules(**rules)
    pages = lesson(deck, chosen, lead_for(options or Options()).teaching(chosen), False)
    return " ".join(
        str(line)
        for page in pages
        for line in (*(words for role, _n in page.roles for words in (role.title, role.text)), *page.lines)
    )


@pytest.mark.parametrize("role_set", SETS.values(), ids=SETS)
def test_a_lesson_has_each_role_once_and_about_two_minutes_of_words(role_set):
    deck = recommended(role_set, 12)
    taught = [role.id for page in lesson(deck, HouseRules(), ON_PHONES, False) for role, _count in page.roles]
    assert sorted(taught) == sorted(deck.roles)
    assert 250 < len(script(deck).split()) < 400


def test_only_a_deck_with_hr_gets_its_example():
    assert "if the attack falls on HR, you both leave" in script()
    assert "HR" not in script(Deck.filled(BUGFIX, 7, bug=1))


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ({"tie": "all"}, "all the tied leave"),
        ({"reveal": "never"}, "keeps their card hidden"),
        ({"causes": "told"}, "who is gone, and how"),
        ({"first_night": "full"}, "it is a real one"),
        ({"self_review": False}, "nobody may protect themselves"),
        ({"repeat_review": False}, "two nights running"),
    ],
)
def test_each_house_rule_is_taught(rule, words):
    assert words in script(**rule)
    assert words not in script()


def test_a_table_that_picks_on_phones_is_not_told_to_point():
    assert "point at" not in script(options=Options(host="narrator"))
    assert "point at" not in script(options=Options(picks="phones"))
    assert "point at" in script()


def test_first_one_out_is_taught_as_it_is_played():
    said = script(options=Options(host="relay"))
    assert all(words in said for words in ("point at one player", "leads from then on", "leader’s nod"))
    assert "phone" not in said
    assert "That one night is on phones" in script(options=Options(host="relay"), first_night="full")


@pytest.mark.parametrize("role_set", SETS.values(), ids=SETS)
def test_a_lesson_names_no_role_that_the_deck_lacks(role_set):
    for kept in role_set.roles:
        sought = {ability.seeks: 1 for ability in kept.abilities if ability.seeks}
        deck = Deck.filled(role_set, 7, **{kept.id: 1, role_set.pack_role.id: 1, **sought})
        lacking = [str(role.title) for role in role_set.roles if role.id not in deck.roles]
        assert [title for title in lacking if title in script(deck)] == [], kept.id


def test_an_own_loner_is_taught_with_its_goal():
    ghost = read_role(MAFIA, {"id": "ghost", "title": "Ghost", "side": "alone", "text": "Boo."})
    said = script(Deck.of(MAFIA, [(MAFIA.pack_role, 1), (ghost, 1), (MAFIA.filler, 4)]))
    assert "Ghost: You win alone" in said
    assert "Ghost Boo." in said


def test_a_page_past_the_end_is_the_last():
    assert page_of(NINE, HouseRules(), ON_PHONES, False, 99).is_last


def test_the_lesson_has_last_words_and_nominations():
    assert all(words in script() for words in ("last words", "among the nominees"))
