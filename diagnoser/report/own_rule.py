"""The rule behind a traced moment, in the person's own words. Where there is none, none is made up."""

import re
from dataclasses import dataclass, replace

from diagnoser.engine.diagnosis import Diagnosis
from diagnoser.english.cues import clauses, cue
from diagnoser.english.sentences import sentences
from diagnoser.english.terms import normal, terms
from diagnoser.evidence.instructions.bans.reading import bans
from diagnoser.evidence.transcript.incidents.records import Place, Trace
from diagnoser.evidence.transcript.rules.extraction import Standing, is_rule
from diagnoser.evidence.transcript.rules.fates import Instruction
from diagnoser.evidence.transcript.rules.judging import Strength, strength
from diagnoser.evidence.transcript.scan import Scan
from diagnoser.evidence.transcript.session import Message
from diagnoser.report.recovery import rule_at
from diagnoser.report.scan import shown_trace
from diagnoser.text.secrets import mask_secrets

_MISSED_RULES = {"unwritten-decision", "compaction", "rule-ignored", "rule-not-loaded", "new-session"}
_CONSIDERED = 3
"""Without a verdict, so many of the likeliest causes."""
_FOR_THE_MOMENT = re.compile(r"\b(?:for|in|on|during) this (?:task|work|pr|refactor|feature|ticket|job)\b")
_REACTION = re.compile(r"^(?:(?:no+|nope|oh|wait|ugh|hey|stop|also|and|btw)(?:[,.!:]+| [-—–]) +)+", re.IGNORECASE)
_RULE_BEGINS = re.compile(r"(?:,? (?:and|but)|[,;]) (?=(?:please )?(?:never|always|do not|don['’]?t) )", re.IGNORECASE)
_DICTATED = re.compile(r"(?:please )?(?:never|always|do not|don't|only|use|we|no) ")
_OUR_WAY = re.compile(
    r"\b(?:we (?:use|keep|put|write|name|run|prefer)|our (?:convention|style)|(?:is|are) always|\w+s here \w+)\b"
)
_LONGEST = 300


@dataclass(frozen=True)
class OwnRule:
    text: str
    line: int | None = None
    """Where it was said."""
    path: str = ""
    """The instruction file that it comes from, if it was not said."""
    firm: bool = True
    broken_at: int | None = None

    @property
    def for_the_moment(self) -> bool:
        wording = normal(self.text)
        # "Commit it but don't push" is one order.
        one_order = not self.firm and cue("order").match(wording) and _RULE_BEGINS.search(wording)
        return bool(one_order or _FOR_THE_MOMENT.search(wording) or strength(self.text) == Strength.NONE)


def rule_to_fix(scan: Scan, diagnosis: Diagnosis) -> OwnRule | None:
    """A rule that was plainly broken is worth writing down, even where the cause is not settled."""
    trace = scan.trace if scan.trace and scan.trace.broke_rule else shown_trace(scan, diagnosis)
    causes = [diagnosis.verdict] if diagnosis.verdict else [each.id for each in diagnosis.causes[:_CONSIDERED]]
    return own_rule(scan, trace, causes) if trace else None


def own_rule(scan: Scan, trace: Trace, causes: list[str]) -> OwnRule | None:
    """The rule that was missed, or else one that the person gave in their description or their correction."""
    if trace.broke_rule:
        return _said(scan, trace.said[0], trace.act.line if trace.act else None)
    # The person may point at the message that lays the rule down.
    laid_down = [each for each in scan.instructions if each.line == trace.line and each.firm and not each.written]
    if laid_down and trace.words and not (trace.about or _pushed_back(scan, trace)):
        return _from_instruction(max(laid_down, key=lambda each: bool(each.dropped_at)))
    missed = (_said(scan, each) for each in trace.said if each.matches and _MISSED_RULES.intersection(causes))
    # A passing choice counts only where its loss is the likeliest cause.
    if rule := next((each for each in missed if each and (each.firm or causes[0] in _MISSED_RULES)), None):
        return rule
    if _DICTATED.match(normal(trace.about)) and is_rule(trace.about) and not trace.about.endswith("…"):
        return OwnRule(trace.about)
    return _correction(scan, trace, causes)


def _said(scan: Scan, place: Place, broken_at: int | None = None) -> OwnRule | None:
    path = place.name if place.kind in ("file", "project") else ""
    if rule := rule_at(scan, place):
        said = replace(_from_instruction(rule), path=path, broken_at=broken_at)
        return None if rule.fate == "withdrawn" else said
    # A place quotes only the start of a long sentence.
    if place.text.endswith("…") or not (path or place.kind in ("chat", "plan")):
        return None
    lost_choice = place.standing == "dropped" and strength(place.text) >= Strength.DIRECTING
    return OwnRule(place.text, place.line, path, place.is_rule) if place.is_rule or lost_choice else None


def _from_instruction(rule: Instruction) -> OwnRule:
    text = Standing(rule.line, rule.text, proposal=rule.proposal).wording
    text = text[0].upper() + text[1:] if rule.proposal else _REACTION.sub("", text)
    return OwnRule(_without_task(text) if rule.firm else text, rule.line, firm=rule.firm)


def _pushed_back(scan: Scan, trace: Trace) -> bool:
    return any(each.line == trace.line for each in scan.incidents)


def _correction(scan: Scan, trace: Trace, causes: list[str]) -> OwnRule | None:
    """The less the cause points to a habit that was never told, the more the words must sound like one."""
    if not (message := _correcting(scan, trace)):
        return None

    def is_habit(sentence: str) -> bool:
        force, wording = strength(sentence), normal(sentence)
        ours = cue("house").search(wording) or _OUR_WAY.search(wording)
        if causes == ["never-told"]:
            ordering = any(map(cue("order").match, clauses(wording)))
            return force >= Strength.DIRECTING or bool(force and (ours or ordering))
        if "never-told" in causes:
            return force >= Strength.PLAIN or bool(force and ours and not cue("remark").search(wording))
        return force == Strength.LASTING or (force == Strength.PLAIN and bool(ours or bans(sentence)))

    said = (_REACTION.sub("", mask_secrets(each)) for each in sentences(message.text) if len(each) <= _LONGEST)
    habits = [each for each in said if is_habit(each) and terms(normal(each))]
    best = max(habits, key=strength, default="")
    return OwnRule(_without_task(best), message.line, firm=is_rule(best)) if best else None


def _correcting(scan: Scan, trace: Trace) -> Message | None:
    """A description may lead to the last exchange, or to a message that only came next."""
    messages = scan.session.messages
    if not trace.about or _pushed_back(scan, trace):
        return next((each for each in messages if each.line == trace.line and trace.words), None)
    about = terms(normal(trace.about))
    shared = {each: len(about & terms(normal(each.text[:_LONGEST]))) for each in reversed(messages[1:])}
    # Among many messages, some share a word by chance.
    alike = [each for each in shared if shared[each] >= (1 if each is messages[-1] else len(about) / 2 + 1)]
    return max(alike, key=shared.__getitem__, default=None)


def _without_task(sentence: str) -> str:
    """Of "Add a login page, and never touch billing/", only the second half should load in every session."""
    task, *rule = _RULE_BEGINS.split(sentence, maxsplit=1)
    is_task = rule and cue("order").match(normal(task)) and strength(task) < Strength.DIRECTING
    return rule[0] if is_task and is_rule(rule[0]) and len(rule[0].split()) > 2 else sentence
