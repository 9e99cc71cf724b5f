import io
import sys
import zipfile

import pytest

from diagnoser.bundling.archive import zipped
from diagnoser.bundling.imports import library_needs, reachable_sources
from diagnoser.knowledge.paths import project_root
from diagnoser.site.runtime import precompile
from diagnoser.site.runtime.bundle import archives
from diagnoser.site.runtime.pinned import store_files
from diagnoser.site.runtime.precompile import CannotPrecompile, compiled
from diagnoser.site.runtime.pyodide import SETTING, runtime_files

SOURCE = zipped({"a.py": b"def f(x):\n    return x in {'one', 'two', 'three'}\n"})


@pytest.fixture
def library(site_dir, tmp_path, monkeypatch):
    """The trimmed library. From here on the cache is empty, and Pyodide is given by path."""
    content = archives().library.content
    store_files(runtime_files(), tmp_path / "pyodide")
    monkeypatch.setenv(SETTING, str(tmp_path / "pyodide"))
    monkeypatch.setenv("DIAGNOSER_CACHE", str(tmp_path / "cache"))
    return content


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_result_is_cached_and_a_damaged_one_is_made_again_the_same(library, tmp_path, monkeypatch):
    first = compiled(SOURCE, library)
    assert list(unzipped(first)) == ["a.pyc"]
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        assert compiled(SOURCE, library) == first
        with pytest.raises(CannotPrecompile, match="not found"):
            compiled(zipped({"a.py": b"changed = True"}), library)
    [entry] = (tmp_path / "cache/bytecode").iterdir()
    entry.write_bytes(entry.read_bytes()[:-1])
    assert compiled(SOURCE, library) == first


def test_a_node_that_fails_gives_its_reason_in_one_line(library, monkeypatch):
    monkeypatch.setattr(precompile.shutil, "which", lambda name: sys.executable)
    with pytest.raises(CannotPrecompile, match=r"^Node\.js could not run Pyodide \(SyntaxError.*\)$"):
        compiled(SOURCE, library)


def test_bytecode_names_no_path_of_the_build_machine(site_dir):
    python = archives()
    for name, content in (unzipped(python.code.content) | unzipped(python.library.content)).items():
        assert name.endswith(".pyc")
        assert str(project_root()).encode() not in content
        assert b"diagnoser-node-" not in content


def test_imports_are_followed_into_functions_and_through_packages(tmp_path):
    files = {
        "app/__init__.py": "",
        "app/entry.py": "import json, yaml\ndef later():\n    from app.parts import reader",
        "app/parts/__init__.py": "",
        "app/parts/reader.py": "from . import names\nfrom urllib import parse",
        "app/parts/names.py": "CODECS = ('UTF-16-LE', 'windows-1252', 'version-2')",
        "app/unused.py": "import sqlite3",
    }
    for path, source in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(source)
    sources = reachable_sources(tmp_path / "app", "app.entry")
    assert set(sources) == set(files) - {"app/unused.py"}
    needs = library_needs(sources)
    assert (needs.modules, needs.codecs) == (("json", "urllib", "urllib.parse"), ("cp1252", "utf-16-le"))
