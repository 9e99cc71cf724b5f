"""Look for rules in a summary or a file, in the same words or in others. All odds are log odds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, get_args

from diagnoser.english.sentences import split_row
from diagnoser.english.terms import normal, stem, terms
from diagnoser.evidence.transcript.rules.bans import deny_rule
from diagnoser.evidence.transcript.rules.extraction import Standing
from diagnoser.evidence.transcript.rules.judging import is_explicit
from diagnoser.evidence.transcript.rules.learned.meaning import gist
from diagnoser.evidence.transcript.rules.learned.models import likeness
from diagnoser.evidence.transcript.rules.passages import Clause, Passage, Passages
from diagnoser.evidence.transcript.rules.tools import chosen_tools

Match = Literal["found", "unsure", "guessed", "perhaps", "absent"]
"""`unsure`: a passage is like it. `guessed`: it is the nearest to a rule in the summary that nothing else explains.
`perhaps`: its subject is mentioned, or a rule in the summary is still unexplained."""

_SHORT = 120
"""In passages. In a longer text a loose likeness is chance, and nearly everything is restated."""
_NEAREST = 4
_WANTS_READ = 25
_RIVALS = 100
"""How many of the latest rules compete for a summary's sentences."""
_STATES = 0.0
_MAY_STATE = -2.0
_PLAINLY_STATES = 1.0
_NOT_UNLIKE = -2.5
_ALIKE = 1.0
_CLOSE = 3.0
_SAME = 5.5
_BY_CHANCE = 2.5
"""How alike some passage of a long summary is, only because it is about the same work."""
_TELLING = re.compile(r"\W*(?:earlier: |(?:the )?user )?(?:asked|reported|requested|pasted|explained|mentioned)\b")
_THE_WORK = re.compile(r"\b(?:the user|work|was|were|ha(?:s|ve)|asked)\b")
_RAN = re.compile(r"\b(?:ran|passed|passes|added|installed)\b")


@dataclass
class _Accounts:
    """Which of the user's sentences each rule in a summary came from. A sentence goes by its core."""

    stated: dict[str, float] = field(default_factory=dict)
    """With the force of the clause that states it."""
    wordings: dict[str, str] = field(default_factory=dict)
    """The clause that is most like it."""
    guessed: set[str] = field(default_factory=set)
    claimed: dict[str, float] = field(default_factory=dict)
    """By clause, how like its source it is."""
    explained: set[Passage] = field(default_factory=set)


