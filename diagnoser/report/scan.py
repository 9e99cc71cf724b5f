"""A scanned transcript as a case for the engine, and as JSON."""

from dataclasses import asdict
from typing import cast

from diagnoser.engine.diagnosis import Diagnosis
from diagnoser.evidence.transcript.rules.fates import Instruction
from diagnoser.evidence.transcript.scan import Scan
from diagnoser.knowledge.records import Knowledge
from diagnoser.report.case import Case, Setup
from diagnoser.report.findings import finding_document
from diagnoser.report.recovery import RecoveryItem, recovery_text
from diagnoser.report.render.document import diagnosis_document

_PRIVATE_PARTS = ("file", "recovery", "tool_tokens")
_SHAREABLE_FIELDS = {
    "instructions": ("line", "fate", "dropped_at", "broken_at", "repeated_at", "firm"),
    "findings": ("id", "cause", "line", "certain"),
    "largest_results": ("line", "tokens"),
}


def scan_case(scan: Scan) -> Case:
    return Case(scan.evidence.observations, all_clear=scan.healthy, setup=Setup(scan.agent, scan.version))


def scan_document(
    knowledge: Knowledge, scan: Scan, diagnosis: Diagnosis, items: tuple[RecoveryItem, ...]
) -> dict[str, object]:
    filling = scan.filling
    return {
        **diagnosis_document(knowledge, diagnosis),
        "file": scan.name,
        "agent": scan.agent,
        "version": scan.version or None,
        "compactions": [
            {name: getattr(each, name) for name in ("line", "trigger", "tokens_before", "tokens_after")}
            for each in scan.compactions
        ],
        "peak_tokens": scan.peak_tokens,
        "start_tokens": filling.at_start,
        "window": filling.window,
        "window_inferred": bool(filling.window) and not filling.window_stated,
        "tool_tokens": dict(filling.by_tool),
        "largest_results": [asdict(result) for result in filling.largest],
        "instructions": [_instruction_document(each) for each in scan.instructions],
        "findings": [finding_document(finding) for finding in scan.evidence.findings],
        "recovery": {"items": [asdict(item) for item in items], "prompt": recovery_text(items)},
        "skipped_lines": scan.skipped_lines,
        "notes": list(scan.evidence.notes),
    }


def shareable(document: dict[str, object]) -> dict[str, object]:
    """The document without anything that can hold message text, a path or a private tool's name."""
    kept = {key: value for key, value in document.items() if key not in _PRIVATE_PARTS}
    for key, fields in _SHAREABLE_FIELDS.items():
        rows = cast(list[dict[str, object]], document[key])
        kept[key] = [{name: value if name in fields else None for name, value in row.items()} for row in rows]
    return kept


def _instruction_document(rule: Instruction) -> dict[str, object]:
    names = ("line", "text", "fate", "dropped_at", "broken_at", "repeated_at", "firm", "path")
    return {
        **{name: getattr(rule, name) for name in names},
        "proposal": rule.proposal or None,
        "broken_by": rule.broken and rule.broken.action,
    }
