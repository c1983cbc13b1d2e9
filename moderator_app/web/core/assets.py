"""Static files under names that change with their content, compressed once and cached for good."""

import gzip
import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from hashlib import sha256
from pathlib import PurePosixPath

from flask import Blueprint, Response, abort, has_request_context, request
from markupsafe import Markup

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
# Indentation, and comments with a line to themselves. Phones need neither, and lines keep their numbers.
_FOR_READERS = re.compile(rb"(?m)^ *(// .*|/\* [^*\n]* \*/)$|^ +")
_SCRIPT_IMPORT = re.compile(rb'(?m)^((?:import |import .* from |} from )")(\.[^"]+)";$')
_STYLE_IMPORT = re.compile(rb'(?m)^@import "([^"]+)";$')


class Asset:
    """A script names what it imports by hashed name, and a stylesheet comes with its imports in place."""

    def __init__(self, name: str) -> None:
        self._path = path = PurePosixPath(name)
        self.mimetype = _TYPES[path.suffix]
        self.imports: list[Asset] = []
        self.body = (ROOT / "static" / name).read_bytes()
        if path.suffix in (".js", ".css"):
            self.body = _FOR_READERS.sub(b"", self.body.replace(b"\r\n", b"\n"))
        if path.suffix == ".js":
            self.body = _SCRIPT_IMPORT.sub(self._hashed_import, self.body)
        elif path.suffix == ".css":
            self.body = _STYLE_IMPORT.sub(lambda found: self._beside(found[1]).body, self.body)
        self.url = f"/static/{path.with_suffix(f'.{sha256(self.body).hexdigest()[:8]}{path.suffix}')}"

    def _beside(self, relative: bytes) -> "Asset":
        return _asset(posixpath.normpath(self._path.parent / relative.decode()))

    def _hashed_import(self, found: re.Match[bytes]) -> bytes:
        self.imports.append(other := self._beside(found[2]))
        return b'%s%s/%s";' % (found[1], posixpath.dirname(found[2]), posixpath.basename(other.url).encode())

    @cached_property
    def zipped(self) -> bytes | None:
        return gzip.compress(self.body, mtime=0) if self._path.suffix in _COMPRESSIBLE else None


@cache
def _asset(name: str) -> Asset:
    return Asset(name)


@cache
def _assets() -> dict[str, Asset]:
    """All are read at once, so that an upgrade on disk cannot mix two builds."""
    paths = sorted(path for path in (ROOT / "static").rglob("*") if path.suffix in _TYPES)
    return {name: _asset(name) for name in (path.relative_to(ROOT / "static").as_posix() for path in paths)}


def url(path: str) -> str:
    """The address of one of the app's paths, wherever the app is mounted."""
    return request.script_root + path if has_request_context() else path


def asset(name: str) -> str:
    return url(_assets()[name].url)


def styles(*names: str) -> Markup:
    return _styles(url(""), names)


def scripts(*names: str) -> Markup:
    """Each with what it imports, so that a phone fetches them side by side, but for what "main" has."""
    return _scripts(url(""), names)


@lru_cache(maxsize=256)
def _styles(root: str, names: tuple[str, ...]) -> Markup:
    link = Markup('<link rel="stylesheet" href="{}">')
    return Markup().join(link.format(root + _assets()[f"css/{name}.css"].url) for name in names)


@lru_cache(maxsize=256)
def _scripts(root: str, names: tuple[str, ...]) -> Markup:
    script = Markup('<script type="module" src="{}"></script>')
    return Markup().join(script.format(root + path) for path in _script_paths(names))


def _script_paths(names: tuple[str, ...]) -> list[str]:
    everywhere = [] if "main" in names else _script_paths(("main",))
    found = _with_imports(_assets()[f"js/{name}.js"] for name in names)
    return [path for path in dict.fromkeys(found) if path not in everywhere]


def _with_imports(scripts: Iterable[Asset]) -> Iterator[str]:
    for script in scripts:
        yield from _with_imports(script.imports)
        yield script.url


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
