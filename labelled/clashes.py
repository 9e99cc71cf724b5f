"""The labelled projects of the clash benchmark, and what the audit says of each."""

import os
import tempfile
from pathlib import Path
from unittest.mock import patch

import yaml

from diagnoser.evidence.instructions.audit import audit_folder, audit_picked
from tests.evidence.instructions.layouts import write
from tests.isolation import scratch_home

CASES = yaml.safe_load((Path(__file__).parent / "cases" / "clashes.yaml").read_text(encoding="utf-8"))
PLANTED = yaml.safe_load((Path(__file__).parent / "cases" / "planted.yaml").read_text(encoding="utf-8"))


def files_of(case):
    files = dict(CASES["projects"][case["project"]])
    for name, heading, text in case.get("add", ()):
        before, found, after = (
            files.get(name, "").partition(f"{heading}\n") if heading else (files.get(name, ""), "", "")
        )
        assert found or not heading, f"{name} has no {heading}"
        files[name] = f"{before}{found}\n{text}\n{after}".lstrip()
    return {name.replace("~/", "~/.claude/"): text for name, text in files.items()}


def findings_of(knowledge, case):
    with tempfile.TemporaryDirectory() as scratch, patch.dict(os.environ, scratch_home(Path(scratch).resolve())):
        project = Path(scratch, "project").resolve()
        write(project, files_of(case))
        return audit_folder(knowledge, project).evidence.findings


def clashes_of(knowledge, case):
    return [finding for finding in findings_of(knowledge, case) if finding.cause == "conflicting-rules"]


def real_clashes(knowledge, folder):
    """Each file has `.txt` added and `.claude` spelled `dot-claude`, so that no agent loads it."""
    files = {
        path.relative_to(folder).as_posix().removesuffix(".txt").replace("dot-claude", ".claude"): path
        for path in folder.rglob("*.txt")
    }
    return audit_picked(knowledge, list(files), lambda name: files[name].read_bytes()).clashes
