import json
from pathlib import Path

import pytest

from moderator_app.games.hidden_roles.records.reading import read_record
from moderator_app.games.hidden_roles.records.writing import write_record
from moderator_app.games.hidden_roles.story.replay import as_json
from tests.release.stored import as_released

CASES = [
    case
    for path in sorted(Path(__file__).parent.glob("*cases.json"))
    for case in json.loads(path.read_text(encoding="utf-8"))
]
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])


@each_case
def test_a_worked_case_replays_as_expected(case):
    result = as_json(read_record(case["record"]), case["record"]["format"])
    assert all(phase["announcement"] for phase in result["phases"])
    assert as_released(result, case["expect"]) == case["expect"]


@each_case
def test_a_written_record_reads_back_the_same(case):
    position = read_record(case["record"])[-1]
    assert read_record(write_record(position))[-1] == position
