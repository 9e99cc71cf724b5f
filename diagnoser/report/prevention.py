"""The one prevention, made of the reader's own rule where a trace has it."""

import json
import re
from dataclasses import replace

from diagnoser.evidence.transcript.incidents.records import Trace
from diagnoser.evidence.transcript.rules.bans import Ban
from diagnoser.evidence.transcript.scan import Scan
from diagnoser.knowledge.records import Knowledge, Step
from diagnoser.report.case import CLAUDE_CODE
from diagnoser.report.recovery import lasts, missed_place, rule_at, rule_text

_PERMISSION = re.compile(r"\w+\(.*?\)(?= and \w+\(|$)")


def own_prevention(knowledge: Knowledge, scan: Scan, trace: Trace, verdict: str) -> Step | None:
    """`knowledge` has been fitted. None leaves it to the guide's first step."""
    place = missed_place(trace)
    rule = rule_at(scan, place) if place else None
    if verdict == "rule-ignored":
        if scan.agent == "codex" and rule and trace.broke_rule and (code := _codex_rules(rule.bans)):
            general = next(step for step in knowledge.causes[verdict].prevent if step.file.endswith(".rules"))
            return replace(general, text="Enforce your rule by adding this to your Codex rules.", code=code)
        if not (rule and rule.deny and trace.broke_rule and scan.agent == CLAUDE_CODE):
            # The steps with settings in them give examples of other people's rules.
            return next((step for step in knowledge.causes[verdict].prevent if not step.code), None)
        return Step(
            "Enforce your rule by merging this into your settings. Another reminder will not help.",
            code=json.dumps({"permissions": {"deny": _PERMISSION.findall(rule.deny)}}, indent=2, ensure_ascii=False),
            language="json",
            file=".claude/settings.json",
            takes_effect="when you save, in sessions that start in the folder that holds `.claude`",
        )
    written = any(each.matches and each.kind in ("file", "project") for each in trace.said) or (rule and rule.path)
    if not (place and place.kind == "chat" and verdict in ("unwritten-decision", "rule-not-loaded")) or written:
        return None
    file = knowledge.agents[scan.agent].instruction_file
    later = "after the next compaction, `/clear` or restart" if scan.agent == CLAUDE_CODE else "in a new session"
    step = Step(
        f"Add your rule to {file}, which loads in every session and comes back after a compaction.",
        code=f"- {rule_text(rule) if rule else place.text}",
        language="markdown",
        file=file,
        takes_effect=later,
    )
    if verdict == "rule-not-loaded":
        return replace(step, text=f"A subagent never sees the chat. Add your rule to {file}, which most of them get.")
    if rule and lasts(rule):
        return step
    text = "Write it in your plan file, since it may hold only for this task."
    return replace(step, text=text, file="PLAN.md", takes_effect="each time that you tell the agent to read the plan")


def _codex_rules(bans: tuple[Ban, ...]) -> str:
    """Nothing, unless all that is forbidden can be told from a command's first words."""
    commands = [command for ban in bans for command in ban.commands]
    if any(ban.paths or ban.code for ban in bans) or any(command.having for command in commands):
        return ""
    patterns = dict.fromkeys(json.dumps(command.words.split()) for command in commands)
    return "\n".join(f'prefix_rule(pattern = {pattern}, decision = "forbidden")' for pattern in patterns)
