"""What format 2 adds, and how it can be wrong."""

import pytest

from moderator_app.games.hidden_roles.records.reading import read_record
from moderator_app.games.hidden_roles.records.writing import write_record
from moderator_app.games.shelf import GAMES
from moderator_app.refusal import Refusal
from moderator_app.tables.log import MAX_ENTRIES
from tests.cast import record
from tests.games.hidden_roles.play import CASTS

DAY = {"day": []}
OWN = {"id": "extra", "title": "Extra", "side": "town"}


def werewolf(*phases, last="villager", **top):
    written = record(*phases, roles=[*CASTS["werewolf"][:-1], last], first_night="full")
    return written | {"format": 2, "game": "werewolf"} | top


@pytest.mark.parametrize(
    ("written", "message"),
    [
        (werewolf(DAY), "starting with a night"),
        (werewolf({"night": {"poison": "Ivo"}}, DAY, {"night": {"poison": "Gus"}}), "Phase 3.*spent"),
        (werewolf({"night": {"werewolves": "Ivo", "heal": "Gus"}}), "Only tonight’s victim"),
        (werewolf({"night": {"witch": "Gus"}}), "“witch” wakes"),
        (werewolf({"night": {"werewolves": "Ivo"}, "shots": {"Ivo": "Ada"}}), "Ivo has no shot"),
        (
            werewolf({"night": {"werewolves": "Eli", "poison": "Ada"}, "shots": {"Eli": "Ada"}}),
            "Ada is no longer",
        ),
        (werewolf({"remove": "Eli", "shots": {"Eli": "Ada"}}), "cannot stand beside it"),
        (werewolf({"night": {}}, DAY | {"also": ["Ada"]}), "cannot stand beside it"),
        (werewolf({"end": "mafia"}), "one of: village, werewolves, jester, draw"),
        (werewolf(lovers=["Ada", "ada"]), "two different players"),
        (record() | {"format": 2, "lovers": ["Ada", "Ben"]}, "nobody in the deck can make them"),
        (werewolf(last="don"), "cannot be borrowed"),
        (werewolf(last="witch"), "at most one card"),
        (
            werewolf(roles=[OWN | {"side": "left"}]),
            "Role “extra”: “side” takes one of: town, pack, ally, alone",
        ),
        (werewolf(roles=[OWN | {"power": "heal"}]), "“power” takes one of"),
        (werewolf(roles=[OWN | {"id": "poison"}]), "already names a side or a pick"),
        (werewolf(roles=[OWN | {"id": "village"}]), "already names a side or a pick"),
        (werewolf(roles=[OWN, OWN]), "given twice"),
        (werewolf(roles=[{"id": "seer", "side": "pack"}]), "only its title, text and call"),
        (werewolf(voice="loud"), "whole number"),
        (werewolf(format=1), "Only a record of format 2"),
    ],
)
def test_a_faulty_record_gets_its_cause(written, message):
    with pytest.raises(Refusal, match=message):
        read_record(written)


def test_a_voice_is_kept():
    assert write_record(read_record(record() | {"voice": 7})[-1])["voice"] == 7


@pytest.mark.slow
def test_the_longest_record_with_the_most_calls_fits_the_log():
    roles = [OWN | {"id": f"own{n}", "power": "inspect"} for n in range(12)]
    players = [
        {"name": role, "role": role} for role in (*CASTS["werewolf"][1:], *(each["id"] for each in roles))
    ]
    written = werewolf(*[{"night": {}}, DAY] * 750, roles=roles, players=players)
    assert len(GAMES["werewolf"].restore(written)[2]) < MAX_ENTRIES
