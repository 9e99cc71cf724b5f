"""Add a complaint to a case, and say what was understood."""

import re
from dataclasses import replace

from diagnoser.english.wording import Model
from diagnoser.evidence.complaint.reading import read_complaint
from diagnoser.knowledge.records import Knowledge
from diagnoser.report.case import CLAUDE_CODE, Case, Setup

NOT_UNDERSTOOD = "We could not match that to a cause, so nothing was taken from it."
_CLIENT_VERSION = re.compile(r"(?:claude(?: code)?|\bcc) v?([12]\.[01]\.\d{1,4})\b|\b(2\.1\.\d{2,4})\b", re.IGNORECASE)


def with_complaint(knowledge: Knowledge, model: Model, case: Case, text: str) -> Case:
    """It takes the place of any earlier complaint. Text about something else leaves none."""
    complaint = read_complaint(knowledge, model, text)
    others = tuple(seen for seen in case.observations if seen.source != "complaint")
    case = replace(case, observations=(*others, *complaint.observations), messages=complaint.messages)
    if case.setup == Setup() and has_complaint(case):
        return replace(case, setup=_named_setup(knowledge, text, complaint.messages))
    return case


def has_complaint(case: Case) -> bool:
    return bool(case.messages) or any(seen.source == "complaint" for seen in case.observations)


def _named_setup(knowledge: Knowledge, text: str, messages: tuple[str, ...]) -> Setup:
    """Another agent is assumed only when it is the one agent named. With a capital: "cursor" is also a word."""
    named = {knowledge.messages[message].agent for message in messages} - {CLAUDE_CODE}
    for agent in knowledge.agents.values():
        word = agent.name.split()[0]
        if re.search(rf"\b{word}\b", text, 0 if word == "Cursor" else re.IGNORECASE):
            named.add(agent.id)
    if len(named) == 1 and CLAUDE_CODE not in named:
        return Setup(named.pop())
    version = _CLIENT_VERSION.search(text)
    return Setup(version=(version[1] or version[2]) if version else "")
