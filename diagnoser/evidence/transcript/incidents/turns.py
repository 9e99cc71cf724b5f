"""A session as turns: what the person asked, what the agent then did, and how the person took it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

from diagnoser.evidence.transcript.incidents.records import Act
from diagnoser.evidence.transcript.incidents.search import Query
from diagnoser.evidence.transcript.session import Call, Message, Reply, Result, Session
from diagnoser.text.excerpts import excerpt
from diagnoser.text.paths import relative

MOST_TURNS = 300
"""A description is matched with so many of the latest turns."""
LATEST = 0.9
"""The head start of the last exchange, where a row or a reaction that holds the whole description scores 1."""
_LATEST_UNRELATED = 0.6
_PUSHED_BACK = 0.6
_NAMES_IT = 0.3
_READ = 400
"""Of each message, reply and command, in characters."""

_FED = re.compile(r"""(?:"\$\(cat )?<<-? ?['"]?\w.*""", re.DOTALL)

_Lined = TypeVar("_Lined", Call, Reply, Result)


@dataclass(frozen=True)
class Turn:
    start: int
    """The agent's work lies after this line, up to `end`."""
    end: int
    reaction: Message | None
    """The person's next message. The last exchange has none."""


def turn_before(session: Session, message: Message | None) -> Turn:
    """People often send several messages in a row, so this reaches back to when the agent last did something."""
    end = message.line if message else session.lines
    replied, called = within(session.replies, 0, end), within(session.calls, 0, end)
    worked = max(replied[-1].line if replied else 0, called[-1].line if called else 0)
    index = bisect_left(session.messages, worked, key=lambda each: each.line)
    return Turn(session.messages[index - 1].line if index else 0, end, message)


def turns_of(session: Session) -> list[Turn]:
    messages = session.messages[-MOST_TURNS:]
    earlier = [Turn(asked.line, reaction.line, reaction) for asked, reaction in pairwise(messages)]
    return [*earlier, turn_before(session, None)]


def turn_text(session: Session, turn: Turn) -> str:
    index = bisect_left(session.messages, turn.start, key=lambda each: each.line)
    return "\n".join(
        [
            *(each.text[: 5 * _READ] for each in session.messages[index : index + 1]),
            *(each.text[:_READ] for each in within(session.replies, turn.start, turn.end)),
            *(_subject(session, each)[:_READ] for each in within(session.actions, turn.start, turn.end)),
        ]
    )


def described_turn(turns: Sequence[Turn], texts: Sequence[str], query: Query, incidents: Container[int]) -> Turn:
    """People mostly describe what has just happened."""

    def fit(index: int) -> tuple[float, int]:
        reaction, text = turns[index].reaction, texts[index]
        work = max(map(query.share, text.split("\n"))) if query.found_in(text) else 0
        if reaction is None:
            return work + (LATEST if work else _LATEST_UNRELATED), index
        score = work + query.share(reaction.text[:_READ])
        return score + _PUSHED_BACK * (score > _NAMES_IT and reaction.line in incidents), index

    return turns[max(range(len(turns)), key=fit)]


def act_in(session: Session, turn: Turn, query: Query) -> Act | None:
    """The action that the trouble names, or the one that was stopped, or else what the agent said last."""
    refused = [each.call for each in within(session.results, turn.start, turn.end) if each.outcome == "rejected"]
    stopped = [call for call in refused if call.command or call.change]
    done = within(session.actions, turn.start, turn.end)
    replies = within(session.replies, turn.start, turn.end)
    if stopped and all(each[-1].line < stopped[-1].line for each in (replies, done) if each):
        return _act(session, stopped[-1], tried=True)
    named = max(reversed(done), key=lambda call: query.share(_subject(session, call)[:_READ]), default=None)
    if named and (not replies or query.share(_subject(session, named)[:_READ]) >= _NAMES_IT):
        return _act(session, named)
    if turn.reaction and turn.reaction.interrupted and done and done[-1].line > replies[-1].line:
        return _act(session, done[-1])
    return Act(replies[-1].line, "said", excerpt(query.best_sentence(replies[-1].text), 200)) if replies else None


def within(items: Sequence[_Lined], start: int, end: int) -> Sequence[_Lined]:
    first, last = (bisect_right(items, line, key=lambda each: each.line) for line in (start, end))
    return items[first:last]


def _act(session: Session, call: Call, tried: bool = False) -> Act:
    text = excerpt(_subject(session, call)[:_READ])
    if call.command:
        return Act(call.line, "tried to run" if tried else "ran", text, call.subagent)
    return Act(call.line, "tried to change" if tried else "changed", text, call.subagent)


def _subject(session: Session, call: Call) -> str:
    """What a command is fed, such as a commit message, tells of other work and is left out."""
    return _FED.sub("", call.command) or relative(call.path, session.folder)
