"""Score `diagnoser scan` on the labelled sessions. Their README says how far each half was tuned on."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from diagnoser.knowledge.store import load_knowledge
from labelled.scripted import labelled_sessions, outcomes, totals


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="leave out the held-out half")
    for half in ("tuning",) if parser.parse_args().tuning else ("tuning", "held-out"):
        print(f"{half}:")
        for measure, (count, cases) in totals(outcomes(load_knowledge(), labelled_sessions(half))).items():
            print(f"  {measure}: {count} of {cases} ({count / cases:.0%})")


if __name__ == "__main__":
    main()
