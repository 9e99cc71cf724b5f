"""Find the transcripts of the project that the user is in."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from diagnoser.evidence.transcript.agents.fields import record_of, text_of
from diagnoser.text.errors import InputError

_FIRST_LINES = 40
_LONGEST_LINE = 2**22
_LONGEST_NAME = 200
"""The client cuts a longer folder name here, and adds a hash."""


def project_sessions(start: Path) -> list[Path]:
    """The latest first. From a subfolder, the nearest folder above that has sessions is the project."""
    claude = Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude").expanduser() / "projects"
    codex = Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex").expanduser() / "sessions"
    rollouts = [(path, _working_folder(path)) for path in codex.rglob("rollout-*.jsonl")]
    for folder in (start, *start.parents):
        if folder != start and folder in (Path.home(), Path(folder.anchor)):
            break
        found = [*_claude_sessions(claude, folder), *(path for path, ran_in in rollouts if ran_in == folder)]
        if found:
            return sorted(found, key=lambda path: path.stat().st_mtime, reverse=True)
        if (folder / ".git").exists():
            break
    raise InputError(
        f"No session of {start} was found in {claude} or {codex}. "
        "Run this in the folder where you started the agent, or name a transcript."
    )


def _claude_sessions(projects: Path, folder: Path) -> Iterator[Path]:
    name = re.sub(r"[^A-Za-z0-9]", "-", str(folder))
    for path in projects.glob(f"{name[:_LONGEST_NAME]}{'*' * (len(name) > _LONGEST_NAME)}/*.jsonl"):
        # Two folders, such as a-b and a/b, can share a name.
        if path.is_file() and not path.name.startswith("agent-") and _may_be(_working_folder(path), folder, name):
            yield path


def _may_be(ran_in: Path | None, folder: Path, name: str) -> bool:
    return ran_in is None or ran_in == folder or re.sub(r"[^A-Za-z0-9]", "-", str(ran_in)) != name


def _working_folder(path: Path) -> Path | None:
    with suppress(OSError), path.open("rb") as file:
        for _ in range(_FIRST_LINES):
            with suppress(ValueError, RecursionError):
                record = record_of(json.loads(file.readline(_LONGEST_LINE)))
                payload = record_of(record.get("payload"))
                if "subagent" in record_of(payload.get("source")):
                    return None
                if folder := text_of(record.get("cwd") or payload.get("cwd")):
                    return Path(folder)
    return None
