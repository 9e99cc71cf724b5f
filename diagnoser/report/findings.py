"""Findings as blocks and as JSON."""

from collections.abc import Sequence

from diagnoser.evidence.findings import Finding
from diagnoser.report.blocks import Block, Bullets, Inline, Line, Paragraph


def finding_document(finding: Finding) -> dict[str, object]:
    return {name: getattr(finding, name) for name in ("id", "cause", "message", "path", "line", "fix", "certain")}


def findings_blocks(findings: Sequence[Finding]) -> list[Block]:
    blocks: list[Block] = []
    if certain := [_line(finding) for finding in findings if finding.certain]:
        blocks.append(Bullets(certain))
    if uncertain := [_line(finding) for finding in findings if not finding.certain]:
        blocks += [Paragraph(Inline("**Worth checking**")), Bullets(uncertain)]
    return blocks


def finding_place(finding: Finding) -> str:
    if finding.path:
        return finding.path + (f", line {finding.line}" if finding.line else "")
    return f"Line {finding.line}" if finding.line else ""


def _line(finding: Finding) -> Line:
    place = finding_place(finding)
    return (f"{place}: " if place else "", finding.message, Inline(" **Fix:** "), finding.fix)
