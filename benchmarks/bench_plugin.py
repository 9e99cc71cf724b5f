"""How long the built plugin takes on a 20 MB transcript, beside a Python that only parses each line.

Each is timed as a whole process, from the launcher on. The exit status is 1 if a limit is missed.
"""

import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.bench_guard import LIMIT_SECONDS, PARSE_ONLY, ROUNDS, RULE, long_session, timed
from diagnoser.fixes.changes import apply
from diagnoser.knowledge.store import load_knowledge
from diagnoser.plugin.installation import building
from tests.guard.transcripts import write_transcript
from tests.isolation import scratch_home

LIMIT_BYTES = 3_000_000
ABOUT = "it edited files in the billing folder"


def measure(folder, environment):
    """Whether every limit was met."""
    files = building(load_knowledge(), folder / "built")
    apply(files, folder)
    (project := folder / "project").mkdir()
    (project / "CLAUDE.md").write_text("# Notes\n\n- Use pnpm, not npm.\n- Never commit to main.\n")
    path = write_transcript(folder / "session.jsonl", *(each | {"cwd": str(project)} for each in long_session()))

    def show(name, moment, command="", words="", rounds=ROUNDS):
        event = {"transcript_path": str(path), "command_name": f"diagnoser:{command}", "command_args": words}
        launcher = ["sh", folder / "built/diagnoser/hooks/start.sh", moment]
        wall, cpu, output = timed(launcher, rounds, input=json.dumps(event).encode(), env=environment, cwd=project)
        print(f"{name:32}{wall:.2f} s ({cpu:.2f} s of CPU)")
        return wall, output

    size = sum(len(file.after) for file in files)
    print(f"The plugin is {size / 1e6:.2f} MB, limit {LIMIT_BYTES / 1e6:.2f} MB")
    print(f"A transcript of {path.stat().st_size / 1e6:.1f} MB, median of {ROUNDS}. why's limit is {LIMIT_SECONDS} s")
    show("why, the first time (once)", "command", "why", ABOUT, rounds=1)
    bare, _ = show("why", "command", "why")
    described, answer = show("why, with a description", "command", "why", ABOUT)
    show("pin", "command", "pin", "Answer in French.")
    show("Before a compaction", "before")
    _, given_back = show("After a compaction", "after")
    wall, cpu, _ = timed([sys.executable, "-I", "-S", "-c", PARSE_ONLY, path])
    print(f"{'Parsing alone':32}{wall:.2f} s ({cpu:.2f} s of CPU)")
    if RULE not in answer or RULE not in given_back:
        sys.exit("The plugin did not find the rule.")
    return max(bare, described) <= LIMIT_SECONDS and size <= LIMIT_BYTES


def main():
    with TemporaryDirectory() as folder:
        environment = {"PATH": os.environ["PATH"], "DIAGNOSER_PYTHON": sys.executable, **scratch_home(Path(folder))}
        return int(not measure(Path(folder), environment))


if __name__ == "__main__":
    sys.exit(main())
