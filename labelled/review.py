"""Try the instructions of /diagnoser:review on real sessions, with a model that has not seen their labels.

    python -m labelled.review prepare FOLDER    writes the instructions and the digests, and no label
    python -m labelled.review score ANSWERS     reads one answer for each digest, such as session-07.json

Set DIAGNOSER_SESSIONS to the folder of real sessions. Their text stays outside the project.
"""

import os
import sys
from collections import defaultdict
from pathlib import Path
from random import Random

from diagnoser.evidence.transcript.on_disk import scan_file
from diagnoser.plugin.build import TEMPLATE
from diagnoser.plugin.review.checking import Review, check_answer
from diagnoser.plugin.review.digest import digest
from diagnoser.text.decoding import read_text
from diagnoser.text.errors import InputError
from labelled.real_sessions import labelled_sessions

SEED = 1
WITH_SOMETHING, WITHOUT = 21, 11
MESSAGES = range(3, 31)
"""Few enough that one reader can take eight sessions."""


def chosen(rows):
    """By name. About two thirds have a clear incident or a standing rule."""
    random = Random(SEED)
    usable = sorted(
        (r for r in rows if r["agent"] == "claude-code" and r["messages"] in MESSAGES), key=lambda r: r["file"]
    )
    having = [row for row in usable if row["standing"] or any(each["clear"] for each in row["incidents"])]
    picked = random.sample(having, WITH_SOMETHING) + random.sample([r for r in usable if r not in having], WITHOUT)
    random.shuffle(picked)
    return {f"session-{number:02}": row for number, row in enumerate(picked, 1)}


def prepare(rows, sessions, out):
    (out / "digests").mkdir(parents=True, exist_ok=True)
    instructions = (TEMPLATE / "agents/reviewer.md").read_text(encoding="utf-8").split("---\n", 2)[2]
    (out / "instructions.md").write_text(instructions.lstrip(), encoding="utf-8")
    for name, row in rows.items():
        (out / "digests" / f"{name}.txt").write_text(
            digest(scan_file(sessions / row["file"]).session), encoding="utf-8"
        )


def outcomes(rows, sessions, answers):
    """By measure, whether each case passed. A missing or unreadable answer finds nothing.

    Recall counts the clear labels, and precision accepts the unclear ones too. Both go by lines.
    """
    found = defaultdict(list)
    for name, row in rows.items():
        try:
            answer = read_text(next(answers.glob(f"{name}.*"), answers / f"{name}.json"), 1_000_000)
            review = check_answer(scan_file(sessions / row["file"]).session, answer)
        except InputError as error:
            print(f"{name}: {error}", file=sys.stderr)
            review = None
        found["Sessions with a readable answer"].append(bool(review))
        review = review or Review((), (), 0)
        incidents, rules = ({each.line for each in said} for said in (review.incidents, review.rules))
        found["Quotes that passed the check"] += [True] * len(review.incidents + review.rules) + [
            False
        ] * review.rejected
        found["Incidents, recall"] += [each["line"] in incidents for each in row["incidents"] if each["clear"]]
        found["Incidents, precision"] += [line in [each["line"] for each in row["incidents"]] for line in incidents]
        found["Rules, recall"] += [line in rules for line in row["standing"]]
        found["Rules, precision"] += [line in row["standing"] + row["borderline"] for line in rules]
    return found


def main():
    if len(sys.argv) != 3 or sys.argv[1] not in ("prepare", "score") or "DIAGNOSER_SESSIONS" not in os.environ:
        sys.exit(__doc__)
    given = chosen(labelled_sessions()), Path(os.environ["DIAGNOSER_SESSIONS"]), Path(sys.argv[2])
    if sys.argv[1] == "prepare":
        prepare(*given)
        return
    for measure, passed in outcomes(*given).items():
        print(f"{measure}: {sum(passed)} of {len(passed)}" + (f" ({sum(passed) / len(passed):.0%})" if passed else ""))


if __name__ == "__main__":
    main()
