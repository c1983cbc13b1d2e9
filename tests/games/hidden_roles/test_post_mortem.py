from moderator_app.games.hidden_roles.records.reading import read_record
from moderator_app.games.hidden_roles.story.story import story as story_of
from tests.cast import ADA, BEN, CLEO, DEV, ELI, FAY, GUS, HANA, IVO, record

NIGHT = {"bugs": "Gus", "travel_manager": "Hana", "team_lead": "Gus", "tester": "Ada", "hr": "Eli"}


def story(*phases):
    return story_of(read_record(record(*phases, {"end": "draw"}))[-1])


def test_a_night_shows_who_pointed_at_whom_and_what_came_of_it():
    arrows = story({"day": []}, {"night": NIGHT}).chapters[1].arrows
    assert [(arrow.players[0], arrow.target, str(arrow.result)) for arrow in arrows] == [
        (ADA, GUS, "blocked"),
        (CLEO, HANA, "hit"),
        (DEV, GUS, "saved"),
        (ELI, ADA, "found a Bug"),
        (FAY, ELI, "no effect"),
    ]


def test_awards_go_to_those_who_earned_them():
    awards = story({"day": [{"Ivo": 4}]}, {"night": NIGHT}, {"day": [{"Ada": 3}]}).awards
    assert {str(award.title): award.seats for award in awards} == {
        "Steps to reproduce": (ELI,),
        "Hotfix hero": (DEV,),
        "It’s a feature": (BEN,),
        "False positive": (IVO,),
    }


def test_an_empty_game_earns_nothing():
    assert story().awards == ()
