"""Where the project's own files are, in a checkout and in an installed package."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def project_root() -> Path:
    """The folder that holds data/, docs/, overrides/ and mkdocs.yml."""
    packaged = _PACKAGE / "_project"
    return packaged if packaged.is_dir() else _PACKAGE.parent


def wording_path(root: Path | None = None) -> Path:
    """The model that reads a complaint."""
    return (root or project_root()) / "data" / "wording.json"


def cache_dir() -> Path:
    """A folder outside the checkout for downloads and compiled data. It may not exist yet."""
    if chosen := os.environ.get("DIAGNOSER_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("context-diagnoser", appauthor=False)
