"""What a program could use in release 13df43a, listed there by `python -m tests.release.surface`."""

import ast
import dataclasses
import inspect
import json
import pkgutil
from enum import Enum
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from moderator_app import games
from moderator_app.cli import main
from tests.release.stored import FOLDER, app_in

SURFACE = FOLDER / "surface.json"
MODULES = ("app", "config", "names", "name_list", "refusal", "text")


def parameters(function):
    """Written as "a b= *c d:", where "=" has a default and ":" is by keyword only."""
    marks = {"VAR_POSITIONAL": "*{}", "VAR_KEYWORD": "**{}", "KEYWORD_ONLY": "{}:"}
    return " ".join(
        marks.get(each.kind.name, "{}").format(each.name) + "=" * (each.default is not each.empty)
        for each in inspect.signature(function).parameters.values()
        if each.name != "self"
    )


def members(kind):
    fields = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    declared = [name for base in kind.__mro__ for name in (*vars(base), *inspect.get_annotations(base))]
    return {*fields, *declared}


def routes(app):
    return sorted(
        f"{method} {rule.rule}"
        for rule in app.url_map.iter_rules()
        for method in rule.methods & {"GET", "POST"}
    )


def flags():
    context = click.Context(main)
    commands = {name: main.get_command(context, name) for name in main.list_commands(context)}
    return sorted(
        f"{name} {flag}".strip()
        for name, command in ({"": main} | commands).items()
        for parameter in command.get_params(context)
        for flag in (*parameter.opts, *parameter.secondary_opts)
    )


def _defined(module):
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            inside = {each for target in targets for each in ast.walk(target)}
            yield from (each.id for each in names if each in inside)


def _described(module):
    for name in _defined(module):
        if name.startswith("_"):
            continue
        value = getattr(module, name)
        if inspect.isclass(value) and value.__module__ == module.__name__:
            built = "__init__" in vars(value) and not issubclass(value, Enum)
            yield name, parameters(value) if built else None
            for member in sorted({*vars(value), *inspect.get_annotations(value)}):
                if not member.startswith("_"):
                    found = getattr(value, member, None)
                    yield f"{name}.{member}", parameters(found) if inspect.isroutine(found) else None
        else:
            yield name, parameters(value) if inspect.isroutine(value) else None


if __name__ == "__main__":
    below = (found.name for found in pkgutil.walk_packages(games.__path__, "moderator_app.games."))
    modules = [*(f"moderator_app.{name}" for name in MODULES), *below]
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        surface = {
            "names": {name: dict(_described(import_module(name))) for name in modules},
            "routes": routes(app_in(Path(folder))),
            "flags": flags(),
        }
    SURFACE.write_text(json.dumps(surface, indent=1) + "\n")
