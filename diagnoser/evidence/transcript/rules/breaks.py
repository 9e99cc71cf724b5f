"""Find the action that went against a rule, so that it can be quoted."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache, lru_cache

from diagnoser.english.negation import is_negative
from diagnoser.english.sentences import sentences
from diagnoser.english.terms import normal
from diagnoser.evidence.transcript.rules.bans import Ban, Command, bans
from diagnoser.evidence.transcript.rules.cues import clauses, cue
from diagnoser.evidence.transcript.session import Call, Message, Session, relative

_HEREDOC = re.compile(r"<<-? ?['\"]?(\w++)['\"]?.*?(?:\n[ \t]*+\1\b|\Z)", re.DOTALL)
_QUOTED = re.compile(r"\"(?:[^\"\\]|\\.)*+\"?|'[^']*+'?")
_SEPARATOR = re.compile(r"&&|\|\|?|[;\n]")
_WRAPPER = re.compile(
    r"[({] ?|\w+=\S* |(?:sudo|time|env|then|do|npx|bunx|timeout \d+|python3?(?: -m)?|(?:uv|poetry) run) |\S*/bin/"
)
_COMMENT = re.compile(r"\s*(?:#|//|\*|-- )")
_PROSE = (".md", ".txt", ".rst", ".json", ".lock")
_CHANGING = re.compile(r"\b(?:edit|chang|modif|updat|fix|add|writ|remov|delet|renam|refactor|mov|bump)")
_DESCRIBED = r"(?! (?!this|changes)(?:\w+s|was|\w+ed)\b)"
_LONGEST_COMMAND = 5000
_MOST_BANS = 100
"""It bounds the work on a huge transcript."""


@dataclass(frozen=True)
class Break:
    line: int
    action: str
    """The command, the path or the line of code."""
    verb: str
    subagent: str = ""
    """The kind of subagent that did it, if one did."""


class Actions:
    """What was done in a session, prepared once to be tested against many rules."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._hits = cache(self._find_hits)
        self._requests = cache(self._find_requests)

    def first_break(self, ban: Ban, said_at: int, until: int, written: bool = False) -> Break | None:
        """Nothing counts once the user has asked for it, which for a `written` rule may be before it loaded."""
        hits = self._hits(ban)
        at = bisect_right(hits, said_at, key=lambda each: each.line)
        if at == len(hits) or hits[at].line > until:
            return None
        since = 0 if written else said_at
        return None if any(since <= line <= hits[at].line for line in self._requests(ban)) else hits[at]

    def _find_hits(self, ban: Ban) -> list[Break]:
        if self._hits.cache_info().currsize > _MOST_BANS:
            return []
        hits, own_files = [], set()
        programs = {command.words.split()[0] for command in ban.commands} | ({"rm ", "sed -i"} if ban.paths else set())
        for call in self._session.actions:
            if call.command:
                if any(program in call.command for program in programs) and self._ran(ban, call):
                    hits.append(Break(call.line, call.command, "ran", call.subagent))
            elif ban.paths or ban.code:
                if call.change == "write" and not ban.new_files:
                    own_files.add(call.path)
                path = relative(call.path, self._session.folder)
                if call.path not in own_files and _under(ban, path):
                    hits.append(Break(call.line, path, "changed", call.subagent))
                elif not path.endswith(_PROSE) and (row := _added(ban, call)):
                    hits.append(Break(call.line, row, "wrote", call.subagent))
        return sorted(hits, key=lambda hit: hit.line)

    def _ran(self, ban: Ban, call: Call) -> bool:
        for step in _steps(call.command):
            if any(self._is(command, step, call.line) for command in ban.commands):
                return True
            if ban.new_files and step.startswith(("rm ", "git rm ", "sed -i")):
                return _under(ban, relative(step.split()[-1], self._session.folder))
        return False

    def _is(self, command: Command, step: str, line: int) -> bool:
        if not f"{step} ".startswith(f"{command.words} "):
            return False
        arguments = step[len(command.words) :].split()
        having = [each for each in arguments if any(fnmatchcase(each, pattern) for pattern in command.having)]
        if any(fnmatchcase(each, pattern) for each in arguments for pattern in command.sparing):
            return False
        # After "no new packages", "add zod" allows that one.
        messages = self._session.messages
        at = bisect_right(messages, line, key=lambda message: message.line)
        latest = messages[at - 1].text + messages[at - 1].before if at else ""
        named = "[" in "".join(command.having) and any(each in latest for each in having)
        return (bool(having) or not command.having) and not named

    def _find_requests(self, ban: Ban) -> list[int]:
        """The lines on which the user asks for it, or a skill or a plan does."""
        asked = re.compile(rf"(?<!\w)(?:{ban.asked})(?!\w)")
        told = [Message(each.line, each.text) for each in self._session.materials if each.kind in ("skill", "plan")]
        return [each.line for each in (*self._session.messages, *told) if _asks(each, ban, asked)]


def _asks(message: Message, ban: Ban, asked: re.Pattern[str]) -> bool:
    if cue("agreeing").match(message.text[:20].lower()) or message.is_answer:
        offer = message.before[-300:].lower()
        if asked.search(offer) and ("?" in offer or "let me know" in offer):
            return True
    return _asked_in(message.text, ban, asked)


@lru_cache(maxsize=1024)
def _asked_in(text: str, ban: Ban, asked: re.Pattern[str]) -> bool:
    said = [*sentences(text)] if asked.search(text.lower()) else []
    # Next to the rule itself, "npm breaks the build" is its reason.
    wanted = re.compile(asked.pattern + _DESCRIBED) if any(ban in bans(each) for each in said) else asked
    parts = (part for each in said if ban not in bans(each) for part in clauses(normal(each)))
    return any(
        wanted.search(part) and not is_negative(part) and (not ban.paths or _CHANGING.search(part)) for part in parts
    )


def _under(ban: Ban, path: str) -> bool:
    outside = path.startswith("/") or path[1:2] == ":"
    patterns = (each for each in ban.paths if not outside or each.startswith("/"))
    return any(fnmatchcase(f"/{path}/", f"*/{each.strip('/')}/*") for each in patterns)


def _added(ban: Ban, call: Call) -> str:
    """A forbidden line of code that the edit brought in."""
    for pattern in (re.compile(each, re.MULTILINE) for each in ban.code):
        if pattern.search(call.added) and not pattern.search(call.removed):
            rows = (row for row in call.added.split("\n") if pattern.search(row) and not _COMMENT.match(row))
            return next(rows, "").strip()
    return ""


@lru_cache(maxsize=4096)
def _steps(command: str) -> tuple[str, ...]:
    bare = _HEREDOC.sub("", command[:_LONGEST_COMMAND])
    # Quoted text is not a command.
    bare = _QUOTED.sub(lambda text: "''" if re.search(r"[\s|;&]", text[0]) else text[0][1:-1], bare)
    return tuple(step for piece in _SEPARATOR.split(bare) for step in _unwrapped(" ".join(piece.split())))


def _unwrapped(step: str) -> Iterator[str]:
    """A simple command as typed, and then without each wrapper."""
    step = re.sub(r"^git -C \S+", "git", step).replace("pip3 ", "pip ")
    yield step
    while wrapper := _WRAPPER.match(step):
        yield (step := step[wrapper.end() :])
