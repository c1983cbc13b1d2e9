"""What the server tells whoever started it: its address, and a QR code for the leader's phone."""

import sys
from collections.abc import Callable
from urllib.parse import urlsplit

import click
import qrcode
from flask import current_app

from moderator_app.network import is_local
from moderator_app.tables import clock, terminal_keys


class Terminal:
    def __init__(self, urls: Callable[[], list[str]]) -> None:
        """`urls` gives the server's present addresses, the likeliest first."""
        self._urls = urls
        self._shown: str | None = None

    def check(self) -> None:
        """Prints the address at first, and again once it is gone. Needs the app's context."""
        urls = self._urls()
        if self._shown in urls:
            return
        url, *others = urls
        site = urlsplit(url).hostname or ""
        link = f"{url}/?key={terminal_keys.issue()}" if self._needs_key(site) else url
        click.echo(f"Moderator {'has moved to' if self._shown else 'is running at'} {url}")
        self._shown = url
        if is_local(site):
            click.echo("Only this machine can open that address.")
        else:
            click.echo("Scan this with the leader's phone:")
            _print_qr(link)
        if link != url:
            click.echo(f"It works once, and brings a leader's groups along. As a link: {link}")
        if others:
            click.echo(f"If the phone cannot open it, try {' or '.join(others)}")

    def _needs_key(self, site: str) -> bool:
        config = current_app.config["MODERATOR"]
        if config.by_invitation:
            return True
        # A lasting address strands nobody, and its host may keep this output in a log.
        lasting = config.public_url or is_local(site)
        return not lasting and bool(terminal_keys.stranded_leaders(site, clock.now()))


def _print_qr(link: str) -> None:
    code = qrcode.QRCode(border=2)
    code.add_data(link)
    # A Windows pipe may have no block characters.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    code.print_ascii(invert=True)
