"""Word the report on a transcript. With `private`, it holds no message text and no path."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from diagnoser.engine.diagnosis import Diagnosis
from diagnoser.evidence.findings import Finding
from diagnoser.evidence.transcript.checks.registry import CHECKS
from diagnoser.evidence.transcript.rules.fates import Instruction
from diagnoser.evidence.transcript.scan import Scan
from diagnoser.knowledge.records import Knowledge
from diagnoser.report.blocks import Block, Bullets, Details, Paragraph, Paste, Section, Table
from diagnoser.report.findings import findings_blocks
from diagnoser.report.recovery import RecoveryItem, recovery_text
from diagnoser.report.result import result_section
from diagnoser.report.scan import scan_case
from diagnoser.text.counting import counted
from diagnoser.text.excerpts import excerpt

_AGENTS = {"claude-code": "Claude Code", "codex": "Codex"}
_FINDINGS_SHOWN = 8
_RULES_SHOWN = 25
_TOOLS_SHOWN = 5
# Any other name may be that of a private server or tool.
_PUBLIC_TOOLS = (
    "Read",
    "Bash",
    "Grep",
    "Glob",
    "Edit",
    "Write",
    "Agent",
    "Task",
    "WebFetch",
    "WebSearch",
    "exec_command",
)


def session_line(scan: Scan, private: bool = False) -> Paragraph:
    client = f"{_AGENTS[scan.agent]} {scan.version}".strip()
    peak = f", a peak of {scan.peak_tokens:,} tokens" if scan.peak_tokens else ""
    facts = f"{client}: {counted(scan.lines, 'line')}, {counted(len(scan.compactions), 'compaction')}{peak}."
    return Paragraph(facts if private else f"Read {scan.name}. {facts}", "small")


def verdict_section(
    knowledge: Knowledge, scan: Scan, diagnosis: Diagnosis, recovery: Sequence[Block] = (), private: bool = False
) -> Section:
    """The result with its findings. `recovery` goes first under "Recover now"."""
    findings = [_without_text(each) if private else each for each in scan.evidence.findings]
    evidence = findings_blocks(findings[:_FINDINGS_SHOWN])
    if len(findings) > _FINDINGS_SHOWN:
        evidence.append(Paragraph(f"diagnoser scan --json lists {len(findings) - _FINDINGS_SHOWN} more."))
    result = result_section(knowledge, scan_case(scan), brief(diagnosis), evidence)
    if diagnosis.status == "healthy":
        offer = [Details("If it has gone off course", recovery)] if findings and recovery else []
        return replace(result, blocks=[*result.blocks, *offer])
    blocks = list(result.blocks)
    for index, block in enumerate(blocks):
        if isinstance(block, Section) and block.style == "recover":
            blocks[index] = replace(block, blocks=[*recovery, *block.blocks])
            break
    return replace(result, blocks=blocks)


def brief(diagnosis: Diagnosis) -> Diagnosis:
    """After its first, a transcript's reasons only say the findings again."""
    if not diagnosis.causes:
        return diagnosis
    first, *others = diagnosis.causes
    repeats = [seen for seen in first.reasons if seen.source == "transcript"][1:]
    reasons = tuple(seen for seen in first.reasons if seen not in repeats)
    return replace(diagnosis, causes=(replace(first, reasons=reasons), *others))


def recovery_blocks(items: Sequence[RecoveryItem]) -> list[Block]:
    if not items:
        return []
    blocks: list[Block] = [Paste("Recovery prompt, from your transcript", recovery_text(items))]
    if homes := [(excerpt(item.text, 80), item.home_text) for item in items if item.home]:
        blocks.append(Table(("Rule", "Where to keep it"), homes))
    return blocks


def instructions_section(scan: Scan, private: bool = False) -> Section:
    shown = [(number, rule) for number, rule in enumerate(scan.instructions, 1) if rule.firm or rule.dropped_at]
    rows = [
        (str(rule.line), f"Rule {number}" if private else excerpt(rule.text, 240), _fate(rule))
        for number, rule in shown[-_RULES_SHOWN:]
    ]
    blocks: list[Block] = [Table(("Line", "Rule", "What became of it"), rows)] if rows else []
    if len(shown) > len(rows):
        blocks.append(Paragraph(f"These are the last {len(rows)} of {len(shown)}."))
    return Section("Your rules", blocks or [Paragraph("No standing rule was recognised in your messages.")])


def filling_section(scan: Scan, private: bool = False) -> Section:
    filling = scan.filling
    sentences = (
        [f"About {round(filling.at_start, -2):,} tokens were there before your first message."]
        if filling.at_start
        else []
    )
    if filling.window is None:
        sentences.append("The size of the context window is not recorded.")
    else:
        basis = "" if filling.window_stated else ", going by how full it got"
        sentences.append(f"The context window holds {filling.window:,} tokens{basis}.")
    blocks: list[Block] = [Paragraph(" ".join(sentences))]

    def name(tool: str) -> str:
        return "Other tools" if private and tool not in _PUBLIC_TOOLS else tool

    by_tool: Counter[str] = Counter()
    for tool, tokens in filling.by_tool:
        by_tool[name(tool)] += tokens
    if by_tool:
        largest = [
            (str(each.line), name(each.tool) if private else f"{each.tool} {each.subject}", f"{each.tokens:,}")
            for each in filling.largest
            if each.tokens
        ]
        blocks += [
            Paragraph("Tool results are estimated, for the stretch between compactions that took in most."),
            Table(("Tool", "Tokens"), [(tool, f"{tokens:,}") for tool, tokens in by_tool.most_common(_TOOLS_SHOWN)]),
            Table(("Line", "Largest results", "Tokens"), largest),
        ]
    return Section("What filled the context window", blocks)


def notes_blocks(scan: Scan) -> list[Block]:
    return [Section("What was not checked", [Bullets(scan.evidence.notes)])] if scan.evidence.notes else []


def _fate(rule: Instruction) -> str:
    fate = {
        "kept": "Kept through each compaction",
        "dropped": f"Not found after the compaction at line {rule.dropped_at}",
        "present": "In context",
        "withdrawn": "Taken back",
        "unknown": "Cannot tell whether the summary kept it",
    }[rule.fate]
    later = {"broken": rule.broken_at, "said again": rule.repeated_at}
    return "; ".join([fate, *(f"{what} at line {line}" for what, line in later.items() if line)])


def _without_text(finding: Finding) -> Finding:
    check = CHECKS[finding.id]
    return replace(finding, message=check.shareable, path=None, fix=check.shareable_fix or finding.fix)
