"""The licences of all that the folder holds, as one text."""

import re
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path

from moderator_app.config import ROOT
from moderator_app.pocket.build import BuildError, runtime


def licences(libraries: Iterable[Distribution]) -> str:
    texts = {f"{each.name} {each.version}": _of(each) for each in (distribution("moderator"), *libraries)}
    # Pyodide's npm package comes without its own.
    for path in sorted((Path(__file__).parent / "licences").iterdir()):
        texts[f"{path.stem}, in the runtime (Pyodide {runtime.VERSION})"] = path.read_text(encoding="utf-8")
    for path in sorted((ROOT / "static").rglob("*.LICENSE.txt")):
        texts[path.name.partition(".")[0]] = path.read_text(encoding="utf-8")
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text.strip()}\n" for name, text in texts.items())


def _of(library: Distribution) -> str:
    found = [
        path
        for path in library.files or ()
        if re.search(r"(?i)-info/.*(licen[cs]e|copying)[^/]*$", path.as_posix())
    ]
    if not found:
        raise BuildError(f"{library.name} is installed without its licence. Install it again with pip.")
    return "\n".join(path.read_text() for path in found)
