"""Claude Code's limits, for code that has no `Knowledge` at hand. The file is JSON, which a hook can read."""

import json
from functools import cache
from typing import Any

from diagnoser.knowledge import paths

FILE = "data/client-limits.json"


def client_limit(name: str) -> int:
    return int(_limits()[name]["value"])


def client_since(name: str) -> str:
    return str(_limits()[name]["since"])


def client_names(name: str) -> list[str]:
    return list(_limits()[name]["names"])


@cache
def _limits() -> dict[str, dict[str, Any]]:
    # In the browser the project is a zip archive, which only the loader of its modules can read.
    loader: Any = paths.__spec__.loader
    return {limit["id"]: limit for limit in json.loads(loader.get_data(str(paths.project_root() / FILE)))}
