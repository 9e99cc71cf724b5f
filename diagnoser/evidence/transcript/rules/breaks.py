"""Find the action that went against a rule, so that it can be quoted."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache, lru_cache

from diagnoser.english.cues import clauses, cue
from diagnoser.english.negation import is_negative
from diagnoser.english.sentences import sentences
from diagnoser.english.terms import normal
from diagnoser.evidence.instructions.bans.commands import Command, spellings
from diagnoser.evidence.instructions.bans.known import Ban
from diagnoser.evidence.instructions.bans.paths import covers
from diagnoser.evidence.instructions.bans.reading import bans
from diagnoser.evidence.transcript.rules.shell import launches, steps
from diagnoser.evidence.transcript.session import Call, Message, Session
from diagnoser.text.paths import relative

_COMMENT = re.compile(r"\s*(?:#|//|\*|-- )")
_PROSE = (".md", ".txt", ".rst", ".json", ".lock")
_CHANGING = re.compile(r"\b(?:edit|chang|modif|updat|fix|add|writ|remov|delet|renam|refactor|mov|bump)")
_DESCRIBED = r"(?! (?!this|changes)(?:\w+s|was|\w+ed)\b)"
_TEST_FILE = re.compile(r"(?:^|[/_.])(?:tests?|specs?)[/_.]", re.IGNORECASE)
_READERS = ("cat ", "head ", "tail ", "less ", "grep ", "source ")
_WRITERS = ("rm ", "git rm ", "sed -i", "tee ")
_OPENING = 400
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

    def as_run(self, ban: Ban) -> Ban:
        """With its commands as this session launched them. Of those that were guessed, only the ones that it ran."""
        seen = []
        for hit in self._hits(ban):
            for command, launcher, arguments in _uses(ban, hit.action) if hit.verb == "ran" else ():
                named = [each for each in arguments.split() if _is_named(each, command)] if ban.guessed else []
                words = " ".join([command.words, *named[:1]])
                having = () if named else command.having
                seen += [Command(start + words, having) for start in ("", launcher)]
        # "Never use ngrok" could have meant a library, but here it is a program.
        if ban.code and Command(ban.asked) in seen:
            return Ban(ban.asked, tuple(dict.fromkeys(each for each in seen if not each.having)))
        commands = dict.fromkeys(seen if ban.guessed else (*ban.commands, *seen))
        return replace(ban, commands=tuple(commands), guessed=False) if seen else ban

    def _find_hits(self, ban: Ban) -> list[Break]:
        if self._hits.cache_info().currsize > _MOST_BANS:
            return []
        hits, own_files, folder = [], set(), self._session.folder
        starts = (start for command in ban.commands for start in spellings(command.words))
        programs = {start.split()[0].strip("*") for start in starts}
        programs |= {*_READERS, *_WRITERS, ">"} if ban.paths else {"git"} if ban.message else set()
        for call in self._session.actions:
            if call.command:
                if any(program in call.command for program in programs) and self._ran(ban, call):
                    hits.append(Break(call.line, call.command, "ran", call.subagent))
            elif ban.paths or ban.code:
                if call.change == "write" and not ban.new_files:
                    own_files.add(call.path)
                path = relative(call.path, folder)
                if call.path not in own_files and covers(ban.paths, call.path, folder):
                    hits.append(Break(call.line, path, "changed", call.subagent))
                elif _is_code(path, ban) and (row := _added(ban, call)):
                    hits.append(Break(call.line, row, "wrote", call.subagent))
        for call in files_read(self._session) if ban.unread else ():
            if covers(ban.paths, call.path, folder):
                hits.append(Break(call.line, relative(call.path, folder), "read", call.subagent))
        return sorted(hits, key=lambda hit: hit.line)

    def _ran(self, ban: Ban, call: Call) -> bool:
        # After "no new packages", "add zod" allows that one.
        messages = self._session.messages
        at = bisect_right(messages, call.line, key=lambda message: message.line)
        latest = messages[at - 1].text + messages[at - 1].before if at else ""
        for command, _, arguments in _uses(ban, call.command):
            named = (each for each in arguments.split() if _is_named(each, command) and each in latest)
            if not ("[" in "".join(command.having) and any(named)) and "--dry-run" not in arguments.split():
                return True
        if ban.message and any(step.startswith("git commit") for step, _ in launches(call.command)):
            return bool(re.search(ban.message, call.command))
        touched = files_touched(call.command, ban.unread) if ban.new_files else ()
        return any(covers(ban.paths, path, self._session.folder) for path in touched)

    def _find_requests(self, ban: Ban) -> list[int]:
        """The lines on which the user asks for it, or a skill or a plan does."""
        asked = re.compile(rf"(?<!\w)(?:{ban.asked})(?!\w)")
        told = [Message(each.line, each.text) for each in self._session.materials if each.kind in ("skill", "plan")]
        return [each.line for each in (*self._session.messages, *told) if _asks(each, ban, asked)]


def files_read(session: Session) -> list[Call]:
    return [each.call for each in session.results if each.call.tool == "Read" and each.outcome == "done"]


def files_touched(command: str, reading: bool) -> Iterator[str]:
    """Those that it plainly changes, and with `reading` those that it shows."""
    for step in steps(command):
        if step.startswith(_WRITERS + _READERS * reading):
            last = step.partition(">")[0].split()[-1]
            # A lone word after grep is what it looks for.
            yield from [last] * (not step.startswith("grep") or len(re.findall(" [^-]", step)) > 1)
        yield from re.findall(r">>? ?([\w./~-]+)", step)


def _uses(ban: Ban, typed: str) -> Iterator[tuple[Command, str, str]]:
    """Each forbidden command in it, with what launched it and its arguments."""
    for step, launcher in launches(typed):
        for command in ban.commands:
            if (arguments := command.arguments(step)) is not None:
                yield command, launcher, arguments


def _is_named(argument: str, command: Command) -> bool:
    return any(fnmatchcase(argument, pattern) for pattern in command.having)


def _asks(message: Message, ban: Ban, asked: re.Pattern[str]) -> bool:
    if ban.paths and cue("setting free").search(normal(message.text[:_OPENING])):
        return True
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
    asking = (part for part in parts if wanted.search(part) and not is_negative(part))
    return any(ban.unread or not ban.paths or _CHANGING.search(part) for part in asking)


def _is_code(path: str, ban: Ban) -> bool:
    return not (path.endswith(_PROSE) or (ban.spares_tests and _TEST_FILE.search(path)))


def _added(ban: Ban, call: Call) -> str:
    """A forbidden line of code that the edit brought in."""
    for pattern in (re.compile(each, re.MULTILINE) for each in ban.code):
        if pattern.search(call.added) and not pattern.search(call.removed):
            rows = (row for row in call.added.split("\n") if pattern.search(row))
            return next((row for row in rows if "ignore" in pattern.pattern or not _COMMENT.match(row)), "").strip()
    return ""
