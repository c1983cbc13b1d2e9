"""The Python side of the folder: the app, its libraries and the standard library, compiled ahead."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from flask import Flask

from moderator_app.catalogs import compiled
from moderator_app.config import ROOT
from moderator_app.pocket.build import BuildError, runtime

Files = dict[str, bytes]

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parents[1]
# Every module in these is shipped, with all that it imports, since games and migrations are loaded by name.
_ROOTS = re.compile(r"moderator_app/(games/|storage/|tables/|web/|pocket/(?!build/))|compiled_templates/")
# SQLAlchemy finds it by the database's URL.
_DIALECT = "sqlalchemy.dialects.sqlite"


@dataclass(frozen=True, slots=True)
class Compiled:
    stdlib: bytes
    # These two are by path below the folder that Python imports from. Only `app` changes in most updates.
    libraries: Files
    app: Files
    distributions: list[Distribution]


def compile_all(app: Flask, pyodide: Path, cache: Path) -> Compiled:
    own = dict(_own_files()) | _templates(app)
    libraries = {each: dict(_modules(each)) for each in _requirements()}
    sources = {path: body for path, body in own.items() if path.endswith(".py")}
    roots = [path.removesuffix(".py").replace("/", ".") for path in sources if _ROOTS.match(path)]
    for files in libraries.values():
        sources |= files
    stdlib, modules = _run_compiler(sources, [*roots, _DIALECT], pyodide, cache)

    shipped = {path: body for path, body in modules.items() if path[:-1] in own}
    for path, body in own.items():
        if "/migrations/" in path:
            # Alembic reads these as source.
            shipped.pop(f"{path}c", None)
            shipped[path] = body
        elif not path.endswith(".py"):
            shipped[path] = body
    return Compiled(
        _zipped(stdlib),
        {path: body for path, body in modules.items() if path[:-1] not in own},
        shipped,
        [each for each, files in libraries.items() if any(f"{path}c" in modules for path in files)],
    )


def try_out(compiled: Compiled, pyodide: Path) -> None:
    """The libraries are those installed here, and not every version of them runs in a browser."""
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        (work / "stdlib.zip").write_bytes(compiled.stdlib)
        for name, body in (compiled.libraries | compiled.app).items():
            (work / "app" / name).parent.mkdir(parents=True, exist_ok=True)
            (work / "app" / name).write_bytes(body)
        try:
            runtime.run("node", _HERE / "trial.mjs", pyodide, work, cwd=work)
        except BuildError as error:
            raise BuildError(
                "The app that was built does not start, so nothing was written. "
                f"Upgrade the library that is named last below, and build again.\n{error}"
            ) from None


def _own_files() -> Iterator[tuple[str, bytes]]:
    """Laid out as in a checkout, also when they come from a wheel."""
    for path in _PACKAGE.rglob("*"):
        name = path.relative_to(_PACKAGE.parent).as_posix()
        if path.is_dir() or re.search(r"^\w+/(static|templates|pocket/build)/|/__pycache__/", name):
            continue
        if path.suffix == ".po":
            yield name.removesuffix(".po") + ".mo", compiled(path)
            # The line that names the language.
            yield name, path.read_bytes().partition(b"\n")[0]
        else:
            yield name, path.read_bytes()
    for path in (ROOT / "static").rglob("*.*"):
        yield path.relative_to(ROOT).as_posix(), path.read_bytes()


def _templates(app: Flask) -> Files:
    with TemporaryDirectory() as folder:
        app.jinja_env.compile_templates(folder, zip=None, ignore_errors=False)
        return {f"compiled_templates/{path.name}": path.read_bytes() for path in Path(folder).iterdir()}


def _requirements() -> list[Distribution]:
    """What the app needs, directly or not, as it is installed here. Catalogs need no Babel any more."""
    found: dict[str, Distribution] = {}
    waiting = [distribution("moderator")]
    while waiting:
        for requirement in waiting.pop().requires or ():
            name = re.split(r"[^\w.-]", requirement)[0]
            # One that is missing is for another platform.
            with suppress(PackageNotFoundError):
                if "extra ==" not in requirement and (each := distribution(name)).name not in found:
                    found[each.name] = each
                    waiting.append(each)
    return [each for name, each in sorted(found.items()) if name.lower() != "babel"]


def _modules(library: Distribution) -> Iterator[tuple[str, bytes]]:
    for path in library.files or ():
        if path.suffix == ".py" and ".." not in path.parts:
            yield path.as_posix(), path.read_binary()


def _run_compiler(sources: Files, roots: list[str], pyodide: Path, cache: Path) -> tuple[Files, Files]:
    compiler = sha256(b"".join(path.read_bytes() for path in sorted(_HERE.glob("compiler.*")))).hexdigest()[
        :8
    ]
    kept = cache / f"bytecode-{runtime.VERSION}-{compiler}"
    kept.mkdir(exist_ok=True)
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        (work / "sources.zip").write_bytes(_zipped(sources))
        (work / "roots.json").write_text(json.dumps(roots))
        runtime.run("node", _HERE / "compiler.mjs", pyodide, work, kept, cwd=work)
        return _unzipped(work / "stdlib.zip"), _unzipped(work / "modules.zip")


def _zipped(files: Files) -> bytes:
    """Not compressed, and the same bytes for the same files."""
    result = BytesIO()
    with ZipFile(result, "w") as archive:
        for path, body in sorted(files.items()):
            archive.writestr(ZipInfo(path), body)
    return result.getvalue()


def _unzipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
