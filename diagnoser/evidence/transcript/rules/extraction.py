"""List the standing instructions in a person's messages, with which were said again or taken back."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from diagnoser.english.sentences import sentences, without_quotations
from diagnoser.english.terms import normal, terms
from diagnoser.evidence.transcript.rules import cues
from diagnoser.evidence.transcript.rules.judging import DECISION, HINT, RULE, Kind, is_directive, kind_of, strength
from diagnoser.evidence.transcript.session import Message

_REASON = re.compile(r",? \b(?:because|since|otherwise|or else|so that|as (?:it|they|the|this|that))\b")
_SO = re.compile(r", so\b")
_CLAUSE = re.compile(r"[,;] | - | ?[—–] ?")
_PROPOSING = re.compile(
    r"\b(?:shall i|should i|should we|want me to|would you like|i suggest|i propose|i recommend|how about|i could"
    r"|i can)\b"
)
_RULES_FOLLOW = re.compile(
    r"\b(?:rules?|conventions?|constraints?|guidelines?|keep in mind|bear in mind|preferences)\b[^.]{0,40}:$"
)
_POINTS_BACK = re.compile(r"\b(?:it|them|they|those|that|there|ones?|hands off)\b")
_ASIDE = re.compile(r"(?:the|it|they|that|this|our|my|we|i|he|she)\b")
_UNDOING = terms(
    "forget ignore scrap scratch disregard cancel lift withdraw change plan heart second thought feel free wait"
)
_SOFT_WRAP = re.compile(r"(?<=[^\n.:`])\n *(?=[a-z(]|`[^`])")
_LIST_ITEM = re.compile(r"(?m)^ *(?:[-*•]|\d+[.)]) +(\S.*)")
_IN_A_FILE = -2.0
"""The least strength of a rule in an instruction file, where most sentences are rules."""
_CLOSING_ROWS = 6
_SHORT_SESSION = 15
_SHORT_REPLY = 12
_LONG_MESSAGE = 40
"""In sentences. A longer message is mostly a pasted document, so its mere choices are passed over."""
_COMPARED = 50
"""How many earlier rules that share a term are compared with a new one."""


@dataclass(frozen=True)
class Standing:
    line: int
    text: str
    """The whole sentence or list item, verbatim."""
    strength: float
    """The log odds that it is a rule."""
    prohibition: bool
    subject: frozenset[str]
    """The terms of the rule itself."""
    core: str
    """The wording without the reason given for it."""
    proposal: str = ""
    """What the agent had asked, when the user's words need it to make sense."""
    repeated_at: int | None = None
    withdrawn_at: int | None = None

    @property
    def kind(self) -> Kind:
        return kind_of(self.strength)

    @property
    def withdrawn(self) -> bool:
        return self.withdrawn_at is not None

    @cached_property
    def wording(self) -> str:
        return normal(without_quotations(f"{self.proposal} {self.text}".strip()))


def standing_instructions(messages: Sequence[Message]) -> list[Standing]:
    """Hints are included. One that the user had to insist on later has become a rule."""
    found: list[Standing] = []
    by_term: defaultdict[str, list[int]] = defaultdict(list)

    def open_rules(about: frozenset[str], line: int) -> list[int]:
        sharing = sorted({index for term in about for index in by_term[term][-_COMPARED:]})
        return [index for index in sharing if found[index].line < line and not found[index].withdrawn]

    messages = [message for message in messages if message.how != "plan"]
    for number, message in enumerate(messages):
        for wording in _withdrawals(message.text):
            about = terms(wording) - _UNDOING
            taken = _taken_back(found, open_rules(about, message.line), about)
            if not about and found and number and found[-1].line == messages[number - 1].line:
                taken = [len(found) - 1]
            for index in taken:
                found[index] = replace(found[index], withdrawn_at=message.line)
        for rule in _rules_in(message, is_crowded(messages)):
            insisting = bool(cues.REPEATING.search(normal(message.text[:300])))
            for index in open_rules(rule.subject, message.line):
                earlier = found[index]
                if earlier.repeated_at is None and rule.kind != "hint" and _same(earlier, rule, insisting):
                    least = RULE if insisting and len(earlier.subject & rule.subject) > 1 else HINT
                    found[index] = replace(earlier, repeated_at=message.line, strength=max(earlier.strength, least))
            for term in rule.subject:
                by_term[term].append(len(found))
            found.append(rule)
    return found


def is_crowded(messages: Sequence[Message]) -> bool:
    """Among many messages, some sentence is likely to sound like a rule by chance."""
    return len(messages) > _SHORT_SESSION


def written_rules(line: int, text: str) -> list[Standing]:
    """The rules in an instruction file."""
    return [replace(rule, line=line) for rule in _written(text)]


@lru_cache(maxsize=64)
def _written(text: str) -> list[Standing]:
    judged = _judged(_SOFT_WRAP.sub(" ", text))
    return [
        _standing(0, each, RULE) for each, wording, odds in judged if odds >= _IN_A_FILE and "prefer" not in wording
    ]


