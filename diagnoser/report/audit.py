"""An audit of instruction files as blocks and as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from diagnoser.evidence.findings import Finding
from diagnoser.evidence.instructions.audit import Audit
from diagnoser.evidence.instructions.checks.clashes import quoted
from diagnoser.evidence.instructions.files import InstructionFile
from diagnoser.evidence.instructions.rules.statements import Statement
from diagnoser.knowledge.records import Knowledge
from diagnoser.knowledge.survival import outcome
from diagnoser.report.blocks import Block, Bullets, Paragraph, Section, Table, Tree
from diagnoser.report.findings import finding_document, findings_blocks
from diagnoser.text.counting import counted
from diagnoser.text.secrets import mask_secrets

_GROUPS = {"start": "Loads at start", "on-demand": "Loads on demand", "never": "Never loads"}
_RETURNS = {
    "yes": "returns after a compaction",
    "partly": "may not return after a compaction",
    "no": "dropped by a compaction",
    "unknown": "not known to return after a compaction",
}


def audit_document(knowledge: Knowledge, audit: Audit) -> dict[str, object]:
    def described(file: InstructionFile) -> dict[str, object]:
        return {
            **{name: getattr(file, name) for name in ("path", "loads", "reason", "lines", "tokens", "level")},
            "imported_by": file.importer or None,
            "after_compaction": None if file.loads == "never" else _returns(knowledge, audit, file),
        }

    return {
        "files": [described(file) for file in (audit.applying if audit.target else audit.files)],
        "summary": _summary(audit),
        "for": audit.target or None,
        "findings": [finding_document(finding) for finding in audit.evidence.findings],
        "notes": list(audit.evidence.notes),
    }


def loading_section(knowledge: Knowledge, audit: Audit) -> Section:
    files = audit.applying if audit.target else audit.files
    title = f"What applies to {audit.places.show(audit.target)}" if audit.target else "What loads"
    trees = [
        Tree(heading, list(_tree(knowledge, audit, group)))
        for loads, heading in _GROUPS.items()
        if (group := [file for file in files if file.loads == loads])
    ]
    return Section(title, [Paragraph(_summary(audit)), *trees])


def audit_blocks(knowledge: Knowledge, audit: Audit) -> list[Block]:
    blocks: list[Block] = [loading_section(knowledge, audit)]
    if findings := _shown_findings(audit):
        blocks.append(Section("Findings", [*findings_blocks(findings), *clash_sections(audit)]))
    elif audit.files:
        blocks.append(
            Section("Findings", [Paragraph("None. The search for clashes goes by wording and can miss some.")])
        )
    if audit.evidence.notes:
        blocks.append(Section("Notes", [Bullets(audit.evidence.notes)]))
    return blocks


def _shown_findings(audit: Audit) -> list[Finding]:
    """With short paths, and with the id that silences each."""
    return [
        replace(finding, path=audit.places.show(finding.path or ""), message=f"{finding.message} ({finding.id})")
        for finding in audit.evidence.findings
    ]


def clash_sections(audit: Audit) -> list[Section]:
    def side(statement: Statement) -> str:
        return f"{audit.places.show(statement.file.path)}, line {statement.line}: {mask_secrets(quoted(statement))}"

    rows = [[side(clash.first), side(clash.second)] for clash in audit.clashes]
    return [Section("Rules that disagree", [Table(["One rule", "The rule against it"], rows)])] if rows else []


def _summary(audit: Audit) -> str:
    if not audit.files:
        return "No instruction files were found, so there was nothing to check. Run /init in Claude Code to write one."
    files = audit.applying if audit.target else [file for file in audit.files if file.loads == "start"]
    if not files:
        return "No instruction file applies." if audit.target else "No instruction file loads at start."
    verbs = ("applies", "apply") if audit.target else ("loads at start", "load at start")
    return f"{counted(len(files), 'file')} {verbs[len(files) > 1]}: {_size(files)}."


def _tree(knowledge: Knowledge, audit: Audit, files: Sequence[InstructionFile]) -> Iterator[tuple[str, str]]:
    paths = {file.path for file in files}
    children: dict[str, list[InstructionFile]] = {}
    for file in files:
        children.setdefault(file.importer if file.importer in paths else "", []).append(file)

    def branch(parent: str, indent: str) -> Iterator[tuple[str, str]]:
        for file in children.get(parent, ()):
            fork, stem = ("└─ ", "   ") if file is children[parent][-1] else ("├─ ", "│  ")
            returns = "" if file.loads == "never" else f"; {_RETURNS[_returns(knowledge, audit, file)]}"
            size = f"  ({_size([file])})" if file.text else ""
            yield indent + fork, f"{audit.places.show(file.path)}{size}".replace("\n", " ")
            onward = "│ " if file.path in children else "  "
            yield indent + stem + onward, f"{file.reason}{returns}".replace("\n", " ")
            yield from branch(file.path, indent + stem)

    return branch("", "")


def _returns(knowledge: Knowledge, audit: Audit, file: InstructionFile) -> str:
    return outcome(knowledge, file.survival_row, "compaction", audit.places.version).outcome


def _size(files: Sequence[InstructionFile]) -> str:
    lines, tokens = sum(file.lines for file in files), sum(file.tokens for file in files)
    return f"{counted(lines, 'line')}, about {counted(tokens, 'token')}"
