"""Editing a deck in the lobby."""

import io

import pytest

from moderator_app.config import ROOT
from moderator_app.games.hidden_roles.lobby import odds
from tests.cast import NAMES, ROLES
from tests.web.leading import until
from tests.web.phone import Phone, start_table

SNIPER = {"title": "<b>Снайпер {n}", "side": "town", "power": "attack", "emblem": "eye", "uses": "1"}


def counts(leader):
    rows = leader.page.select(".deck li")
    return {row.bdi.text: int(row.b.text) for row in rows if row.b.text != "0"}


def follow(leader, label):
    return leader.open(next(link["href"] for link in leader.page.select("main a") if label in link.text))


def add_role(leader, **typed):
    return follow(leader, "Add a role").tap("Add it", **SNIPER | typed)


def load(leader, data):
    return leader.tap("Load the deck", deck=(io.BytesIO(data), "deck.json"))


def test_plus_and_minus_take_from_and_give_to_the_plain_role(leader):
    leader.tap("More: Tester").tap("Fewer: HR")
    assert counts(leader) == {"Bug": 2, "Travel manager": 1, "Team lead": 1, "Tester": 2, "Developer": 3}
    assert counts(leader.tap("Use the recommended deck"))["HR"] == 1


def test_an_illegal_deck_says_why_before_the_deal(leader):
    leader.tap("Fewer: Bug").tap("Fewer: Bug")
    assert "at least one Bug" in leader.page.select_one(".obstacle").text
    assert (leader.tap("Deal").step, leader.status) == ("lobby", 422)


def test_a_role_is_renamed_copied_and_borrowed(leader):
    follow(leader, "Tester").tap("Save", title="QA")
    follow(leader, "QA").tap("Copy this role")
    follow(leader, "Add a role").tap("DevOps")
    assert counts(leader).items() >= {"QA": 1, "QA 2": 1, "DevOps": 1, "Developer": 1}.items()


def test_an_own_role_is_printed_explained_called_and_scored_as_text(leader, players, rig):
    title, code = SNIPER["title"], leader.table[3:]
    own = add_role(leader).page.select(".deck li")[-2]["id"].removeprefix("role-")
    for path in ("/cards", "/rules"):
        assert title in Phone(leader.client.application).open(f"{path}?table={code}").text
    rig([*ROLES[:-1], own])
    until(leader, "pick")
    assert title in players["Ivo"].open().page.select_one("[data-role]").text
    while f"{title}, wake up" not in leader.text:
        leader.tap("Nobody" if leader.step == "pick" else "Next")
    assert "Ada" in leader.tap("Ada").tap("Next").page.select_one(".say").text
    leader.open(f"{leader.table}/menu").tap("The team wins")
    assert title in leader.page.select_one(".lifelines").text
    assert title in leader.open(f"{leader.table}/group").text


def test_a_refused_role_keeps_what_was_typed(leader):
    form = follow(leader, "Add a role").form("Add it", **SNIPER | {"text": "x" * 161})
    leader.post(*form, htmx=False)
    assert "160 characters" in leader.notice
    assert leader.page.select_one("[name=title]")["value"] == SNIPER["title"]
    assert [each["value"] for each in leader.page.select("[checked]")] == ["town", "attack", "eye"]


def test_the_narrator_refuses_only_a_role_that_the_leader_decides(leader):
    assert not add_role(leader.tap("option:host:narrator")).page.select(".obstacle")
    add_role(leader, title="Judge", power="by_hand")
    assert "Judge: only a leader" in leader.page.select_one(".obstacle").text


def test_a_deck_is_saved_as_a_file_and_loaded_at_another_table(app, leader):
    saved = add_role(leader).get(f"{leader.table}/deck.json").data
    assert counts(load(start_table(app, NAMES), saved)) == counts(leader)


def test_the_documented_deck_file_loads(app):
    example = (ROOT / "docs/sets.md").read_bytes().split(b"```json")[1].partition(b"```")[0]
    loaded = counts(load(start_table(app, NAMES, "mafia"), example))
    assert loaded == {"Mafioso": 2, "Inspector": 1, "Witch": 1, "Sniper": 1, "Citizen": 4}


@pytest.mark.parametrize(("data", "reason"), [(b"{", "not valid JSON"), (b'{"\xff', "not a JSON file")])
def test_a_faulty_deck_file_gets_its_reason_and_changes_nothing(leader, data, reason):
    before = counts(leader)
    assert reason in load(leader, data).notice
    assert counts(leader) == before


def test_an_edited_deck_can_be_had_back(leader):
    edited = counts(leader.tap("More: Tester"))
    assert counts(leader.tap("Use the recommended deck").tap("use:0")) == edited


def test_an_edited_deck_is_estimated_after_the_lobby_is_shown(leader, monkeypatch):
    assert "Team" in leader.page.select_one("[data-odds]").text
    with monkeypatch.context() as patched:
        patched.setattr(odds, "estimate", lambda *_deck: pytest.fail("the lobby waited for a simulation"))
        later = add_role(leader, power="poison", uses="7").page.select_one(".pending")
    assert "Chances to win, ±" in leader.get(later["hx-get"]).text


def test_a_deck_that_the_model_cannot_rate_says_so(leader):
    chances = add_role(leader, power="by_hand").page.select_one("#odds")
    assert (bool(chances.text.strip()), chances.select("[data-odds]")) == (True, [])
