"""What happened to one rule, told in order: said, dropped, broken, and what to do now."""

from collections.abc import Iterator

from diagnoser.evidence.findings import Finding
from diagnoser.evidence.transcript.rules.fates import Instruction
from diagnoser.evidence.transcript.scan import Scan
from diagnoser.report.markup import Child, Html, tag
from diagnoser.text.excerpts import excerpt

_QUOTED = 240


def story_html(scan: Scan, finding: Finding, last_step: Child) -> Html:
    """A finding that is not about a rule is one step, in its own words."""
    rule = _rule_behind(scan, finding)
    events = sorted(_events(rule), key=lambda event: event[0]) if rule else [(finding.line, "broken", finding.message)]
    steps = [
        tag("li", tag("span", f"Line {line:,}" if line else "Found", class_="at"), tag("p", words), class_=kind)
        for line, kind, words in events
    ]
    now = tag("li", tag("span", "Now", class_="at"), tag("p", last_step), class_="now")
    return tag("ol", steps, now, class_="story")


def _rule_behind(scan: Scan, finding: Finding) -> Instruction | None:
    """Several rules may share a line, and the finding quotes its own."""
    rules = (rule for rule in scan.instructions if rule.line == finding.line and (rule.dropped_at or rule.broken))
    return next((rule for rule in rules if excerpt(rule.text, _QUOTED).rstrip(".") in finding.message), None)


def _events(rule: Instruction) -> Iterator[tuple[int, str, Child]]:
    said = tag("q", excerpt(rule.text, _QUOTED))
    reply = (" in reply to ", tag("q", excerpt(rule.proposal))) if rule.proposal else None
    yield rule.line, "said", (f"{rule.path} was loaded. It says " if rule.path else "You said ", said, reply)
    if rule.dropped_at:
        lost = "The file was not loaded again." if rule.path else "The rule is not found in its summary."
        yield rule.dropped_at, "dropped", (tag("strong", "A compaction dropped it."), " ", lost)
    if rule.broken:
        knew = not rule.dropped_at or rule.broken.line < rule.dropped_at
        headline = f"The agent went against it{', with the rule still in context' if knew else ''}."
        action = tag("code", excerpt(rule.broken.action))
        yield rule.broken.line, "broken", (tag("strong", headline), f" It {rule.broken.verb} ", action)
    if rule.repeated_at:
        yield rule.repeated_at, "said", "You said it again."
