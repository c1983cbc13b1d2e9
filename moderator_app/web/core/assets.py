"""Static files under names that change with their content, compressed once and cached for good."""

import gzip
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import PurePosixPath

from flask import Blueprint, Response, abort, has_request_context, request

from moderator_app.config import ROOT
from moderator_app.web.core.responses import accepts_gzip
from moderator_app.web.core.visitor import reachable

blueprint = Blueprint("assets", __name__)

# Not the mimetypes module: on Windows it asks the registry, which often calls JavaScript plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".mp4": "video/mp4",
}
_COMPRESSIBLE = (".css", ".js", ".svg")


@dataclass(frozen=True, slots=True)
class Asset:
    url: str
    mimetype: str
    body: bytes
    zipped: bytes | None


@cache
def _assets() -> dict[str, Asset]:
    found = {}
    for path in sorted((ROOT / "static").rglob("*")):
        if path.suffix in _TYPES:
            name, body = PurePosixPath(path.relative_to(ROOT / "static").as_posix()), path.read_bytes()
            url = f"/static/{name.with_suffix(f'.{sha256(body).hexdigest()[:8]}{name.suffix}')}"
            zipped = gzip.compress(body, mtime=0) if path.suffix in _COMPRESSIBLE else None
            found[str(name)] = Asset(url, _TYPES[path.suffix], body, zipped)
    return found


def url(path: str) -> str:
    """The address of one of the app's paths, wherever the app is mounted."""
    return request.script_root + path if has_request_context() else path


def asset(name: str) -> str:
    return url(_assets()[name].url)


@cache
def build() -> str:
    """Changes with any static file or template. A page from another build reloads itself."""
    digest = sha256(" ".join(each.url for each in _assets().values()).encode())
    for path in sorted((ROOT / "templates").rglob("*.*")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:8]


@blueprint.get("/static/<path:name>")
@reachable
def static(name: str) -> Response:
    stem, _dot, suffix = name.rpartition(".")
    found = _assets().get(name) or _assets().get(f"{stem.rpartition('.')[0]}.{suffix}") or abort(404)
    response = Response(found.body, mimetype=found.mimetype)
    # A page from before an upgrade gets today's file, which must not be kept under the old name.
    current = found.url == request.path
    response.headers["Cache-Control"] = "max-age=31536000, immutable" if current else "no-cache"
    if found.zipped is None:
        # Safari plays no video without ranges.
        response.make_conditional(request, accept_ranges=True, complete_length=len(found.body))
        return response
    response.headers["Vary"] = "Accept-Encoding"
    if accepts_gzip():
        response.set_data(found.zipped)
        response.headers["Content-Encoding"] = "gzip"
    return response
