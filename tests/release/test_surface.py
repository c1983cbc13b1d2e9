"""The routes and flags that release 13df43a documented."""

import json

import click

from moderator_app.cli import main
from tests.release.stored import FOLDER

RELEASED = json.loads((FOLDER / "surface.json").read_text())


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


def test_the_routes_remain(app):
    assert set(RELEASED["routes"]) - set(routes(app)) == set()


def test_the_commands_keep_their_flags():
    assert set(RELEASED["flags"]) - set(flags()) == set()