class Summary:
    """`rules` are those said before it, hints included."""

    def __init__(self, passages: Passages, rules: Sequence[Standing]) -> None:
        self._passages = passages
        self._rules = rules[-_RIVALS:]
        self.is_short = len(passages.all) <= _SHORT
        self._matches: dict[tuple[str, str, frozenset[str]], Match] = {}

    def states(self, rule: Standing) -> bool:
        """Whether a short summary gives it as a rule, plainly enough to outweigh the doubt that it was one."""
        return self._bears_out(rule, self._accounts.stated.get(rule.core, _MAY_STATE))

    def wording_of(self, rule: Standing) -> str:
        return self._accounts.wordings.get(rule.core, "")

    def _bears_out(self, rule: Standing, force: float) -> bool:
        return force + rule.strength >= _PLAINLY_STATES and not self.tells_of(rule)

    def match(self, rule: Standing) -> Match:
        """A rule that was said many times is looked for once."""
        key = rule.core, rule.wording, rule.subject
        if key not in self._matches:
            self._matches[key] = self._match(rule)
        return self._matches[key]

    def _match(self, rule: Standing) -> Match:
        accounts = self._accounts
        if rule.core in accounts.stated:
            return "found"
        if tools := _tools(rule):
            # Naming the tool as the project's own keeps the rule. Telling of one run of it may not.
            naming = [each for each, _ in self._passages.sharing(tools, _NEAREST)]
            if naming:
                return (
                    "found" if any(each.force > _STATES or not _RAN.search(each.text) for each in naming) else "unsure"
                )
            return "absent"
        nearest = self._passages.sharing(rule.subject, _NEAREST)
        if any(shared >= max(3, 0.75 * len(rule.subject)) for _, shared in nearest):
            return "found"
        passages = self._ruling + [each for each, _ in nearest]
        by_chance = 0.0
        if not self.is_short and (is_explicit(rule.wording) or deny_rule(rule.wording)):
            # Its absence would make a verdict, so it is also looked for in wholly other words.
            passages += [each for each in self._passages.all if each.lean == 0][:_WANTS_READ]
        elif not self.is_short:
            by_chance = _BY_CHANCE
        clauses = (clause for passage in passages for clause in passage.clauses)
        ratings = {self._rate(_likeness(rule, clause) - by_chance, clause) for clause in clauses}
        if rule.core in accounts.guessed:
            ratings.add("guessed")
        if any(_may_state(each) for each in self._ruling if each not in accounts.explained):
            ratings.add("perhaps")
        return next((each for each in get_args(Match) if each in ratings), "absent")

    def tells_of(self, rule: Standing) -> bool:
        """Whether it gives the sentence as something asked for or reported, and so done with."""
        passages = (each for each, _ in self._passages.sharing(rule.subject, _NEAREST))
        return any(_TELLING.match(each.text) and _likeness(rule, each.clauses[0]) >= _CLOSE for each in passages)

    def _rate(self, alike: float, clause: Clause) -> Match:
        if alike < min(_CLOSE, self._accounts.claimed.get(clause.text, 0) - _CLOSE) and alike >= _ALIKE:
            return "absent"
        if (alike >= _CLOSE and clause.force > _STATES) or (alike >= _SAME and clause.force > _MAY_STATE):
            return "found"
        if (alike >= _ALIKE and clause.force > _STATES) or (alike >= _SAME and _TELLING.match(clause.text)):
            return "unsure"
        return "perhaps" if alike >= (_CLOSE if self.is_short and clause.force > _MAY_STATE else _SAME) else "absent"

    @cached_property
    def _ruling(self) -> list[Passage]:
        return [each for each in self._passages.all if each.force > _MAY_STATE] if self.is_short else []

    @cached_property
    def _accounts(self) -> _Accounts:
        accounts = _Accounts()
        pairs = [
            (_likeness(rule, clause), rule, passage, clause)
            for passage in self._ruling
            for clause in passage.clauses
            if clause.force > _STATES
            for rule in self._rules
        ]
        # The surest pairs go first, so that what is left over falls to the rules that are left over.
        for alike, rule, passage, clause in sorted(pairs, key=lambda pair: -pair[0] - min(pair[1].strength, 2) / 2):
            taken = rule.core in accounts.stated or rule.core in accounts.guessed
            if clause.text in accounts.claimed:
                continue
            if alike >= (_CLOSE if taken else _ALIKE):
                accounts.stated[rule.core] = max(clause.force, accounts.stated.get(rule.core, _STATES))
            elif not (taken or passage in accounts.explained) and rule.kind != "hint" and _may_guess(alike, clause):
                accounts.guessed.add(rule.core)
            else:
                continue
            accounts.wordings.setdefault(rule.core, clause.text)
            accounts.claimed[clause.text] = alike
            if rule.kind != "hint" or self._bears_out(rule, clause.force):
                accounts.explained.add(passage)
        return accounts


def quotes(passages: Passages, rule: Standing) -> bool:
    """For a text that was not written to sum up the session, and so has to be close."""
    return any(
        shared >= 0.6 * len(rule.subject) and (shared > 2 or passage.force > _STATES)
        for passage, shared in passages.sharing(rule.subject, _NEAREST)
    ) or any(passage.force > _STATES for passage, _ in passages.sharing(_tools(rule), _NEAREST))


def _may_guess(alike: float, clause: Clause) -> bool:
    return alike >= _NOT_UNLIKE and clause.force >= _PLAINLY_STATES


def _may_state(passage: Passage) -> bool:
    """Where a summary says what the user wants, a sentence that is not about the work in hand is probably a rule."""
    return passage.force > (_STATES if passage.lean or _THE_WORK.search(passage.text) else _MAY_STATE)


def _likeness(rule: Standing, clause: Clause) -> float:
    """A summary may give the reason for a rule, or leave it out."""
    return max(likeness(gist(wording), clause.gist) for wording in {rule.core, rule.wording})


def _tools(rule: Standing) -> frozenset[str]:
    # Terraform and Docker are named in every summary of such work, whatever the rule says about them.
    return rule.subject & {stem(tool) for tool in chosen_tools(rule.wording).values()} - {"terraform", "docker"}


def find_in(sentence: str, text: str) -> str | None:
    """The sentence of a summary or a file that keeps this one."""
    wanted = terms(normal(sentence))
    passages = (each for row in text.split("\n") for each in split_row(row))
    return next((each for each in passages if len(wanted & terms(normal(each))) > 0.6 * len(wanted)), None)