@lru_cache(maxsize=256)
def _judged(text: str) -> tuple[tuple[str, str, float], ...]:
    worded = ((each, normal(without_quotations(each))) for each in sentences(text))
    return tuple((each, wording, strength(wording)) for each, wording in worded)


def _withdrawals(text: str) -> Iterator[str]:
    for _, wording, _ in _judged(text):
        if cues.WITHDRAWING.search(wording) and not wording.endswith("?") and "don't forget" not in wording:
            yield wording


def _taken_back(found: list[Standing], candidates: list[int], about: frozenset[str]) -> list[int]:
    shares = {
        index: len(found[index].subject & about) / min(len(found[index].subject), len(about)) for index in candidates
    }
    return [index for index, share in shares.items() if share >= max(0.3, *shares.values())]


def _rules_in(message: Message, crowded: bool) -> Iterator[Standing]:
    judged = _judged(message.text)
    agreed = _agreed(message, *judged[0][:2]) if judged else None
    if agreed:
        yield agreed
    listing = False
    for index, (text, wording, odds) in enumerate(judged):
        if _RULES_FOLLOW.search(wording):
            listing = True
            continue
        if listing and not wording.endswith("?") and _is_list_item(text, message.text):
            odds = max(odds, RULE)
        elif crowded and (odds < DECISION or not is_directive(wording)):
            # A hint needs a short summary, a break or a repeat to bear it out, and here those happen by chance.
            continue
        if odds < (RULE if len(judged) > _LONG_MESSAGE else HINT) or cues.WITHDRAWING.search(wording):
            continue
        rule = _standing(message.line, text, odds)
        if index and not rule.subject:
            # "Never do that" takes its meaning from the sentence before.
            rule = replace(rule, subject=terms(judged[index - 1][1]), core=judged[index - 1][1])
        if odds >= DECISION and len(rule.subject) < (2 if message.is_answer else 1):
            rule = _standing(message.line, text, odds, _proposal(message))
        if rule.subject and not (agreed and index == 0):
            yield rule


def _is_list_item(sentence: str, text: str) -> bool:
    return any(sentence.startswith(item) or item.startswith(sentence) for item in _list_items(text))


@lru_cache(maxsize=1)
def _list_items(text: str) -> list[str]:
    return _LIST_ITEM.findall(text)


def _agreed(message: Message, text: str, wording: str) -> Standing | None:
    """A short yes, or an answer, is as binding as what it replies to."""
    short = len(wording.split()) <= _SHORT_REPLY and "?" not in wording
    only_agrees = cues.AGREEING.match(wording) and len(terms(cues.AGREEING.sub("", wording))) < 2
    if not ((short and only_agrees) or (message.is_answer and strength(wording) < RULE)):
        return None
    if not (proposal := _proposal(message)):
        return None
    offered = strength(_PROPOSING.sub("", normal(proposal)).strip(" ?"))
    if cues.LASTING.search(both := f"{normal(proposal)} {wording}") or (cues.is_lasting(both) and offered >= DECISION):
        return _standing(message.line, text, max(offered, RULE), proposal)
    return _standing(message.line, text, DECISION, proposal) if message.is_answer or offered >= RULE else None


@lru_cache(maxsize=4)
def _proposal(message: Message) -> str:
    if message.is_answer:
        return message.before
    last = list(sentences("\n".join(message.before.split("\n")[-_CLOSING_ROWS:])))[-3:]
    offers = [index for index, each in enumerate(last) if each.endswith("?") or _PROPOSING.search(each.lower())]
    if not offers:
        return ""
    # "Shall I do that?" leans on the sentence before it in turn.
    start = offers[-1] - (not terms(last[offers[-1]].lower()))
    return " ".join(last[max(start, 0) : offers[-1] + 1])


def _standing(line: int, text: str, odds: float, proposal: str = "") -> Standing:
    wording = normal(without_quotations(f"{proposal} {text}".strip()))
    core = wording if proposal or odds < DECISION else _rule_part(wording)
    return Standing(line, text, odds, cues.is_prohibition(wording), terms(core) or terms(wording), core, proposal)


def _rule_part(wording: str) -> str:
    """The sentence without the reason before or after the rule, unless the rule points back at it."""
    for marker in (_REASON, _SO):
        ruling = max(map(str.strip, marker.split(wording)), key=strength)
        if strength(ruling) >= DECISION and (wording.startswith(ruling) or not _POINTS_BACK.search(ruling)):
            wording = ruling
    *clauses, last = _CLAUSE.split(wording)
    while clauses and _ASIDE.match(last) and strength(last) < RULE <= strength(", ".join(clauses)):
        last = clauses.pop()
    return ", ".join([*clauses, last])


def _same(earlier: Standing, later: Standing, insisting: bool) -> bool:
    shared = len(earlier.subject & later.subject)
    if insisting and later.kind == "rule":
        return shared / min(len(earlier.subject), len(later.subject)) >= 0.33
    return earlier.prohibition == later.prohibition and shared / max(len(earlier.subject), len(later.subject)) > 0.6


def is_rule(sentence: str) -> bool:
    """Whether a sentence of the person's own lays down something that is meant to last."""
    return strength(normal(without_quotations(sentence))) >= RULE
