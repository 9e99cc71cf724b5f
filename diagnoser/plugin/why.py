"""/diagnoser:why: the short answer of `diagnoser scan`, with commands in the place of its options."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from pathlib import Path

from diagnoser.engine.diagnosis import Diagnosis
from diagnoser.engine.observations import Observation
from diagnoser.english.wording import load_model
from diagnoser.evidence.transcript.scan import Scan
from diagnoser.guard.controls import offer
from diagnoser.knowledge.paths import wording_path
from diagnoser.knowledge.records import Fact, Knowledge
from diagnoser.plugin.carried import house_rules
from diagnoser.report.blocks import Block, Bullets, Line, Paragraph, Quote
from diagnoser.report.case import Case, diagnose_case, including, read_pair
from diagnoser.report.examined import View, examined_result
from diagnoser.report.pointers import LAST, likely_answers, moments, pointed
from diagnoser.report.readings import Readings, with_readings
from diagnoser.report.recovery import missed_place, rule_at
from diagnoser.report.render.plain import blocks_text
from diagnoser.report.result import result_section
from diagnoser.report.scan import shown_trace
from diagnoser.report.short import short
from diagnoser.text.excerpts import excerpt

WHY = "/diagnoser:why"
_LISTED = 5
_MENDED_BY_KEEPING = ("unwritten-decision", "rule-not-loaded")


def why(knowledge: Knowledge, scan: Scan, typed: str) -> str:
    """`typed` is a description, a line or "last", and then any answers as QUESTION=OPTION."""
    words = typed.split()
    answers: list[Observation] = []
    while words and "=" in words[-1] and words[-1].partition("=")[0] in knowledge.facts:
        answers.insert(0, read_pair(knowledge, words.pop()))
    if pointer := " ".join(words):
        at = pointer.lower().removeprefix("line ")
        about = None if at == LAST or (at.isascii() and at.isdecimal() and len(at) < 10) else pointer
        scan = pointed(knowledge, lambda: load_model(wording_path()), scan, about, at)
    case = with_readings(reduce(including, answers, Case()), Readings(scan))
    diagnosis = diagnose_case(knowledge, case)
    result = examined_result(knowledge, case, diagnosis, Readings(scan), View())
    result = replace(result, prevention=_keeping(scan, diagnosis) or result.prevention)
    answering = list(_answer_hints(result.question, diagnosis, typed)) if result.question else []
    section = result_section(result, answering, list(_moment_hints(scan, bool(pointer or diagnosis.verdict))))
    return "\n\n".join([blocks_text(short([section])), *house_rules(knowledge.team)])


def _keeping(scan: Scan, diagnosis: Diagnosis) -> list[Block]:
    """Where the user's own words were lost, one command mends it."""
    trace = shown_trace(scan, diagnosis)
    place = trace and missed_place(trace)
    if not (place and place.kind == "chat" and place.line and diagnosis.verdict in _MENDED_BY_KEEPING):
        return []
    rule = rule_at(scan, place)
    text = rule.text if rule else place.text
    # A bare "yes", or a sentence that was cut, is not worth keeping.
    if (rule and rule.proposal) or text.endswith("…"):
        return []
    [number] = offer(Path(scan.name), [(text, place.line)])
    keep = f"/diagnoser:keep {number} writes it to the project's instruction file, for every session"
    pin = f"/diagnoser:pin {number} brings it back after each compaction, in this session only"
    # A subagent gets the file, and not what the plugin gives back.
    ways = [keep] if diagnosis.verdict == "rule-not-loaded" else [keep, pin]
    return [Paragraph(("Keep ", Quote(excerpt(text, 240)), " from being lost:")), Bullets(ways)]


def _answer_hints(fact: Fact, diagnosis: Diagnosis, typed: str) -> Iterator[Block]:
    """A description is repeated whole or not at all, since it chooses the moment."""
    yield Paragraph(f"{fact.question} Run the same command with your answer at the end:")
    start = f"{WHY} {typed} " if len(typed.split()) <= 2 else ""
    yield Bullets([f"{option.text}: {start}{fact.id}={option.id}" for option in likely_answers(fact, diagnosis)])


def _moment_hints(scan: Scan, answered: bool) -> Iterator[Block]:
    *found, last = moments(scan)
    if answered:
        others = [each.at for each in found if not (scan.trace and each.at == str(scan.trace.line))][:_LISTED]
        lines = f", or one of these lines: {', '.join(others)}" if others else ""
        yield Paragraph(f"For another moment, give {WHY} a few words about it{lines}.")
        return
    choices: list[Line] = [(f"{WHY} {each.at} for ", Quote(each.words)) for each in found[:_LISTED]]
    choices.append((f"{WHY} {LAST} for the last exchange", *(": ", Quote(last.words)) * bool(last.words)))
    yield Bullets([*choices, f"{WHY} and what went wrong, in your own words"])
    yield Paragraph("/diagnoser:review has the model look for more.")
