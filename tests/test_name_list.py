import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moderator_app.names.pasted import checked, read_list
from moderator_app.refusal import Refusal

CASES = json.loads(Path(__file__).with_name("name_lists.json").read_text(encoding="utf-8"))


def read_names(typed):
    return checked(read_list(typed).names)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_a_worked_list(case):
    if "names" in case:
        assert read_names(case["typed"]) == case["names"]
        assert read_list(case["typed"]).sure is case.get("sure", True)
    else:
        with pytest.raises(Refusal, match=case["message_names"]):
            read_names(case["typed"])


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeffAda\u200b\rBen\xa0\u2028\u202aCleo\u202c",
        "Ada, Ben, and Cleo.",
        "Ada & Ben & Cleo",
        "Ada，Ben、Cleo",
        "Ada | Ben | Cleo",
        "Ada / Ben / Cleo",
        "Ada, Ben\nCleo",
        "Ada,\nBen,\nCleo",
        "Players: Ada, Ben, Cleo",
        "1. Ada 2. Ben 3. Cleo",
        "1.Ada\n2.Ben\n3.Cleo\n4.\n5.",
        "Who's in?\n- Ada\n- Ben\n- Cleo",
        "a) Ada\nb) Ben\nc) Cleo",
        "**Ada**\n**Ben** (she/her)\nCleo (Host, me)",
        '["Ada", "Ben", "Cleo"]',
        "Ada + Ben + Cleo",
        "Team A:\nAda\nBen\nTeam B:\nCleo",
        "| Name | Team |\n|---|---|\n| Ada | Red |\n| Ben | Red |\n| Cleo | Blue |",
        "1 Ada\n2 Ben\n3 Cleo",
        "Friday\n- [x] Ada\n- [ ] Ben\n✅ Cleo",
        "1️⃣ Ada\n2️⃣ Ben\n3️⃣ Cleo",
        "@Ada @Ben @Cleo",
        '"Ada","Ben","Cleo"',
        "“Ada”, “Ben”, “Cleo”",
        "Name\nAda\nBen\nCleo",
        "```text\nAda\nBen\nCleo\n```",
        'Name\tNote\nAda\t"late,\nby train"\nBen\t\nCleo\t',
        "Name\tEmail\tGoing\nAda\ta@example.com\tYes\nBen\tb@example.com\tYes\nCleo\t\tMaybe",
        "sep=;\nNo;Name;Team\n1;Ada;Billing\n2;Ben;Search\n3;Cleo;Search",
        "1\tAda\n2\tBen\n3\tCleo",
        "Ada,a@example.com\nBen,b@example.com\nCleo,c@example.com",
        "Ada\t\t\nBen\t\t\nCleo\t\t",
        "To: Ada <a@example.com>, Ben <b@example.com>, Cleo <c@example.com>",
        "<b>Ada</b>\n<i>Ben</i>\n<span class='guest'>Cleo</span>",
        "<ul><li>Ada</li><li><a href='mailto:b@example.com'>Ben</a></li><li>Cleo&nbsp;</li></ul>",
        "Ada<br>Ben<br/>Cleo",
        "<tr><th>Name</th><th>Team</th></tr>"
        + "".join(f"<tr><td>{name}</td><td>Red</td></tr>" for name in ("Ada", "Ben", "Cleo")),
        "Ada < a@example.com >, Ben <b@office>, Cleo <c@example.com",
        "Ada <a@example.com<mailto:a@example.com>>; 'Ben' [mailto:b@example.com]; <Cleo> c@example.com",
        "Ada &lt;a@example.com&gt;, Ben &amp; Cleo",
        "Ada ✅\nBen✔️\nCleo 👍🏽",
        "Ada (organizer)\nBen - optional\nCleo (You)",
        "[18:02, 5/3/2026] Ada: in\n[18:03, 5/3/2026] Ben: me, too\n[18:04, 5/3/2026] Ada: good\n"
        "[18:09, 5/3/2026] Cleo: +1",
    ],
)
def test_a_list_as_people_paste_it(typed):
    assert read_names(typed) == ["Ada", "Ben", "Cleo"]
    assert read_list(typed).sure


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("", []),
        ("1\n2\n3", ["1", "2", "3"]),
        ("Me", ["Me"]),
        ("Tom (tall), Tom's friend", ["Tom (tall)", "Tom's friend"]),
        ("Ada :)\nBen (Sales)\nGuest 1", ["Ada :)", "Ben (Sales)", "Guest 1"]),
        ("Wei He, Will, May, Anna k, ann2000", ["Wei He", "Will", "May", "Anna k", "ann2000"]),
        (
            "Ludwig van Beethoven\nJuan Carlos García López",
            ["Ludwig van Beethoven", "Juan Carlos García López"],
        ),
        ("Аня, Боря и Вика", ["Аня", "Боря", "Вика"]),
        ("Anna K., Anna M.", ["Anna K.", "Anna M."]),
        ("Sandy\nAnderson\n50 Cent", ["Sandy", "Anderson", "50 Cent"]),
        ("First name\tLast name\nAda\tPark\nBen\tOde", ["Ada Park", "Ben Ode"]),
        ("Park, Ada <a@example.com>; Ode, Ben <b@example.com>", ["Park, Ada", "Ode, Ben"]),
        ("ada@example.com, ben.ode@example.com", ["ada", "ben.ode"]),
    ],
)
def test_names_keep_their_own_shape(typed, names):
    assert read_names(typed) == names
    assert read_list(typed).sure


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Zoë\nZoe\u0308", "Two players are called Zoë"),
        ("Ada\n" * 2000, "at most 5000"),
    ],
)
def test_an_unclear_list_gets_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_names(typed)


