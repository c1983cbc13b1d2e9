"""Pages that are drawn together are, byte for byte, those that each phone would have been drawn alone."""

import pytest

from moderator_app.web.core.shared import SHARED, Shared, once
from moderator_app.web.core.visitor import csrf_token
from tests.cast import NAMES
from tests.hosting.play import move_on
from tests.web.phone import Phone, start_table


@pytest.mark.slow
@pytest.mark.parametrize("game", ["bugfix", "werewolf"])
def test_from_the_deal_to_the_end_in_two_languages(app, frozen, game):
    leader = start_table(app, NAMES, game)
    players = [
        Phone(app, language=("en", "ru")[number % 2]).open(leader.table).send("join", name=name)
        for number, name in enumerate(NAMES[:6])
    ]
    phones = [leader.open(), *players, Phone(app).open(f"{leader.table}/tv"), Phone(app).open(leader.table)]
    polls = {phone: phone.page.select_one("#poll")["hx-get"] for phone in phones}
    for tap in range(36):
        if tap == 35 and leader.step != "over":
            leader.send("tap", "draw")
        else:
            move_on(leader)
        together = {SHARED: Shared()}
        for phone, poll in polls.items():
            assert phone.get(poll, environ_overrides=together).data == phone.get(poll).data
        assert together[SHARED].results


def test_a_part_is_drawn_once_unless_it_holds_a_phones_token(app):
    common, drawn = {SHARED: Shared()}, []

    def plain(word):
        drawn.append(word)
        return word

    def form():
        return f"<input value={csrf_token()}>"

    forms = set()
    for _phone in range(3):
        with app.test_request_context(environ_overrides=common):
            assert once(plain, "cast") == "cast"
            forms.add(once(form))
    assert (drawn, len(forms)) == (["cast"], 3)
