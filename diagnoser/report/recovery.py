"""The prompt that puts a session back on course, built from its transcript."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from diagnoser.evidence.transcript.rules.fates import Instruction
from diagnoser.evidence.transcript.scan import Scan

Kind = Literal["goal", "rule", "plan", "task", "file"]
Home = Literal["rules-file", "plan", "deny-rule"]

_HEADINGS: dict[Kind, str] = {
    "goal": "What I first asked for:",
    "rule": "These instructions of mine still hold:",
    "plan": "Read the plan again:",
    "task": "Still to do:",
    "file": "Files in progress (read them again before you edit them):",
}
_FOR_THIS_TASK = re.compile(
    r"\b(?:this|the) (?:task|work|session|pr|branch|refactor|feature|ticket|job)\b", re.IGNORECASE
)
_MOST_RULES = 30


@dataclass(frozen=True)
class RecoveryItem:
    number: int
    """Counts from 1, and names the item when it is left out."""
    kind: Kind
    text: str
    line: int | None
    home: Home | None = None
    """For a rule: where it should live from now on."""
    home_text: str = ""


def recovery_items(scan: Scan) -> tuple[RecoveryItem, ...]:
    rows: list[tuple[Kind, str, int | None, Home | None, str]] = []
    if scan.goal:
        rows.append(("goal", scan.goal.text, scan.goal.line, None, ""))
    at_risk = [each for each in scan.instructions if _at_risk(each)]
    for rule in list({_rule_text(each): each for each in at_risk}.values())[-_MOST_RULES:]:
        rows.append(("rule", _rule_text(rule), rule.line, *_home(rule, scan.agent)))
    if scan.plan_path:
        rows.append(("plan", scan.plan_path, None, None, ""))
    rows += [("task", task.text, task.line, None, "") for task in scan.open_tasks]
    rows += [("file", file.text, file.line, None, "") for file in scan.recent_files]
    return tuple(RecoveryItem(number, *row) for number, row in enumerate(rows, 1))


def recovery_text(items: Iterable[RecoveryItem]) -> str:
    """The prompt for the items that are ticked. With none, it is empty."""
    ticked = list(items)
    groups = [
        "\n".join([heading, *lines])
        for kind, heading in _HEADINGS.items()
        if (lines := [f"- {item.text}" for item in ticked if item.kind == kind])
    ]
    opening = "Before you go on, here is where we are."
    closing = (
        "Tell me in a few lines what you will do next, and whether anything you have done goes against this. Then wait."
    )
    return "\n\n".join([opening, *groups, closing]) if groups else ""


def _at_risk(rule: Instruction) -> bool:
    """A firm rule that is still in context goes in too, because the prompt may be pasted into a new session."""
    return rule.firm


def _rule_text(rule: Instruction) -> str:
    return f"You asked “{rule.proposal}” and I said “{rule.text}”" if rule.proposal else rule.text


def _home(rule: Instruction, agent: str) -> tuple[Home, str]:
    if rule.deny and agent == "claude-code":
        return "deny-rule", f"Deny rule {rule.deny} in .claude/settings.json"
    if not rule.firm or _FOR_THIS_TASK.search(rule.text):
        return "plan", "The plan file"
    return "rules-file", "AGENTS.md" if agent == "codex" else "CLAUDE.md"
