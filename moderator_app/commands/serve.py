"""`moderator serve`: the app on its server."""

import errno
import os
import signal
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace

import click
from flask import Flask

from moderator_app.app import create_app
from moderator_app.commands.storage import plain_errors
from moderator_app.config import Config
from moderator_app.logs import log_to_stderr
from moderator_app.network import lan_addresses
from moderator_app.serving.chores import doing_chores
from moderator_app.serving.server import Server
from moderator_app.serving.terminal import Terminal
from moderator_app.serving.tunnel import Tunnel, find_program
from moderator_app.storage.models import db

EVERYWHERE = "0.0.0.0"
LOOPBACK = "127.0.0.1"


@click.command()
@click.option("--host", help=f"Address to listen on.  [default: {EVERYWHERE}]")
@click.option("--port", default=8000, envvar="PORT", show_default=True, type=click.IntRange(1, 65535))
@click.option("--share", is_flag=True, help="Get an HTTPS link for anywhere, through Cloudflare.")
@click.option("--public-url", metavar="URL", help="What phones open, if a proxy stands in front.")
@click.option("--trusted-proxy", metavar="IP", help="A proxy elsewhere whose X-Forwarded-For counts.")
def serve(
    host: str | None, port: int, share: bool, public_url: str | None, trusted_proxy: str | None
) -> None:
    """Serve the app to phones on this network or, with --share, anywhere."""
    if share and public_url:
        raise click.UsageError("--share gets an address of its own, so leave out --public-url.")
    log_to_stderr()
    host = host or (LOOPBACK if share else EVERYWHERE)
    options = {"MODERATOR_PUBLIC_URL": public_url, "MODERATOR_TRUSTED_PROXY": trusted_proxy}
    # As Ctrl+C does. By default the process would end before the database and the tunnel are closed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with plain_errors(), ExitStack() as running:
        program = find_program() if share else None
        config = Config.load(os.environ | {name: value for name, value in options.items() if value})
        config = replace(config, on_lan=host in (EVERYWHERE, "::"), by_invitation=share)
        app = create_app(config)
        server = _listen(app, host, port)
        if program:
            click.echo("All traffic, roles included, passes through Cloudflare, which can read it.")
            origin = _url(LOOPBACK if config.on_lan else host, port)
            terminal = Terminal(_following(app, running.enter_context(Tunnel(program, origin))))
        else:
            terminal = Terminal(lambda: _urls(config, host, port))
        with app.app_context():
            terminal.check()
        if config.sqlite_file and os.environ.get("DATABASE_URL", "").startswith("postgres"):
            click.echo("DATABASE_URL is passed over for the games here. MODERATOR_DATABASE_URL never is.")
        click.echo(f"Data is kept in {config.place}. Press Ctrl+C to stop.")
        with doing_chores(app, terminal.check):
            server.run()
    with app.app_context():
        # Closing folds SQLite's write-ahead log into the database file.
        db.engine.dispose()


def _listen(app: Flask, host: str, port: int) -> Server:
    try:
        return Server(app, host, port)
    except (OSError, ValueError) as error:
        busy = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0].rstrip(".")
        problem = f"Port {port} is already in use." if busy else f"Cannot listen on {host}:{port}: {cause}."
        raise click.ClickException(f"{problem} Choose another with --host or --port.") from None


def _following(app: Flask, tunnel: Tunnel) -> Callable[[], list[str]]:
    """The tunnel's present address, which from then on is also the one in the app's links."""

    def urls() -> list[str]:
        config = app.config["MODERATOR"] = replace(app.config["MODERATOR"], public_url=tunnel.url)
        return [config.public_url]

    return urls


def _urls(config: Config, host: str, port: int) -> list[str]:
    if config.public_url:
        return [config.public_url]
    return [_url(each, port) for each in ((lan_addresses() or ["localhost"]) if config.on_lan else [host])]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
