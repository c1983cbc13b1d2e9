"""The `moderator` command."""

from importlib import import_module

import click

from moderator_app import __version__

COMMANDS = ("serve", "replay", "balance", "recover", "backup", "copy", "prune", "pocket")


class _Commands(click.Group):
    """Imports only the subcommand that runs, which keeps the server small and the rest quick to start."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"moderator_app.commands.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_Commands, invoke_without_command=True)
@click.version_option(__version__, prog_name="moderator")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Lead a hidden-role game from your phone. Without a command, this serves the app."""
    if ctx.invoked_subcommand is None:
        from moderator_app.commands.serve import serve

        with serve.make_context("serve", [], ctx) as defaults:
            serve.invoke(defaults)
