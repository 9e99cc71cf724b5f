"""The Pyodide runtime that the site serves itself."""

import os
from pathlib import Path

from diagnoser.site.runtime.pinned import Package, local_files, package_files
from diagnoser.text.errors import InputError

VERSION = "314.0.8"
PYTHON_VERSION = "3.14.2"
SETTING = "DIAGNOSER_PYODIDE"
FOLDER = f"assets/pyodide/{VERSION}"
"""Where the site keeps it."""

PYODIDE = Package(
    name="pyodide",
    version=VERSION,
    tarball_sha256="9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    files={
        "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
        "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
        "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
        "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
        "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    },
    # Pyodide's official address, then the same CDN's copy of the npm package, from which the checksums come.
    cdns=(f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/", f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"),
)


def runtime_files() -> dict[str, bytes]:
    """The five files that start Python in a browser, by name."""
    if chosen := os.environ.get(SETTING):
        return local_files(PYODIDE, Path(chosen))
    try:
        return package_files(PYODIDE)
    except InputError as error:
        raise InputError(f"{error} Try again, or give a copy of Pyodide {VERSION} with --pyodide PATH.") from None
