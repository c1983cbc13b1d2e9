"""The start of every link that another phone must be able to open."""

from contextlib import suppress
from urllib.parse import SplitResult, urlsplit

from flask import current_app, request

from moderator_app.network import is_local, lan_addresses

# As in DNS. A far longer one would not fit in a QR code.
_LONGEST_HOST = 253


def public_origin(chosen: str | None = None) -> str:
    """`chosen` is the address that a table's leader picked. It counts while the server has it."""
    if public_url := current_app.config["MODERATOR"].public_url:
        return str(public_url).rstrip("/")
    asked = _asked_origin()
    if chosen or is_local(asked.hostname or ""):
        addresses = addresses_on_offer()
        if chosen in addresses or (addresses and is_local(asked.hostname or "")):
            host = chosen if chosen in addresses else addresses[0]
            return f"{asked.scheme}://{host}" + (f":{asked.port}" if asked.port else "")
    return f"{asked.scheme}://{asked.netloc}"


def addresses_on_offer() -> list[str]:
    """The server's addresses, for a visitor who came by one of them and not by a name."""
    config, host = current_app.config["MODERATOR"], _asked_origin().hostname or ""
    addresses = lan_addresses() if config.on_lan and not config.public_url else []
    return addresses if is_local(host) or host in addresses else []


def site() -> str:
    """The host name under which this browser keeps its cookie. Cookies ignore ports."""
    public_url = current_app.config["MODERATOR"].public_url
    return (urlsplit(public_url) if public_url else _asked_origin()).hostname or ""


def _asked_origin() -> SplitResult:
    """A Host header that cannot go into a link counts as this machine."""
    with suppress(ValueError):
        asked = urlsplit(f"{request.scheme}://{request.host}")
        if asked.hostname and asked.port != 0 and len(asked.hostname) <= _LONGEST_HOST:
            return asked
    return urlsplit(f"{request.scheme}://localhost:{request.environ['SERVER_PORT']}")
