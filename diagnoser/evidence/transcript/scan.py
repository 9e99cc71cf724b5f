"""Examine one transcript."""

from dataclasses import dataclass

from diagnoser.evidence.findings import Evidence
from diagnoser.evidence.transcript.agents.formats import read_session
from diagnoser.evidence.transcript.agents.lines import Progress, Stream
from diagnoser.evidence.transcript.checks.observing import gather_evidence
from diagnoser.evidence.transcript.checks.window import Filling, measure_filling
from diagnoser.evidence.transcript.rules.fates import Instruction, trace_instructions
from diagnoser.evidence.transcript.session import Agent, Compaction, Request, Session, Task, relative
from diagnoser.text.excerpts import excerpt

_GOAL_LENGTH = 500
_GOAL_WORDS = 5
_RECENT_FILES = 6
_MOST_TASKS = 20


@dataclass(frozen=True)
class Scan:
    """All that a report needs. Secrets in its text are masked."""

    name: str
    agent: Agent
    version: str
    evidence: Evidence
    compactions: tuple[Compaction, ...]
    """Without their text."""
    requests: tuple[Request, ...]
    instructions: tuple[Instruction, ...]
    filling: Filling
    lines: int
    skipped_lines: int
    goal: Task | None
    open_tasks: tuple[Task, ...]
    recent_files: tuple[Task, ...]
    """The files changed last, the latest first."""
    plan_path: str | None

    @property
    def peak_tokens(self) -> int | None:
        return max((request.tokens for request in self.requests), default=None)

    @property
    def faulty(self) -> bool:
        return any(finding.certain for finding in self.evidence.findings)

    @property
    def healthy(self) -> bool:
        """Without a word from the user, most checks had nothing to go on."""
        return self.goal is not None and not self.faulty


def scan_transcript(stream: Stream, name: str, progress: Progress | None = None) -> Scan:
    """`stream` needs only `read(size)`. Whatever is not a transcript raises `InputError`."""
    session = read_session(stream, name, progress)
    instructions = trace_instructions(session)
    filling = measure_filling(session)
    return Scan(
        name=name,
        agent=session.agent,
        version=session.version,
        evidence=gather_evidence(session, instructions, filling),
        compactions=tuple(Compaction(c.line, c.trigger, c.tokens_before, c.tokens_after) for c in session.compactions),
        requests=session.requests,
        instructions=instructions,
        filling=filling,
        lines=session.lines,
        skipped_lines=session.skipped_lines,
        goal=_goal(session),
        open_tasks=tuple(Task(task.line, excerpt(task.text)) for task in session.open_tasks[:_MOST_TASKS] if task.text),
        recent_files=_recent_files(session),
        plan_path=session.plan_path and excerpt(relative(session.plan_path, session.folder), 300),
    )


def _goal(session: Session) -> Task | None:
    """The first message that says enough to be one."""
    telling = (message for message in session.messages if len(message.text.split(maxsplit=_GOAL_WORDS)) >= _GOAL_WORDS)
    first = next(telling, session.messages[0] if session.messages else None)
    return Task(first.line, excerpt(first.text, _GOAL_LENGTH)) if first else None


def _recent_files(session: Session) -> tuple[Task, ...]:
    undone = {id(result.call) for result in session.results if result.outcome != "done"}
    latest: dict[str, int] = {}
    for call in reversed(session.calls):
        if call.change and call.path and id(call) not in undone and len(latest) < _RECENT_FILES:
            latest.setdefault(call.path, call.line)
    return tuple(Task(line, excerpt(relative(path, session.folder), 300)) for path, line in latest.items())
