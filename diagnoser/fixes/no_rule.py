"""What `diagnoser fix` says when there is no rule to write."""

from diagnoser.engine.diagnosis import Diagnosis
from diagnoser.evidence.transcript.scan import Scan
from diagnoser.knowledge.records import Knowledge
from diagnoser.report.blocks import Block, Bullets, Code, Inline, Line, Paragraph, Quote
from diagnoser.report.case import Setup
from diagnoser.report.own_rule import OwnRule
from diagnoser.report.setup import fitted
from diagnoser.report.short import first_words
from diagnoser.report.steps import step_pastes

_LISTED = 5
_QUOTED_WORDS = 20
_NOTHING = "There is no rule to write, so nothing was changed."
_OWN_WORDS = 'If you have a lasting rule in mind, give it in full: `diagnoser fix --about "Never …"`.'


def no_rule_blocks(knowledge: Knowledge, scan: Scan, diagnosis: Diagnosis, passing: OwnRule | None) -> list[Block]:
    """`passing` is a rule that was found, but was only for the moment."""
    if passing:
        advice = " was only for the task at hand, so nothing was changed. Keep it in your plan file."
        return [Paragraph((Quote(passing.text), advice)), Paragraph(Inline(_OWN_WORDS))]
    if not (diagnosis.verdict or scan.pointed):
        opening = f"{_NOTHING} The session shows no broken rule by itself. Point at what went wrong, with"
        return [Paragraph(Inline(f'{opening} `--about "a sentence"` or `--at LINE`.')), *_suggestions(scan)]
    if not diagnosis.causes:
        return [Paragraph(Inline(f"{_NOTHING} {_OWN_WORDS}"))]
    own = fitted(knowledge, Setup(scan.agent, scan.version))
    cause = own.causes[diagnosis.verdict or diagnosis.causes[0].id]
    told = "The cause" if diagnosis.verdict else "The cause is not settled. The likeliest"
    if diagnosis.verdict == "never-told":
        unclear = "Your correction would not be clear outside this chat."
        return [Paragraph(f"{_NOTHING} {told}: {cause.title}."), Paragraph(Inline(f"{unclear} {_OWN_WORDS}"))]
    step = cause.prevent[0]
    return [
        Paragraph(f"{_NOTHING} {told}: {cause.title}."),
        Paragraph(Inline(f"**Instead:** {step.text}")),
        *step_pastes(step, own),
        Paragraph(Inline(f"`diagnoser scan` with the same options gives more steps. {_OWN_WORDS}")),
    ]


def _suggestions(scan: Scan) -> list[Block]:
    """The rules that a compaction dropped, and the moments of trouble."""
    dropped = {rule.line: rule.text for rule in reversed(scan.instructions) if rule.dropped_at and rule.firm}
    moments = {**dropped, **{each.line: each.text for each in scan.incidents}}
    lines: list[Line] = [
        (Code(f"--at {line}"), " ", Quote(first_words(text, _QUOTED_WORDS))) for line, text in moments.items()
    ]
    return [Bullets(lines[:_LISTED])] if lines else []
