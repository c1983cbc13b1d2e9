"""The benchmark runs. Its byte counts are checked here; its times are not."""

import re
import subprocess
import sys

import pytest

from tests.benchmark.servers import CHECKOUT, RELEASE


@pytest.mark.slow
def test_a_small_run_prints_every_row_and_meets_those_that_are_not_timed():
    # A shallow clone has only itself to compare with.
    shallow = subprocess.run(["git", "cat-file", "-e", RELEASE], cwd=CHECKOUT, capture_output=True).returncode
    small = ["--rounds=10", "--games=100", "--tables=2", "--seconds=3", *["--release=HEAD"] * bool(shallow)]
    command = [sys.executable, "-m", "tests.benchmark", *small]
    run = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True, timeout=600)
    assert run.returncode == 0, run.stderr
    rows = [row for row in run.stdout.splitlines() if "at most" in row]
    assert len(rows) == 18
    # The one known miss: see docs/performance.md. It must not grow.
    (reply,) = (row for row in rows if row.startswith("A tap's largest reply"))
    assert float(re.search(r"([\d.]+) KB", reply)[1]) < 4
    assert [row for row in rows if "MISSED" in row and not re.search("×|MB", row) and row != reply] == []
