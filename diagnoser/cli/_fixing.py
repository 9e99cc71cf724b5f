"""The work of `diagnoser fix`."""

import sys
from collections.abc import Sequence
from functools import reduce
from pathlib import Path

from diagnoser.cli._changing import agreed
from diagnoser.cli._pointing import point
from diagnoser.evidence.transcript.on_disk import scan_file, scan_latest
from diagnoser.fixes.journal import apply_recorded, plan_undo, undo
from diagnoser.fixes.no_rule import no_rule_blocks
from diagnoser.fixes.remedy import folder_to_fix, remedy
from diagnoser.knowledge.store import load_knowledge
from diagnoser.report.blocks import Paragraph
from diagnoser.report.case import diagnose_case, including, read_pair
from diagnoser.report.own_rule import rule_to_fix
from diagnoser.report.render.terminal import print_blocks
from diagnoser.report.scan import scan_case
from diagnoser.report.scan_blocks import session_text
from diagnoser.text.plain import printable


def fix_session(
    file: Path | None, about: str | None, at: str | None, answers: Sequence[str], enforce: bool, yes: bool
) -> None:
    knowledge, here = load_knowledge(), Path.cwd()
    given = [read_pair(knowledge, answer) for answer in answers]
    scan = scan_file(file) if file else scan_latest(here)
    if about is not None or at is not None:
        scan = point(knowledge, scan, about, at)
    diagnosis = diagnose_case(knowledge, reduce(including, given, scan_case(scan)))
    rule = rule_to_fix(scan, diagnosis)
    heading = Paragraph(session_text(scan))
    if not rule or rule.for_the_moment:
        print_blocks([heading, *no_rule_blocks(knowledge, scan, diagnosis, rule)])
        return
    folder = folder_to_fix(scan.session, here)
    planned = remedy(rule, scan.session, folder, here, enforce)
    print_blocks([heading, *planned.before])
    if not planned.changes:
        return
    print(end="" if sys.stdout.isatty() else "\n")
    if agreed(planned.changes, here, yes):
        apply_recorded(planned.changes, folder, "fix")
        print_blocks(planned.after)


def undo_last(yes: bool) -> None:
    here = Path.cwd()
    if not (planned := plan_undo(here)):
        print("There is no fix to undo in this project. Nothing was changed.")
    elif not planned.changes or agreed(planned.changes, here, yes):
        undo(planned, here)
        print(printable(f"Undone. The files are as they were before `diagnoser {planned.command}`."))
