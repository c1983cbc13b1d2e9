"""A program written against release 13df43a finds its names, routes and flags."""

import inspect
import json
import sys
from functools import reduce
from importlib import import_module

import pytest

from moderator_app import aliases
from moderator_app.games.game import Tap
from moderator_app.names import clean_name
from tests.release.surface import SURFACE, flags, members, parameters, routes

RELEASED = json.loads(SURFACE.read_text())


def takes_old_calls(function, released):
    """Whether the fullest call by position, the fullest by name and the shortest still fit, unreordered."""
    old = [word for word in released.split() if not word.startswith("*")]
    positional = [word.rstrip("=") for word in old if ":" not in word]
    required = [word.rstrip(":") for word in old if "=" not in word]
    new = parameters(function).split()
    names = [word.rstrip(":=") for word in new]
    return (
        [word.rstrip("=") for word in new[: len(positional)]] == positional
        and {word.rstrip(":=") for word in released.split()} <= set(names)
        and {word.rstrip(":") for word in new if "=" not in word and "*" not in word} <= set(required)
    )


def fault(module, name, released):
    *owners, last = name.split(".")
    try:
        owner = reduce(getattr, owners, module)
        if released is None and inspect.isclass(owner) and last in members(owner):
            return None
        found = getattr(owner, last)
    except AttributeError:
        return "is gone: see moderator_app/aliases.py"
    if released is not None and not takes_old_calls(found, released):
        return f"took ({released}), and now takes ({parameters(found)})"
    return None


@pytest.mark.parametrize("path", RELEASED["names"])
def test_a_module_keeps_its_names_with_their_members_and_parameters(path):
    module = import_module(path)
    faults = {name: fault(module, name, released) for name, released in RELEASED["names"][path].items()}
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        (lambda a, b=1: 0, True),
        (lambda a=0, b=1, c=2, *, d=3: 0, True),
        (lambda a, b: 0, False),
        (lambda a, c=2, b=1: 0, False),
        (lambda a, *, b=1: 0, False),
        (lambda a, b=1, *, c: 0, False),
        (lambda first, b=1: 0, False),
    ],
)
def test_only_optional_parameters_at_the_end_may_be_added(now, fits):
    assert takes_old_calls(now, "a b=") == fits


def test_the_routes_remain(app):
    assert set(RELEASED["routes"]) - set(routes(app)) == set()


def test_the_commands_keep_their_flags():
    assert set(RELEASED["flags"]) - set(flags()) == set()


def test_every_alias_leads_somewhere():
    for old in aliases.ALIASES:
        path, _, name = f"moderator_app.{old}".partition(":")
        assert hasattr(import_module(path), name or "__all__"), old


@pytest.fixture
def moved(monkeypatch):
    rows = {
        "gone": "games",
        "gone.naming": "names",
        "gone.naming:Press": "games.game:Tap",
        "network:tidy": "names:clean_name",
    }
    monkeypatch.setattr(aliases, "ALIASES", rows)
    package = sys.modules["moderator_app"]
    monkeypatch.setattr(package, "network", import_module("moderator_app.network"))
    monkeypatch.delitem(sys.modules, "moderator_app.network")
    yield
    vars(package).pop("gone", None)
    for name in ("gone", "gone.naming"):
        sys.modules.pop(f"moderator_app.{name}", None)


def test_a_module_that_has_moved_is_imported_in_every_way(moved):
    import moderator_app.gone.naming
    from moderator_app.gone import naming
    from moderator_app.gone.naming import Press

    assert (moderator_app.gone.naming, naming.clean_name, Press) == (naming, clean_name, Tap)
    assert {"clean_name", "Press"} <= set(naming.__all__)
    with pytest.raises(ImportError, match="nothing"):
        from moderator_app.gone.naming import nothing  # noqa: F401


def test_a_module_that_stays_keeps_its_own_code_beside_an_old_name(moved):
    from moderator_app.network import tidy

    assert tidy is clean_name
    assert inspect.getsource(sys.modules["moderator_app.network"]).startswith('"""')
