"""Follow each rule through the compactions: kept or dropped, and then broken or not."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import nlargest
from typing import Literal

from diagnoser.english.learned.models import lays_down_rule
from diagnoser.english.sentences import without_quotations
from diagnoser.english.terms import normal
from diagnoser.evidence.instructions.bans.known import Ban
from diagnoser.evidence.instructions.bans.permissions import Permissions, permissions
from diagnoser.evidence.instructions.bans.reading import bans
from diagnoser.evidence.transcript.rules.breaks import Actions, Break
from diagnoser.evidence.transcript.rules.extraction import Standing, standing_instructions
from diagnoser.evidence.transcript.rules.judging import Strength, strength
from diagnoser.evidence.transcript.rules.matching import CLOSE, FAINT, SURE, best_match, find_in
from diagnoser.evidence.transcript.rules.written import written_rules
from diagnoser.evidence.transcript.session import Compaction, LoadedFile, Session
from diagnoser.text.excerpts import excerpt
from diagnoser.text.paths import relative
from diagnoser.text.secrets import mask_secrets

Fate = Literal["kept", "dropped", "present", "withdrawn", "unknown"]

_INSTRUCTION_FILE = re.compile(r"(?:^|/)(?:CLAUDE(?:\.local)?|AGENTS|MEMORY|\.claude/rules/.+)\.md$")
_POSSIBLE, _PROBABLE, _PLAIN = -1.5, 0.5, 3.0
"""Grades of `_promise`."""
_SHORT_SESSION = 12
"""In messages. Among more, some sentence sounds like a rule by chance."""
_PASSING_LISTED = 4
_COMPACTIONS_FOLLOWED = 12
_RULES_FOLLOWED = 200
"""The latest. Both limits bound the work on a huge transcript."""


@dataclass(frozen=True)
class Instruction:
    """One saying of a rule. Secrets are masked."""

    line: int
    text: str
    fate: Fate
    dropped_at: int | None = None
    broken: Break | None = None
    repeated_at: int | None = None
    proposal: str = ""
    firm: bool = True
    """It would be handed back to the agent. A choice that may have been only for the moment would not."""
    path: str | None = None
    """The instruction file that holds it, if one does."""
    deny: str = ""
    """The permission rules that would enforce it in Claude Code, joined by "and"."""
    kept_as: str = ""
    """For a kept rule, the sentence that kept it at the last compaction."""
    bans: tuple[Ban, ...] = ()
    """What it plainly forbids."""
    written: bool = False
    """It was not said. `line` is where its file was loaded."""
    permissions: Permissions | None = None
    """The same rules as `deny`, with the list that they go in."""

    @property
    def broken_at(self) -> int | None:
        return self.broken.line if self.broken else None


def trace_instructions(session: Session, project_files: Sequence[LoadedFile] = ()) -> tuple[Instruction, ...]:
    """`project_files` are the project's instruction files today, which the session may or may not have loaded."""
    tracer = _Tracer(session, project_files)
    rules = standing_instructions(session.messages, lambda sentence: _promise(sentence) >= _POSSIBLE)
    traced = [(rule, tracer.said(rule)) for rule in rules[-_RULES_FOLLOWED:]]
    # A passing choice is listed if it sounds much like a rule, or if what happened later bears it out.
    likely, least = (_PROBABLE, _POSSIBLE) if len(session.messages) <= _SHORT_SESSION else (_PLAIN, _PLAIN)
    passing = [
        rule for rule, told in traced if not rule.firm and _promise(rule.text) >= (least if told.kept_as else likely)
    ]
    best = set(nlargest(_PASSING_LISTED, passing, key=lambda rule: _promise(rule.text)))
    listed = [told for rule, told in traced if rule.firm or rule in best or told.broken or told.repeated_at]
    return tuple(sorted((_masked(each, tracer) for each in (*listed, *tracer.written())), key=lambda each: each.line))


def _promise(sentence: str) -> float:
    """The log odds that it is a rule. The model finds many that no set phrase marks, but too loosely to be firm."""
    return lays_down_rule(normal(without_quotations(sentence))) + (strength(sentence) >= Strength.DIRECTING)


def unloaded_at(session: Session, file: LoadedFile, line: int) -> int | None:
    """The compaction that removed a file which loads on demand, if it had not come back by `line`."""
    if not file.on_demand:
        return None
    loaded = max(each.line for each in session.files if each.path == file.path and each.line < line)
    return next((each.line for each in session.compactions if loaded < each.line < line and not each.rewound), None)


