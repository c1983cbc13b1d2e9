"""`moderator pocket`, and what it writes."""

import gzip
import json
import re
import tomllib
from dataclasses import replace

from click.testing import CliRunner
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from moderator_app.cli import main
from moderator_app.config import ROOT
from moderator_app.pocket.build import python, runtime


def refusal(tmp_path):
    result = CliRunner().invoke(main, ["pocket", str(tmp_path / "site"), "--cache", str(tmp_path / "cache")])
    assert result.exit_code == 1
    assert not (tmp_path / "site/index.html").exists()
    return result.stderr


def shipped(folder):
    packs = [pack for name in ("app", "libraries") for pack in folder.glob(f"runtime/{name}.*")]
    return {
        path: size
        for pack in packs
        for path, size in json.loads(gzip.decompress(pack.read_bytes()).split(b"\n")[0])
    }


def test_without_node_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "needs Node.js" in refusal(tmp_path)


def test_a_download_with_another_checksum_is_not_kept(tmp_path, monkeypatch):
    def npm(*_arguments, cwd):
        (cwd / f"pyodide-{runtime.VERSION}.tgz").write_bytes(b"something else")

    monkeypatch.setattr(runtime, "run", npm)
    assert "wrong checksum" in refusal(tmp_path)
    assert list((tmp_path / "cache").iterdir()) == []


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "site/app").mkdir(parents=True)
    assert "holds other files" in refusal(tmp_path)


def test_a_build_that_cannot_start_is_not_written(tmp_path, monkeypatch):
    broken = python.Compiled(b"", {}, {"moderator_app/__init__.py": b"import lost_library"}, [])

    def compile_all(_app, pyodide, _cache):
        return replace(broken, stdlib=(pyodide / "python_stdlib.zip").read_bytes())

    monkeypatch.setattr("moderator_app.pocket.build.folder.compile_all", compile_all)
    result = CliRunner().invoke(main, ["pocket", str(tmp_path / "site")])
    assert (result.exit_code, (tmp_path / "site").exists()) == (1, False)
    assert "does not start" in result.stderr
    assert "lost_library" in result.stderr


def test_the_pages_workflow_pins_all_that_the_app_needs():
    lines = (ROOT / ".github/requirements.txt").read_text().splitlines()
    pinned = {canonicalize_name(line.partition("==")[0]) for line in lines if "==" in line}
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert {canonicalize_name(Requirement(each).name) for each in needed} <= pinned


def test_the_download_is_within_its_target_and_names_no_other_host(folder):
    assert sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) <= 10_000_000
    for page in folder.glob("*.html"):
        assert not re.search(r'(src|href)="(/|http)', page.read_text())


def test_every_rule_and_page_is_shipped_and_no_server(folder):
    paths = shipped(folder).keys()
    for part in ("games", "web"):
        modules = (ROOT / "moderator_app" / part).rglob("*.py")
        assert {f"{path.relative_to(ROOT).as_posix()}c" for path in modules} <= paths
    assert not [path for path in paths if re.match(r"babel|uvicorn|moderator_app/commands", path)]
    # Of a catalog's source, only the line that names its language.
    assert all(size < 200 for path, size in shipped(folder).items() if path.endswith(".po"))


def test_all_that_is_shipped_has_its_licence(folder):
    headings = " ".join(re.findall(r"(?m)^(.+)\n=+$", (folder / "licences.txt").read_text())).lower()
    packages = {re.split(r"[/.]", path)[0] for path in shipped(folder) if path.endswith(".pyc")}
    for name in packages - {"moderator_app", "compiled_templates"} | {
        "moderator",
        "pyodide",
        "python",
        "htmx",
    }:
        assert name in headings.replace("-", "_")
