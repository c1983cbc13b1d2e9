"""Mafia and Werewolf through their pages."""

import re
from collections import Counter

import pytest

from tests.cast import NAMES
from tests.games.hidden_roles.play import CASTS
from tests.web.phone import Phone, join, start_table

WORDS = {
    "bugfix": r"Bug|Tester|Team lead|Developer|Stand-up|Post-mortem|project|[Бб]аги?\b|Тимлид|Стендап",
    "mafia": r"Mafi|Sheriff|Doctor\b|Citizen|Maniac|Мафи|Шериф|Маньяк",
    "werewolf": r"Werewol|Witch|Seer|[Vv]illage|Оборот|Ведьм|[Дд]еревн",
}


@pytest.fixture
def table_of(app, rig):
    """The lobby of a set, with its whole cast in the deck."""

    def open_table(game, **phone):
        rig(CASTS[game])
        leader = Phone(app, **phone).open(f"/new/{game}")
        fields = {each["name"]: each["value"] for each in leader.page.select("form[action='/tables'] input")}
        leader.post("/tables", fields | {"names": "\n".join(NAMES)})
        for role, count in list(Counter(CASTS[game]).items())[:-1]:
            leader.send("setup", f"cards:{role}:{count}")
        return leader

    return open_table


def move_on(leader):
    """As a script may: by Next, or else by a name."""
    if leader.page.select("[data-tally]"):
        return leader.tap("count", votes=leader.page.select_one("[data-vote]")["data-vote"])
    button = (
        leader.page.select_one("#deal, #next")
        or leader.page.select("[data-seat][name=do]:not(.lit), [value$=nobody]")[0]
    )
    return leader.tap(button.get("value") or button.text.strip())


def until(leader, step):
    while leader.step != step:
        assert (move_on(leader).status, leader.step != "over") == (200, True), leader.notice
    return leader


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("game", ["mafia", "werewolf"])
def test_a_whole_game_shows_no_word_and_loads_no_file_of_another_set(app, table_of, game, language):
    leader = table_of(game, language=language)
    player = Phone(app, language).open(leader.table).send("join", name="Ada")
    others = [other for other in WORDS if other != game]
    foreign = re.compile(
        "|".join([*(WORDS[other] for other in others), *(rf"/{other}\." for other in others)])
    )
    pages = [leader.open().html, leader.get(f"/cards/{game}").text]
    while leader.step != "over":
        pages += [move_on(leader).html, player.open().html, leader.get(f"{leader.table}/tv").text]
        assert leader.status == 200, leader.notice
    assert [found for page in pages for found in foreign.findall(page)] == []


def test_the_witch_is_shown_the_victim_and_a_spent_potion_is_still_called(table_of):
    leader = table_of("werewolf").tap("rule:reveal:never")
    until(leader, "pick").tap("Nobody").tap("Ivo")
    assert "Point at Ivo" in leader.text
    assert [seat["data-seat"] for seat in leader.page.select("button[data-seat][name]")] == ["Ivo"]
    assert "Ivo was attacked, and healed" in leader.tap("Ivo").tap("Nobody").tap("Nobody").tap("Next").text
    until(until(leader, "vote").tap("Next", votes=""), "pick").tap("Nobody").tap("Ivo")
    assert "The power is spent" in leader.text


def test_cupid_picks_two_who_then_find_each_other_on_their_cards(app, table_of):
    leader = table_of("werewolf")
    phones = join(app, leader, ["Ada", "Ben", "Ivo"])
    until(leader, "link").tap("Ada").tap("Ivo")
    assert "shoulder: Ada and Ivo" in leader.text
    until(leader, "pick")
    cards = {
        name: phone.open().page.select_one("[data-role]").get_text(" ") for name, phone in phones.items()
    }
    assert [re.findall(r"Your lover: (\w+)", card) for card in cards.values()] == [["Ivo"], [], ["Ada"]]


def test_a_shot_is_a_step_of_its_own_and_can_be_undone(table_of):
    leader = table_of("werewolf").tap("rule:first_night:meet")
    until(leader, "link").tap("Nobody")
    until(leader, "vote").tap("Next", votes=NAMES.index("Eli")).tap("Next")
    assert (leader.step, "Ada leaves" in leader.tap("Ada").text) == ("shot", True)
    assert "Ben leaves" in leader.tap("Undo").tap("Ben").text
    assert [seat["data-seat"] for seat in until(leader, "pick").page.select(".seat.out")] == ["Ben", "Eli"]


def test_a_blocked_sheriff_gets_a_shrug(table_of):
    leader = until(table_of("mafia"), "vote").tap("Next", votes="")
    until(leader, "pick").tap("Eli")
    while "Sheriff, wake up" not in leader.text:
        leader.tap("Nobody" if leader.step == "pick" else "Next")
    assert leader.tap("Ada").page.select_one("[data-answer]")["data-answer"] == "shrug"


def test_the_leader_adds_and_spares_leavers_on_the_morning_screen(leader):
    until(until(leader, "vote").tap("Next", votes=""), "pick").tap("Gus")
    while leader.step != "morning":
        leader.tap("Nobody" if leader.step == "pick" else "Next")
    until(leader.tap("spare:6").tap("add:7"), "discuss")
    assert [seat["data-seat"] for seat in leader.page.select(".seat.out")] == ["Hana"]


@pytest.mark.parametrize(
    ("path", "role", "others"),
    [
        ("/rules", "Tester", "Sheriff, Seer"),
        ("/rules/mafia", "Sheriff", "Tester, Seer"),
        ("/rules/werewolf", "Seer", "Tester, Sheriff"),
    ],
)
def test_a_rules_page_gives_the_familiar_equivalents(app, path, role, others):
    entry = Phone(app).open(path).page.find("h3", string=role).parent
    assert entry.select_one("[data-equivalents]").text.endswith(others)


def test_a_rules_page_has_rules_only_for_the_powers_of_its_set(app):
    poison = ["from poison" in Phone(app).open(f"/rules/{game}").text for game in ("mafia", "werewolf")]
    assert poison == [False, True]


def test_past_thirty_players_the_lobby_suggests_two_tables(app):
    leader = start_table(app, [f"Guest {number}" for number in range(31)], "mafia")
    assert "two tables" in leader.page.select_one(".obstacle").text