class _Tracer:
    def __init__(self, session: Session, project_files: Sequence[LoadedFile]) -> None:
        self.session = session
        self.project_files = project_files
        self.actions = Actions(session)
        self.compactions = [each for each in session.compactions if not each.rewound]
        # Files loaded at the start come back after each compaction, with whatever the agent has added to them.
        self.files = {(file.path, file.text): file.line for file in reversed(session.files) if not file.on_demand}
        for call in session.actions:
            if call.added and _INSTRUCTION_FILE.search(call.path.replace("\\", "/")):
                self.files.setdefault((call.path, call.added), call.line)

    def said(self, rule: Standing) -> Instruction:
        told = Instruction(
            rule.line, rule.text, "present", None, self.first_break(rule), rule.repeated_at, rule.proposal, rule.firm
        )
        told = replace(told, bans=rule.bans)
        if rule.withdrawn:
            return replace(told, fate="withdrawn", firm=False)
        first = bisect_right(self.compactions, rule.line, key=lambda each: each.line)
        for compaction in self.compactions[first : first + _COMPACTIONS_FOLLOWED]:
            match = best_match(rule.wording, compaction.summary or "")
            found = (find_in(rule.wording, text, reworded=False) for text in compaction.carried)
            # A rule that had to be said again, or was broken, is unlikely to be hiding behind a faint likeness.
            missed = max(told.repeated_at or 0, told.broken_at or 0) > compaction.line
            if kept := match.sentence if match.odds >= SURE else next(filter(None, found), None):
                told = told if told.fate == "unknown" else replace(told, fate="kept", kept_as=kept)
            elif path := self._file_holding(rule, compaction):
                return replace(told, fate="present", path=path, kept_as="")
            elif path := _holding(rule, ((each.path, each.text) for each in self.project_files)):
                return replace(told, fate="unknown", path=path, kept_as="")
            elif compaction.summary is None or match.odds >= (CLOSE if missed else FAINT):
                told = replace(told, fate="unknown", kept_as="")
            else:
                return replace(told, fate="dropped", dropped_at=compaction.line, kept_as="")
        return told

    def first_break(self, rule: Standing) -> Break | None:
        ends = [rule.withdrawn_at, rule.repeated_at, self.session.lines]
        if not rule.firm:
            messages = self.session.messages
            at = bisect_right(messages, rule.line, key=lambda message: message.line)
            ends += [message.line for message in messages[at : at + 1]]
        found = (self.actions.first_break(ban, rule.line, min(filter(None, ends))) for ban in rule.bans)
        return min(filter(None, found), key=lambda hit: hit.line, default=None)

    def written(self) -> Iterator[Instruction]:
        """The rules of loaded files that were broken."""
        versions = [*{(file.path, file.text): file for file in reversed(self.session.files)}.values()]
        for file in versions:
            replaced = (each.line for each in versions if each.path == file.path and each.line > file.line)
            until = min(replaced, default=self.session.lines)
            for text in written_rules(file):
                found = (self.actions.first_break(ban, file.line, until, written=True) for ban in bans(text))
                if broken := min(filter(None, found), key=lambda hit: hit.line, default=None):
                    lost_at = unloaded_at(self.session, file, broken.line)
                    fate: Fate = "dropped" if lost_at else "present"
                    yield Instruction(
                        file.line, text, fate, lost_at, broken, path=file.path, bans=bans(text), written=True
                    )

    def _file_holding(self, rule: Standing, compaction: Compaction) -> str | None:
        """Files have been loaded again by the first request after a compaction."""
        requests = self.session.requests
        at = bisect_right(requests, compaction.line, key=lambda request: request.line)
        settled = requests[at].line if at < len(requests) else self.session.lines + 1
        return _holding(rule, (file for file, line in self.files.items() if line < settled))


def _holding(rule: Standing, files: Iterable[tuple[str, str]]) -> str | None:
    return next((path for path, text in files if find_in(rule.wording, text, reworded=False)), None)


def _masked(rule: Instruction, tracer: _Tracer) -> Instruction:
    session, text = tracer.session, mask_secrets(rule.text)
    forbidden = rule.bans if text == rule.text else ()
    offered = permissions(text, map(tracer.actions.as_run, forbidden), session.folder)
    enforcing = offered if offered.rules and session.agent == "claude-code" else None
    return replace(
        rule,
        text=text,
        broken=rule.broken and replace(rule.broken, action=mask_secrets(rule.broken.action)),
        proposal=mask_secrets(rule.proposal),
        path=rule.path and mask_secrets(relative(rule.path, session.folder)),
        deny=" and ".join(enforcing.rules if enforcing else ()),
        permissions=enforcing,
        kept_as=excerpt(rule.kept_as, 400),
        bans=forbidden,
    )
