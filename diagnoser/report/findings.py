"""Findings as blocks and as JSON."""

from collections.abc import Sequence

from diagnoser.evidence.findings import Finding
from diagnoser.report.blocks import Block, Bullets, Inline, Line, Paragraph


def finding_document(finding: Finding) -> dict[str, object]:
    return {name: getattr(finding, name) for name in ("id", "cause", "message", "path", "line", "fix", "certain")}


def findings_blocks(findings: Sequence[Finding]) -> list[Block]:
    """The certain ones first. A fix that all of them share is said once."""
    fixes = {finding.fix for finding in findings}
    shared = len(fixes) == 1 and len({finding.message for finding in findings}) > 1
    blocks: list[Block] = []
    if certain := _lines([finding for finding in findings if finding.certain], shared):
        blocks.append(Bullets(certain))
    if uncertain := _lines([finding for finding in findings if not finding.certain], shared):
        blocks += [Paragraph(Inline("**Worth checking**")), Bullets(uncertain)]
    return [*blocks, *(Paragraph((Inline("**Fix for each:** "), fix)) for fix in fixes if shared)]


def finding_place(finding: Finding) -> str:
    if finding.path:
        return finding.path + (f", line {finding.line}" if finding.line else "")
    return f"Line {finding.line}" if finding.line else ""


def _lines(findings: Sequence[Finding], without_fix: bool) -> list[Line]:
    """Findings that say the same become one line, with all of their places."""
    places: dict[tuple[str, str], list[str]] = {}
    for finding in findings:
        places.setdefault((finding.message, finding.fix), []).append(finding_place(finding))
    return [
        (f"{'; '.join(at)}: " if at[0] else "", message, *(() if without_fix else (Inline(" **Fix:** "), fix)))
        for (message, fix), at in places.items()
    ]
