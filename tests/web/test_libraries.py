"""Own roles and saved decks belong to the leader, not to the last table."""

import json

from tests.cast import NAMES, record
from tests.hosting.play import imported
from tests.web.phone import Phone

SNIPER = {"title": "Sniper", "side": "town", "power": "attack"}


def new_table(phone, game):
    fields = {
        f["name"]: f["value"] for f in phone.open(f"/new/{game}").page.select("[action='/tables'] input")
    }
    return phone.post("/tables", fields | {"names": "\n".join(NAMES)}).table


def has_sniper(phone, table):
    """Whether the role is on offer, and whether a saved deck holds it."""
    saved = phone.open(table).page.select(".kept li")
    return phone.send("setup", "cards:sniper:0").status == 200, any("Sniper" in deck.text for deck in saved)


def test_they_outlast_a_change_of_set_and_a_touch_of_an_older_table(app):
    phone = Phone(app)
    older = new_table(phone, "mafia")
    new_table(phone, "mafia")
    phone.send("role", "role:", **SNIPER).send("setup", "keep").send("set", "set:werewolf")
    assert "Werewolf" in phone.text
    phone.open(older).send("setup", "rule:tie:all")
    assert has_sniper(phone, new_table(phone, "mafia")) == has_sniper(phone, older) == (True, True)


def test_another_leader_does_not_get_them(app):
    phone, other = Phone(app), Phone(app)
    new_table(phone, "mafia")
    phone.send("role", "role:", **SNIPER)
    assert has_sniper(other, new_table(other, "mafia")) == (False, False)


def test_a_deleted_role_does_not_come_back_from_an_older_table(app):
    phone = Phone(app)
    older = new_table(phone, "mafia")
    phone.send("role", "role:", **SNIPER)
    new_table(phone, "mafia")
    phone.send("role", "forget:sniper")
    phone.open(older).send("setup", "rule:tie:all")
    assert has_sniper(phone, new_table(phone, "mafia")) == (False, False)
    assert has_sniper(phone, older)[0]


def test_an_imported_role_replaces_none_of_the_leaders(app):
    phone = Phone(app)
    new_table(phone, "bugfix")
    phone.send("role", "role:", **SNIPER)
    other = {"id": "sniper", "title": "Marksman", "side": "town"}
    brought = record(roles=["bug", "sniper", *["developer"] * 7]) | {"format": 2, "roles": [other]}
    assert "Marksman" in imported(phone, json.dumps(brought).encode()).html
    new_table(phone, "bugfix")
    assert "Sniper" in phone.send("setup", "cards:sniper:1").text
