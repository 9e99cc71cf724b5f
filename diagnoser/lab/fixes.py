"""Try the very code that the guide tells people to paste."""

import os
import shlex
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from pathlib import Path

import diagnoser
from diagnoser.knowledge.records import Knowledge, Step
from diagnoser.lab.session import NotProvedError, start_session
from diagnoser.lab.trials import FLAGS, TRIALS
from diagnoser.lab.workspace import Workspace, workspace

Fix = tuple[Step, ...]
"""Steps that work together, such as a script and the setting that registers it."""


def fixes_by_probe(knowledge: Knowledge) -> dict[str, list[Fix]]:
    """The steps of one list that name the same probe are one fix. Pages that give the same code share a fix."""
    found: dict[str, dict[object, Fix]] = defaultdict(dict)
    for steps in _step_lists(knowledge):
        for probe in dict.fromkeys(step.probe for step in steps if step.probe):
            fix = tuple(step for step in steps if step.probe == probe)
            found[probe][tuple((step.file, step.code) for step in fix)] = fix
    return {probe: list(fixes.values()) for probe, fixes in sorted(found.items())}


def has_effect(client: Path, probe: str, fix: Fix, timeout: float) -> bool:
    if probe not in TRIALS:
        raise NotProvedError("the lab has no such probe")
    with workspace("my project") as space:
        for step in fix:
            if step.file:
                space.write({step.file: step.code})
            else:
                run_diagnoser(step.code, space, timeout)
        return TRIALS[probe](lambda: start_session(client, space, *FLAGS, timeout=timeout), space)


def run_diagnoser(command: str, space: Workspace, timeout: float) -> None:
    program, *arguments = shlex.split(command)
    if program != "diagnoser":
        raise NotProvedError("the lab runs no command but diagnoser")
    done = subprocess.run(
        [sys.executable, "-P", "-m", "diagnoser", *arguments, "--yes"],
        cwd=space.project,
        env={
            **space.environment(),
            "PYTHONPATH": os.pathsep.join([str(Path(diagnoser.__file__).parents[1]), *sys.path]),
        },
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=timeout,
    )
    if done.returncode:
        raise NotProvedError(f"{command.strip()} failed")


def _step_lists(value: object) -> Iterator[Fix]:
    if isinstance(value, Step):
        yield (value,)
    elif isinstance(value, tuple) and all(isinstance(item, Step) for item in value):
        yield value
    elif isinstance(value, tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _step_lists(item)
    elif is_dataclass(value):
        yield from _step_lists(tuple(getattr(value, field.name) for field in fields(value)))