@pytest.mark.parametrize(
    ("typed", "names", "offered"),
    [
        ("Ada <3\nCleo (:\nDan ;)", "Ada Cleo Dan", "Dan ;)"),
        ("Going:\nAnn\nBob\nNot going:\nCy", "Ann Bob", "Cy"),
        ("Yes\n2 votes\nAnn\nBob\nNo\n1 vote\nCy", "Ann Bob", "Cy"),
        ("Ann\nBob +1\nCy (maybe)\nDan - driver\nEve is late", "Ann Bob Dan Eve", "Cy"),
        ("Ann\n1. Bob\n2. Cy", "Bob Cy", "Ann"),
        ("Ann\nBob\nCleo:\nDan", "Ann Bob Dan", "Cleo"),
        ("Ann\nFriday\nBob", "Ann Bob", "Friday"),
        ("Ann\n007\nBob", "Ann Bob", "007"),
        ("Kate: Ann, Bob", "Ann Bob", "Kate"),
        ("Ann/Bob/Cy", "Ann Bob Cy", "Ann/Bob/Cy"),
        ("Trivia Quiz\nAnn, Bob and Cy", "Ann Bob Cy", "Trivia Quiz"),
        ("Ann — Today at 18:01\nin\nBob — Today at 18:03\ncan't, sorry", "Ann", "Bob"),
        ("18:01:22 From Ann to Everyone:\n\thi\n18:01:40 From Bob to Everyone:\n\tCy too", "Ann Bob", "Cy"),
        ("[18:02, 5/3/2026] Ada: in\n[18:03, 5/3/2026] Ben: me and Dan", "Ada Ben", "Dan"),
        ("Кто играет в пятницу?\nАня\nБоря +1\nГоша не сможет", "Аня Боря", "Гоша"),
        ("Мафия 26.12\n1. Аня\n2. Боря\n3.\nРезерв:\n1. Вика", "Аня Боря", "Вика"),
        ("Name,RSVP\nAnn,Yes\nBob,No", "Ann", "Bob"),
        ("Ann;Billing\nBob;Search\nCy;Search", "Ann Bob Cy", "Billing"),
        ('<Ann>\nBob>\n"Cy', "Ann Bob Cy", "<Ann>"),
        ("Anna ✅\nBob ✅\nCy ❌", "Anna Bob", "Cy"),
        ("Anna 🎉\nBob +1", "Anna Bob", "Anna 🎉"),
        ("(Ann) a@example.com, Bob", "Ann Bob", "(Ann)"),
        ("Joueurs\nAnn\nBob", "Ann Bob", "Joueurs"),
        ("Gracze\nAnn\nBob", "Ann Bob", "Gracze"),
        ("参加者\n李娜\n王伟", "李娜 王伟", "参加者"),
        ("Ann\n\u034f\nBob?", "Ann Bob", "Bob?"),
    ],
)
def test_a_guess_is_never_sure_and_offers_what_it_left_out(typed, names, offered):
    reading = read_list(typed)
    assert (reading.sure, reading.names) == (False, names.split())
    assert offered in reading.others


@pytest.mark.parametrize(
    "typed",
    [
        "Wachezaji\nAda Park\nBen Ode\nCleo Lin",
        "WACHEZAJI\nAda\nBen\nCleo",
        "Ada\tBilling\nBen\tSearch",
        "Ada Ben Cleo Dev Eli Fay Gus Hana Ivo Jonathan",
        "<blink>Ada</blink>\nBen",
        "Ada\n{Ben}",
        "Ada\nBen=Cleo",
    ],
)
def test_what_is_not_plainly_names_goes_to_review(typed):
    assert not read_list(typed).sure


def test_a_name_in_tags_is_the_name():
    assert read_list("<b>Ada Lane</b>") == read_list("Ada Lane")


def test_a_text_without_names_does_not_open_an_empty_table():
    assert not read_list("Name,Email\n,a@example.com").sure


def test_a_sheet_offers_each_column_with_words():
    typed = "1\tBilling\tAda\n2\tSearch\tBen"
    assert read_list(typed).columns == {1: "Billing, Search…", 2: "Ada, Ben…"}
    assert read_list(typed, column=2).names == ["Ada", "Ben"]


def test_three_words_alone_are_one_name_only_when_added_to_a_table():
    assert not read_list("Mary Jane Watson").sure
    assert read_list("Mary Jane Watson", adding=True).names == ["Mary Jane Watson"]


PEOPLE = ["Ada", "Ben", "Cleo", "Пётр", "Anne-Marie", "O'Neil"]
BEFORE = ["", "", "- ", "1. ", "@", "Host: ", "[18:01] ", "thanks ", "("]
AFTER = [
    "",
    "",
    " :)",
    " (:",
    " +1",
    " (late)",
    " - driver",
    "?",
    " is in",
    " 18:01",
    "\tyes",
    " <a@example.com>",
]
PIECES = st.lists(st.tuples(st.sampled_from(BEFORE), st.sampled_from(AFTER)), min_size=2, max_size=6)


@settings(max_examples=200)
@given(pieces=PIECES, between=st.sampled_from(["\n", ", ", "; ", " and "]))
def test_nobody_vanishes_from_a_paste(pieces, between):
    typed = between.join(before + name + after for name, (before, after) in zip(PEOPLE, pieces, strict=False))
    reading = read_list(typed)
    shown = " ".join(reading.names + reading.others)
    assert [name for name in PEOPLE[: len(pieces)] if name not in shown] == []
