"""Settings, which come from environment variables."""

import os
import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries static/ and templates/ inside the package; a checkout has them beside it.
INSTALLED = (_PACKAGE / "templates").is_dir()
ROOT = _PACKAGE if INSTALLED else _PACKAGE.parent


class StartupError(Exception):
    """The app cannot start, for a reason that its operator can fix."""


@dataclass(frozen=True, slots=True)
class Config:
    database_url: URL
    # None on PostgreSQL unless one is given: the workers then share a key through the database.
    secret_key: str | None
    public_url: str | None = None
    # None trusts a proxy on this machine.
    trusted_proxy: str | None = None
    # False when the server listens on loopback only, where a LAN address would lead nowhere.
    on_lan: bool = True
    # True when strangers may find the address. Only the terminal's key then lets a phone open tables.
    by_invitation: bool = False
    # True when the app runs inside the leader's browser, where no other phone can reach it.
    pocket: bool = False

    @classmethod
    def load(cls, environ: Mapping[str, str] = os.environ) -> "Config":
        # Imported late, for the pocket edition's start.
        from platformdirs import user_data_path

        given = {name: value.strip() for name, value in environ.items() if value.strip()}
        # Installed, the package lies in a virtualenv or a cache, where data would get lost.
        default_dir = user_data_path("moderator", appauthor=False) if INSTALLED else ROOT / "instance"
        data_dir = Path(given.get("MODERATOR_DATA_DIR", default_dir)).expanduser().absolute()
        public_url, proxy = given.get("MODERATOR_PUBLIC_URL"), given.get("MODERATOR_TRUSTED_PROXY")
        url = URL.create("sqlite", database=str(data_dir / "moderator.db"))
        if address := given.get("MODERATOR_DATABASE_URL"):
            url = database_url("MODERATOR_DATABASE_URL", address)
        elif "DATABASE_URL" in given and not os.path.exists(data_dir / "moderator.db"):
            # Hosts set it. On a laptop with games, it is more likely another program's.
            url = database_url("DATABASE_URL", given["DATABASE_URL"])
        key = given.get("MODERATOR_SECRET_KEY")
        if url.drivername == "sqlite":
            try:
                data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
                key = key or _secret_key(data_dir / "secret_key")
            except OSError as error:
                raise StartupError(
                    f"Cannot write to {data_dir}: {error.strerror}. "
                    "Set MODERATOR_DATA_DIR to a folder of yours."
                ) from None
        return cls(url, key, public_url and _origin(public_url), proxy and _proxy_address(proxy))

    @property
    def sqlite_file(self) -> Path | None:
        url = self.database_url
        return Path(url.database or "") if url.drivername == "sqlite" else None

    @property
    def place(self) -> str:
        """Where the data is, without the password that a URL may hold in either of two places."""
        url = self.database_url
        return str(self.sqlite_file or URL.create("postgresql", None, None, url.host, url.port, url.database))


def database_url(name: str, address: str) -> URL:
    with suppress(ArgumentError, ValueError):
        url = make_url(address)
        # An unescaped @ in a password would put the rest of it into the host, and so into messages.
        if url.get_backend_name() in ("postgres", "postgresql") and "@" not in (url.host or ""):
            return url.set(drivername="postgresql+psycopg")
        if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
            return URL.create("sqlite", database=str(Path(url.database).expanduser().absolute()))
    raise StartupError(
        f"{name} must look like postgresql://user:password@host/name or "
        "sqlite:///path/to/file.db. Write an @ in a password as %40."
    )


def _origin(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        if re.fullmatch(r"(?i)https?://[^\s/?#@]+/?", url) and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc}"
    raise StartupError(
        "The public URL is a scheme and a host with no path, such as https://games.example.org"
    )


def _proxy_address(typed: str) -> str:
    try:
        return typed if typed in ("*", "none") else str(ip_address(typed))
    except ValueError:
        raise StartupError(
            "The trusted proxy is one IP address, such as 10.0.0.2, or * for any, or none."
        ) from None


def _secret_key(path: Path) -> str:
    # Append and read the first line: servers that start together agree on one key.
    if not path.exists() or not path.read_bytes().strip():
        path.touch(mode=0o600)
        with path.open("a") as file:
            file.write(secrets.token_hex(32) + "\n")
    return path.read_bytes().split()[0].decode(errors="replace")
