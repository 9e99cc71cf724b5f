"""A change to one file: how it is shown, and how it is made."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import unified_diff
from pathlib import Path

from diagnoser.text.atomic import resolve_within, write_atomically
from diagnoser.text.decoding import read_bytes
from diagnoser.text.errors import InputError
from diagnoser.text.plain import printable
from diagnoser.text.secrets import mask_secrets

MAX_BYTES = 2**22
UNTOUCHED = "It was left as it is."


@dataclass(frozen=True)
class Change:
    """Paths are absolute. Of several changes to one file, each starts from what the last one left."""

    path: Path
    before: bytes | None
    """None creates the file."""
    after: bytes | None
    """None deletes it."""
    moved_from: Path | None = None
    """Where `before` is now, when the file moves to `path`."""
    mode: int = 0o666
    """Of a new file, less the umask."""

    @property
    def source(self) -> Path:
        return self.moved_from or self.path

    def reverse(self) -> "Change":
        return Change(self.source, self.after, self.before, self.moved_from and self.path, self.mode)


def current(path: Path) -> bytes | None:
    """What a file holds now, or None when there is none."""
    if not os.path.lexists(path):
        return None
    if not os.path.isfile(path):  # noqa: PTH113
        raise InputError(f"{path} is a folder, a device or a link to nothing, not a file. {UNTOUCHED}")
    return read_bytes(path, MAX_BYTES)


def preview(changes: Sequence[Change], folder: Path) -> str:
    """A diff of each, with secrets masked and paths given from `folder`."""
    return printable("\n\n".join(_diff(change, folder) for change in changes))


def apply(changes: Sequence[Change], project: Path) -> None:
    """Make all of the changes or none."""
    folders = missing_folders(changes)
    made: list[Change] = []
    try:
        for change in changes:
            _make(change, project)
            made.append(change)
    except BaseException:
        for change in reversed(made):
            with suppress(InputError):
                _make(change.reverse(), project)
        remove_empty(folders)
        raise


def missing_folders(changes: Sequence[Change]) -> list[Path]:
    """Those that the changes would make, the deepest first."""
    above = {folder for change in changes for folder in change.path.parents}
    return sorted((folder for folder in above if not os.path.lexists(folder)), reverse=True)


def remove_empty(folders: Sequence[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()


def shown(path: Path, folder: Path) -> str:
    return Path(os.path.relpath(path, folder)).as_posix()


def _make(change: Change, project: Path) -> None:
    for path in (change.source, change.path):
        resolve_within(path, project)
        resolve_within(path.parent, project)
    if current(change.source) != change.before:
        raise InputError(f"{change.source} changed while you were deciding. {UNTOUCHED} Run the command again.")
    try:
        if change.moved_from:
            _move(change, project)
        elif change.after is None:
            change.path.unlink()
        else:
            write_atomically(change.path, change.after, within=project, mode=change.mode)
    except OSError as error:
        raise InputError(f"Cannot change {change.source}: {error.strerror}. {UNTOUCHED}") from None


def _move(change: Change, project: Path) -> None:
    source, path = change.source, change.path
    if source.is_symlink():
        raise InputError(f"{source} is a link, which a move could break. {UNTOUCHED}")
    # Where names ignore case, claude.md and CLAUDE.md are one file.
    if os.path.lexists(path) and not (str(path).lower() == str(source).lower() and path.samefile(source)):
        raise InputError(f"{source} cannot move to {path}, which is already there. {UNTOUCHED}")
    path.parent.mkdir(parents=True, exist_ok=True)
    source.rename(path)
    try:
        if change.after is not None and change.after != change.before:
            write_atomically(path, change.after, within=project)
    except BaseException:
        path.rename(source)
        raise


def _diff(change: Change, folder: Path) -> str:
    verb = "creates" if change.before is None else "deletes" if change.after is None else "changes"
    action = f"moves {shown(change.source, folder)} to" if change.moved_from else verb
    old, new = (
        data.decode(json.detect_encoding(data), errors="replace").splitlines() if data else []
        for data in (change.before, change.after)
    )
    lines = list(unified_diff(old, new, n=2, lineterm=""))[3:]
    body = mask_secrets("\n".join(" …" if line.startswith("@@") else line for line in lines))
    return f"This {action} {shown(change.path, folder)}" + (f":\n\n{body}" if body else ".")
