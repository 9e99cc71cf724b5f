"""Find the transcripts of the project that the user is in."""

import os
from pathlib import Path

from diagnoser.evidence.transcript.agents.known import FORMATS
from diagnoser.text.errors import InputError


def project_sessions(start: Path) -> list[Path]:
    """The session that runs this command first, then the latest. From a subfolder, the project is the nearest above."""
    current = os.environ.get("CLAUDE_CODE_SESSION_ID")
    for folder in (start, *start.parents):
        if folder != start and folder in (Path.home(), Path(folder.anchor)):
            break
        if found := [path for agent in FORMATS for path in agent.sessions(folder)]:
            return sorted(found, key=lambda path: (path.stem == current, path.stat().st_mtime), reverse=True)
        # A worktree of the client's own lies inside the project, and has a .git too.
        if (folder / ".git").exists() and folder.parts[-3:-1] != (".claude", "worktrees"):
            break
    raise InputError(
        f"No session of {start} was found in {' or '.join(str(agent.home()) for agent in FORMATS)}. "
        "Run this in the folder where you started the agent, or name a transcript."
    )
