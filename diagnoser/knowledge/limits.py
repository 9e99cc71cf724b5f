"""Claude Code's limits, for code that has no `Knowledge` at hand. The file is JSON, which a hook can read."""

import json
from functools import cache
from typing import Any

from diagnoser.knowledge import paths

FILE = "data/client-limits.json"


def client_limit(name: str) -> int:
    return _limits()[name]


@cache
def _limits() -> dict[str, int]:
    # In the browser the project is a zip archive, which only the loader of its modules can read.
    loader: Any = paths.__spec__.loader
    return {limit["id"]: limit["value"] for limit in json.loads(loader.get_data(str(paths.project_root() / FILE)))}
