"""Fetching the pinned Pyodide, and running it under Node."""

import shutil
import subprocess
import tarfile
from base64 import b64encode
from hashlib import sha512
from pathlib import Path
from tempfile import TemporaryDirectory

from moderator_app.pocket.build import BuildError

# Some releases have crashed on iPhones, so this moves only on purpose. The checksum is npm's `integrity`.
VERSION = "314.0.8"
CHECKSUM = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
SHIPPED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_KEPT = (*SHIPPED, "pyodide-lock.json", "python_stdlib.zip")


def run(program: str, *arguments: str | Path, cwd: Path) -> None:
    found = shutil.which(program)
    if found is None:
        raise BuildError(
            f"Building the pocket edition needs Node.js 18 or newer with npm, and {program} is not on PATH. "
            "Install it from https://nodejs.org, or with `apt install nodejs npm` or `brew install node`."
        )
    done = subprocess.run([found, *arguments], cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BuildError(f"{program} failed:\n{done.stderr.strip()[-2000:]}")


def fetch(cache: Path) -> Path:
    """The folder with Pyodide's files. It gets its name only when they are checked and whole."""
    folder = cache / f"pyodide-{VERSION}"
    if folder.is_dir():
        return folder
    with TemporaryDirectory(dir=cache) as temporary:
        work = Path(temporary)
        run("npm", "pack", f"pyodide@{VERSION}", cwd=work)
        archive = work / f"pyodide-{VERSION}.tgz"
        if b64encode(sha512(archive.read_bytes()).digest()).decode() != CHECKSUM:
            raise BuildError(
                f"The Pyodide {VERSION} that npm fetched has the wrong checksum. It was not used."
            )
        (work / "whole").mkdir()
        with tarfile.open(archive) as package:
            for name in _KEPT:
                member = package.extractfile(f"package/{name}")
                assert member, name
                (work / "whole" / name).write_bytes(member.read())
        (work / "whole").rename(folder)
    return folder
