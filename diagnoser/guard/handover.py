"""Where both the plugin and the hook are installed, one of them gives the rules back.

The two start at the same moment, so the plugin says before the compaction that it will.
"""

import time
from contextlib import suppress
from pathlib import Path

from diagnoser.guard.installation import find_guard
from diagnoser.guard.ledger import state_path
from diagnoser.guard.settings import settings_files

_LONGEST_COMPACTION_SECONDS = 1800


def claim(transcript: Path) -> None:
    path = state_path(transcript, "claim")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()


def claimed(transcript: Path) -> bool:
    """A claim serves once, so the hook takes over again when the plugin is turned off."""
    with suppress(OSError, ValueError):
        path = state_path(transcript, "claim")
        age = time.time() - path.stat().st_mtime
        path.unlink()
        return age < _LONGEST_COMPACTION_SECONDS
    return False


def hook_predates_pins(project: Path) -> bool:
    """Such a copy of diagnoser heeds no claim, and gives back the rules and the plan whatever the plugin does."""
    scripts = (found.script for file in settings_files(project) if (found := find_guard(file.text)))
    return any(each.is_file() and not each.with_name("handover.py").exists() for each in scripts)
