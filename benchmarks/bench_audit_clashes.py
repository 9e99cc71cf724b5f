"""Count the planted clashes that `diagnoser audit` finds, and its false alarms.

Every clash in the real projects under DIAGNOSER_CASES is printed for reading. The exit status is 1 if fewer than four
in five planted clashes are found, or if a compatible pair or a healthy project is reported.
"""

import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from diagnoser.knowledge.store import load_knowledge
from labelled.clashes import CASES, clashes_of, findings_of, real_clashes


def print_real(knowledge, folder):
    projects = sorted(path for path in folder.iterdir() if path.is_dir())
    clashes = [(project.name, clash) for project in projects for clash in real_clashes(knowledge, project)]
    print(f"Real files: {len(clashes)} clashes in {len([*folder.rglob('*.txt')])} files of {len(projects)} projects.")
    for name, clash in clashes:
        print(f"  {name}: {clash.first.text!r} against {clash.second.text!r}")


def main():
    knowledge = load_knowledge()
    planted = {case["name"]: clashes_of(knowledge, case) for case in CASES["clashes"]}
    missed = [name for name, found in planted.items() if not found]
    certain = sum(any(finding.certain for finding in found) for found in planted.values())
    false = [case["name"] for case in CASES["compatible"] if clashes_of(knowledge, case)]
    noisy = [name for name in CASES["projects"] if findings_of(knowledge, {"project": name})]
    print(f"Planted clashes found: {len(planted) - len(missed)} of {len(planted)}, {certain} of them as certain.")
    print(f"Compatible pairs reported: {len(false)} of {len(CASES['compatible'])}.")
    print(f"Healthy projects with any finding: {len(noisy)} of {len(CASES['projects'])}.")
    for name in (*missed, *false, *noisy):
        print(f"  Wrong: {name}")
    cases = Path(os.environ.get("DIAGNOSER_CASES") or Path(__file__).resolve().parents[2] / "shared" / "cases")
    if cases.is_dir():
        print_real(knowledge, cases / "public" / "instructions")
    else:
        print(f"Real files: left out. The optional cases are not in {cases}. Set DIAGNOSER_CASES to their folder.")
    return bool(false or noisy) or len(missed) > len(planted) / 5


if __name__ == "__main__":
    sys.exit(main())
