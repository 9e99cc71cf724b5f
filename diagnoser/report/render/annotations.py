"""Findings as GitHub Actions annotations."""

from diagnoser.evidence.findings import Finding
from diagnoser.evidence.instructions.tree import inside, relative
from diagnoser.text.plain import printable

_IN_MESSAGE = str.maketrans({"%": "%25", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def annotation(finding: Finding, workspace: str) -> str:
    """GitHub wants paths relative to the checkout, which is `workspace`."""
    path = finding.path or ""
    path = relative(path, workspace) if inside(path, workspace) else path
    place = f"file={printable(path).translate(_IN_PROPERTY)},line={finding.line or 1},title={finding.id}"
    message = printable(f"{finding.message}\nFix: {finding.fix}").translate(_IN_MESSAGE)
    return f"::{'warning' if finding.certain else 'notice'} {place}::{message}"
