"""The project's own knowledge. It is validated once for each state of data/ and then read from a cache."""

import hashlib
from contextlib import suppress
from pathlib import Path

from diagnoser.knowledge.compiled import from_json, to_json
from diagnoser.knowledge.paths import cache_dir, project_root
from diagnoser.knowledge.records import Knowledge
from diagnoser.text.atomic import write_atomically
from diagnoser.text.errors import InputError


def load_knowledge(folder: Path | None = None) -> Knowledge:
    folder = folder or project_root() / "data"
    cached = cache_dir() / "knowledge" / f"{_fingerprint(folder)}.json"
    with suppress(OSError, ValueError):
        return from_json(cached.read_text(encoding="utf-8"))

    from diagnoser.knowledge.loading import load_data

    knowledge = load_data(folder)
    # A cache that cannot be written costs only time.
    with suppress(OSError, InputError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(cached, to_json(knowledge).encode())
    return knowledge


def _fingerprint(folder: Path) -> str:
    """Covers the data and the code that reads it."""
    digest = hashlib.sha256()
    for path in [*sorted(folder.rglob("*.*")), *sorted(Path(__file__).parent.rglob("*.py"))]:
        if path.is_file():
            digest.update(f"{path.parent.name}/{path.name}\0".encode() + path.read_bytes())
    return digest.hexdigest()[:32]
