"""List the moments where the person pushed back. Each is an offer for them to pick, never a verdict."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from diagnoser.english.sentences import sentences
from diagnoser.evidence.transcript.incidents.cues import Cue, cues_in
from diagnoser.evidence.transcript.session import Message, Session
from diagnoser.text.excerpts import excerpt

BAR = 2.1
"""The score from which a message is listed. The weights of the phrases are in cues.toml."""
INTERRUPTED = 0.8
LONG_MESSAGE = -0.8
MOST_MESSAGES = 500
"""Only so many of the latest messages are looked at."""
_OPENING = 400
"""In characters. People complain, and agents own up, before they say anything else."""
_SENTENCES = 5


@dataclass(frozen=True)
class Incident:
    line: int
    text: str
    """The start of the person's words, with secrets masked."""


def find_incidents(session: Session) -> tuple[Incident, ...]:
    """The latest first."""
    found = {
        message.line: Incident(message.line, quoted(message))
        for message in session.messages[-MOST_MESSAGES:]
        if score(session, message) >= BAR
    }
    return tuple(reversed(found.values()))


def quoted(message: Message) -> str:
    return excerpt(own_words(message) or message.text[:_OPENING], 240)


def score(session: Session, message: Message) -> float:
    began = min((each[0].line for each in (session.replies, session.calls) if each), default=session.lines)
    if message.line <= began or message.how in ("plan", "command", "answer"):
        return 0
    weights = (cue.weight for cue in signs(session, message))
    rambles = len(own_words(message)) == _OPENING
    return round(sum(weights) + INTERRUPTED * message.interrupted + LONG_MESSAGE * rambles, 2)


def signs(session: Session, message: Message) -> tuple[Cue, ...]:
    """In the person's words, and in the agent's reply to them."""
    return cues_in("person", own_words(message)) + cues_in("agent", reply_to(session, message)[:_OPENING])


def own_words(message: Message) -> str:
    return _opening(message.text[: 10 * _OPENING])


@lru_cache(maxsize=MOST_MESSAGES)
def _opening(text: str) -> str:
    return " ".join(islice(sentences(text), _SENTENCES))[:_OPENING]


def reply_to(session: Session, message: Message) -> str:
    replies, messages = session.replies, session.messages
    first = bisect_right(replies, message.line, key=lambda each: each.line)
    following = bisect_right(messages, message.line, key=lambda each: each.line)
    if first == len(replies) or (following < len(messages) and messages[following].line < replies[first].line):
        return ""
    return replies[first].text
