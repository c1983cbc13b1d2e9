from moderator_app.games.hidden_roles.sets import BUGFIX
from tests.web.phone import Phone


def test_the_leader_teaches_page_by_page_and_the_tv_follows(app, leader):
    leader.tap("Deal").tap("Teach the table")
    tv = Phone(app).open(f"{leader.table}/tv")
    assert str(BUGFIX.words.premise) in tv.text
    titles = []
    while heading := leader.page.select_one(".lesson-head h2"):
        titles.append(heading.text)
        assert heading.text in tv.text
        leader.tap("Next")
        assert tv.poll()
    assert titles[:4] == ["The goal", "A day", "A night", "How to point"]
    assert titles[-2:] == ["An example: HR", "Ready?"]
    assert leader.step == "dealt"


def test_the_lesson_can_be_turned_back_and_skipped(leader):
    leader.tap("Deal").tap("Teach the table").tap("Next").tap("Previous page")
    assert leader.page.select_one(".lesson-head h2").text == "The goal"
    assert leader.tap("Skip the rest").tap("Next").step == "meet"
