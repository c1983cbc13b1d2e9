"""The folder that a static host serves."""

import gzip
import json
import re
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Flask

from moderator_app.config import ROOT
from moderator_app.games.shelf import GAMES
from moderator_app.pocket.bridge import pocket_app
from moderator_app.pocket.build import BuildError, runtime, words
from moderator_app.pocket.build.licences import licences
from moderator_app.pocket.build.python import Compiled, Files, compile_all, try_out
from moderator_app.pocket.card_book import whole_book
from moderator_app.storage.models import db
from moderator_app.text import LANGUAGES, speaking
from moderator_app.web.core.assets import asset

# The shell is at the folder's own address, and shows the app from here.
MOUNT = "app"
_SCRIPTS = ROOT / "static" / "pocket"
_TYPES = {".mjs": "text/javascript", ".js": "text/javascript", ".wasm": "application/wasm"}
# The shell's scripts lie elsewhere, and a component's styles come inside the stylesheets that import them.
_NOT_ASKED_FOR = re.compile(r"pocket/(shell/|sw)|css/\w+/")
_MARK = b'id="release"'


@dataclass(frozen=True, slots=True)
class Kept:
    """A file that phones keep. Its address follows its content, so an update fetches only what is new."""

    url: str
    body: bytes
    mimetype: str
    # Where a gzipped copy lies instead, since not every host compresses.
    packed: str | None = None

    @classmethod
    def large(cls, url: str, body: bytes) -> "Kept":
        mimetype = _TYPES.get(Path(url).suffix, "application/octet-stream")
        # Not .gz, which some hosts unpack on the way and others do not.
        return cls(url, gzip.compress(body, mtime=0), mimetype, f"{url}.bin")

    def listed(self) -> dict[str, object]:
        digest = sha256(self.body).hexdigest()
        return {
            "url": self.url,
            "packed": self.packed,
            "type": self.mimetype,
            "size": len(self.body),
            "sha256": digest,
        }


def write(target: Path, cache: Path, progress: Callable[[str], None]) -> int:
    """Returns the bytes that a first visit downloads."""
    index = target / "index.html"
    if target.exists() and any(target.glob("[!.]*")) and not (index.exists() and _MARK in index.read_bytes()):
        raise BuildError(f"{target} holds other files. Name a new folder, or one that this command wrote.")
    cache.mkdir(parents=True, exist_ok=True)
    progress(f"Fetching Pyodide {runtime.VERSION}, unless it is in {cache}")
    pyodide = runtime.fetch(cache)
    with TemporaryDirectory() as data:
        app = pocket_app(Path(data) / "moderator.db")
        with app.test_request_context():
            db.engine.dispose()
            progress("Compiling the app and its libraries, which takes longest the first time")
            compiled = compile_all(app, pyodide, cache)
            progress("Starting what was built")
            try_out(compiled, pyodide)
            progress("Compressing")
            files, size = _files(app, pyodide, compiled)
    for folder in {name.partition("/")[0] for name in files if "/" in name}:
        shutil.rmtree(target / folder, ignore_errors=True)
    for name, body in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(body)
    return size


def _files(app: Flask, pyodide: Path, compiled: Compiled) -> tuple[Files, int]:
    notices = licences(compiled.distributions).encode()
    libraries, own = _pack(compiled.libraries), _pack(compiled.app | {"licences.txt": notices})
    engine = f"runtime/{runtime.VERSION}/"
    stdlib = Kept.large(f"runtime/stdlib.{_hash(compiled.stdlib)}.zip", compiled.stdlib)
    packs = [
        Kept.large(f"runtime/{name}.{_hash(body)}", body)
        for name, body in (("libraries", libraries), ("app", own))
    ]
    # These import each other by name, so it is their folder that is named after their content.
    scripts = {path.name: path.read_bytes() for path in sorted((_SCRIPTS / "shell").iterdir())}
    shell = f"shell/{_hash(b''.join(scripts.values()))}/"
    manifest = _manifest(app)
    kept = [
        *(Kept.large(engine + name, (pyodide / name).read_bytes()) for name in runtime.SHIPPED),
        stdlib,
        *packs,
        *(Kept(shell + name, body, _TYPES[".js"]) for name, body in scripts.items()),
        manifest,
        *_static_files(app),
    ]
    release = {
        "files": [each.listed() for each in kept],
        "runtime": engine,
        "lock": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"],
        "stdlib": stdlib.url,
        "packs": [each.url for each in packs],
        "mount": MOUNT,
    }
    files = {each.packed or each.url: each.body for each in kept}
    files["sw.js"] = (_SCRIPTS / "sw.js").read_bytes()
    files["licences.txt"] = notices
    files |= _card_page(app)
    # Last, so that it never names a file which is not there yet.
    files["index.html"] = _index(app, release, shell=shell, manifest=manifest.url)
    return files, sum(len(each.body) for each in kept) + len(files["index.html"]) + len(files["sw.js"])


def _card_page(app: Flask) -> Files:
    """Only players' phones fetch these."""
    files, books = {}, {}
    for code in LANGUAGES:
        with speaking(code):
            body = json.dumps(whole_book(), ensure_ascii=False, separators=(",", ":")).encode()
        books[code] = f"cards/{code}.{_hash(body)}.json"
        files[books[code]] = body
    themes = {game: MOUNT + asset(f"css/{game}.css") for game in GAMES if GAMES[game].has_cards}
    said = words.in_every_language(words.CARD)
    return files | {"card.html": _page(app, "card", words=said, books=books, themes=themes)}


def _static_files(app: Flask) -> Iterator[Kept]:
    """As the app serves them, so that a page loads them without asking Python."""
    client = app.test_client()
    for path in sorted((ROOT / "static").rglob("*.*")):
        name = path.relative_to(ROOT / "static").as_posix()
        # A video needs ranges, which the app gives and a cache does not.
        if path.suffix in (".css", ".js", ".svg", ".png") and not _NOT_ASKED_FOR.match(name):
            reply = client.get(asset(name))
            yield Kept(MOUNT + asset(name), reply.data, reply.headers["Content-Type"])


def _manifest(app: Flask) -> Kept:
    manifest = json.loads(app.test_client().get("/manifest.webmanifest").data)
    # An id is read against the host's root, where another folder may live. Without one it is the start URL.
    manifest.pop("id", None)
    icons = [icon | {"src": f"../{MOUNT}{icon['src']}"} for icon in manifest["icons"]]
    body = json.dumps(manifest | {"start_url": "../", "scope": "../", "icons": icons}).encode()
    return Kept(f"shell/manifest.{_hash(body)}.json", body, "application/manifest+json")


def _index(app: Flask, release: dict[str, object], **addresses: str) -> bytes:
    """Its own hash names the build, since it holds the hashes of all the other files."""
    context = {"words": words.in_every_language(words.SHELL), **addresses}
    build = _hash(_page(app, "index", release=release, **context))
    return _page(app, "index", release=release | {"build": build}, **context)


def _page(app: Flask, name: str, **context: object) -> bytes:
    template = app.jinja_env.get_template(f"pocket/{name}.html")
    return template.render(context, static=lambda name: MOUNT + asset(name)).encode()


def _pack(files: Files) -> bytes:
    """A line of JSON with each file's path and size, then their bytes."""
    ordered = sorted(files.items())
    index = json.dumps([(path, len(body)) for path, body in ordered]).encode()
    return index + b"\n" + b"".join(body for _path, body in ordered)


def _hash(body: bytes) -> str:
    return sha256(body).hexdigest()[:12]
