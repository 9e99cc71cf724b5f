"""What `build` and `serve` share."""

import os
from pathlib import Path
from typing import Annotated

import typer

PyodideOption = Annotated[
    Path | None,
    typer.Option(metavar="PATH", help="A folder or tarball that holds Pyodide, so that nothing is downloaded."),
]


def use_pyodide(path: Path | None) -> None:
    """The option is the command-line form of the setting, which a bare `mkdocs build` also reads."""
    from diagnoser.site.runtime.pyodide import SETTING

    if path:
        os.environ[SETTING] = str(expand_home(path))


def expand_home(path: Path) -> Path:
    """Some shells leave ~ to the program. Path.expanduser would raise on a name such as ~draft."""
    return Path(os.path.expanduser(path))  # noqa: PTH111
