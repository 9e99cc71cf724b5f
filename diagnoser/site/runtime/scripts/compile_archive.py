"""Runs inside Pyodide at build time, because only its own Python can write the bytecode that it reads."""

import codecs
import importlib.util
import json
import marshal
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

# Bytecode that is never compared with a source file: PEP 552.
_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compile_all() -> None:
    _write(_sources("/input"), lean=False)


def compile_library() -> None:
    """Keep the modules that Pyodide has loaded to start, and those that the wanted modules and codecs load."""
    wanted = json.loads(Path("/input").read_bytes())
    sources = _sources(next(path for path in sys.path if path.endswith(".zip")))
    for name in wanted["modules"]:
        # Some names are not modules, and some are modules that Pyodide lacks.
        with suppress(ImportError):
            importlib.import_module(name)
    for name in wanted["codecs"]:
        with suppress(LookupError):
            codecs.lookup(name)
    names = {path: path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in sources}
    kept = {path: source for path, source in sources.items() if names[path] in sys.modules}
    left_out = sorted(names[path] for path in sources.keys() - kept.keys())
    _write(kept | {"_left_out.py": f"NAMES = frozenset({left_out})".encode()}, lean=True)


def _sources(path: str) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}


def _write(sources: dict[str, bytes], lean: bool) -> None:
    with zipfile.ZipFile("/output", "w") as archive:
        for path, source in sorted(sources.items()):
            # Level 2 drops docstrings. Pyodide reads its own as it starts.
            level = 2 if lean and not path.startswith(("pyodide/", "_pyodide/")) else 0
            code = compile(source, path, "exec", dont_inherit=True, optimize=level)
            archive.writestr(zipfile.ZipInfo(f"{path}c"), _HEADER + marshal.dumps(code), zipfile.ZIP_DEFLATED, 9)
