"""Follow each rule through the compactions: kept or dropped, and then broken or not."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from diagnoser.english.terms import terms
from diagnoser.evidence.transcript.rules import cues
from diagnoser.evidence.transcript.rules.bans import bans, deny_rule
from diagnoser.evidence.transcript.rules.breaks import Actions, Break
from diagnoser.evidence.transcript.rules.extraction import Standing, is_crowded, standing_instructions, written_rules
from diagnoser.evidence.transcript.rules.judging import DECISION, RULE, TESTABLE, is_directive, is_explicit
from diagnoser.evidence.transcript.rules.matching import Summary, quotes
from diagnoser.evidence.transcript.rules.objects import refused_things
from diagnoser.evidence.transcript.rules.passages import Passages
from diagnoser.evidence.transcript.rules.rewordings import borrowed_bans
from diagnoser.evidence.transcript.rules.stance import stance
from diagnoser.evidence.transcript.rules.tools import chosen_tools
from diagnoser.evidence.transcript.session import Compaction, LoadedFile, Session, relative
from diagnoser.text.secrets import mask_secrets

Fate = Literal["kept", "dropped", "present", "withdrawn", "unknown"]

_INSTRUCTION_FILE = re.compile(r"(?:^|/)(?:CLAUDE(?:\.local)?|AGENTS|MEMORY|\.claude/rules/.+)\.md$")
_DOUBTS_LISTED = 2
_BEYOND_DOUBT = 2.5
_TOO_COMMON = 15
"""Words as short as "yes, do that" turn up in a summary by chance."""
_COMPACTIONS_FOLLOWED = 12
"""A rule that passed this many is not followed further. It bounds the work on a huge transcript."""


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
    """False for a choice that may have been only for the moment."""
    path: str | None = None
    """The instruction file that holds it, if one does."""
    deny: str = ""
    """A permission rule that would enforce it."""

    @property
    def broken_at(self) -> int | None:
        return self.broken.line if self.broken else None


def trace_instructions(session: Session) -> tuple[Instruction, ...]:
    tracer = _Tracer(session)
    said = [(rule, traced) for rule in tracer.rules if (traced := tracer.said(rule))]
    # Most passing choices are dropped, and rightly. Only those most like a rule are worth the reader's time.
    doubtful = [(rule, traced) for rule, traced in said if traced.dropped_at and not traced.firm]
    doubtful.sort(key=lambda pair: -_promise(pair[0]))
    certain = sum(bool(traced.dropped_at and traced.firm) for _, traced in said)
    unlisted = {traced for _, traced in doubtful[max(_DOUBTS_LISTED - certain, not is_crowded(session.messages)) :]}
    listed = [*(traced for _, traced in said if traced not in unlisted), *tracer.broken_in_files()]
    return tuple(sorted(listed, key=lambda each: each.line))


def _promise(rule: Standing) -> float:
    """Plain words count for more than a high score, which a long or odd sentence can get by chance."""
    return min(rule.strength, _BEYOND_DOUBT) + 2 * bool(is_explicit(rule.wording) or cues.CHOOSING.search(rule.wording))


class _Tracer:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.rules = standing_instructions(session.messages)
        self.by_line: defaultdict[int | None, list[Standing]] = defaultdict(list)
        for rule in self.rules:
            self.by_line[rule.line].append(rule)
        self.actions = Actions(session)
        self.compactions = [each for each in session.compactions if not each.rewound]
        self.passages = lru_cache(maxsize=4 * _COMPACTIONS_FOLLOWED)(Passages)
        self.summary = lru_cache(maxsize=2 * _COMPACTIONS_FOLLOWED)(self._summary)
        self.choices = [
            (rule.line, tools) for rule in self.rules if rule.kind != "hint" and (tools := chosen_tools(rule.wording))
        ]
        # Files loaded at the start come back after each compaction, with whatever the agent has added to them.
        self.written = {(file.path, file.text): file.line for file in reversed(session.files) if not file.on_demand}
        for call in session.calls:
            if call.added and _INSTRUCTION_FILE.search(call.path.replace("\\", "/")):
                self.written.setdefault((call.path, call.added), call.line)

    def said(self, rule: Standing) -> Instruction | None:
        testable = rule.strength >= TESTABLE or (
            refused_things(rule.wording) and not cues.MOMENTARY.search(rule.wording)
        )
        broken = self._break(rule) if testable else None
        if rule.kind != "rule" and (
            broken or self._restated(rule) or (rule.kind == "decision" and deny_rule(rule.wording))
        ):
            rule = replace(rule, strength=RULE)
        if rule.kind == "hint":
            return None
        fate, dropped_at, path = self._fate(rule, broken)
        if dropped_at and not (broken or rule.repeated_at) and self._is_doubtful(rule):
            rule = replace(rule, strength=DECISION)
        return self._instruction(rule, fate, dropped_at, broken, path)

    def _is_doubtful(self, rule: Standing) -> bool:
        """A verdict that rests on one sentence and its absence needs that sentence to be a rule beyond doubt."""
        if is_explicit(rule.wording) or deny_rule(rule.wording):
            return False
        summary = self.summary(self._following(rule)[0])
        if is_crowded(self.session.messages) or not summary.is_short:
            return True
        return rule.strength < _BEYOND_DOUBT and (summary.tells_of(rule) or not is_directive(rule.wording))

    def _break(self, rule: Standing) -> Break | None:
        ends = [line for line in (rule.withdrawn_at, rule.repeated_at, self._overruled_at(rule)) if line]
        broken = self.actions.first_break(bans(rule.wording), rule.line, min(ends, default=None))
        if not broken and rule.kind != "hint" and not deny_rule(rule.wording):
            borrowed = borrowed_bans(rule, self.session.messages, self._restatements(rule))
            broken = self.actions.first_break(borrowed, rule.line, min(ends, default=None))
        if broken or ends != [rule.repeated_at]:
            return broken
        position = stance(rule.wording)
        forbidden = terms(" ".join(position.forbidden)) - terms(f"{position.wanted} touch")
        return self.actions.objected_to(forbidden, rule.line, ends[0])

    def _restatements(self, rule: Standing) -> list[str]:
        summed_up = [self.summary(index).wording_of(rule) for index in self._following(rule)[:1]]
        return summed_up + [each.text for each in self.by_line[rule.repeated_at] if each.subject & rule.subject]

    def _following(self, rule: Standing) -> range:
        """The indexes of the compactions that it has to pass."""
        first = bisect_right(self.compactions, rule.line, key=lambda each: each.line)
        return range(first, len(self.compactions))[:_COMPACTIONS_FOLLOWED]

    def _summary(self, index: int) -> Summary:
        compaction = self.compactions[index]
        earlier = self.rules[: bisect_left(self.rules, compaction.line, key=lambda rule: rule.line)]
        return Summary(self.passages((compaction.summary or "",)), earlier)

    def _restated(self, rule: Standing) -> bool:
        """Whoever wrote the next summary took it for a rule."""
        return any(self.summary(index).states(rule) for index in self._following(rule)[:1])

    def broken_in_files(self) -> Iterator[Instruction]:
        first_loads = {(file.path, file.text): file for file in reversed(self.session.files)}
        for file in first_loads.values():
            replaced = (each.line for each in self.session.files if each.path == file.path and each.text != file.text)
            replaced_at = next((line for line in replaced if line > file.line), None)
            for rule in written_rules(file.line, file.text):
                ends = [line for line in (replaced_at, self._overruled_at(rule)) if line]
                if broken := self.actions.first_break(bans(rule.wording), file.line, min(ends, default=None)):
                    lost_at = unloaded_at(self.session, file, broken.line)
                    yield self._instruction(rule, "dropped" if lost_at else "present", lost_at, broken, file.path)

    def _overruled_at(self, rule: Standing) -> int | None:
        """Where the user chose another tool of the same family."""
        chosen = chosen_tools(rule.wording)
        for line, others in self.choices if chosen else ():
            if line > rule.line and any(others.get(family, tool) != tool for family, tool in chosen.items()):
                return line
        return None

    def _fate(self, rule: Standing, broken: Break | None) -> tuple[Fate, int | None, str | None]:
        if rule.withdrawn or self._overruled_at(rule):
            return "withdrawn", None, None
        fate: Fate = "present"
        for index in self._following(rule):
            compaction = self.compactions[index]
            shown = any(line and line > compaction.line for line in (rule.repeated_at, broken and broken.line))
            outcome = self._outcome(rule, index, shown)
            if outcome != "kept":
                for (path, text), line in self.written.items():
                    if line < self._settled(compaction) and quotes(self.passages((text,)), rule):
                        return "present", None, path
            if outcome == "dropped":
                return outcome, compaction.line, None
            fate = "unknown" if "unknown" in (fate, outcome) else "kept"
        return fate, None, None

    def _settled(self, compaction: Compaction) -> int:
        """The line of the first request after it, by which time files have been loaded again."""
        requests = self.session.requests
        index = bisect_right(requests, compaction.line, key=lambda request: request.line)
        return requests[index].line if index < len(requests) else self.session.lines + 1

    def _outcome(self, rule: Standing, index: int, shown: bool) -> Fate:
        """What the user had to say again, or the agent went against, is `shown`: it is unlikely to be hiding."""
        compaction = self.compactions[index]
        texts = (compaction.summary or "", *compaction.carried)
        if len(rule.text) > _TOO_COMMON and any(rule.text in text for text in texts):
            return "kept"
        match = self.summary(index).match(rule)
        if match == "found" or (match == "guessed" and not shown) or quotes(self.passages(compaction.carried), rule):
            return "kept"
        unsure = compaction.summary is None or match == "unsure" or (match == "perhaps" and not shown)
        return "unknown" if unsure else "dropped"

    def _instruction(
        self, rule: Standing, fate: Fate, dropped_at: int | None, broken: Break | None, path: str | None
    ) -> Instruction:
        return Instruction(
            line=rule.line,
            text=mask_secrets(rule.text),
            fate=fate,
            dropped_at=dropped_at,
            broken=broken and Break(broken.line, mask_secrets(broken.action), broken.verb),
            repeated_at=rule.repeated_at,
            proposal=mask_secrets(rule.proposal),
            firm=rule.kind == "rule",
            path=path and mask_secrets(relative(path, self.session.folder)),
            deny=deny_rule(rule.wording) if mask_secrets(rule.text) == rule.text else "",
        )


def unloaded_at(session: Session, file: LoadedFile, line: int) -> int | None:
    """The compaction that removed a file which loads on demand, if it had not come back by `line`."""
    if not file.on_demand:
        return None
    loaded = max(each.line for each in session.files if each.path == file.path and each.line < line)
    return next((each.line for each in session.compactions if loaded < each.line < line and not each.rewound), None)
