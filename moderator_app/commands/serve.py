"""`moderator serve`: the app on its server."""

import errno
import os
import signal
import sys
from dataclasses import replace
from urllib.parse import urlsplit

import click
import qrcode

from moderator_app.app import create_app
from moderator_app.commands.storage import plain_errors
from moderator_app.config import Config
from moderator_app.logs import log_to_stderr
from moderator_app.network import is_local, lan_addresses
from moderator_app.server import Server
from moderator_app.tables.models import db

EVERYWHERE = "0.0.0.0"


@click.command()
@click.option("--host", default=EVERYWHERE, show_default=True, help="Address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
@click.option("--public-url", metavar="URL", help="What phones open, if a proxy or tunnel stands in front.")
@click.option("--trusted-proxy", metavar="IP", help="The proxy whose X-Forwarded-For names the phone.")
def serve(host: str, port: int, public_url: str | None, trusted_proxy: str | None) -> None:
    """Serve the app to phones on this network."""
    log_to_stderr()
    options = {"MODERATOR_PUBLIC_URL": public_url, "MODERATOR_TRUSTED_PROXY": trusted_proxy}
    with plain_errors():
        config = Config.load(os.environ | {name: value for name, value in options.items() if value})
        config = replace(config, on_lan=host in (EVERYWHERE, "::"))
        app = create_app(config)
    try:
        server = Server(app, host, port, config.trusted_proxy)
    except (OSError, ValueError) as error:
        busy = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0].rstrip(".")
        problem = f"Port {port} is already in use." if busy else f"Cannot listen on {host}:{port}: {cause}."
        raise click.ClickException(f"{problem} Choose another with --host or --port.") from None

    hosts = (lan_addresses() or ["localhost"]) if config.on_lan else [f"[{host}]" if ":" in host else host]
    _greet([config.public_url] if config.public_url else [f"http://{each}:{port}" for each in hosts], config)
    # As Ctrl+C does. By default the process would end before the database is closed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    server.run()
    with app.app_context():
        # Closing folds SQLite's write-ahead log into the database file.
        db.engine.dispose()


def _greet(urls: list[str], config: Config) -> None:
    click.echo(f"Moderator is running at {urls[0]}")
    if is_local(urlsplit(urls[0]).hostname or ""):
        click.echo("Only this machine can open that address.")
    else:
        click.echo("Scan this with the leader's phone:")
        code = qrcode.QRCode(border=2)
        code.add_data(urls[0])
        # A Windows pipe may have no block characters.
        sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
        code.print_ascii(invert=True)
    if urls[1:]:
        click.echo(f"If the phone cannot open it, try {' or '.join(urls[1:])}")
    if config.public_url and not config.trusted_proxy:
        click.echo("Without --trusted-proxy, all phones behind a proxy count as one address in the limits.")
    click.echo(f"Data is kept in {config.place}. Press Ctrl+C to stop.")
