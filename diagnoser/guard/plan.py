"""Find and read the session's plan file."""

from dataclasses import dataclass
from pathlib import Path

from diagnoser.text.decoding import read_text

MAX_PLAN_BYTES = 1_000_000
WORK_FILE = "PLAN.md"


@dataclass(frozen=True)
class Plan:
    name: str
    text: str


def current_plan(folder: Path, named: str | None, project: Path | None = None) -> Plan | None:
    """The plan that the session last worked on, or else the PLAN.md of the folder that it works in.

    `project` is where it started, when it has since entered a worktree.
    """
    folder = folder.resolve()
    for name in filter(None, (named, WORK_FILE)):
        path = (folder / name).resolve()
        inside = path.is_relative_to(folder)
        ours = inside or path.parent.name == "plans" or path.is_relative_to((project or folder).resolve())
        # What a hook prints passes no permission rule, so a link must not lead it to some other file.
        if (
            ours
            and path.suffix.lower() == ".md"
            and path.is_file()
            and (text := read_text(path, MAX_PLAN_BYTES).strip())
        ):
            return Plan((path.relative_to(folder) if inside else path).as_posix(), text)
    return None
