"""What the web worker loads: one archive of the same package that the command uses, its library and the knowledge."""

import hashlib
import io
import logging
import zipfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from diagnoser.knowledge import limits
from diagnoser.knowledge.compiled import to_json
from diagnoser.knowledge.paths import project_root
from diagnoser.knowledge.records import Knowledge
from diagnoser.site.page import Asset
from diagnoser.site.runtime.imports import library_needs, reachable_sources
from diagnoser.site.runtime.precompile import CannotPrecompile, compiled, script, trimmed_library
from diagnoser.site.runtime.pyodide import FOLDER

_PACKAGE = Path(__file__).resolve().parents[2]
# The ways from diagnoser/browser.py to the evidence readers, which the wizard starts without.
_READERS = tuple(
    f"diagnoser.{name}"
    for name in (
        "evidence.picked",
        "evidence.context",
        "evidence.transcript",
        "report.pointers",
        "report.readings",
        "wizard.examination",
    )
)
_DATA = (".bin", ".json", ".toml", ".txt")


@dataclass(frozen=True)
class Bundle:
    runtime: str
    library: str
    """The standard library that Python starts with: a trimmed one, or else the runtime's own."""
    code: Asset
    knowledge: Asset


@dataclass(frozen=True)
class Archives:
    code: Asset
    library: Asset | None
    readers: Asset
    """The rest of the package, fetched when a file or a paste is first given."""


def bundle(knowledge: Knowledge) -> Bundle:
    python = archives()
    return Bundle(
        runtime=f"{FOLDER}/",
        library=python.library.path if python.library else f"{FOLDER}/python_stdlib.zip",
        code=python.code,
        knowledge=named_by_content("knowledge", "json", to_json(knowledge).encode()),
    )


@cache
def archives() -> Archives:
    """diagnoser/browser.py and all that it imports, as bytecode where that can be made."""
    sources = reachable_sources(_PACKAGE, "diagnoser.browser", _READERS) | {
        "sitecustomize.py": script("sitecustomize.py")
    }
    later = {
        path: text for path, text in reachable_sources(_PACKAGE, "diagnoser.browser").items() if path not in sources
    }
    try:
        library = trimmed_library(library_needs(sources | later))
        code, readers = compiled(zipped(sources), library), compiled(zipped(later), library)
    except CannotPrecompile as reason:
        logging.getLogger(__name__).warning("%s, so the wizard will work but start more slowly.", reason)
        code, readers, library = zipped(sources), zipped(later), b""
    return Archives(
        code=named_by_content("diagnoser", "zip", zipped(_limits_for(sources), code)),
        library=named_by_content("library", "zip", library) if library else None,
        readers=named_by_content("readers", "zip", zipped(_data_beside(later) | _limits_for(later), readers)),
    )


def named_by_content(stem: str, suffix: str, content: bytes) -> Asset:
    """A page then never meets a cached file from another build."""
    return Asset(f"assets/wizard/{stem}.{hashlib.sha256(content).hexdigest()[:12]}.{suffix}", content)


def _data_beside(sources: dict[str, bytes]) -> dict[str, bytes]:
    """The trained models and their licence, which lie in the folder of the code that reads them."""
    folders = {(_PACKAGE.parent / path).parent for path in sources}
    files = (file for folder in folders for file in folder.iterdir() if file.suffix in _DATA)
    return {file.relative_to(_PACKAGE.parent).as_posix(): file.read_bytes() for file in files}


def _limits_for(sources: dict[str, bytes]) -> dict[str, bytes]:
    """The client's limits go in the archive that `project_root` takes for the project."""
    holds_root = "diagnoser/knowledge/paths.py" in sources
    return {limits.FILE: (project_root() / limits.FILE).read_bytes()} if holds_root else {}


def zipped(files: dict[str, bytes], onto: bytes = b"") -> bytes:
    """`onto` is an archive to add them to."""
    buffer = io.BytesIO(onto)
    with zipfile.ZipFile(buffer, "a") as archive:
        for path, content in sorted(files.items()):
            # A ZipInfo has a fixed date, so the same code gives the same archive.
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
