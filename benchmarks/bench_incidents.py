"""Score incidents, traces, rules and verdicts on the real sessions in the folder DIAGNOSER_SESSIONS."""

import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from diagnoser.knowledge.store import load_knowledge
from labelled.real_rules import rule_outcomes
from labelled.real_sessions import TUNING, labelled_sessions, trace_outcomes


def main():
    if not (folder := os.environ.get("DIAGNOSER_SESSIONS")):
        print("Not measured: set DIAGNOSER_SESSIONS to the folder of real sessions.")
        return
    for name, tuned in (("The repositories used for tuning", True), ("The others", False)):
        print(f"{name}:")
        rows = [row for row in labelled_sessions() if (row["repo"] in TUNING) == tuned]
        outcomes = trace_outcomes(load_knowledge(), rows, folder) | rule_outcomes(load_knowledge(), rows, folder)
        for measure, passed in outcomes.items():
            print(f"  {measure}: {sum(passed)} of {len(passed)} ({sum(passed) / len(passed):.0%})")


if __name__ == "__main__":
    main()
