import doctest
from pathlib import Path


def test_the_examples_give_what_the_page_shows():
    page = Path(__file__).parents[2] / "docs" / "api.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 20) == (0, True)
