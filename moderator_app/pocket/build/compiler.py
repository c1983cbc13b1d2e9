"""Runs inside Pyodide: follows the imports of the app's modules, and compiles every module that it reaches.

An import counts wherever it stands, in a function too, so what a rare page needs is never missed.
It reads /build/sources.zip and /build/roots.json, and writes /build/stdlib.zip and /build/modules.zip.
"""

import ast
import json
import marshal
import re
import sys
from collections.abc import Iterator
from hashlib import sha256
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from types import CodeType
from zipfile import ZipFile, ZipInfo

# The runtime's own C and JavaScript import these, and codecs are looked up by name.
RUNTIME = ("_", "pyodide", "encodings")
# Libraries name these for their own tests and shells, or for processes, of which a browser has none.
NEVER = re.compile(
    r"(_pyrepl|doctest|pdb|pydoc|unittest|\w+/testing/|multiprocessing|concurrent/interpreters)\b"
)
CACHE = Path("/cache")


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def is_named(node: ast.expr, name: str) -> bool:
    return name in (getattr(node, "id", None), getattr(node, "attr", None))


class WithoutTyping(ast.NodeTransformer):
    """Takes out what only a type checker reads. Classes keep their annotations, which dataclasses need."""

    def visit(self, node: ast.AST) -> ast.AST:
        match node:
            case ast.expr():
                return node
            case ast.If() if is_named(node.test, "TYPE_CHECKING"):
                node.body = [ast.copy_location(ast.Pass(), node)]
            case ast.FunctionDef() if any(is_named(each, "overload") for each in node.decorator_list):
                return ast.copy_location(ast.Pass(), node)
            # `singledispatch` reads the annotations of what is registered with it.
            case ast.FunctionDef() if not any(is_named(each, "register") for each in node.decorator_list):
                node.returns = None
                for argument in ast.iter_child_nodes(node.args):
                    if isinstance(argument, ast.arg):
                        argument.annotation = None
        return self.generic_visit(node)


def imports(node: ast.AST, package: str) -> Iterator[str]:
    match node:
        case ast.Import(names=names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module=module, names=names, level=level):
            base = resolve_name("." * level + (module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in names)
        case _:
            for child in ast.iter_child_nodes(node):
                if not isinstance(child, ast.expr):
                    yield from imports(child, package)


def dotted_strings(code: CodeType) -> Iterator[str]:
    """What may be handed to `import_module`."""
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from dotted_strings(constant)
        elif isinstance(constant, str) and "." in constant and constant.replace(".", "").isidentifier():
            yield constant


def compiled(path: str, source: bytes) -> tuple[bytes, list[str]]:
    """A module's bytecode without docstrings, and the names that it may import."""
    kept = CACHE / sha256(path.encode() + source).hexdigest()
    if not kept.exists():
        tree = ast.parse(source, path)
        WithoutTyping().visit(tree)
        code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
        names = {*imports(tree, path.rpartition("/")[0].replace("/", ".")), *dotted_strings(code)}
        draft = kept.with_suffix(".draft")
        draft.write_bytes(marshal.dumps((MAGIC_NUMBER + bytes(12) + marshal.dumps(code), sorted(names))))
        draft.replace(kept)
    result: tuple[bytes, list[str]] = marshal.loads(kept.read_bytes())
    return result


def main() -> None:
    stdlib = ZipFile(next(entry for entry in sys.path if entry.endswith(".zip")))
    sources = ZipFile("/build/sources.zip")
    unseen = {
        module_name(path): (archive, path)
        for archive in (sources, stdlib)
        for path in archive.namelist()
        if path.endswith(".py") and not NEVER.match(path)
    }
    wanted: list[str] = json.loads(Path("/build/roots.json").read_text())
    wanted += [
        name for name, (archive, _path) in unseen.items() if archive is stdlib and name.startswith(RUNTIME)
    ]
    # Whatever the runtime has loaded by now, it loads at each start.
    wanted += sys.modules
    with ZipFile("/build/stdlib.zip", "w") as standard, ZipFile("/build/modules.zip", "w") as others:
        while wanted:
            name = wanted.pop()
            if "." in name:
                wanted.append(name.rpartition(".")[0])
            if name in unseen:
                archive, path = unseen.pop(name)
                bytecode, names = compiled(path, archive.read(path))
                (standard if archive is stdlib else others).writestr(ZipInfo(path + "c"), bytecode)
                wanted += names


if __name__ == "__main__":
    main()
