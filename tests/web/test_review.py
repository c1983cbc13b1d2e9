import pytest

from tests.web.phone import Phone, start_table

CHAT = "[18:01, 26/12/2026] Kate: Ada, Ben, Cleo"


def paste(app, typed):
    return Phone(app).open().tap("Start table", names=typed)


def ticks(phone):
    assert phone.step == "names"
    return {box["data-name"]: box.has_attr("checked") for box in phone.page.select("[data-name]")}


def review(phone, label, toggle=(), **typed):
    ticked = [name for name, on in ticks(phone).items() if on != (name in toggle)]
    return phone.tap(label, **{"names": phone.page.textarea.text, "ticked": ticked} | typed)


def test_an_unclear_paste_is_reviewed_before_a_table_opens(app):
    phone = paste(app, CHAT)
    assert ticks(phone) == {"Ada": True, "Ben": True, "Cleo": True, "Kate": False}
    assert phone.page.textarea.text == CHAT
    assert review(phone, "Next", toggle=["Ben", "Kate"]).seats == ["Ada", "Cleo", "Kate"]


def test_the_review_opens_the_game_whose_page_it_came_from(app):
    assert "Betrayal" in review(start_table(app, [CHAT], game="betrayal"), "Next").text


def test_changed_text_is_shown_before_it_is_seated_and_keeps_the_ticks(app):
    phone = review(paste(app, CHAT), "Next", toggle=["Ben"], names=f"{CHAT}, Dev")
    assert ticks(phone) == {"Ada": True, "Ben": False, "Cleo": True, "Dev": True, "Kate": False}
    assert review(phone, "Next").seats == ["Ada", "Cleo", "Dev"]


def test_the_leader_chooses_a_column(app):
    phone = review(paste(app, "Billing\tAda\nSearch\tBen"), "Ada, Ben")
    assert review(phone, "Next").seats == ["Ada", "Ben"]


def test_a_namesake_is_offered_with_a_number(app):
    phone = paste(app, "O'Neil\nO’Neil\nBen")
    assert ticks(phone) == {"O'Neil": True, "O’Neil 2": False, "Ben": True}
    assert review(phone, "Next", toggle=["O’Neil 2"]).seats == ["O'Neil", "O’Neil 2", "Ben"]


@pytest.mark.parametrize(
    ("typed", "toggle", "reason"),
    [
        (CHAT, ["Ada", "Ben", "Cleo"], "Tick at least one"),
        ("Who is in?\n" + "\n".join(f"Guest {n}" for n in range(45)), ["Guest 3"], "at most 40"),
    ],
)
def test_a_refused_review_keeps_its_text_and_ticks(app, typed, toggle, reason):
    phone = review(paste(app, typed), "Next", toggle)
    assert reason in phone.notice
    assert phone.page.textarea.text == typed
    assert not any(ticks(phone)[name] for name in toggle)


def test_markup_under_review_stays_text(app):
    phone = paste(app, 'Who is in?\nx</textarea><sub>x\nZ"><sup>d')
    assert list(ticks(phone)) == ["x</textarea><sub>x", 'Z"><sup>d']
    assert not phone.page.select("sub, sup")


@pytest.mark.parametrize("button", ["Add", "Deal"])
def test_the_lobby_reviews_a_paste_and_passes_over_those_it_has(app, button):
    leader = start_table(app, ["Ada", "Dev"]).tap(button, names=CHAT)
    assert ticks(leader) == {"Ada 2": False, "Ben": True, "Cleo": True, "Kate": False}
    form = leader.form("Next", names=CHAT, ticked=["Ben", "Cleo"])
    assert leader.post(*form).seats == leader.post(*form).seats == ["Ada", "Dev", "Ben", "Cleo"]
    assert leader.step == "lobby"


def test_only_the_leader_adds_reviewed_names(app):
    leader = start_table(app, ["Ada"])
    guest = Phone(app).open(leader.table).send("names", "next", names="Eve", read="Eve", ticked="Eve")
    assert (guest.status, leader.open().seats) == (403, ["Ada"])
