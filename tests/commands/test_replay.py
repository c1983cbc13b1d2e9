import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from moderator_app.cli import main
from tests.cast import record

GAME = record({"day": [{"Ada": 5, "Gus": 2}]}, {"night": {"bugs": "Gus", "tester": "Ben"}}, {"end": "draw"})


@pytest.fixture
def replay(tmp_path):
    def run(*contents, flags=()):
        paths = [tmp_path / f"{index}.json" for index in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return CliRunner().invoke(main, ["replay", *flags, *map(str, paths)], catch_exceptions=False)

    return run


def test_a_record_is_told_as_a_story(replay):
    story = replay(GAME).stdout
    for part in ("Day 1", "Ada 5, Gus 2", "Night 2", "Tester → Ben", "Gus was the Bugs’ victim", "draw"):
        assert part in story


@pytest.mark.parametrize(
    ("code", "night"), [("ru", "Ночь 2"), ("de", "Nacht 2"), ("es", "Noche 2"), ("zh", "第 2 夜")]
)
def test_the_story_is_told_in_each_language(replay, code, night):
    assert night in replay(GAME, flags=["--language", code]).stdout


def test_json_is_one_line_a_file(replay):
    lines = replay(GAME, record(), flags=["--json"]).stdout.splitlines()
    assert [json.loads(line)["winner"] for line in lines] == ["draw", None]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_on_windows_reads_the_same(replay, encoding):
    assert (
        replay(json.dumps(GAME, indent=1).replace("\n", "\r\n").encode(encoding)).stdout
        == replay(GAME).stdout
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (record({"day": ["Zed"]}), "Phase 1 (day): No player is called “Zed”"),
        (record({"day": ["Z\x1b[2J\ned"]}), "No player is called “Z\\x1b[2J\\ned”"),
        (record(roles=["intern"] * 9), "no role “intern”. The roles are: bug, travel_manager, team_lead"),
        (b'{"format": 1,\n"game"}', "line 2"),
        (GAME | {"format": 4}, "format 1, 2 and 3 only"),
        (GAME | {"game": "chess"}, "does not know the game “chess”"),
        (GAME | {"game": "betrayal"}, "not a record of Bugfix"),
    ],
)
def test_a_faulty_file_gets_one_message_and_the_others_are_still_told(replay, content, cause):
    result = replay(content, GAME, flags=["--json"])
    (message,) = result.stderr.splitlines()
    assert cause in message
    assert (result.exit_code, len(result.stdout.splitlines())) == (1, 1)


def test_the_documented_record_is_a_win_for_the_team(replay):
    page = (Path(__file__).parents[2] / "docs/records.md").read_bytes()
    example = page.split(b"```json")[1].partition(b"```")[0]
    assert json.loads(replay(example, flags=["--json"]).stdout)["winner"] == "team"
