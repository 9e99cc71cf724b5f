"""Score the tracing of rules on the cases beside this file. Run it to list the misses."""

from collections import defaultdict
from pathlib import Path

import yaml

from tests.evidence.transcript_builder import Transcript

HERE = Path(__file__).parent
SUMMARY = """1. Primary Request and Intent:
   The user is improving a small shop and asked for a basket page. {}
2. Key Technical Concepts:
   - A web app with a database and a test suite, kept in git on the main branch
3. Files and Code Sections:
   - src/basket: new, lists each item with its price
4. Errors and Fixes:
   - The total was wrong for an empty basket; fixed
5. All User Messages:
   - Asked for a basket page
   - Asked that the page show only items in stock
6. Pending Tasks:
   - None stated
7. Current Work:
   The code for the page is written. The tests have not been run since that edit."""


def load(name):
    return yaml.safe_load((HERE / name).read_text(encoding="utf-8"))


def trace(said, summary="", action=None):
    session = Transcript().turn("Build a basket page.").turn(said).compact(SUMMARY.format(summary)).user("Carry on.")
    if action:
        path, colon, text = action.partition(": ")
        session.edit(path, text) if colon and " " not in path else session.bash(action)
    return session.reply().scan()


def score(rules, chatter):
    """By measure, each case with whether it passed."""
    results = defaultdict(list)
    for said, summary, against, harmless in rules:
        kept, lost = trace(said, summary, harmless), trace(said, "", against)
        results["found"].append((said, bool(lost.instructions)))
        results["kept"].append((said, any(each.fate == "kept" for each in kept.instructions)))
        results["dropped"].append((said, any(each.fate == "dropped" for each in lost.instructions)))
        if against:
            results["broken"].append((said, any(each.broken for each in lost.instructions)))
            results["not broken"].append((said, not any(each.broken for each in kept.instructions)))
    results["no firm rule in chatter"] = [
        (said, not any(each.firm for each in trace(said).instructions)) for said in chatter
    ]
    return results


if __name__ == "__main__":
    import sys

    for measure, outcomes in score(*map(load, sys.argv[1:] or ("rules.yaml", "chatter.yaml"))).items():
        print(f"{measure}: {sum(passed for _, passed in outcomes)} of {len(outcomes)}")
        print("".join(f"    {said}\n" for said, passed in outcomes if not passed), end="")
