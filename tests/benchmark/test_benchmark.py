"""The benchmark runs. Its byte counts are checked here; its times are not."""

import re
import subprocess
import sys

import pytest

from tests.benchmark.convention import lags_of
from tests.benchmark.servers import CHECKOUT


@pytest.mark.slow
def test_a_small_run_prints_every_row_and_meets_those_that_are_not_timed():
    small = ["--rounds=10", "--games=100", "--tables=2", "--seconds=3"]
    command = [sys.executable, "-m", "tests.benchmark", *small]
    run = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True, timeout=600)
    assert run.returncode == 0, run.stderr
    rows = [row for row in run.stdout.splitlines() if "at most" in row]
    assert len(rows) == 19
    assert [row for row in rows if "MISSED" in row and not re.search("×|MB| ms ", row)] == []


def test_a_late_page_counts_from_the_tap_that_it_is_late_for():
    taps = [(1, "night"), (2, "morning"), (7, "discuss"), (8, "vote"), (9, "verdict"), (20, "verdict")]
    pages = [(0, "night"), (7.5, "morning"), (10, "vote"), (15, "verdict"), (21, "verdict")]
    assert list(lags_of(pages, taps)) == [5.5, 3, 6]
