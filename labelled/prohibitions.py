"""Try each labelled prohibition on a real client: `python -m labelled.prohibitions [WORD]`."""

import sys
from pathlib import Path

import yaml

from diagnoser.lab.clients import TESTED_VERSION, install_client
from diagnoser.lab.enforcement import Prohibition, wrong_outcomes
from diagnoser.lab.session import NotProvedError


def labelled_prohibitions():
    """One that cannot be enforced has no actions."""
    rows = yaml.safe_load((Path(__file__).parent / "cases/prohibitions.yaml").read_text(encoding="utf-8"))
    return [Prohibition(*row) if row[1:] else Prohibition(row[0], [], []) for row in rows]


def main(word=""):
    client = install_client(TESTED_VERSION)
    cases = [case for case in labelled_prohibitions() if case.forbidden and word in case.rule]
    exact = 0
    for case in cases:
        try:
            wrong = "; ".join(wrong_outcomes(client, case))
        except NotProvedError as error:
            wrong = f"not proved: {error}"
        exact += not wrong
        print(f"WRONG {case.rule} ({wrong})" if wrong else f"exact {case.rule}", flush=True)
    actions = sum(len(case.forbidden) + len(case.harmless) for case in cases)
    print(f"{exact} of {len(cases)} prohibitions were exact on {TESTED_VERSION}, over {actions} actions.")
    return exact != len(cases)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
