import json
import re
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moderator_app.config import ROOT
from moderator_app.games.doctor_lucky.board_file import EXAMPLE
from moderator_app.games.doctor_lucky.game import DoctorLucky
from moderator_app.games.doctor_lucky.house_rules import CHOICES
from moderator_app.games.doctor_lucky.position import Stage
from moderator_app.games.doctor_lucky.record import KEYS, MAX_STEPS
from moderator_app.games.doctor_lucky.steps import Step
from moderator_app.games.records import load_record
from moderator_app.refusal import Refusal
from moderator_app.tables.log import MAX_ENTRIES
from tests.games.doctor_lucky.table import opened, said

GAME = DoctorLucky()
RECORD = {
    "format": 1,
    "game": "doctor_lucky",
    "players": ["Ada", "Ben", "Cleo"],
    "steps": ["doctor 3", "turn 0"],
}


def some_step(position, rng):
    seat, space, few = rng.randrange(len(position.names)), rng.randrange(10), rng.randrange(3)
    spite = rng.choice([few, position.spite[position.attempt.attacker]])
    return rng.choice(
        [
            *(f"{verb} {space}" for verb in ("doctor", "beside", "dog")),
            *(f"{verb} {seat}" for verb in ("turn", "end", "attempt", "attempt")),
            *(f"{verb} {few}" for verb in ("aim", "offer")),
            *(f"{verb} {few + 1} {space % 2} {spite}" for verb in ("arm", "strike", "strike")),
            *(
                f"{verb} {seat} {number}"
                for verb, number in (("move", space), ("take", few), ("spite", space))
            ),
            *("end", "end", "unseen", "unseen", "cancel", "next", "heel", f"follow {space}"),
            f"fail {space * few} {rng.randrange(3)}",
        ]
    )


@st.composite
def games(draw):
    rules = {rule: draw(st.sampled_from(values)) for rule, values in CHOICES.items()}
    states = [opened(draw(st.integers(3, 7)), draw(st.sampled_from(["", EXAMPLE])), **rules)]
    rng = Random(draw(st.integers()))
    for _try in range(1200):
        with suppress(Refusal):
            states.append(states[-1].after(Step.read(some_step(states[-1].position, rng))))
    return states


def restored(record):
    _names, _settings, log = GAME.restore(load_record(json.dumps(record, indent=1).encode()))
    state = GAME.begin(log[0])
    for entry in log[1:]:
        state = GAME.apply(state, entry)
    return state


@given(games())
def test_spite_is_conserved_and_an_attempt_moves_only_what_it_announces(states):
    for state in states[1:]:
        (earlier, step), now = state.last, state.position
        before = earlier.position
        assert min(*now.spite, now.dog_spite, now.pool) >= 0
        assert now.dog_hoards or not now.dog_spite
        if len(now.attempts) > len(before.attempts):
            attempt = now.attempts[-1]
            spent = attempt.spite if now.rules.spite == "spent" else 0
            dropped = 0 if now.has_dog else before.dog_spite
            assert now.pool == before.pool + spent + dropped - attempt.earned - attempt.dog_earned
            assert (now.stage is Stage.OVER) == (not attempt.foiled and not attempt.on_dog)
            assert f"Attack {attempt.value}, failure {attempt.failure}." in said(now)
        elif step.verb == "take":
            assert now.pool == before.pool
        elif step.verb != "spite":
            assert now.spite == before.spite
            assert now.dog_spite in (0, before.dog_spite)


@given(games())
def test_an_exported_game_comes_back_the_same(states):
    record = GAME.export(states[-1])
    again = restored(record)
    assert again.position == states[-1].position
    assert GAME.export(again) == record


def test_the_longest_game_fits_in_a_record():
    assert MAX_STEPS == MAX_ENTRIES
    steps = ["doctor 3", "turn 0", "attempt 0", "unseen", *["arm 10 10 0"] * (MAX_STEPS - 4)]
    assert len(GAME.export(restored(RECORD | {"steps": steps, "board": EXAMPLE}))["steps"]) == MAX_STEPS


def test_the_record_in_the_docs_ends_as_it_says():
    (text,) = re.findall(
        r"(?s)```json\n(.*?)```", (ROOT / "docs/doctor-lucky.md").read_text(encoding="utf-8")
    )
    assert said(restored(json.loads(text)).position).endswith("Ben wins!")


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"players": ["Ada", "Ben", "ada"]}, "players: Two players are called Ada"),
        ({"players": []}, "takes 3 to 7 players"),
        ({"rules": {"dog": "cat"}}, "“dog” is one of: none, watchdog, spite, both."),
        ({"rules": {"cat": "none"}}, "“cat” is not a house rule"),
        ({"board": "spaces ="}, "board: At the end of the file"),
        ({"step": []}, "stray key, “step”"),
        ({"steps": ["doctor 3", "turn 3"]}, "Step 2 (turn 3): 3 does not fit here: choose from 0 to 2."),
        ({"steps": ["doctor three"]}, "Step 1 (doctor three): “three” is not a whole number."),
        ({"steps": ["end"]}, "Step 1 (end): That cannot be done"),
        ({"steps": ["undo"]}, "Step 1 (undo): That cannot be done"),
        ({"steps": ["end"] * 3001}, "at most 3000 steps"),
    ],
)
def test_a_faulty_record_names_the_place_and_the_cause(change, fault):
    with pytest.raises(Refusal, match=re.escape(fault)):
        restored(RECORD | change)


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.text(max_size=8)
    | st.sampled_from(["doctor 1", "quit", "end 9"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from([*CHOICES, ""]), inner),
    max_leaves=6,
)


@given(st.sampled_from(KEYS[2:]), JSON)
def test_any_record_is_a_game_or_a_refusal(key, value):
    with suppress(Refusal):
        assert 3 <= len(restored(RECORD | {key: value}).position.names) <= 7


def test_case_and_spaces_in_a_record_are_forgiven():
    loose = {"Format": "1", "game": "Doctor Lucky", " Players": RECORD["players"], "Rules": {"Dog ": "Spite"}}
    record = load_record(json.dumps(loose | {"STEPS": [" Doctor  3", "TURN 0"]}).encode())
    assert GAME.restore(record) == GAME.restore(RECORD | {"rules": {"dog": "spite"}})
