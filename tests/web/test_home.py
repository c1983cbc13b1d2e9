import pytest

from tests.web.phone import Phone, start_table


def links(phone, within):
    return [link["href"] for link in phone.page.select(f"{within} a")]


def test_the_other_sets_stand_beside_bugfix_and_the_rest_is_under_more(app):
    phone = Phone(app).open()
    assert phone.page.h1.text == "Bugfix"
    assert links(phone, ".sets") == ["/new/mafia", "/new/werewolf"]
    assert links(phone, "#more") == ["/new/betrayal", "/new/doctor_lucky"]
    assert phone.page.select_one("#more #import")


@pytest.mark.parametrize("game", ["mafia", "werewolf"])
def test_a_set_is_two_taps_from_a_deal_and_its_page_offers_no_other(app, game):
    offered = [link for link in links(Phone(app).open(f"/new/{game}"), "main") if link.startswith("/new/")]
    assert offered == (["/new/sport"] if game == "mafia" else [])
    assert start_table(app, ["Ada", "Ben", "Cleo", "Dev", "Eli"], game).tap("Deal").step == "dealt"
