"""`moderator serve`: the app on its server."""

import errno
import os
import signal
from dataclasses import replace

import click

from moderator_app.app import create_app
from moderator_app.commands.storage import plain_errors
from moderator_app.config import Config
from moderator_app.logs import log_to_stderr
from moderator_app.network import lan_addresses
from moderator_app.serving.chores import doing_chores
from moderator_app.serving.server import Server
from moderator_app.serving.terminal import Terminal
from moderator_app.storage.models import db

EVERYWHERE = "0.0.0.0"


@click.command()
@click.option("--host", default=EVERYWHERE, show_default=True, help="Address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
@click.option("--public-url", metavar="URL", help="What phones open, if a proxy or tunnel stands in front.")
@click.option("--trusted-proxy", metavar="IP", help="A proxy elsewhere whose X-Forwarded-For counts.")
def serve(host: str, port: int, public_url: str | None, trusted_proxy: str | None) -> None:
    """Serve the app to phones on this network."""
    log_to_stderr()
    options = {"MODERATOR_PUBLIC_URL": public_url, "MODERATOR_TRUSTED_PROXY": trusted_proxy}
    with plain_errors():
        config = Config.load(os.environ | {name: value for name, value in options.items() if value})
        config = replace(config, on_lan=host in (EVERYWHERE, "::"))
        app = create_app(config)
    try:
        server = Server(app, host, port)
    except (OSError, ValueError) as error:
        busy = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0].rstrip(".")
        problem = f"Port {port} is already in use." if busy else f"Cannot listen on {host}:{port}: {cause}."
        raise click.ClickException(f"{problem} Choose another with --host or --port.") from None

    terminal = Terminal(lambda: _urls(config, host, port))
    with plain_errors(), app.app_context():
        terminal.check()
    click.echo(f"Data is kept in {config.place}. Press Ctrl+C to stop.")
    # As Ctrl+C does. By default the process would end before the database is closed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with doing_chores(app, terminal.check):
        server.run()
    with app.app_context():
        # Closing folds SQLite's write-ahead log into the database file.
        db.engine.dispose()


def _urls(config: Config, host: str, port: int) -> list[str]:
    if config.public_url:
        return [config.public_url]
    hosts = (lan_addresses() or ["localhost"]) if config.on_lan else [f"[{host}]" if ":" in host else host]
    return [f"http://{each}:{port}" for each in hosts]
