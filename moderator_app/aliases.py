"""The old names of code that has moved since release 13df43a. Nothing is imported until it is asked for."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder
from pkgutil import resolve_name
from types import ModuleType

# A row is "old.module:name": "new.module:name", or "old.module": "new.module" for all its other names.
# Both sides are under moderator_app.
ALIASES: dict[str, str] = {
    "games.bugfix.day": "games.hidden_roles.rules.day",
    "games.bugfix.options:Options": "games.hidden_roles.flow.options:Options",
    "games.bugfix.house_rules:HouseRules": "games.hidden_roles.rules.house_rules:HouseRules",
    "games.bugfix.position:QUIET_PHASES_FOR_A_DRAW": (
        "games.hidden_roles.rules.position:QUIET_PHASES_FOR_A_DRAW"
    ),
    "games.bugfix.post_mortem:MOST_AWARDS": "games.hidden_roles.views.awards:MOST_AWARDS",
    "games.bugfix.record:MAX_PHASES": "games.hidden_roles.records.reading:MAX_PHASES",
    "games.bugfix.record:read_ballot": "games.hidden_roles.records.ballots:read_ballot",
    "games.bugfix.record:write_ballot": "games.hidden_roles.records.ballots:write_ballot",
    # These changed their shape, and lead to adapters.
    "games.shelf:GAMES": "games.bugfix.game:GAMES",
    "commands.replay:summary": "games.bugfix.record:summary",
    "games.bugfix.restore": "games.bugfix.record",
    "games.bugfix.outcome": "games.bugfix.night",
    "games.bugfix.explanation": "games.bugfix.position",
    "games.bugfix.narration": "games.bugfix.position",
    "games.bugfix.notice": "games.bugfix.position",
    "games.bugfix.pointing": "games.bugfix.position",
    "games.bugfix.steps": "games.bugfix.state",
    "games.bugfix.taps": "games.bugfix.state",
    "games.bugfix.card": "games.bugfix.views",
    "games.bugfix.guide": "games.bugfix.views",
    "games.bugfix.post_mortem": "games.bugfix.views",
    "games.bugfix.public": "games.bugfix.views",
}

_PREFIX = "moderator_app."


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith(_PREFIX):
            return None
        modules = {_PREFIX + old.partition(":")[0] for old in ALIASES}
        if name not in modules:
            return None
        if spec := PathFinder.find_spec(name, path):
            spec.loader = _Loader(spec.loader)
            return spec
        is_package = any(module.startswith(f"{name}.") for module in modules)
        return ModuleSpec(name, _Loader(None), is_package=is_package)


class _Loader(Loader):
    """Gives a module a `__getattr__` for its old names, then runs its own code if it still has any."""

    def __init__(self, own: Loader | None) -> None:
        self.own = own

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = partial(_moved, module)
        if self.own and module.__spec__:
            module.__loader__ = module.__spec__.loader = self.own
            self.own.exec_module(module)


def _moved(module: ModuleType, name: str) -> object:
    old = module.__name__.removeprefix(_PREFIX)
    if new := ALIASES.get(f"{old}:{name}"):
        return resolve_name(_PREFIX + new)
    successor = vars(import_module(_PREFIX + ALIASES[old])) if old in ALIASES else {}
    if name == "__all__":
        renamed = (row.partition(":")[2] for row in ALIASES if row.startswith(f"{old}:"))
        return [each for each in (*vars(module), *successor, *renamed) if not each.startswith("_")]
    if name in successor and not name.startswith("_"):
        return successor[name]
    raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")


def install() -> None:
    sys.meta_path.insert(0, _Finder())
