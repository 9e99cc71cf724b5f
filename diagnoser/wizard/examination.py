"""The result on /examine/, as HTML. The page's script only inserts it and follows its controls."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from diagnoser.engine.diagnosis import Diagnosis
from diagnoser.evidence.findings import Finding
from diagnoser.evidence.transcript.scan import Scan
from diagnoser.knowledge.records import Knowledge
from diagnoser.report import scan_blocks
from diagnoser.report.blocks import Block, Bullets, Details, Paragraph, Section, Table, Widget
from diagnoser.report.case import Case, diagnose_case
from diagnoser.report.chart import chart_html, chart_table
from diagnoser.report.findings import findings_blocks
from diagnoser.report.markup import Child, Html, join, tag
from diagnoser.report.readings import Readings, with_readings
from diagnoser.report.recovery import RecoveryItem, recovery_items, recovery_text
from diagnoser.report.render.html import blocks_html, paste_html
from diagnoser.report.result import result_section
from diagnoser.report.story import story_html
from diagnoser.text.counting import counted
from diagnoser.text.excerpts import excerpt
from diagnoser.wizard.forms import ROOT
from diagnoser.wizard.link import to_link

_FINDINGS_SHOWN = 8
_LOSSES = ("unwritten-decision", "compaction")
_KINDS = {"goal": "Goal", "rule": "Rule", "plan": "Plan", "task": "Open task", "file": "File in progress"}
_NOT_GIVEN = {
    "transcript": "No transcript was given, so compactions and the rules that you said in chat were not checked.",
    "files": "No instruction files were given, so what loads and what clashes were not checked.",
}


def examination_html(knowledge: Knowledge, answers: Case, readings: Readings, unticked: Container[int]) -> Html:
    """`answers` came from the wizard. `unticked` are the numbers of the items left out of the recovery prompt."""
    given = _given(answers, readings)
    if not readings.evidence:
        return join(given)
    case = with_readings(replace(answers, tried=()), readings)
    diagnosis = diagnose_case(knowledge, case)
    verdict = blocks_html([_verdict(knowledge, case, diagnosis, readings, unticked)], ROOT)
    details = blocks_html(_details(knowledge, readings), ROOT)
    return join(given, tag("div", verdict, data_verdict=diagnosis.verdict or diagnosis.status), details)


def prompt_text(scan: Scan, unticked: Container[int]) -> str:
    return recovery_text(item for item in recovery_items(scan) if item.number not in unticked)


def _given(answers: Case, readings: Readings) -> Html | None:
    rows: list[tuple[str, str, Child]] = []
    if scan := readings.transcript:
        rows.append(("transcript", "the transcript", scan_blocks.session_line(scan).line))
    if audit := readings.files:
        rows.append(("files", "the instruction files", f"Found {counted(len(audit.files), 'instruction file')}."))
    if readings.context:
        rows.append(("context", "the /context output", "Read the /context output."))
    if kept := [seen for seen in answers.observations if seen.source not in readings.evidence]:
        rows.append(("answers", "the answers", f"Using {counted(len(kept), 'answer')} from the questions."))
    items = [
        tag(
            "li",
            tag("span", words),
            tag("button", "Remove", type="button", class_="as-link", data_remove=source, aria_label=f"Remove {name}"),
        )
        for source, name, words in rows
    ]
    return tag("ul", items, class_="given", aria_label="What you gave") if items else None


def _verdict(
    knowledge: Knowledge, case: Case, diagnosis: Diagnosis, readings: Readings, unticked: Container[int]
) -> Section:
    scan = readings.transcript
    recovery = _recovery(scan, unticked) if scan else []
    chart = _chart(scan) if scan else []
    findings = _findings(readings)
    lead = next((each for each in findings if each.certain and each.cause == diagnosis.verdict), None)
    story: list[Block] = []
    if scan and lead and diagnosis.verdict and lead in scan.evidence.findings:
        findings.remove(lead)
        story = [Widget(story_html(scan, lead, _first_step(lead, bool(recovery))))]
    evidence = findings_blocks(findings[:_FINDINGS_SHOWN])
    if rest := findings[_FINDINGS_SHOWN:]:
        evidence.append(Details(f"{len(rest):,} more", findings_blocks(rest)))
    onward = Widget(_onward(case, diagnosis))
    if diagnosis.verdict:
        section = result_section(
            knowledge, case, scan_blocks.brief(diagnosis) if scan else diagnosis, [*chart, *evidence], recovery
        )
        confidence, *others = section.blocks
        return replace(section, blocks=[confidence, *story, *others, onward])
    offer = [Details("If it has gone off course, paste this", recovery)] if recovery else []
    if diagnosis.status == "healthy":
        section = result_section(knowledge, case, diagnosis)
        return replace(section, blocks=[*section.blocks, *chart, *evidence, *offer, onward])
    found = [Section("What was found", [*evidence, *chart])] if evidence else chart
    section = result_section(knowledge, case, diagnosis, found)
    why, *others = section.blocks
    if diagnosis.next_question:
        # The wizard asks it, with its options.
        others = [block for block in others if not (isinstance(block, Section) and block.style == "recover")]
    return replace(section, blocks=[why, onward, *others, *offer])


def _findings(readings: Readings) -> list[Finding]:
    def shown(finding: Finding, source: str) -> Finding:
        audit = readings.files if source == "files" else None
        return replace(finding, path=audit.places.show(finding.path or "")) if audit else finding

    found = (shown(finding, source) for source, each in readings.evidence.items() for finding in each.findings)
    return sorted(found, key=lambda finding: not finding.certain)


def _first_step(finding: Finding, has_prompt: bool) -> Child:
    """The prompt comes first only when something was lost. Otherwise it would be one more reminder."""
    if finding.cause not in _LOSSES or not has_prompt:
        return tag("strong", finding.fix)
    copy = tag("button", "Copy the recovery prompt", type="button", class_="button primary", data_copy_recovery=True)
    see = tag("button", "Read it first", type="button", class_="as-link", data_see_recovery=True)
    return tag("strong", "Paste this into the session."), tag("span", copy, see, class_="actions")


def _recovery(scan: Scan, unticked: Container[int]) -> list[Block]:
    def tick(item: RecoveryItem) -> Html:
        box = tag("input", type="checkbox", value=item.number, checked=item.number not in unticked)
        about = _KINDS[item.kind] + (f", line {item.line:,}" if item.line else "")
        about += f". Where to keep it: {item.home_text}" if item.home else ""
        return tag("label", box, tag("span", excerpt(item.text, 160), " ", tag("span", about, class_="small")))

    if not (items := recovery_items(scan)):
        return []
    prompt = paste_html("Recovery prompt, from your transcript", prompt_text(scan, unticked))
    ticks = tag("fieldset", tag("legend", "Untick what no longer holds"), map(tick, items), class_="ticks")
    return [Widget(tag("div", prompt, ticks, data_recovery=True))]


def _chart(scan: Scan) -> list[Block]:
    chart = chart_html(scan)
    return [Widget(chart), Details("The chart as a table", [chart_table(scan)])] if chart else []


def _onward(case: Case, diagnosis: Diagnosis) -> Html:
    style = "button primary" if diagnosis.status == "undecided" else "button"
    link = tag("a", "Continue in the wizard", href=f"{ROOT}diagnose/#{to_link(case)}", class_=style)
    note = tag("span", "It asks only what is still open. No text from your files goes with you.", class_="small")
    return tag("p", link, note, class_="actions onward")


def _details(knowledge: Knowledge, readings: Readings) -> Iterator[Block]:
    if scan := readings.transcript:
        yield from (scan_blocks.instructions_section(scan), scan_blocks.filling_section(scan))
    if readings.files:
        from diagnoser.report.audit import audit_blocks

        yield from _without_findings(audit_blocks(knowledge, readings.files))
    if readings.context:
        from diagnoser.report.context import context_blocks

        yield from _without_findings(context_blocks(readings.context))
    notes = [note for each in readings.evidence.values() for note in each.notes]
    notes += [note for source, note in _NOT_GIVEN.items() if source not in readings.evidence]
    yield Section("What was not checked", [Bullets(notes) if notes else Paragraph("Nothing was left out.")])


def _without_findings(report: Sequence[Block]) -> Sequence[Block]:
    """A reader's report opens with what it measured. Its lists of findings and notes are shown with the others."""
    sections = (block for block in report[1:] if isinstance(block, Section))
    return [report[0], *(block for section in sections for block in section.blocks if isinstance(block, Table))]
