"""Take a description that was given on the command line or typed at the first question."""

import sys

from diagnoser.english.wording import load_model
from diagnoser.knowledge.paths import wording_path
from diagnoser.knowledge.records import Knowledge
from diagnoser.report.case import Case
from diagnoser.report.describe import NOT_UNDERSTOOD, has_complaint, with_complaint


def described(knowledge: Knowledge, case: Case, text: str) -> Case:
    case = with_complaint(knowledge, load_model(wording_path()), case, text)
    if not has_complaint(case):
        print(NOT_UNDERSTOOD, file=sys.stderr)
    return case
