"""Time `diagnoser audit` on repositories of 100,000 files, beside `find` over the same files.

The target is twice the time of `find`, plus start-up. Start-up is the audit of the same instruction files alone.
The exit status is 1 if it is missed.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.isolation import keep_tool_settings, scratch_home

FILES = 100_000
FILES_IN_A_FOLDER = 10
RUNS = 9
INSTRUCTIONS = {
    "CLAUDE.md": "# App\n\nUse pnpm. See @docs/plan.md.\n",
    "docs/plan.md": "Never push to main.\n",
    ".claude/rules/code.md": '---\npaths: "**/*.ts"\n---\nUse 2 spaces.\n',
    # The worst case for a pattern: it matches nothing, so every name is looked at.
    ".claude/rules/dead.md": '---\npaths: "src/**/*.{rs,go}"\n---\nUse tabs.\n',
    # Each missing name is looked for everywhere, and the last two have a namesake in every folder.
    ".claude/rules/map.md": "See `src/gone.ts`, `gone.py`, `make gone`, `src/gone/module1.ts`, `part1/module2.ts`.\n",
    ".claude/skills/ship/SKILL.md": "---\ndescription: Ships it.\n---\nShip.\n",
    ".gitignore": "node_modules/\n",
    "Makefile": "test:\n",
    "src/CLAUDE.md": "Never run `pnpm publish`.\n",
}


def make_repository(root, sources, dependencies):
    for name, text in INSTRUCTIONS.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    for top, count in (("src", sources), ("node_modules", dependencies)):
        for number in range(count // FILES_IN_A_FOLDER):
            folder = root / top / f"package{number // 20}" / f"part{number % 20}"
            folder.mkdir(parents=True)
            for index in range(FILES_IN_A_FOLDER):
                (folder / f"module{index}.ts").touch()
    return root


def median_seconds(commands):
    """The commands take turns, so that a busy moment slows them alike. The first turn only warms the caches."""
    times = [[] for _ in commands]
    for _ in range(RUNS + 1):
        for command, taken in zip(commands, times, strict=True):
            began = time.perf_counter()
            subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
            taken.append(time.perf_counter() - began)
    return [statistics.median(taken[1:]) for taken in times]


def main():
    keep_tool_settings()
    audit = [sys.executable, "-m", "diagnoser", "audit", "--json"]
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(scratch_home(Path(scratch)))
        small = make_repository(Path(scratch, "small"), FILES_IN_A_FOLDER, 0)
        for dependencies in (90_000, 50_000, 0):
            root = make_repository(Path(scratch, str(dependencies)), FILES - dependencies, dependencies)
            find, start_up, whole = median_seconds([["find", root], [*audit, small], [*audit, root]])
            print(
                f"{dependencies:>6,} of {FILES:,} files in node_modules: find {find:.2f} s, audit {whole:.2f} s, "
                f"of which start-up {start_up:.2f} s. The rest is {(whole - start_up) / find:.1f} times find."
            )
            missed = missed or whole - start_up > 2 * find
    return missed


if __name__ == "__main__":
    sys.exit(main())
