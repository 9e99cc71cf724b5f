"""Record changes outside the project, so that the last ones can be undone."""

import hashlib
import json
import os
from base64 import b64decode, b64encode
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_state_path

from diagnoser.fixes.changes import Change, apply, current, missing_folders, remove_empty
from diagnoser.text.atomic import write_atomically
from diagnoser.text.errors import InputError

KEPT = 20
"""Runs for each project."""


@dataclass(frozen=True)
class Undo:
    command: str
    changes: tuple[Change, ...]
    """What puts the files back."""
    folders: tuple[Path, ...]
    """Those that the run made."""
    entry: Path


def project_root(folder: Path) -> Path:
    """The root of the repository, or else the folder. Nothing outside it is changed."""
    start = folder.resolve()
    return next((above for above in (start, *start.parents) if os.path.lexists(above / ".git")), start)


def apply_recorded(changes: Sequence[Change], folder: Path, command: str) -> None:
    """Make the changes in the project that holds `folder`. `command`, such as "audit --fix", names the run."""
    project = project_root(folder)
    earlier = _entries(project)
    entry = _journal(project) / f"{int(earlier[-1].stem) + 1 if earlier else 1:08}.json"
    run = {
        "command": command,
        "folders": [str(each) for each in missing_folders(changes)],
        "changes": [[str(c.path), _packed(c.before), _packed(c.after), str(c.moved_from or "")] for c in changes],
    }
    # The record comes first, so that a run that is killed can be undone too. It may hold keys.
    write_atomically(entry, json.dumps(run).encode(), within=entry.parent, mode=0o600)
    try:
        apply(changes, project)
    except InputError:
        _forget(entry)
        raise
    for old in earlier[: 1 - KEPT]:
        _forget(old)


def plan_undo(folder: Path) -> Undo | None:
    """None when no run is left to undo. A file that is already as it was needs no change."""
    if not (entries := _entries(project_root(folder))):
        return None
    try:
        run = json.loads(entries[-1].read_bytes())
        command, folders = str(run["command"]), tuple(map(Path, run["folders"]))
        made = [Change(Path(p), _unpacked(b), _unpacked(a), Path(m) if m else None) for p, b, a, m in run["changes"]]
    except (ValueError, LookupError, TypeError):
        raise InputError(f"The record of the last fix is damaged. Delete it: {entries[-1]}") from None
    files = {path: current(path) for change in made for path in (change.source, change.path)}
    back = []
    for change in reversed(made):
        if files[change.path] == change.after:
            back.append(change.reverse())
            files |= {change.path: None, change.source: change.before}
        elif files[change.source] != change.before:
            raise InputError(
                f"{change.path} was changed after `diagnoser {command}`, and undoing would overwrite that. Nothing "
                "was changed. Take your own edit back and undo again, or take out the fix by hand."
            )
    return Undo(command, tuple(back), folders, entries[-1])


def undo(planned: Undo, folder: Path) -> None:
    apply(planned.changes, project_root(folder))
    remove_empty(planned.folders)
    _forget(planned.entry)


def _journal(project: Path) -> Path:
    name = hashlib.sha256(os.fsencode(os.path.normcase(project))).hexdigest()[:16]
    state = os.environ.get("DIAGNOSER_STATE_DIR") or user_state_path("context-diagnoser", appauthor=False)
    return Path(state).absolute() / "fixes" / name


def _entries(project: Path) -> list[Path]:
    return sorted(_journal(project).glob("[0-9]" * 8 + ".json"))


def _forget(entry: Path) -> None:
    with suppress(OSError):
        entry.unlink()
        entry.parent.rmdir()


def _packed(data: bytes | None) -> str | None:
    return None if data is None else b64encode(data).decode()


def _unpacked(text: str | None) -> bytes | None:
    return None if text is None else b64decode(text)
