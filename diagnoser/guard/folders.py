"""Which checkout a session works in, and which folders' local settings apply to it."""

import os
from pathlib import Path

from diagnoser.text.decoding import read_text

_MAX_POINTER_BYTES = 10_000


def checkout(folder: Path) -> Path:
    """The root of the repository or worktree that holds `folder`, or else the folder."""
    start = folder.resolve()
    return next((above for above in (start, *start.parents) if os.path.lexists(above / ".git")), start)


def working_folder(project: Path, cwd: Path) -> Path:
    """The client's project folder stays put when the agent enters a worktree. This is its twin in that worktree."""
    home, now = checkout(project), checkout(cwd)
    if now == home or _git_folder(now) != _git_folder(home):
        return project.resolve()
    twin = now / project.resolve().relative_to(home)
    return twin if twin.is_dir() else now


def settings_folders(project: Path) -> list[Path]:
    """The client reads local settings from the folder that it starts in, and from the root of the main checkout."""
    shared = _git_folder(root := checkout(project))
    return list(dict.fromkeys((project.resolve(), shared.parent if shared.name == ".git" else root)))


def _git_folder(root: Path) -> Path:
    """The one that a repository's worktrees share."""
    if not (root / ".git").is_file():
        return root / ".git"
    own = (root / read_text(root / ".git", _MAX_POINTER_BYTES).removeprefix("gitdir:").strip()).resolve()
    # A submodule has such a file too.
    return own.parents[1] if own.parent.name == "worktrees" else own
