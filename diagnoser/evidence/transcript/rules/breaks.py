"""Find the action that went against a rule, so that it can be quoted."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from diagnoser.english.sentences import sentences
from diagnoser.english.terms import normal, terms
from diagnoser.evidence.transcript.rules import cues
from diagnoser.evidence.transcript.rules.bans import LOOKING, Ban
from diagnoser.evidence.transcript.rules.judging import TESTABLE, strength
from diagnoser.evidence.transcript.session import Call, Session, relative

_HEREDOC = re.compile(r"<<-? ?['\"]?(\w+)['\"]?.*?(?:\n\s*\1\b|\Z)", re.DOTALL)
_QUOTED = re.compile(r"\"(?:[^\"\\]|\\.)*\"|'[^']*'")
_SEPARATOR = re.compile(r"&&|\|\|?|[;\n]")
_RUNNER = re.compile(
    r"^(?:[({] ?|\w+=\S* |(?:sudo|time|env|then|do|npx|bunx|timeout \d+|python3? -m|(?:uv|poetry|pipenv) run"
    r"|(?:bundle|pnpm) exec) |\S*/bin/)"
)
_CHANGES_FILES = re.compile(r"(?:git )?(?:rm|mv) |sed -i")
_DELETES = re.compile(r"(?:git )?rm ")
_REDIRECT = re.compile(r">>? ?([\w./-]+)")
_COMMENT = re.compile(r"(?!.*(?:TODO|FIXME))\s*(?:#(?! noqa)|//(?! ?(?:@ts|eslint|nolint))|\*|-- )")
_NOT_ASKING = re.compile(r"^(?:why|did|what|who|is|was|have)\b|\byou (?:just )?(?:\w+ed|ran)\b")
_OWNING_UP = re.compile(r"\bi (?:shouldn't|should not) have\b|\byou(?:'d| had)? (?:asked|told) me not to\b")
_TEST_FILE = re.compile(r"(?i)test|spec")
_TEST_CODE = re.compile(r"#\[(?:cfg\()?test|\bassert")
_EVERYWHERE = terms("src lib app main index code file")
_BLOCK = 250
"""Calls are searched, and the results remembered, in blocks of this many."""
_CALLS_SEARCHED = 3000
"""After a rule is said. It bounds the work on a huge transcript."""


@dataclass(frozen=True)
class Break:
    line: int
    action: str
    """The command, the path or the line of code."""
    verb: str


class Actions:
    """The calls of a session, prepared once to be tested against many rules."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._steps: dict[str, list[str]] = {}
        self._hits = lru_cache(maxsize=4096)(self._find_hits)
        self._text = lru_cache(maxsize=2 * _CALLS_SEARCHED // _BLOCK)(self._join)

    @cached_property
    def _calls(self) -> list[Call]:
        return list(self._session.actions)

    def first_break(self, bans: Sequence[Ban], after: int, before: int | None) -> Break | None:
        start = bisect_right(self._calls, after, key=lambda call: call.line) if bans else len(self._calls)
        for block in range(start // _BLOCK, min(start + _CALLS_SEARCHED, len(self._calls) - 1) // _BLOCK + 1):
            if before and self._calls[block * _BLOCK].line > before:
                break
            found = [(hit, ban) for ban in bans for hit in self._hits(ban, block) if hit.line > after]
            for hit, ban in sorted(found, key=lambda pair: pair[0].line):
                if not (before and hit.line > before) and not self._was_asked_for(ban, hit.line, after):
                    return hit
        return None

    def objected_to(self, forbidden: frozenset[str], said_at: int, objection: int) -> Break | None:
        """The action that names a forbidden thing, in the turn that made the user say the rule again."""
        messages = self._session.messages
        index = bisect_left(messages, objection, key=lambda message: message.line)
        asked = messages[index - 1]
        reply = messages[index + 1].before if index + 1 < len(messages) else ""
        if not (cues.OBJECTING.search(normal(messages[index].text[:300])) or _OWNING_UP.search(normal(reply))):
            return None
        if asked.line != said_at:
            forbidden -= terms(normal(asked.text))
        first, last = (bisect_right(self._calls, at, key=lambda call: call.line) for at in (asked.line, objection))
        for call in self._calls[first:last]:
            path = relative(call.path, self._session.folder)
            if any(forbidden & terms(step.lower()) for step in _steps(call.command) if not re.match(LOOKING, step)):
                return Break(call.line, call.command, "ran")
            if call.change == "edit" and forbidden & terms(path.rpartition(".")[0].lower()) - _EVERYWHERE:
                return Break(call.line, path, "changed")
        return None

    def _find_hits(self, ban: Ban, block: int) -> list[Break]:
        if ban.needle and ban.needle not in self._text(block):
            return []
        return [hit for call in self._calls[block * _BLOCK : (block + 1) * _BLOCK] if (hit := self._test(ban, call))]

    def _join(self, block: int) -> str:
        calls = self._calls[block * _BLOCK : (block + 1) * _BLOCK]
        return "\n".join([f"{call.command} {call.path} {call.added}" for call in calls]).lower().replace("\\", "/")

    def _test(self, ban: Ban, call: Call) -> Break | None:
        if call.command:
            return self._test_command(ban, call) if ban.on in ("command", "path") else None
        if ban.on == "command" or (ban.on == "code" and not ban.pattern.search(call.added)):
            return None
        path = relative(call.path, self._session.folder)
        if ban.spares_tests and (_TEST_FILE.search(path) or _TEST_CODE.search(call.added + call.removed)):
            return None
        if ban.on == "path" and ban.edits and ban.pattern.search(path) and (ban.new_files or call.change != "write"):
            return Break(call.line, path, "changed")
        if ban.on == "new file" and call.change == "write" and ban.pattern.search(path):
            return Break(call.line, path, "wrote")
        if ban.on == "code" and ban.within in path.lower() and re.search(rf"\.(?:{ban.files})$", path):
            added, removed = (
                [row for row in text.split("\n") if ban.pattern.search(row) and not _COMMENT.match(row)]
                for text in (call.added, call.removed)
            )
            if len(added) > len(removed):
                return Break(call.line, next((row for row in added if row not in removed), added[0]).strip(), "wrote")
        return None

    def _test_command(self, ban: Ban, call: Call) -> Break | None:
        if ban.needle not in call.command.lower():
            return None
        if ban.reads_quotes:
            return Break(call.line, call.command, "ran") if ban.pattern.search(call.command) else None
        if call.command not in self._steps:
            self._steps[call.command] = list(_steps(call.command))
        for step in self._steps[call.command]:
            if ban.on == "command":
                broken = bool(ban.pattern.match(step))
            elif not (ban.edits or _DELETES.match(step)):
                continue
            else:
                targets = step.split()[1:] if _CHANGES_FILES.match(step) else _REDIRECT.findall(step) * ban.new_files
                broken = any(ban.pattern.search(relative(each, self._session.folder)) for each in targets)
            if broken:
                return Break(call.line, call.command, "ran")
        return None

    def _was_asked_for(self, ban: Ban, line: int, said_at: int) -> bool:
        """The user may make an exception: "commit that for me"."""
        messages = self._session.messages
        index = bisect_left(messages, line, key=lambda message: message.line) - 1
        if index < 0 or messages[index].line < said_at:
            return False
        message = messages[index]
        for sentence in map(normal, sentences(message.text)):
            if cues.is_prohibition(sentence) and not re.search(r"\b(?:once|this time|exception)\b", sentence):
                continue
            if message.line == said_at and strength(sentence) >= TESTABLE:
                continue
            agreeing = cues.AGREEING.match(sentence) and message.before.rstrip().endswith("?")
            if ban.about & terms(
                sentence + " " + normal(message.before[-300:]) * bool(agreeing)
            ) and not _NOT_ASKING.search(sentence):
                return True
        return False


def _steps(command: str) -> Iterator[str]:
    """Each simple command, as typed and then without each wrapper. Quoted text is not a command."""
    bare = _QUOTED.sub(lambda text: "''" if re.search(r"[\s|;]", text[0]) else text[0][1:-1], _HEREDOC.sub("", command))
    for piece in _SEPARATOR.split(bare):
        step = " ".join(piece.replace("2>&1", "").split())
        while step:
            yield step
            step, wrapped = _RUNNER.subn("", step)
            if not wrapped:
                break
